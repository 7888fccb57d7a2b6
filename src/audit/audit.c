#include "audit/audit.h"

#include <string.h>

enum { OUTPUT_BYTES = 64 << 20, MOST_LEFT_OPEN = 8, MOST_REFUSALS_AT_A_SIZE = 3 };

/* A program that was written for one board is not held to tiny ones, nor to any much larger. Each
 * of its cases may cost a build. */
enum { LARGEST_CHANGED = 8, MOST_CHANGED_CASES = 80 };

static const double USUAL_SECONDS = 10;

/* Faults show on the small aimed cases. The hard ones get this much CPU time in all. */
static const double HARD_CASES_SECONDS = 0.15;

typedef struct runner {
  psat_audit *audit;
  psat_program_task task;
  double hard_seconds; /* What the hard cases have taken, less the start-up. */
  int size, right_at_size, refusals_at_size;
  int asked, left_open;
  bool is_over;
} runner;

psat_case_list psat_cases_for(const psat_request *request, psat_scope scope, psat_error *error) {
  const int least = psat_sizes_next(&scope.sizes, PSAT_LEAST_CLEAR_SIDE - 1);
  scope.has_one_size |= request->stated.sizes && least && !psat_sizes_next(&scope.sizes, least);
  scope.max_size = scope.has_one_size ? least : scope.max_size;
  return (psat_case_list){{request->kind, scope, {request->seed}, request->deadline, error}};
}

psat_status psat_audit_try(psat_audit *audit, const psat_board *puzzle, double seconds) {
  const double given = audit->session.request->timeout;
  const double timeout = given > 0 ? given : USUAL_SECONDS;
  if (audit->progress)
    audit->progress(audit, puzzle, audit->context);
  return psat_examine(&audit->session, puzzle,
                      (psat_limits){seconds > 0 ? PSAT_MIN(seconds, timeout) : timeout,
                                    PSAT_MAX(timeout, USUAL_SECONDS), OUTPUT_BYTES},
                      &audit->trial);
}

void psat_audit_adopt_trial(psat_audit *audit, const char *aim) {
  const psat_finding old = audit->finding;
  audit->finding = audit->trial;
  audit->trial = old;
  psat_print_to(audit->aim, sizeof audit->aim, "%s", aim);
}

/* Opens the cells at fault one by one, and sees whether a second rule objects. */
static psat_case_result outcome_of_board(const psat_finding *trial) {
  psat_board board = {0};
  psat_violation violation = trial->violation;
  if (trial->fault != PSAT_FAULT_RULE || !trial->printed.cells ||
      psat_cells_lacking(&trial->printed) ||
      psat_board_copy(&board, &trial->printed, &(psat_error){0}) != PSAT_OK)
    return PSAT_NOT_SOLVED;
  bool is_sound = false;
  while (!is_sound && violation.cell_count && strcmp(violation.rule, trial->violation.rule) == 0) {
    board.cells[violation.cells[violation.cell_count / 2]] = PSAT_OPEN;
    is_sound = board.kind->check(&board, &violation);
  }
  psat_board_free(&board);
  return is_sound ? PSAT_ONE_RULE_OFF : PSAT_FILLED_IN;
}

static psat_case_result outcome_of(const psat_finding *trial) {
  if (!trial->fault)
    return trial->is_void ? PSAT_NOT_ASKED : PSAT_RIGHT;
  if (trial->fault == PSAT_FAULT_COUNT && trial->answer.total > trial->expected_count)
    return PSAT_FILLED_IN;
  return trial->fault == PSAT_FAULT_TIME_OUT ? PSAT_TOO_SLOW : outcome_of_board(trial);
}

/* A solver may refuse a size, unless the size is required, or lies among those that it answers. */
static bool may_refuse(const runner *self) {
  const psat_audit *const audit = self->audit;
  const psat_sizes *const answered = &audit->session.connection.answered;
  const bool is_among =
      psat_sizes_next(answered, 0) < self->size && psat_sizes_next(answered, self->size);
  return !audit->cases->is_own && !audit->session.request->stated.sizes &&
         !(is_among && audit->trial.answer.type == PSAT_OTHER_SIZE);
}

