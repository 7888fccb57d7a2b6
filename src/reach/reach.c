#include "reach/reach.h"

#include <string.h>

/* What is tried is bounded by counts, so that a busy machine changes nothing. */
enum { MOST_CALLS_TRIED = 160, MOST_BUILT_FUNCTIONS = 3, MOST_TIME_OUTS = 8, MOST_SHOWN = 3 };
/* A program that was written for one board is not held to tiny ones, nor to any much larger. */
enum { LARGEST_CHANGED = 8, MOST_CHANGED_CASES = 80 };

static const double GUESS_SECONDS = 0.5;

typedef struct attempt {
  psat_approach approach;
  psat_soundness soundness;
  bool is_made;
} attempt;

typedef struct finder {
  psat_reach *reach;
  const psat_board *puzzle;
  psat_error *error;
  attempt best; /* Of those that are wrong somewhere, and may be judged all the same. */
  bool is_settled;
  int calls_tried, own_size;
} finder;

static void narrow(psat_audit_request *request, const psat_code *code, psat_approach approach) {
  const psat_change change = approach.change;
  if (approach.type == PSAT_AS_IT_STANDS) {
    request->protocol.delivery = PSAT_BY_NOTHING;
    request->settled.delivery = true;
  }
  if (approach.type != PSAT_BY_CHANGE || change.type == PSAT_FILE_LITERAL)
    return;
  request->most_cases = MOST_CHANGED_CASES;
  if (change.type == PSAT_GRID_LITERAL) {
    request->scope.sizes = psat_sizes_between(change.size, change.size);
    request->scope.has_one_size = true;
  } else if (!request->settled.sizes) {
    request->scope.max_size =
        psat_room_in(code, change, PSAT_MAX(change.size, (int)LARGEST_CHANGED));
    request->scope.sizes = psat_sizes_between(PSAT_LEAST_MIDDLING_SIDE, request->scope.max_size);
  }
}

static psat_status try_approach(finder *self, psat_approach approach, double seconds,
                                attempt *outcome) {
  psat_reach *const reach = self->reach;
  psat_audit *const audit = reach->audit;
  reach->request = *reach->asked;
  narrow(&reach->request, &reach->script->code, approach);
  psat_runner_take(&reach->runner, approach);
  psat_audit_restart(audit, &reach->request, &reach->runner.subject);
  audit->contact.timeout = seconds > 0 ? seconds : audit->contact.timeout;
  PSAT_TRY(psat_audit_meet(audit, self->puzzle));
  *outcome = (attempt){approach, .is_made = audit->contact.is_made};
  return outcome->is_made ? psat_weigh_soundness(&audit->contact, &outcome->soundness) : PSAT_OK;
}

static bool is_all_right(const attempt *outcome) {
  return outcome->soundness.right >= 2 && !outcome->soundness.wrong;
}

/* With a guess about its arguments, or about what it is for, only right answers show that we have
 * guessed well. */
static bool may_be_judged(const attempt *outcome, psat_fit fit) {
  if (fit == PSAT_GUESSED_SIGNS && outcome->soundness.ignores_a_part)
    return false;
  return outcome->soundness.right >= 2 ||
         (outcome->is_made && fit == PSAT_PLAIN_FIT && !outcome->approach.binding.shown &&
          outcome->approach.binding.function->seems_solver);
}

static bool has_tried_enough(const finder *self) {
  return self->is_settled || self->calls_tried >= MOST_CALLS_TRIED ||
         self->reach->runner.time_outs >= MOST_TIME_OUTS;
}

