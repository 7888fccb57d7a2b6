#include "jobs/compare/compare.h"

#include "base/io/table.h"
#include "jobs/output/show.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

/* A search that stops at its limit claims only solutions, which need no proof. */
static const char *proof_result(const psat_compare_run *self) {
  const psat_result *const result = &self->entrants[self->engines.count].result;
  if (result->failure.status != PSAT_OK)
    return psat_is_limit(result->failure.status) ? "unfinished" : "failed";
  return result->effort.proofs ? "verified" : "none";
}

bool psat_compare_run_is_certified(const psat_compare_run *self) {
  return self->comparison.agreement != PSAT_DISAGREE && strcmp(proof_result(self), "verified") == 0;
}

static void put_proof(psat_object *object, const psat_compare_run *self) {
  psat_object proof = {0};
  psat_put_bool(object, "certified", psat_compare_run_is_certified(self));
  psat_put_string(&proof, "engine", psat_compare_run_prover(self));
  psat_put_string(&proof, "result", proof_result(self));
  psat_put_count(&proof, "parts", self->entrants[self->engines.count].result.effort.proofs);
  psat_put(object, "proof", psat_object_take(&proof));
}

static void describe_answer(const psat_result *result, psat_task task, char *buffer, size_t size) {
  static const char *const failures[] = {[PSAT_IO_ERROR] = "failed",
                                         [PSAT_NO_MEMORY] = "unknown (memory)",
                                         [PSAT_TIMED_OUT] = "unknown (time)",
                                         [PSAT_ENGINE_FAULT] = "WRONG",
                                         [PSAT_ENGINE_FAILED] = "failed"};
  if (result->failure.status != PSAT_OK)
    psat_print_to(buffer, size, "%s",
                  failures[result->failure.status] ? failures[result->failure.status] : "failed");
  else if (!result->count || task == PSAT_TASK_SOLVE)
    psat_print_to(buffer, size, "%s", psat_verdict_name(psat_result_verdict(result)));
  else if (task == PSAT_TASK_UNIQUE)
    psat_print_to(buffer, size, "%s", result->count == 1 ? "unique" : "not unique");
  else
    psat_print_to(buffer, size, "%" PRIu64 " solution%s", result->count,
                  result->count == 1 ? "" : "s");
}

static void add_ratio(psat_table *table, double seconds, double fastest, bool is_lower_bound) {
  const double ratio = seconds / fastest;
  if (fastest > 0 && isfinite(fastest))
    psat_table_add(table, "%s%.*f", is_lower_bound ? ">" : "", ratio < 100, ratio);
  else
    psat_table_add(table, "-");
}

static void add_engine_row(psat_table *table, const psat_entrant *entrant, psat_task task,
                           double fastest) {
  const psat_result *const result = &entrant->result;
  const psat_solver_spec *const solver = entrant->engine.solver;
  char answer[48];
  describe_answer(result, task, answer, sizeof answer);
  psat_table_add(table, "%s", entrant->engine.name);
  psat_table_add(table, "%s", answer);
  if (solver) {
    psat_table_add_duration(table, result->effort.encode.wall);
    psat_table_add_duration(table, result->effort.load.wall);
  } else if (entrant->engine.program) {
    psat_table_add(table, "-");
    psat_table_add_duration(table, result->effort.load.wall);
  } else {
    psat_table_add_all(table, "-|-");
  }
  psat_table_add_duration(table, psat_search_time(result).wall);
  psat_table_add_duration(table, result->time.wall);
  add_ratio(table, result->time.wall,
            psat_result_verdict(result) != PSAT_UNKNOWN || result->failure.status == PSAT_TIMED_OUT
                ? fastest
                : 0,
            result->failure.status != PSAT_OK);
  const uint64_t counts[] = {result->effort.nodes, result->effort.variables,
                             result->effort.clauses};
  for (size_t i = 0; i < PSAT_LENGTH(counts); i++) {
    if (i ? solver != NULL : psat_knows_nodes(&entrant->engine, &result->effort))
      psat_table_add(table, "%" PRIu64, counts[i]);
    else
      psat_table_add(table, "-");
  }
}