static void note_right(runner *self) {
  psat_audit *const audit = self->audit;
  psat_time *const startup = &audit->session.connection.startup;
  audit->passed++;
  audit->passed_unsolvable += !audit->trial.is_solvable;
  if (audit->session.connection.format.is_contract &&
      (audit->passed == 1 || audit->trial.reply.time.cpu < startup->cpu))
    *startup = audit->trial.reply.time; /* There were no probes to show it. */
  if (self->size <= PSAT_MAX_ORDINARY_SIDE) {
    psat_sizes_set(&audit->covered, self->size, true);
    if (audit->trial.is_solvable)
      psat_sizes_set(&audit->session.connection.answered, self->size, true);
  }
  self->right_at_size++;
  if (self->size > PSAT_LEAST_CLEAR_SIDE) /* Some rules cannot show on a smaller board. */
    audit->most_at_a_size = PSAT_MAX(audit->most_at_a_size, self->right_at_size);
}

static void note_trial(runner *self, const psat_case *each) {
  psat_audit *const audit = self->audit;
  const psat_finding *const trial = &audit->trial;
  const psat_fault fault = trial->fault;
  const bool is_required = audit->cases->is_own || audit->session.request->stated.sizes;
  psat_observe(&audit->seen, &each->puzzle, trial, self->task);
  if (!fault && !trial->is_void) {
    note_right(self);
  } else if (fault == PSAT_FAULT_DECLINED && may_refuse(self)) {
    psat_sizes_set(&audit->declined, self->size, true);
    self->refusals_at_size++;
  } else if (fault && (!trial->is_void || (is_required && each->puzzle.kind->posed_by_size))) {
    if (!audit->finding.fault ||
        (psat_is_failure(fault) && !psat_is_failure(audit->finding.fault))) {
      psat_audit_adopt_trial(audit, each->aim);
      audit->passed_before = audit->passed;
    }
    self->left_open += !psat_is_failure(fault) && trial->answer.type != PSAT_RAISES_FOR_NONE;
    self->is_over =
        !audit->goes_on && (fault <= PSAT_FAULT_TIME_OUT || self->left_open >= MOST_LEFT_OPEN);
  }
}

/* In marking, a time-out costs the cases of its group that are at least as large, and no others. */
static bool follows_time_out(const runner *self, const psat_case *each) {
  const psat_audit *const audit = self->audit;
  const bool wants_all = self->task != PSAT_SOLVES;
  char groups[2][PSAT_LONGEST_GROUP_NAME];
  psat_name_group(each, groups[0]);
  for (size_t i = 0; i < audit->outcomes.count; i++) {
    const psat_case *const other = &audit->cases->cases.items[i];
    if (audit->outcomes.items[i] != PSAT_TOO_SLOW)
      continue;
    psat_name_group(other, groups[1]);
    if (strcmp(groups[0], groups[1]) == 0 && (other->puzzle.height < each->puzzle.height ||
                                              other->tries[wants_all] <= each->tries[wants_all]))
      return true;
  }
  return false;
}

static psat_status try_hard_case(runner *self, const psat_case *each) {
  psat_audit *const audit = self->audit;
  if (!audit->hard_until && self->hard_seconds >= HARD_CASES_SECONDS)
    audit->hard_until = self->size;
  if (audit->hard_until || audit->finding.fault || audit->is_assigned ||
      audit->session.subject->is_recorded)
    return PSAT_OK;
  const psat_status status =
      psat_audit_try(audit, &each->puzzle, HARD_CASES_SECONDS - self->hard_seconds);
  self->hard_seconds +=
      PSAT_MAX(audit->trial.reply.time.cpu - audit->session.connection.startup.cpu, 0);
  if (status == PSAT_OK && audit->trial.fault != PSAT_FAULT_TIME_OUT &&
      audit->trial.fault != PSAT_FAULT_GAVE_UP)
    note_trial(self, each);
  else
    audit->hard_until = self->size;
  return status == PSAT_TIMED_OUT ? PSAT_OK : status;
}

static psat_status try_case(runner *self, const psat_case *each, psat_case_result *outcome) {
  psat_audit *const audit = self->audit;
  const psat_board *const puzzle = &each->puzzle;
  const int size = PSAT_MAX(puzzle->width, puzzle->height);
  if (size != self->size)
    self->size = size, self->right_at_size = self->refusals_at_size = 0;
  if (!psat_is_conveyed(&audit->session, puzzle) && audit->cases->is_own) {
    psat_audit_refuse(audit, PSAT_FAULT_NO_CONTACT,
                      "the way in which the solver takes a puzzle has no place for all of yours");
    self->is_over = true;
  }
  if (!psat_is_conveyed(&audit->session, puzzle))
    return PSAT_OK;
  const bool is_taken = self->refusals_at_size < MOST_REFUSALS_AT_A_SIZE &&
                        (audit->cases->is_own || psat_sizes_have(&audit->scope.sizes, size));
  if (!psat_is_required(each, self->task, &audit->session.request->scope))
    return is_taken && each->may_be_hard ? try_hard_case(self, each) : PSAT_OK;
  *outcome = is_taken ? PSAT_TOO_SLOW : PSAT_NOT_SOLVED;
  if (!is_taken || (audit->goes_on && follows_time_out(self, each)))
    return PSAT_OK;
  PSAT_TRY(psat_audit_try(audit, puzzle, 0));
  *outcome = outcome_of(&audit->trial);
  if (audit->trial.reply.end == PSAT_REPLY_NOT_BUILT && !self->asked) {
    psat_note_failed_build(&audit->session, psat_text_string(&audit->trial.reply.errors));
    self->is_over = true;
    return PSAT_OK;
  }
  note_trial(self, each);
  self->is_over |= ++self->asked >= MOST_CHANGED_CASES &&
                   audit->session.connection.entry == PSAT_BY_CHANGE && !audit->goes_on;
  return PSAT_OK;
}

