#include "jobs/jobs.h"

#include "engines/explain.h"
#include "jobs/output/show.h"

#include <inttypes.h>
#include <string.h>

/* Without --timeout, a conflict is shrunk for this long. */
static const double EXPLAINING_SECONDS = 4;

typedef struct solving {
  psat_turn *current;
  psat_tracer steps;
  psat_walk page;
  psat_engine engine;
  psat_job job;
  psat_result result;
  psat_object object;
  bool streams_json; /* Whether the object's start is printed, and its solutions as they come. */
  uint64_t shown;
} solving;

static bool lists(const psat_options *given) {
  return given->all || given->limit.given;
}

static bool traces(const psat_options *given) {
  return given->trace || given->trace_boards;
}

static bool print_solution(void *context, const psat_board *solution) {
  solving *const self = context;
  psat_turn *const current = self->current;
  if (current->given->json) {
    psat_text_add(&current->out, self->shown++ ? "," : "");
    psat_json_write(&current->out, psat_json_of_solution(solution));
  } else {
    psat_show_solution(&current->out, current->given, solution, &current->puzzle.board);
    psat_text_char(&current->out, '\n');
  }
  return psat_turn_flush(current);
}

static bool print_step(void *context, const psat_step *step) {
  solving *const self = context;
  if (!self->current->given->output)
    return psat_trace_step(&self->steps, step);
  return psat_walk_add(&self->page, step);
}

static psat_status choose_engine(solving *self, psat_error *error) {
  const psat_options *const given = self->current->given;
  const char *const implied = given->proof || given->encoding ? "picosat"
                              : traces(given)                 ? "textbook"
                                                              : "native";
  psat_registry registry = given->registry;
  /* A proof must be of the very formula that `encode` writes with the same options. */
  if (given->proof && registry.encoding.simplify == PSAT_DEFAULT)
    registry.encoding.simplify = PSAT_NO;
  PSAT_TRY(psat_engine_resolve(psat_options_engine(given, implied), self->job.puzzle, &registry,
                               &self->engine, error));
  if (traces(given) && !(self->engine.backtracker && self->engine.backtracker->traces))
    return psat_fail(error, PSAT_BAD_USAGE, "--trace shows the textbook engine only");
  if (given->output && (!traces(given) || self->current->is_one_of_many))
    return psat_fail(error, PSAT_BAD_USAGE, "-o writes the page for --trace, of one puzzle");
  if (given->proof && (!self->engine.solver || self->current->is_one_of_many))
    return psat_fail(error, PSAT_BAD_USAGE, "--proof takes one puzzle, and a SAT engine");
  self->engine.proof_path = given->proof;
  self->engine.plan.lazy &= !given->proof;
  return traces(given) ? psat_board_copy(given->output ? &self->page.board : &self->steps.board,
                                         self->job.puzzle, error)
                       : PSAT_OK;
}

static void explain(solving *self) {
  psat_turn *const current = self->current;
  psat_engine engine = self->engine;
  psat_job job = self->job;
  psat_board core = {0};
  psat_error error;
  engine.proof_path = NULL;
  engine.plan.break_symmetry = false;
  job.timeout = job.timeout > 0 ? job.timeout : EXPLAINING_SECONDS;
  if (!current->given->json)
    (void)psat_turn_flush(current);
  const psat_status status = psat_find_conflict(&engine, &job, &core, &error);
  if (status != PSAT_OK && status != PSAT_TIMED_OUT)
    psat_turn_fail(current, &error);
  else if (current->given->json)
    psat_put_conflict(&self->object, &core, status == PSAT_OK);
  else
    psat_show_conflict(&current->out, current->given, job.puzzle, &core, status == PSAT_OK);
  psat_board_free(&core);
}

static void describe_as_text(solving *self, psat_verdict verdict) {
  const psat_options *const given = self->current->given;
  psat_text *const out = &self->current->out;
  if (verdict == PSAT_SOLVED && !lists(given))
    psat_show_solution(out, given, &self->result.solutions[0], self->job.puzzle);
  if (verdict == PSAT_UNKNOWN)
    psat_text_printf(out, "unknown: %s (",
                     psat_is_limit(self->result.failure.status) ? self->result.failure.message
                                                                : "the engine failed");
  else if (verdict == PSAT_SOLVED && lists(given))
    psat_text_printf(out, "%" PRIu64 " solution%s%s, each checked (", self->result.count,
                     self->result.count == 1 ? "" : "s",
                     self->result.count == self->job.limit ? " or more" : "");
  else
    psat_text_add(out, verdict == PSAT_SOLVED ? "solved and checked (" : "no solution (");
  psat_show_effort(out, &self->engine, &self->result);
  psat_text_add(out, ")\n");
  if (given->proof && verdict != PSAT_UNKNOWN)
    psat_text_printf(out,
                     verdict == PSAT_SOLVED ? "%s is not written, as there is nothing to refute\n"
                                            : "the proof is in %s\n",
                     given->proof);
}