static psat_verdict verdict_of(const psat_comparison *comparison) {
  if (comparison->solution)
    return PSAT_SOLVED;
  if (comparison->agreement == PSAT_DISAGREE)
    return PSAT_UNKNOWN;
  return comparison->reference ? psat_result_verdict(&comparison->reference->result) : PSAT_UNKNOWN;
}

static void write_conclusion(const psat_compare_run *self, psat_turn *current) {
  const psat_comparison *const comparison = &self->comparison;
  psat_text *const out = &current->out;
  char answer[48] = "unknown";
  if (comparison->reference)
    describe_answer(&comparison->reference->result, comparison->task, answer, sizeof answer);
  if (comparison->agreement == PSAT_DISAGREE)
    psat_text_printf(out, "DISAGREE: %s\n", comparison->dispute);
  else if (comparison->agreement == PSAT_AGREE)
    psat_text_printf(out, "%d of %d engines finished, and they agree: %s", comparison->finished,
                     comparison->count, answer);
  else
    psat_text_printf(out,
                     "not cross-checked: %d of %d engines finished (%s%s); try a longer --timeout",
                     comparison->finished, comparison->count, answer,
                     psat_is_settled_by_counting(comparison)
                         ? ", by pigeonholes, on which SAT solvers are exponential"
                         : "");
  if (comparison->agreement == PSAT_DISAGREE) {
    if (comparison->witness.cells)
      psat_show_board(out, self->given, &comparison->witness, true, NULL);
    return;
  }
  if (self->given->certify)
    psat_text_add(out, psat_compare_run_is_certified(self)       ? "; certified"
                       : strcmp(proof_result(self), "none") == 0 ? "; no claim needs a proof"
                                                                 : "; NOT certified");
  if (comparison->published)
    psat_text_add(out, comparison->published_is_valid ? "; the file's solution is valid"
                                                      : "; the file's solution is WRONG");
  psat_text_char(out, '\n');
  if (verdict_of(comparison) == PSAT_UNSOLVABLE)
    psat_show_why_unsolvable(current, NULL);
}

void psat_compare_run_write_table(const psat_compare_run *self, psat_turn *current) {
  const psat_comparison *const comparison = &self->comparison;
  psat_table table = {.layout = "llrrrrrrrr"};
  double fastest = INFINITY;
  for (int i = 0; i < comparison->count; i++)
    if (self->entrants[i].result.failure.status == PSAT_OK)
      fastest = fmin(fastest, self->entrants[i].result.time.wall);
  if (comparison->solution) {
    psat_show_solution(&current->out, self->given, comparison->solution, comparison->puzzle);
    psat_text_char(&current->out, '\n');
  }
  psat_table_add_all(&table,
                     "engine|answer|encode|load|search|total|ratio|nodes|variables|clauses");
  for (int i = 0; i < comparison->count; i++)
    add_engine_row(&table, &self->entrants[i], comparison->task, fastest);
  psat_table_write(&current->out, &table, PSAT_PLAIN);
  for (int i = 0; i < comparison->count; i++)
    if (self->entrants[i].engine.program)
      psat_text_printf(&current->out,
                       "The load of %s is its start-up: its quickest answer to a tiny puzzle.\n",
                       self->entrants[i].engine.name);
  psat_table_free(&table);
  psat_text_char(&current->out, '\n');
  write_conclusion(self, current);
  psat_show_reading(&current->out, &current->puzzle);
}

void psat_compare_run_write_line(const psat_compare_run *self, psat_turn *current) {
  psat_turn_name(current, &current->out);
  psat_text_add(&current->out, ": ");
  write_conclusion(self, current);
  (self->comparison.witness.cells ? psat_show_reading
                                  : psat_show_reading_in_line)(&current->out, &current->puzzle);
}