static psat_status try_binding(finder *self, psat_binding binding, psat_fit fit) {
  const psat_audit *const audit = self->reach->audit;
  const bool is_likely =
      fit == PSAT_PLAIN_FIT && binding.function->seems_solver && !binding.variant;
  attempt outcome;
  for (bool is_silent = true; is_silent && binding.shown <= MOST_SHOWN && !has_tried_enough(self);
       binding.shown++) {
    self->calls_tried++;
    PSAT_TRY(try_approach(self, (psat_approach){PSAT_BY_FUNCTION, .binding = binding},
                          is_likely ? 0 : GUESS_SECONDS, &outcome));
    self->is_settled = is_all_right(&outcome);
    if (may_be_judged(&outcome, fit) &&
        (!self->best.is_made || outcome.soundness.right > self->best.soundness.right))
      self->best = outcome;
    const psat_reply *const reply =
        outcome.is_made ? &audit->contact.samples->reply : &audit->finding.reply;
    is_silent = self->reach->script->language->reflects && reply->end == PSAT_REPLY_ENDED &&
                (binding.shown ? reply->output.count > 0 : !reply->output.count);
  }
  return PSAT_OK;
}

/* The first that can be judged is the solver, even if a function that it wraps does better. */
static psat_status try_functions(finder *self) {
  psat_reach *const reach = self->reach;
  const size_t count = reach->script->language->reflects
                           ? reach->functions.count
                           : PSAT_MIN(reach->functions.count, (size_t)MOST_BUILT_FUNCTIONS);
  for (size_t i = 0; i < count && !self->best.is_made; i++)
    for (psat_binding binding = {&reach->functions.items[i]}; !has_tried_enough(self);
         binding.variant++) {
      const psat_fit fit = psat_fit_of(binding, reach->asked->kind, reach->runner.sort);
      if (fit == PSAT_NO_SUCH_VARIANT)
        break;
      if (fit != PSAT_UNFIT)
        PSAT_TRY(try_binding(self, binding, fit));
    }
  return PSAT_OK;
}

/* A changed program is judged only once it has been right on two puzzles but its own. */
static psat_status try_changes(finder *self, psat_literal_type type) {
  const psat_reach *const reach = self->reach;
  psat_approach approach = {PSAT_BY_CHANGE};
  attempt outcome;
  for (int index = 0; !self->is_settled && reach->runner.time_outs < 2 * MOST_TIME_OUTS &&
                      psat_find_change(&approach.change, &reach->script->code, reach->asked->kind,
                                       type, self->own_size, index);
       index++) {
    if (type == PSAT_GRID_LITERAL &&
        !psat_sizes_have(&reach->asked->scope.sizes, approach.change.size))
      continue;
    PSAT_TRY(try_approach(self, approach, 0, &outcome));
    const int others =
        outcome.soundness.right - (type == PSAT_SIZE_LITERAL &&
                                   psat_sizes_have(&outcome.soundness.sizes, approach.change.size));
    self->is_settled = others >= 2 && !outcome.soundness.wrong;
    if (others >= 2 && !self->best.is_made)
      self->best = outcome;
  }
  return PSAT_OK;
}

static psat_status try_literals(finder *self) {
  const psat_knowledge *const known = &self->reach->audit->contact.known;
  attempt outcome;
  if (self->reach->runner.sort.with_clues) {
    PSAT_TRY(try_changes(self, PSAT_FILE_LITERAL));
    return self->reach->asked->kind->posed_by_size ? PSAT_OK : try_changes(self, PSAT_GRID_LITERAL);
  }
  PSAT_TRY(try_approach(self, (psat_approach){PSAT_AS_IT_STANDS}, 0, &outcome));
  self->own_size = outcome.is_made ? psat_sizes_next(&known->answered, 0) : 0;
  return try_changes(self, PSAT_SIZE_LITERAL);
}

static bool may_take_input(const psat_reach *reach) {
  return reach->script->has_main && !reach->function &&
         psat_code_has(&reach->script->code, reach->script->language->input_words);
}

/* It has no way in. What it does as it stands, or what its likeliest function does, is the report.
 */
