#include "report/methods.h"

#include <inttypes.h>
#include <string.h>

void psat_write_identity(psat_text *text, const json_t *solver) {
  const json_t *const hashes = json_object_get(solver, "sha256");
  const char *const version = psat_get_string(solver, "version");
  if (strcmp(version, "unknown") != 0 || !json_array_size(hashes)) {
    psat_text_printf(text, "version %s", version);
    return;
  }
  for (size_t i = 0; i < json_array_size(hashes); i++) {
    const char *const hash = json_string_value(json_array_get(hashes, i));
    psat_text_printf(text, "%s%.12s", i ? " and " : "SHA-256 ", hash ? hash : "");
  }
}

static bool is_named_before(const json_t *setups, size_t index, const char *name) {
  while (index--)
    if (json_object_get(json_object_get(json_array_get(setups, index), "solvers"), name))
      return true;
  return false;
}

static bool is_used(const psat_results *results, const char *solver) {
  const size_t length = strlen(solver);
  for (size_t i = 0; i < results->engines.count; i++) {
    const char *const engine = psat_engine_name(results, (int)i);
    if (strncmp(engine, solver, length) == 0 && strchr("/+", engine[length]))
      return true;
  }
  return false;
}

static void write_solvers(psat_text *text, const psat_results *results) {
  int count = 0;
  for (size_t i = 0; i < json_array_size(results->setups); i++) {
    const char *name = NULL;
    json_t *solver = NULL;
    json_object_foreach(json_object_get(json_array_get(results->setups, i), "solvers"), name,
                        solver) {
      if (is_named_before(results->setups, i, name) || !is_used(results, name))
        continue;
      psat_text_printf(text, "%s%s (", count++ ? ", " : " The solvers were ", name);
      psat_write_identity(text, solver);
      psat_text_char(text, ')');
    }
  }
  psat_text_add(text, count ? "." : "");
}

static void write_limits(psat_text *text, const json_t *setup) {
  psat_text_printf(text, " Each run had a process of its own, with a limit of %g s of wall time",
                   psat_get_real(setup, "timeout"));
  if (psat_get_real(setup, "cpu_limit") > 0)
    psat_text_printf(text, ", %g s of CPU time", psat_get_real(setup, "cpu_limit"));
  if (psat_get_count(setup, "memory_mb"))
    psat_text_printf(text, " and %" PRIu64 " MB of memory", psat_get_count(setup, "memory_mb"));
  psat_text_printf(text, ", %" PRIu64 " at a time, in interleaved order.",
                   PSAT_MAX(psat_get_count(setup, "jobs"), 1));
}

void psat_write_methods(psat_text *text, const psat_analysis *analysis) {
  const psat_results *const results = analysis->results;
  const json_t *const setup = json_array_get(results->setups, 0);
  uint64_t repeats = 1;
  uint64_t restarts = 0;
  for (size_t i = 0; i < results->records.count; i++) {
    repeats = PSAT_MAX(repeats, results->records.items[i].repeat);
    restarts = PSAT_MAX(restarts, results->records.items[i].restarts);
  }
  psat_text_printf(text, "We ran %d engine%s on %zu instance%s (task: %s), ", analysis->engines,
                   analysis->engines == 1 ? "" : "s", analysis->puzzles,
                   analysis->puzzles == 1 ? "" : "s", psat_get_string(setup, "task"));
  if (repeats > 1)
    psat_text_printf(text, "%" PRIu64 " times each with seeds from", repeats);
  else
    psat_text_add(text, "once each with seed");
  psat_text_printf(text, " %" PRIu64 ", using puzzlesat %s (%s) on %s.",
                   psat_get_count(setup, "seed"), psat_get_string(setup, "puzzlesat"),
                   psat_get_string(setup, "compiler"), psat_get_string(setup, "cpu"));
  write_solvers(text, results);
  write_limits(text, setup);
  if (json_is_true(json_object_get(setup, "shuffle")))
    psat_text_add(
        text, " The variables, clauses and literals of each formula were shuffled by the seed.");
  psat_text_printf(text, " We report %s%s.", psat_metric_noun(analysis->metric),
                   analysis->metric == PSAT_NODES
                       ? ", which for a SAT solver are its decisions"
                       : ", including encoding and the start of any program; a run under 10 ms was "
                         "looped and averaged");
  if (restarts)
    psat_text_printf(text,
                     " A SAT program was started afresh for each further call, up to %" PRIu64
                     " times in a run, and all calls are counted.",
                     restarts + 1);
  psat_text_add(text, " Each solution that an engine gave was checked, and the engines' verdicts "
                      "were compared. Ratios are geometric means over the instances that both "
                      "engines finished, with 95% intervals from Student's t.");
}
