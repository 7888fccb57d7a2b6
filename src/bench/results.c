#include "bench/results.h"

#include "base/scan.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

const char *const psat_outcome_names[PSAT_OUTCOMES] = {"finished", "time-out", "memory-out",
                                                       "crash", "wrong"};

void psat_put_unfinished(psat_object *record, psat_outcome outcome, const char *limit,
                         const char *message) {
  psat_put_string(record, "status", psat_verdict_name(PSAT_UNKNOWN));
  psat_put_string(record, "outcome", psat_outcome_names[outcome]);
  if (limit)
    psat_put_string(record, "limit", limit);
  psat_put_string(record, "message", message);
}

static size_t store(psat_results *results, const char *text) {
  const size_t offset = results->strings.count;
  psat_text_append(&results->strings, text, strlen(text) + 1);
  return offset;
}

psat_status psat_results_intern(psat_results *results, psat_names *names, const char *name,
                                int *index, psat_error *error) {
  for (*index = 0; (size_t)*index < names->count; ++*index)
    if (strcmp(results->strings.items + names->items[*index], name) == 0)
      return PSAT_OK;
  if (names->count == PSAT_MOST_NAMES)
    return psat_fail(error, PSAT_BAD_INPUT, "past the limit of %d engines or families",
                     PSAT_MOST_NAMES);
  const size_t offset = store(results, name);
  return !results->strings.failed && PSAT_PUSH(*names, offset) ? PSAT_OK : psat_no_memory(error);
}

static psat_status add_setup(psat_results *results, json_t *setup, psat_position position,
                             psat_error *error) {
  if (psat_get_count(setup, "version") > PSAT_BENCH_VERSION)
    return psat_fail_at(error, position,
                        "written in format version %" PRIu64 ", which needs a newer puzzlesat",
                        psat_get_count(setup, "version"));
  if (psat_get_real(setup, "timeout") <= 0)
    return psat_fail_at(error, position, "a setup line needs its \"timeout\", a number of seconds");
  results->setups =
      psat_json_append(results->setups ? results->setups : json_array(), json_incref(setup));
  return results->setups ? PSAT_OK : psat_no_memory(error);
}

static psat_status read_outcome(const json_t *line, psat_record *record, psat_position position,
                                psat_error *error) {
  const char *const status = psat_get_string(line, "status");
  while (record->verdict < PSAT_UNSOLVABLE &&
         strcmp(status, psat_verdict_name(record->verdict)) != 0)
    record->verdict++;
  while (record->outcome < PSAT_OUTCOMES &&
         strcmp(psat_get_string(line, "outcome"), psat_outcome_names[record->outcome]) != 0)
    record->outcome++;
  if (record->outcome == PSAT_OUTCOMES)
    record->outcome = record->verdict == PSAT_UNKNOWN ? PSAT_TIME_OUT : PSAT_FINISHED;
  if (record->verdict == PSAT_UNKNOWN && record->outcome == PSAT_FINISHED)
    record->outcome = PSAT_TIME_OUT;
  if (strcmp(status, psat_verdict_name(record->verdict)) != 0 ||
      !*psat_get_string(line, "engine") || !*psat_get_string(line, "puzzle") ||
      isnan(record->measures[PSAT_WALL_TIME]))
    return psat_fail_at(error, position,
                        "a run needs a puzzle, an engine, a status and its seconds");
  return PSAT_OK;
}

static double read_measure(const json_t *line, const char *field) {
  const json_t *const value = json_object_get(line, field);
  return json_is_number(value) && json_number_value(value) >= 0 ? json_number_value(value) : NAN;
}

