#include "bench/report/report.h"

static bool is_repeated(const json_t *setups, size_t index, const char *field) {
  for (size_t i = 0; i < index; i++)
    if (json_equal(json_object_get(json_array_get(setups, i), field),
                   json_object_get(json_array_get(setups, index), field)))
      return true;
  return false;
}

static void add_setting(psat_table *table, const char *label, json_t *value) {
  for (void *entry = json_object_iter(value); entry; entry = json_object_iter_next(value, entry)) {
    psat_table_add(table, "%s %s", label, json_object_iter_key(entry));
    psat_text identity = {0};
    psat_write_identity(&identity, json_object_iter_value(entry));
    psat_table_add(table, "%s: %s", psat_text_string(&identity),
                   psat_get_string(json_object_iter_value(entry), "command"));
    psat_text_free(&identity);
  }
  if (!json_is_string(value) && !json_is_number(value) && !json_is_true(value))
    return;
  psat_table_add(table, "%s", label);
  if (!json_is_number(value))
    psat_table_add(table, "%s", json_is_true(value) ? "yes" : json_string_value(value));
  else
    psat_table_add(table, "%.15g", json_number_value(value));
}

void psat_tabulate_setup(psat_table *table, const psat_analysis *analysis, bool raw) {
  static const char *const fields[][2] = {{"task", "task"},
                                          {"timeout", "time limit (s)"},
                                          {"cpu_limit", "CPU limit (s)"},
                                          {"shuffle", "shuffled"},
                                          {"memory_mb", "memory limit (MB)"},
                                          {"seed", "seed"},
                                          {"jobs", "parallel jobs"},
                                          {"cpu", "CPU"},
                                          {"instructions", "instructions"},
                                          {"puzzlesat", "puzzlesat"},
                                          {"compiler", "compiler"},
                                          {"flags", "flags"},
                                          {"solvers", "solver"}};
  const json_t *const setups = analysis->results->setups;
  table->layout = "lp";
  psat_table_add_all(table, "setting|value");
  for (size_t field = 0; field < PSAT_LENGTH(fields); field++)
    for (size_t i = 0; i < json_array_size(setups); i++)
      if (!is_repeated(setups, i, fields[field][0]))
        add_setting(table, fields[field][!raw],
                    json_object_get(json_array_get(setups, i), fields[field][0]));
}
