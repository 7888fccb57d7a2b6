#include "bench/report/analysis.h"

#include "bench/bench.h"

#include <inttypes.h>
#include <math.h>

static psat_status check_setups(psat_results *results, psat_error *error) {
  static const char *const tasks[] = {"task", NULL};
  static const struct {
    const char *name;
    const char *fields[5];
  } mixtures[] = {{"mixed hardware", {"cpu", "instructions"}},
                  {"mixed builds", {"puzzlesat", "compiler", "flags", "solvers"}},
                  {"mixed limits", {"timeout", "cpu_limit", "memory_mb"}},
                  {"mixed controls", {"shuffle"}}};
  const json_t *const first = json_array_get(results->setups, 0);
  for (size_t kind = 0; kind < PSAT_LENGTH(mixtures); kind++) {
    const char *field = NULL;
    for (size_t i = 1; i < json_array_size(results->setups) && !field; i++)
      field =
          psat_setup_difference(first, json_array_get(results->setups, i), mixtures[kind].fields);
    if (field)
      psat_text_printf(&results->warnings,
                       "%s: the runs differ in '%s', so their times may not be comparable\n",
                       mixtures[kind].name, field);
  }
  for (size_t i = 1; i < json_array_size(results->setups); i++)
    if (psat_setup_difference(first, json_array_get(results->setups, i), tasks))
      return psat_fail(error, PSAT_BAD_INPUT,
                       "these results are of different tasks, whose times do not compare; report "
                       "each task by itself");
  return results->records.count ? PSAT_OK
                                : psat_fail(error, PSAT_BAD_INPUT, "these files hold no runs");
}

/* In a family, each engine should have run each puzzle equally often. */
static uint64_t count_full_family(const psat_results *results, int family) {
  const psat_record *const runs = results->records.items;
  bool has_run[PSAT_MOST_NAMES] = {false};
  uint64_t puzzles = 0;
  uint64_t engines = 0;
  uint64_t repeats = 0;
  for (size_t i = 0; i < results->records.count; i++) {
    if (runs[i].family != family)
      continue;
    puzzles += !i || runs[i].puzzle != runs[i - 1].puzzle;
    engines += !has_run[runs[i].engine];
    has_run[runs[i].engine] = true;
    repeats = PSAT_MAX(repeats, runs[i].repeat);
  }
  return puzzles * engines * repeats;
}

static void warn_of_missing_runs(psat_results *results) {
  uint64_t expected = 0;
  for (size_t family = 0; family < results->families.count; family++)
    expected += count_full_family(results, (int)family);
  for (size_t i = 0; i < json_array_size(results->setups); i++)
    expected =
        PSAT_MAX(expected, psat_get_count(json_array_get(results->setups, i), "planned_runs"));
  if (expected > results->records.count)
    psat_text_printf(&results->warnings,
                     "%" PRIu64 " of %" PRIu64
                     " runs are missing: resume the bench, or add the other shards\n",
                     expected - results->records.count, expected);
}

/* Runs from before there was a hash still tell their clauses. */
static bool saw_other_formulas(const psat_record *a, const psat_record *b) {
  return a->engine != b->engine && a->encoding != PSAT_NO_ENCODING && a->encoding == b->encoding &&
         a->outcome == PSAT_FINISHED && b->outcome == PSAT_FINISHED &&
         (a->formula && b->formula
              ? a->formula != b->formula
              : islessgreater(a->measures[PSAT_CLAUSES], b->measures[PSAT_CLAUSES]));
}

static void warn_of_unlike_formulas(psat_results *results) {
  const psat_record *const runs = results->records.items;
  for (size_t i = 0; i < results->records.count; i++)
    for (size_t j = i + 1;
         runs[i].repeat <= 1 && j < results->records.count && runs[j].puzzle == runs[i].puzzle; j++)
      if (saw_other_formulas(&runs[i], &runs[j])) {
        psat_text_printf(&results->warnings,
                         "%s and %s saw different formulas under one encoding's name, so more than "
                         "the solvers differ\n",
                         psat_engine_name(results, runs[i].engine),
                         psat_engine_name(results, runs[j].engine));
        return;
      }
}

static void warn_of_restarts(psat_results *results) {
  uint64_t most[PSAT_MOST_NAMES] = {0};
  for (size_t i = 0; i < results->records.count; i++) {
    const psat_record *const run = &results->records.items[i];
    most[run->engine] = PSAT_MAX(most[run->engine], run->restarts);
  }
  for (size_t engine = 0; engine < results->engines.count; engine++)
    if (most[engine])
      psat_text_printf(&results->warnings,
                       "%s was started up to %" PRIu64
                       " times in one run, and its time includes them all\n",
                       psat_engine_name(results, (int)engine), most[engine] + 1);
}

psat_status psat_add_cautions(psat_results *results, psat_error *error) {
  PSAT_TRY(check_setups(results, error));
  warn_of_missing_runs(results);
  warn_of_unlike_formulas(results);
  warn_of_restarts(results);
  return PSAT_OK;
}