static void read_effort(const json_t *line, psat_record *record) {
  const bool is_in_process = json_object_get(line, "nodes") != NULL;
  for (psat_metric metric = PSAT_WALL_TIME; metric < PSAT_METRICS; metric++)
    record->measures[metric] =
        psat_metrics[metric].is_of_formula && !psat_get_count(line, "variables")
            ? NAN
            : read_measure(line, psat_metrics[metric].field);
  record->measures[PSAT_MEMORY] /= 1024;
  if (!is_in_process)
    record->measures[PSAT_NODES] = read_measure(line, "decisions");
  record->is_formula =
      psat_scan_word(&(const char *){psat_get_string(line, "puzzle")}, PSAT_FORMULA_PREFIX);
  record->restarts = is_in_process ? 0 : PSAT_MAX(psat_get_count(line, "calls"), 1) - 1;
  record->formula = strtoull(psat_get_string(line, "formula_hash"), NULL, 16);
}

/* Generated puzzles end in " #NUMBER", which picks the random stream. Empty boards are one series.
 */
static uint64_t series_of(const json_t *line) {
  const char *const name = psat_get_string(line, "name");
  const char *const number = strrchr(name, '#');
  const char *const colon = strrchr(name, ':');
  if (number && colon && colon < number)
    return psat_hash_string(0, number);
  return psat_scan_word(&(const char *){psat_get_string(line, "family")}, "empty ")
             ? 0
             : psat_hash_string(0, name);
}

static psat_status intern_names(psat_results *results, const json_t *line, psat_record *record,
                                psat_error *error) {
  char encoding[128];
  psat_print_to(encoding, sizeof encoding, "%s", psat_get_string(line, "encoding"));
  encoding[strcspn(encoding, "+")] = '\0';
  record->encoding = PSAT_NO_ENCODING;
  if (*encoding)
    PSAT_TRY(psat_results_intern(results, &results->encodings, encoding, &record->encoding, error));
  PSAT_TRY(psat_results_intern(results, &results->engines, psat_get_string(line, "engine"),
                               &record->engine, error));
  return psat_results_intern(results, &results->families, psat_get_string(line, "family"),
                             &record->family, error);
}

psat_status psat_results_add(psat_results *results, json_t *line, psat_position position,
                             psat_error *error) {
  if (strcmp(psat_get_string(line, "format"), "puzzlesat-bench") == 0)
    return add_setup(results, line, position, error);
  if (!results->setups)
    return psat_fail_at(
        error, position,
        "this is no result file of 'puzzlesat bench': it does not start with a setup line");
  const json_t *const setup = json_array_get(results->setups, json_array_size(results->setups) - 1);
  psat_record record = {
      .key = strtoull(psat_get_string(line, "key"), NULL, 16),
      .puzzle = psat_hash_string(psat_get_count(line, "copy"), psat_get_string(line, "puzzle")),
      .name = store(results, psat_get_string(line, "name")),
      .parameter_name = store(results, psat_get_string(line, "parameter_name")),
      .size = (int)psat_get_count(line, "size"),
      .parameter = json_is_integer(json_object_get(line, "parameter"))
                       ? (int)psat_get_count(line, "parameter")
                       : PSAT_NO_PARAMETER,
      .repeat = psat_get_count(line, "repeat"),
      .count = psat_get_count(line, "count"),
      .digest = strtoull(psat_get_string(line, "digest"), NULL, 16),
      .series = series_of(line),
      .is_unchecked = strcmp(psat_get_string(setup, "task"), "count") == 0,
      .wall_limit = psat_get_real(setup, "timeout"),
      .cpu_limit =
          psat_get_real(setup, psat_get_real(setup, "cpu_limit") > 0 ? "cpu_limit" : "timeout")};
  read_effort(line, &record);
  PSAT_TRY(read_outcome(line, &record, position, error));
  if (intern_names(results, line, &record, error) != PSAT_OK)
    return psat_locate(error, position);
  return !results->strings.failed && PSAT_PUSH(results->records, record) ? PSAT_OK
                                                                         : psat_no_memory(error);
}

static psat_status add_line(void *results, json_t *line, psat_position position,
                            psat_error *error) {
  return psat_results_add(results, line, position, error);
}