static psat_status run_cases(psat_audit *audit) {
  runner self = {audit, audit->session.connection.format.task};
  while (!self.is_over) {
    const psat_case *each = NULL;
    psat_case_result outcome = PSAT_NOT_ASKED;
    PSAT_TRY(psat_case_at(audit->cases, audit->outcomes.count, &each));
    if (!each)
      break;
    PSAT_TRY(try_case(&self, each, &outcome));
    if (!PSAT_PUSH(audit->outcomes, (uint8_t)outcome))
      return psat_no_memory(audit->session.error);
  }
  return PSAT_OK;
}

static void narrow_scope(psat_audit *audit) {
  const psat_session *const session = &audit->session;
  const psat_connection *const connection = &session->connection;
  psat_scope *const scope = &audit->scope;
  *scope = session->request->scope;
  scope->clues |= connection->variant.with_clues;
  if (connection->takes_one_size) {
    scope->sizes = connection->answered;
    scope->has_one_size = true;
  } else if (connection->entry == PSAT_BY_CHANGE && !connection->variant.with_clues &&
             !session->request->stated.sizes) {
    scope->max_size = psat_room_in(&session->subject->source->code, connection->change,
                                   PSAT_MAX(connection->change.size, (int)LARGEST_CHANGED));
    scope->sizes = psat_sizes_between(PSAT_LEAST_CLEAR_SIDE, scope->max_size);
  }
  audit->own_cases = psat_cases_for(session->request, *scope, session->error);
  audit->cases = audit->cases ? audit->cases : &audit->own_cases;
}

static psat_status connect(psat_audit *audit) {
  const psat_request *const request = audit->session.request;
  const psat_case_list *const own = audit->cases && audit->cases->is_own ? audit->cases : NULL;
  psat_exam exam = {request->kind, request->scope, .error = audit->session.error};
  const psat_status status = psat_exam_clear(&exam, 1, 1);
  psat_variant variant = status == PSAT_OK
                             ? psat_variant_of(own ? &own->cases.items->puzzle : &exam.work)
                             : (psat_variant){{0}};
  psat_board_free(&exam.work);
  PSAT_TRY(status);
  variant.with_clues |= request->scope.clues;
  for (size_t i = 0; own && i < own->cases.count; i++)
    variant.with_clues |= psat_has_clues(&own->cases.items[i].puzzle);
  return psat_connect(&audit->session, variant, own ? own->cases.items->puzzle.height : 0);
}

psat_status psat_audit_run(psat_audit *audit) {
  psat_session *const session = &audit->session;
  PSAT_TRY(connect(audit));
  narrow_scope(audit);
  if (session->connection.is_made)
    PSAT_TRY(run_cases(audit));
  if (session->connection.is_made) {
    PSAT_TRY(psat_audit_conclude(audit));
    PSAT_TRY(psat_audit_shrink(audit));
  } else {
    psat_finding_free(&audit->finding);
    audit->finding = session->obstacle;
    session->obstacle = (psat_finding){0};
    *audit->aim = '\0';
  }
  if (session->subject->source && audit->finding.fault)
    psat_locate_crash(session->subject->source, psat_text_string(&audit->finding.reply.errors),
                      audit->crash_place, sizeof audit->crash_place);
  return PSAT_OK;
}

void psat_audit_refuse(psat_audit *audit, psat_fault fault, const char *reason) {
  psat_finding_free(&audit->finding);
  psat_finding_set(&audit->finding, fault, "%s", reason);
}

void psat_audit_free(psat_audit *audit) {
  psat_finding_free(&audit->finding);
  psat_finding_free(&audit->trial);
  psat_session_free(&audit->session);
  psat_observations_free(&audit->seen);
  psat_case_list_free(&audit->own_cases);
  free(audit->outcomes.items);
}
