#include "bench/report/report.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

const char *const psat_field_names[] = {"size",   "parameter", "puzzle", "engine",
                                        "solver", "encoding",  NULL};

enum { LONGEST_LABEL = 200 };

/* The values that a field takes, in order, and which of them each run has. */
typedef struct axis {
  psat_pivot_field field;
  PSAT_ARRAY(struct label { char text[LONGEST_LABEL]; }) labels;
  size_t *places;
} axis;

static const char *encoding_of(const psat_results *results, const psat_record *run) {
  const char *const slash = strchr(psat_engine_name(results, run->engine), '/');
  if (slash)
    return slash + 1;
  return run->encoding == PSAT_NO_ENCODING ? "none" : psat_encoding_name_of(results, run->encoding);
}

static void write_label(const psat_analysis *analysis, const psat_record *run,
                        psat_pivot_field field, bool with_family, char label[LONGEST_LABEL]) {
  const psat_results *const results = analysis->results;
  const char *const engine = psat_engine_name(results, run->engine);
  psat_print_to(label, LONGEST_LABEL, "%.100s%s",
                with_family ? psat_family_name(results, run->family) : "", with_family ? ": " : "");
  char *const rest = label + strlen(label);
  const size_t room = LONGEST_LABEL - strlen(label);
  if (field == PSAT_BY_SIZE || (field == PSAT_BY_PARAMETER && run->parameter >= 0))
    psat_print_to(rest, room, "%d", field == PSAT_BY_SIZE ? run->size : run->parameter);
  else if (field == PSAT_BY_ENGINE || field == PSAT_BY_SOLVER)
    psat_print_to(rest, room, "%.*s", (int)strcspn(engine, field == PSAT_BY_SOLVER ? "/" : ""),
                  engine);
  else
    psat_print_to(rest, room, "%s",
                  field == PSAT_BY_PUZZLE     ? results->strings.items + run->name
                  : field == PSAT_BY_ENCODING ? encoding_of(results, run)
                                              : "none");
}

static int by_label(const void *first, const void *second) {
  return strverscmp(first, second);
}

static bool lay_out(axis *self, const psat_analysis *analysis, bool with_family) {
  const psat_record *const runs = analysis->results->records.items;
  const size_t count = analysis->results->records.count;
  struct label own;
  self->places = PSAT_NEW(size_t, count);
  if (!self->places || !PSAT_RESERVE(self->labels, count))
    return false;
  struct label *const labels = self->labels.items;
  for (size_t i = 0; i < count; i++)
    write_label(analysis, &runs[i], self->field, with_family, labels[i].text);
  qsort(labels, count, sizeof own, by_label);
  for (size_t i = 0; i < count; i++)
    if (!i || by_label(&labels[i], &labels[self->labels.count - 1]) != 0)
      labels[self->labels.count++] = labels[i];
  for (size_t i = 0; i < count; i++) {
    write_label(analysis, &runs[i], self->field, with_family, own.text);
    self->places[i] = (size_t)((const struct label *)bsearch(&own, labels, self->labels.count,
                                                             sizeof own, by_label) -
                               labels);
  }
  return true;
}

bool psat_pivot_pools_puzzles(psat_pivot pivot) {
  return pivot.rows >= PSAT_BY_ENGINE && pivot.columns >= PSAT_BY_ENGINE;
}

/* `runs` are those of one row. */
static double cell_of(const psat_analysis *analysis, const size_t *runs, size_t count,
                      const size_t *columns, size_t column, bool is_pooled) {
  double sum = 0;
  size_t found = 0;
  for (size_t i = 0; i < count; i++) {
    const psat_record *const run = &analysis->results->records.items[runs[i]];
    if (columns[runs[i]] != column)
      continue;
    sum += psat_penalised(analysis, run);
    analysis->scratch[found++] = psat_cost_of(run, analysis->metric);
  }
  psat_sort_reals(analysis->scratch, found);
  return is_pooled && found ? sum / (double)found : psat_quantile(analysis->scratch, found, 0.5);
}

static int by_place(const void *first, const void *second, void *places) {
  const size_t a = ((const size_t *)places)[*(const size_t *)first];
  const size_t b = ((const size_t *)places)[*(const size_t *)second];
  return (a > b) - (a < b);
}

static void fill(psat_table *table, const psat_analysis *analysis, const axis sides[2],
                 size_t *order, bool raw) {
  const size_t count = analysis->results->records.count;
  const size_t columns = sides[1].labels.count;
  const bool is_pooled = psat_pivot_pools_puzzles((psat_pivot){sides[0].field, sides[1].field});
  memset(table->own_layout, 'r', columns + 1);
  *table->own_layout = 'l';
  table->layout = table->own_layout;
  psat_table_add(table, "%s", psat_field_names[sides[0].field]);
  for (size_t column = 0; column < columns; column++)
    psat_table_add(table, "%s", sides[1].labels.items[column].text);
  for (size_t first = 0, end = 0; first < count; first = end) {
    while (end < count && sides[0].places[order[end]] == sides[0].places[order[first]])
      end++;
    psat_table_add(table, "%s", sides[0].labels.items[sides[0].places[order[first]]].text);
    for (size_t column = 0; column < columns; column++)
      psat_add_cost(
          table, analysis->metric,
          cell_of(analysis, order + first, end - first, sides[1].places, column, is_pooled), raw);
  }
}

psat_status psat_tabulate_pivot(psat_table tables[2], const psat_analysis *analysis,
                                psat_pivot pivot, psat_error *error) {
  const size_t count = analysis->results->records.count;
  const bool has_families = psat_group_at(analysis, 0, PSAT_SAME_FAMILY).end < analysis->puzzles;
  axis sides[2] = {{pivot.rows}, {pivot.columns}};
  size_t *const order = PSAT_NEW(size_t, count);
  psat_status status =
      order && lay_out(&sides[0], analysis, has_families) && lay_out(&sides[1], analysis, false)
          ? PSAT_OK
          : psat_no_memory(error);
  if (status == PSAT_OK && sides[1].labels.count >= PSAT_MAX_COLUMNS)
    status =
        psat_fail(error, PSAT_BAD_USAGE,
                  "--columns %s gives %zu columns, past the limit of %d; give it to --rows",
                  psat_field_names[pivot.columns], sides[1].labels.count, PSAT_MAX_COLUMNS - 1);
  if (status == PSAT_OK) {
    for (size_t i = 0; i < count; i++)
      order[i] = i;
    qsort_r(order, count, sizeof *order, by_place, sides[0].places);
    for (int raw = 0; raw < 2; raw++)
      fill(&tables[raw], analysis, sides, order, raw);
  }
  for (int i = 0; i < 2; i++) {
    free(sides[i].labels.items);
    free(sides[i].places);
  }
  free(order);
  return status;
}