void psat_compare_run_write_summary(const psat_compare_run *self, psat_text *out) {
  psat_table table = {.layout = "lrrrr"};
  const uint64_t *const counts = self->agreements;
  double fastest = INFINITY;
  for (int i = 0; i < self->comparison.count; i++)
    fastest = fmin(fastest, self->totals[i].common_seconds);
  psat_table_add_all(&table, "engine|finished|time spent");
  psat_table_add(&table, "on the %" PRIu64 " that all finished", self->common);
  psat_table_add(&table, "ratio");
  for (int i = 0; i < self->comparison.count; i++) {
    psat_table_add(&table, "%s", self->entrants[i].engine.name);
    psat_table_add(&table, "%" PRIu64, self->totals[i].finished);
    psat_table_add_duration(&table, self->totals[i].seconds);
    psat_table_add_duration(&table, self->totals[i].common_seconds);
    add_ratio(&table, self->totals[i].common_seconds, fastest, false);
  }
  psat_text_char(out, '\n');
  psat_table_write(out, &table, PSAT_PLAIN);
  psat_table_free(&table);
  psat_text_printf(out,
                   "\n%" PRIu64 " puzzles: the engines agree on %" PRIu64
                   " and disagree on %" PRIu64 "; %" PRIu64 " not cross-checked\n",
                   counts[PSAT_AGREE] + counts[PSAT_DISAGREE] + counts[PSAT_UNDETERMINED],
                   counts[PSAT_AGREE], counts[PSAT_DISAGREE], counts[PSAT_UNDETERMINED]);
}

static json_t *json_of_entrant(const psat_entrant *entrant) {
  const psat_result *const result = &entrant->result;
  psat_object object = {0};
  psat_put_effort(&object, &entrant->engine, result);
  psat_put_string(&object, "status", psat_verdict_name(psat_result_verdict(result)));
  if (result->failure.status == PSAT_OK)
    psat_put_count(&object, "count", result->count);
  psat_put_real(&object, "search_seconds", psat_search_time(result).wall);
  if (entrant->engine.solver) {
    psat_put_real(&object, "encode_seconds", result->effort.encode.wall);
    psat_put_real(&object, "load_seconds", result->effort.load.wall);
    psat_put_count(&object, "variables", result->effort.variables);
    psat_put_count(&object, "clauses", result->effort.clauses);
  }
  return psat_object_take(&object);
}

void psat_tell_of_entrant(const void *options, const psat_entrant *entrant) {
  psat_tell(options, json_of_entrant(entrant));
}

void psat_compare_run_write_json(const psat_compare_run *self, psat_turn *current) {
  const psat_comparison *const comparison = &self->comparison;
  psat_object object = {0};
  json_t *engines = json_array();
  psat_put_reading(&object, &current->puzzle);
  psat_put_string(&object, "status", psat_verdict_name(verdict_of(comparison)));
  if (comparison->solution)
    psat_put(&object, "solution", psat_json_of_solution(comparison->solution));
  if (comparison->reference && comparison->task != PSAT_TASK_SOLVE)
    psat_put_count(&object, "count", comparison->reference->result.count);
  psat_put(&object, "agree",
           comparison->agreement == PSAT_UNDETERMINED
               ? json_null()
               : json_boolean(comparison->agreement == PSAT_AGREE));
  if (comparison->agreement == PSAT_DISAGREE)
    psat_put_string(&object, "dispute", comparison->dispute);
  if (comparison->witness.cells)
    psat_put(&object, "witness", psat_json_of_rows(&comparison->witness, true));
  if (self->given->certify)
    put_proof(&object, self);
  if (comparison->published)
    psat_put_bool(&object, "published_valid", comparison->published_is_valid);
  for (size_t i = 0; i < self->engines.count; i++)
    engines = psat_json_append(engines, json_of_entrant(&self->entrants[i]));
  psat_put(&object, "engines", engines);
  if (verdict_of(comparison) == PSAT_UNSOLVABLE)
    psat_show_why_unsolvable(current, &object);
  psat_object_write(&current->out, &object);
}
