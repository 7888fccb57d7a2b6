#include "bench/report/analysis.h"
#include "jobs/kinds.h"

#include <fnmatch.h>
#include <math.h>
#include <string.h>

psat_status psat_find_engine(const psat_results *results, const char *name, int *engine,
                             psat_error *error) {
  char known[300] = "";
  for (*engine = 0; (size_t)*engine < results->engines.count; ++*engine) {
    if (strcmp(psat_engine_name(results, *engine), name) == 0)
      return PSAT_OK;
    psat_print_to(known + strlen(known), sizeof known - strlen(known), "%s%s", *engine ? ", " : "",
                  psat_engine_name(results, *engine));
  }
  return psat_fail(error, PSAT_BAD_USAGE, "the runs to report have no engine '%s'; theirs are %s",
                   name, known);
}

static bool is_family_wanted(const psat_selection *selection, const char *family) {
  for (size_t i = 0; i < selection->family_count; i++)
    if (strstr(family, selection->families[i]))
      return true;
  return !selection->family_count;
}

static void keep_wanted(psat_results *results, const psat_selection *selection,
                        const bool *is_wanted, int *places) {
  size_t kept = 0;
  for (size_t i = 0; i < results->records.count; i++) {
    const psat_record run = results->records.items[i];
    if (is_wanted[run.engine] && !isnan(psat_cost_of(&run, selection->metric)) &&
        is_family_wanted(selection, psat_family_name(results, run.family))) {
      results->records.items[kept++] = run;
      places[run.engine] = 1;
    }
  }
  results->records.count = kept;
  kept = 0;
  for (size_t engine = 0; engine < results->engines.count; engine++)
    if (places[engine]) {
      places[engine] = (int)kept;
      results->engines.items[kept++] = results->engines.items[engine];
    }
  results->engines.count = kept;
  for (size_t i = 0; i < results->records.count; i++)
    results->records.items[i].engine = places[results->records.items[i].engine];
}

/* One that never finished had no chance to tell its effort, and stays. */
static void drop_silent(psat_results *results, psat_metric metric, bool *is_wanted) {
  bool tells[PSAT_MOST_NAMES] = {false};
  bool had_to[PSAT_MOST_NAMES] = {false};
  for (size_t i = 0; i < results->records.count; i++) {
    const psat_record *const run = &results->records.items[i];
    tells[run->engine] |= !isnan(run->measures[metric]);
    had_to[run->engine] |= run->outcome == PSAT_FINISHED || psat_metrics[metric].is_of_formula;
  }
  for (size_t engine = 0; engine < results->engines.count; engine++) {
    if (!is_wanted[engine] || tells[engine] || !had_to[engine])
      continue;
    is_wanted[engine] = false;
    psat_text_printf(&results->warnings, "%s does not tell its %s, and is left out\n",
                     psat_engine_name(results, (int)engine), psat_metrics[metric].noun);
  }
}

psat_status psat_select(psat_results *results, const psat_selection *selection, psat_error *error) {
  bool is_wanted[PSAT_MOST_NAMES];
  int places[PSAT_MOST_NAMES] = {0};
  memset(is_wanted, !selection->engine_count, sizeof is_wanted);
  for (size_t i = 0; i < selection->engine_count; i++) {
    const char *const pattern = selection->engines[i];
    bool has_match = false;
    for (size_t engine = 0; engine < results->engines.count; engine++) {
      const char *const name = psat_engine_name(results, (int)engine);
      const bool matches =
          (strchr(pattern, '*') ? fnmatch(pattern, name, 0) : strcmp(pattern, name)) == 0;
      is_wanted[engine] |= matches;
      has_match |= matches;
    }
    if (!has_match)
      return psat_find_engine(results, pattern, &(int){0}, error);
  }
  drop_silent(results, selection->metric, is_wanted);
  keep_wanted(results, selection, is_wanted, places);
  return results->records.count
             ? PSAT_OK
             : psat_fail(error, PSAT_BAD_USAGE,
                         "no run is of the engines, families and metric that are asked for");
}

static int by_family_and_size(const void *first, const void *second) {
  const psat_record *const a = *(const psat_record *const *)first;
  const psat_record *const b = *(const psat_record *const *)second;
  return a->family != b->family ? a->family - b->family : (a->size > b->size) - (a->size < b->size);
}

/* A family is swept if it has two values of its parameter at one size. */
psat_status psat_part_sweeps(psat_results *results, psat_error *error) {
  const size_t count = results->records.count;
  bool is_swept[PSAT_MOST_NAMES] = {false};
  psat_record **const runs = PSAT_NEW(psat_record *, count);
  psat_status status = PSAT_OK;
  if (!runs)
    return psat_no_memory(error);
  for (size_t i = 0; i < count; i++)
    runs[i] = &results->records.items[i];
  qsort(runs, count, sizeof(psat_record *), by_family_and_size);
  for (size_t i = 1; i < count; i++)
    is_swept[runs[i]->family] |=
        !by_family_and_size(&runs[i - 1], &runs[i]) && runs[i - 1]->parameter != runs[i]->parameter;
  for (size_t i = 0; i < count && status == PSAT_OK; i++) {
    char name[200];
    if (!is_swept[runs[i]->family])
      continue;
    psat_print_to(name, sizeof name, "%.150s, n = %d", psat_family_name(results, runs[i]->family),
                  runs[i]->size);
    status = psat_results_intern(results, &results->families, name, &runs[i]->family, error);
  }
  free(runs);
  return status;
}

void psat_name_unit(const psat_results *results, psat_metric metric, int engine,
                    char unit[PSAT_LONGEST_UNIT]) {
  const char *const name = psat_engine_name(results, engine);
  const psat_backtracker *const backtracker = psat_find_backtracker(*psat_all_kinds, name);
  bool is_sat = false;
  for (size_t i = 0; i < results->records.count && metric == PSAT_NODES && !is_sat; i++)
    is_sat = results->records.items[i].engine == engine &&
             !isnan(results->records.items[i].measures[PSAT_CONFLICTS]);
  if (metric != PSAT_NODES || is_sat)
    psat_print_to(unit, PSAT_LONGEST_UNIT, "%s", is_sat ? "decisions" : "");
  else if (backtracker && backtracker->node_unit)
    psat_print_to(unit, PSAT_LONGEST_UNIT, "%s", backtracker->node_unit);
  else
    psat_print_to(unit, PSAT_LONGEST_UNIT, "the nodes of %.*s", (int)strcspn(name, "/"), name);
}

psat_status psat_take_part(const psat_results *results, psat_slice slice, psat_results *part,
                           psat_error *error) {
  int largest[PSAT_MOST_NAMES] = {0};
  *part = *results;
  memset(&part->records, 0, sizeof part->records);
  for (size_t i = 0; i < results->records.count && slice.is_largest_size; i++) {
    const psat_record *const run = &results->records.items[i];
    largest[run->family] = run->is_formula ? 0 : PSAT_MAX(largest[run->family], run->size);
  }
  for (size_t i = 0; i < results->records.count; i++) {
    const psat_record *const run = &results->records.items[i];
    if ((slice.family < 0 || run->family == slice.family) && run->size >= largest[run->family] &&
        (!slice.engines || slice.engines[run->engine]) && !PSAT_PUSH(part->records, *run))
      return psat_no_memory(error);
  }
  return PSAT_OK;
}