static void describe_as_json(solving *self, psat_verdict verdict) {
  psat_put_string(&self->object, "status", psat_verdict_name(verdict));
  if (self->result.count)
    psat_put(&self->object, "solution", psat_json_of_solution(&self->result.solutions[0]));
  if (lists(self->current->given) && verdict != PSAT_UNKNOWN)
    psat_put_count(&self->object, "count", self->result.count);
  psat_put_effort(&self->object, &self->engine, &self->result);
}

static void begin_output(solving *self) {
  psat_turn *const current = self->current;
  if (!current->given->json) {
    psat_turn_title(current);
    return;
  }
  psat_put_reading(&self->object, &current->puzzle);
  self->streams_json = lists(current->given) && !traces(current->given);
  if (self->streams_json) {
    psat_json_write(&current->out, psat_object_take(&self->object));
    current->out.count -= current->out.count != 0;
    psat_text_add(&current->out, ",\"solutions\":[");
  }
}

static void end_json(solving *self) {
  psat_text *const out = &self->current->out;
  psat_text_add(out, self->streams_json ? "]" : "");
  const size_t start = out->count;
  psat_object_write(out, &self->object);
  if (self->streams_json && !out->failed) /* The rest continues the object that is already open. */
    out->items[start] = ',';
}

static void run_and_describe(solving *self) {
  psat_turn *const current = self->current;
  const psat_options *const given = current->given;
  begin_output(self);
  self->job.visit = lists(given) && (!given->json || self->streams_json) ? print_solution : NULL;
  if (psat_run_unless_hopeless(&self->engine, &self->job, &self->result) != PSAT_OK &&
      !psat_is_limit(self->result.failure.status))
    psat_turn_fail(current, &self->result.failure);
  if (current->is_last && !self->result.count) {
    psat_text_clear(&current->out);
    return;
  }
  const psat_verdict verdict = psat_result_verdict(&self->result);
  (given->json ? describe_as_json : describe_as_text)(self, verdict);
  current->code = psat_worse_exit(current->code, psat_exit_code_of_verdict(verdict));
  if (verdict == PSAT_UNSOLVABLE)
    psat_show_why_unsolvable(current, given->json ? &self->object : NULL);
  if (verdict == PSAT_UNSOLVABLE && given->explain)
    explain(self);
  if (given->json)
    end_json(self);
  else
    psat_show_reading(&current->out, &current->puzzle);
}

/* The page holds only the start of a long search, so the search for it stops there. */
static void write_page(solving *self) {
  psat_turn *const current = self->current;
  const char *const path = current->given->output;
  psat_error error;
  const psat_status status = psat_run(&self->engine, &self->job, &self->result);
  if (status != PSAT_OK || psat_walk_save(&self->page, self->job.limit, path, &error) != PSAT_OK) {
    psat_turn_fail(current, status != PSAT_OK ? &self->result.failure : &error);
    return;
  }
  const bool is_cut = self->page.count == PSAT_WALK_MOST_STEPS;
  const psat_verdict verdict =
      self->result.count || !is_cut ? psat_result_verdict(&self->result) : PSAT_UNKNOWN;
  current->code = verdict == PSAT_UNSOLVABLE ? PSAT_EXIT_NO : PSAT_EXIT_DONE;
  if (current->given->json) {
    psat_put_reading(&self->object, &current->puzzle);
    describe_as_json(self, verdict);
    psat_put_count(&self->object, "steps", (uint64_t)self->page.count);
    psat_object_write(&current->out, &self->object);
  } else if (strcmp(path, "-") != 0) {
    psat_text_printf(&current->out, "%s has %s %d steps of the search%s\n", path,
                     is_cut ? "the first" : "all", self->page.count,
                     verdict == PSAT_UNSOLVABLE ? ", which finds no solution" : "");
    psat_show_reading(&current->out, &current->puzzle);
  }
}

static void solve_one(psat_turn *current) {
  const psat_options *const given = current->given;
  solving self = {
      .current = current, .steps = {.current = current}, .page = {&current->puzzle.board}};
  psat_error error;
  self.job = (psat_job){.puzzle = &current->puzzle.board,
                        .limit = psat_amount_or(given->limit, given->all ? 0 : 1),
                        .seed = given->seed.value,
                        .timeout = given->timeout,
                        .deadline = given->deadline,
                        .trace = traces(given) ? print_step : NULL,
                        .context = &self};
  if (choose_engine(&self, &error) == PSAT_OK)
    (given->output ? write_page : run_and_describe)(&self);
  else
    psat_turn_fail(current, &error);
  json_decref(self.object.json);
  psat_board_free(&self.steps.board);
  psat_board_free(&self.page.board);
  psat_text_free(&self.page.steps);
  psat_result_free(&self.result);
}

/* Only one thread can print in order as it goes. */
psat_status psat_solve_job(psat_turn *turn, psat_error *error) {
  const psat_options *const given = turn->given;
  const int threads = lists(given) || traces(given) ? 1 : (int)psat_amount_or(given->threads, 1);
  return psat_each_puzzle(turn, 0, threads, solve_one, error);
}