psat_journal_reader psat_results_reader(psat_results *results) {
  return (psat_journal_reader){add_line, results, &results->warnings, 0};
}

psat_status psat_results_load(psat_results *results, const psat_source *source, psat_error *error) {
  psat_journal_reader reader = psat_results_reader(results);
  return psat_journal_read(&reader, source, error);
}

static int by_run(const void *first, const void *second) {
  const psat_record *const a = first;
  const psat_record *const b = second;
  const uint64_t keys[2][5] = {{a->puzzle, (uint64_t)a->engine, a->repeat, a->key, a->name},
                               {b->puzzle, (uint64_t)b->engine, b->repeat, b->key, b->name}};
  for (size_t i = 0; i < PSAT_LENGTH(keys[0]); i++)
    if (keys[0][i] != keys[1][i])
      return keys[0][i] < keys[1][i] ? -1 : 1;
  return 0;
}

static bool is_same_run(const psat_record *a, const psat_record *b) {
  return a->puzzle == b->puzzle && a->engine == b->engine && a->repeat == b->repeat &&
         a->key == b->key;
}

static bool contradicts(const psat_record *a, const psat_record *b) {
  return a->outcome == PSAT_FINISHED && b->outcome == PSAT_FINISHED &&
         (a->verdict != b->verdict || a->count != b->count || a->digest != b->digest);
}

void psat_results_sort(psat_results *results) {
  psat_record *const records = results->records.items;
  size_t kept = 0;
  if (!records)
    return;
  qsort(records, results->records.count, sizeof *records, by_run);
  for (size_t i = 0; i < results->records.count; i++)
    if (!kept || !is_same_run(&records[kept - 1], &records[i]) ||
        contradicts(&records[kept - 1], &records[i]))
      records[kept++] = records[i];
  if (kept < results->records.count)
    psat_text_printf(&results->warnings,
                     "%zu runs are given more than once; the first of each is used\n",
                     results->records.count - kept);
  results->records.count = kept;
}

size_t psat_results_contradictions(const psat_results *results, psat_text *out) {
  enum { MOST_SHOWN = 20 };
  const psat_record *first = NULL;
  size_t found = 0;
  for (size_t i = 0; i < results->records.count; i++) {
    const psat_record *const run = &results->records.items[i];
    const char *const name = results->strings.items + run->name;
    if (!first || first->puzzle != run->puzzle || first->outcome != PSAT_FINISHED)
      first = run;
    if (run->outcome == PSAT_WRONG && found++ < MOST_SHOWN)
      psat_text_printf(out, "%s: %s gave a wrong answer\n", name,
                       psat_engine_name(results, run->engine));
    if (contradicts(first, run) && found++ < MOST_SHOWN)
      psat_text_printf(
          out, "%s: %s (%s, count %" PRIu64 ") contradicts %s (%s, count %" PRIu64 ")\n", name,
          psat_engine_name(results, run->engine), psat_verdict_name(run->verdict), run->count,
          psat_engine_name(results, first->engine), psat_verdict_name(first->verdict),
          first->count);
  }
  return found;
}

void psat_results_convict(psat_results *results) {
  psat_record *const runs = results->records.items;
  for (size_t start = 0, end = 0; start < results->records.count; start = end) {
    uint64_t most = 0;
    for (; end < results->records.count && runs[end].puzzle == runs[start].puzzle; end++)
      if (runs[end].outcome == PSAT_FINISHED && !runs[end].is_unchecked)
        most = PSAT_MAX(most, runs[end].count);
    for (size_t i = start; i < end; i++)
      if (runs[i].outcome == PSAT_FINISHED && runs[i].count < most)
        runs[i].outcome = PSAT_WRONG;
  }
}

void psat_results_free(psat_results *results) {
  free(results->encodings.items);
  free(results->records.items);
  free(results->engines.items);
  free(results->families.items);
  psat_text_free(&results->strings);
  psat_text_free(&results->warnings);
  json_decref(results->setups);
  *results = (psat_results){0};
}
