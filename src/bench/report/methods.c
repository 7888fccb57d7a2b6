#include "base/io/template.h"
#include "bench/report/report.h"
#include "report_files.h"

#include "bench/report/analysis.h"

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
    const char *const slash = strchr(engine, '/');
    if ((strncmp(engine, solver, length) == 0 && strchr("/+", engine[length])) ||
        (slash && strcmp(slash + 1, solver) == 0))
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
      psat_text_printf(text, "%s%s (", count++ ? ", " : " The solvers and programs were ", name);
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

static void write_range(psat_text *text, const char *noun, int least, int most) {
  psat_text_printf(text, ", %s %d", noun, least);
  if (most > least)
    psat_text_printf(text, " to %d", most);
}

static void write_family(psat_text *text, const psat_analysis *analysis, psat_group group) {
  const psat_results *const results = analysis->results;
  const psat_puzzle_facts *const first = psat_facts_at(analysis, group.first);
  const psat_puzzle_facts *const last = psat_facts_at(analysis, group.end - 1);
  const psat_record *const runs = results->records.items;
  bool is_named[PSAT_MOST_NAMES] = {false};
  int named = 0;
  psat_text_printf(text, "%s (%zu instance%s", psat_family_name(results, first->family),
                   group.end - group.first, group.end - group.first == 1 ? "" : "s");
  write_range(text, runs[first->first_run].is_formula ? "variables" : "side", first->size,
              last->size);
  if (first->parameter >= 0 && results->strings.items[runs[first->first_run].parameter_name])
    write_range(text, results->strings.items + runs[first->first_run].parameter_name,
                first->parameter, last->parameter);
  for (size_t i = 0; i < results->records.count; i++)
    if (runs[i].family == first->family && runs[i].encoding != PSAT_NO_ENCODING &&
        !is_named[runs[i].encoding]) {
      is_named[runs[i].encoding] = true;
      psat_text_printf(text, "%s%s", named++ ? ", " : "; encoded as ",
                       psat_encoding_name_of(results, runs[i].encoding));
    }
  psat_text_char(text, ')');
}

static void write_design(psat_text *text, const psat_analysis *analysis) {
  for (int engine = 0; engine < analysis->engines; engine++)
    psat_text_printf(text, "%s%s", engine ? ", " : " The engines were ",
                     psat_analysis_name(analysis, engine));
  for (psat_group group = {0}; group.end < analysis->puzzles;) {
    psat_text_add(text, group.end ? "; " : ". The families were: ");
    group = psat_group_at(analysis, group.end, PSAT_SAME_FAMILY);
    write_family(text, analysis, group);
  }
  psat_text_char(text, '.');
}

static void write_statistics(psat_text *text, const psat_analysis *analysis) {
  const psat_metric_facts *const metric = psat_metric_of(analysis);
  const char *const penalty = metric->is_of_formula ? ""
                              : !metric->is_time    ? "most that a finished run of the family took"
                              : strstr(metric->field, "cpu") ? "limit on CPU time"
                                                             : "limit on wall time";
  const size_t start = text->count;
  psat_text_char(text, ' ');
  psat_fill_template(text, statistics_txt,
                     json_pack("{sssi}", "penalty", penalty, "fewest", PSAT_FEWEST_SERIES),
                     PSAT_PLAIN);
  for (size_t i = start; !text->failed && i < text->count; i++) /* It is all one paragraph. */
    text->items[i] = (char)(text->items[i] != '\n' ? text->items[i]
                            : i + 1 < text->count  ? ' '
                                                   : '\0');
  text->count -= !text->failed;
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
  write_design(text, analysis);
  write_solvers(text, results);
  write_limits(text, setup);
  if (json_is_true(json_object_get(setup, "shuffle")))
    psat_text_add(
        text, " The variables, clauses and literals of each formula were shuffled by the seed.");
  psat_text_printf(
      text, " We report %s%s%s.", psat_metric_of(analysis)->noun,
      analysis->metric <= PSAT_CPU_TIME ? ", including encoding and the start of any program" : "",
      psat_metric_of(analysis)->is_time ? "; a run under 10 ms was looped and averaged" : "");
  if (restarts)
    psat_text_printf(text,
                     " A SAT program was started afresh for each further call, up to %" PRIu64
                     " times in a run, and all calls are counted.",
                     restarts + 1);
  write_statistics(text, analysis);
}