static psat_status show_best_attempt(finder *self) {
  psat_reach *const reach = self->reach;
  psat_audit *const audit = reach->audit;
  attempt outcome;
  psat_approach approach = {may_take_input(reach) && !self->own_size ? PSAT_AS_PROGRAM
                                                                     : PSAT_AS_IT_STANDS};
  if (reach->script->has_main && !reach->function) {
    PSAT_TRY(try_approach(self, approach, 0, &outcome));
    if (!outcome.is_made && approach.type == PSAT_AS_IT_STANDS)
      PSAT_TRY(psat_audit_echo(audit));
    if (outcome.is_made || audit->finding.reply.output.count || audit->finding.reply.errors.count ||
        !reach->functions.count)
      return PSAT_OK;
  }
  approach = (psat_approach){PSAT_BY_FUNCTION, .binding = {reach->functions.items}};
  if (reach->functions.count &&
      psat_fit_of(approach.binding, reach->asked->kind, reach->runner.sort) > PSAT_UNFIT)
    PSAT_TRY(try_approach(self, approach, GUESS_SECONDS, &outcome));
  psat_audit_give_up(
      audit,
      audit->finding.fault == PSAT_FAULT_TIME_OUT ? PSAT_FAULT_TIME_OUT : PSAT_FAULT_NO_CONTACT,
      audit->finding.fault == PSAT_FAULT_TIME_OUT  ? audit->finding.message
      : reach->function && !reach->functions.count ? "it has no function of that name"
      : reach->function
          ? "that function's replies do not follow our puzzles"
          : "it is no program that takes a puzzle, and no function of it is shown to solve one; "
            "--function names the solver");
  return PSAT_OK;
}

static psat_status find_way(finder *self) {
  psat_reach *const reach = self->reach;
  attempt outcome;
  if (may_take_input(reach)) {
    PSAT_TRY(try_approach(self, (psat_approach){PSAT_AS_PROGRAM}, 0, &outcome));
    if (outcome.is_made && reach->audit->contact.known.protocol.delivery != PSAT_BY_NOTHING)
      return PSAT_OK;
    reach->runner.time_outs = 0;
  }
  PSAT_TRY(try_functions(self));
  /* A function may be wrong only because it leans on a size that is set elsewhere. */
  if (!self->is_settled && reach->script->has_main && !reach->function)
    PSAT_TRY(try_literals(self));
  if (self->is_settled)
    return PSAT_OK;
  return self->best.is_made ? try_approach(self, self->best.approach, 0, &outcome)
                            : show_best_attempt(self);
}

psat_status psat_reach_source(psat_reach *reach, const psat_board *puzzle) {
  finder self = {reach, puzzle, reach->script->error};
  bool is_built = false;
  reach->runner.script = reach->script;
  psat_status status = psat_audit_sort(reach->audit, puzzle, &reach->runner.sort);
  if (status == PSAT_OK)
    status = psat_runner_list_functions(&reach->runner, &reach->functions, &is_built);
  if (status == PSAT_BAD_INPUT || (status == PSAT_OK && !is_built)) {
    psat_audit_give_up_on_build(reach->audit, status == PSAT_OK
                                                  ? psat_text_string(&reach->script->log)
                                                  : self.error->message);
    return PSAT_OK;
  }
  PSAT_TRY(status);
  psat_rank_functions(&reach->functions, &reach->script->code, reach->asked->kind, reach->function);
  PSAT_TRY(find_way(&self));
  if (reach->runner.subject.ask)
    psat_runner_describe(&reach->runner, reach->how, sizeof reach->how);
  return PSAT_OK;
}

void psat_reach_explain(psat_reach *reach) {
  const psat_finding *const finding = &reach->audit->finding;
  if (finding->fault && (finding->reply.puzzle.cells || finding->fault == PSAT_FAULT_NO_BUILD))
    psat_locate_crash(reach->script, psat_text_string(&finding->reply.errors), reach->crash_place,
                      sizeof reach->crash_place);
}

const char *psat_reach_function(const psat_reach *reach) {
  const psat_approach *const approach = &reach->runner.approach;
  return approach->type == PSAT_BY_FUNCTION ? approach->binding.function->name : NULL;
}

void psat_reach_close(psat_reach *reach) {
  free(reach->functions.items);
  *reach = (psat_reach){0};
}
