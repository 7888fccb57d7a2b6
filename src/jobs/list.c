#include "base/io/table.h"
#include "formats/writer.h"
#include "jobs/jobs.h"
#include "jobs/kinds.h"
#include "jobs/output/show.h"

#include <string.h>

/* A section is gathered as JSON, from which the text is made. */
typedef struct section {
  const char *name;
  json_t *(*add_own)(json_t *rows, const psat_kind *kind);
  json_t *(*add_common)(json_t *rows);
} section;

static json_t *add_row(json_t *rows, const char *name, const psat_kind *kind, const char *summary) {
  return psat_json_append(rows, json_pack("{ssssss}", "name", name, "kind",
                                          kind ? kind->name : "any", "summary", summary));
}

static json_t *add_kind(json_t *rows, const psat_kind *kind) {
  char summary[200];
  psat_print_to(summary, sizeof summary, "%s; sides up to %d", kind->summary, kind->max_size);
  return add_row(rows, kind->name, kind, summary);
}

static json_t *add_backtrackers(json_t *rows, const psat_kind *kind) {
  for (const psat_backtracker *row = kind->backtrackers; row->name; row++)
    rows = add_row(rows, row->name, kind, row->summary);
  return rows;
}

static json_t *add_solvers(json_t *rows) {
  psat_error ignored;
  for (const psat_solver_spec *const *each = psat_built_in_solvers; *each; each++) {
    const psat_solver_spec *const row = *each;
    const char *const state = psat_solver_require(row, &ignored) == PSAT_OK
                                  ? "a solver program"
                                  : "a solver program (not installed)";
    rows = add_row(rows, row->name, NULL, row->command ? state : "the PicoSAT library, in process");
  }
  return rows;
}

static json_t *add_encodings(json_t *rows, const psat_kind *kind) {
  for (const psat_encoding *row = NULL; (row = kind->encoder->next_encoding(row));)
    rows = add_row(rows, row->name, kind, row->summary);
  return rows;
}

static json_t *add_own_formats(json_t *rows, const psat_kind *kind) {
  for (const psat_format *row = kind->formats; row->form.name; row++)
    rows = add_row(rows, row->form.name, kind, row->form.summary);
  for (const psat_alphabet *row = kind->alphabets; row->name && !psat_notations_of(kind); row++) {
    char summary[200];
    psat_print_to(summary, sizeof summary, "a grid where %s", row->summary);
    rows = add_row(rows, row->name, kind, summary);
  }
  return rows;
}

static json_t *add_layouts(json_t *rows) {
  for (const psat_form *row = psat_common_forms; row < psat_common_forms + PSAT_COMMON_FORMS; row++)
    rows = add_row(rows, row->name, NULL, row->summary);
  return rows;
}

static json_t *add_families(json_t *rows, const psat_kind *kind) {
  for (const psat_family *row = kind->families; row->name; row++)
    rows = add_row(rows, row->name, kind, row->summary);
  return rows;
}

static void write_section(psat_text *out, const char *name, const json_t *rows) {
  psat_table table = {.layout = "lll"};
  psat_text_printf(out, "%s%s:\n", out->count ? "\n" : "", name);
  for (size_t i = 0; i < json_array_size(rows); i++) {
    const json_t *const row = json_array_get(rows, i);
    psat_table_add(&table, "  %-14s", psat_get_string(row, "name"));
    psat_table_add(&table, "%s", psat_get_string(row, "kind"));
    psat_table_add(&table, "%s", psat_get_string(row, "summary"));
  }
  psat_table_write(out, &table, PSAT_PLAIN);
  psat_table_free(&table);
}

psat_status psat_list_job(psat_turn *turn, psat_error *error) {
  const psat_options *const given = turn->given;
  static const section sections[] = {{"kinds", add_kind, NULL},
                                     {"engines", add_backtrackers, add_solvers},
                                     {"encodings", add_encodings, NULL},
                                     {"formats", add_own_formats, add_layouts},
                                     {"families", add_families, NULL}};
  psat_object all = {0};
  for (size_t i = 0; i < PSAT_LENGTH(sections); i++) {
    json_t *rows = json_array();
    for (psat_kinds kind = psat_all_kinds; *kind; kind++)
      rows = sections[i].add_own(rows, *kind);
    rows = sections[i].add_common ? sections[i].add_common(rows) : rows;
    if (!given->json)
      write_section(&turn->out, sections[i].name, rows);
    psat_put(&all, sections[i].name, rows);
  }
  turn->out.failed |= all.failed;
  if (given->json)
    psat_object_write(&turn->out, &all);
  json_decref(all.json);
  return psat_text_status(&turn->out, error);
}
