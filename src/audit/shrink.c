/* Looks for a smaller case with the same fault: among the usual cases, by cropping, and by opening
 * cells. */
#include "audit/audit.h"

#include "board/minimise.h"

#include <string.h>

enum { MOST_RUNS = 200, MOST_BUILDS = 20, SECONDS = 1 };

/* All that a false "no solution" has in common with another is the solution that was lost. */
static bool is_about_a_solution(const psat_finding *finding) {
  return finding->fault == PSAT_FAULT_FALSE_UNSOLVABLE || finding->fault == PSAT_FAULT_MISSED;
}

/* The words tell a row from a column, and one error from another. The numbers change with the case.
 */
static bool has_same_words(const char *first, const char *second) {
  for (;; first++, second++) {
    first += strspn(first, "0123456789");
    second += strspn(second, "0123456789");
    if (*first != *second || !*first)
      return *first == *second;
  }
}

static bool has_same_fault(const psat_audit *audit) {
  const psat_finding *const old = &audit->finding;
  const psat_finding *const trial = &audit->trial;
  return trial->fault == old->fault && has_same_words(trial->message, old->message) &&
         (trial->answer.total > trial->expected_count) ==
             (old->answer.total > old->expected_count) &&
         (!is_about_a_solution(old) || psat_board_equal(&trial->expected, &old->expected));
}

typedef struct shrinker {
  psat_audit *audit;
  psat_board smaller;
  int runs_left;
  bool improved;
} shrinker;

/* Only a puzzle that the solver could have been given in the first place. */
static psat_status try_puzzle(shrinker *self, const psat_board *puzzle, const char *aim) {
  psat_audit *const audit = self->audit;
  const psat_exam *const exam = &audit->own_cases.exam;
  psat_case measured = {*puzzle};
  psat_violation violation;
  self->improved = false;
  if (self->runs_left <= 0 || !psat_exam_admits(exam, puzzle->width, puzzle->height) ||
      !psat_is_conveyed(&audit->session, puzzle) ||
      !(exam->scope.broken_clues || exam->kind->check(puzzle, &violation)))
    return PSAT_OK;
  PSAT_TRY(psat_measure_case(&measured, exam));
  if (!psat_is_easy(&measured, audit->session.connection.format.task))
    return PSAT_OK;
  PSAT_TRY(psat_audit_try(audit, puzzle, SECONDS));
  self->runs_left = audit->trial.fault == PSAT_FAULT_TIME_OUT ? 0 : self->runs_left - 1;
  self->improved = has_same_fault(audit);
  if (self->improved)
    psat_audit_adopt_trial(audit, aim);
  return PSAT_OK;
}

static psat_status try_smaller(shrinker *self) {
  return try_puzzle(self, &self->smaller, "");
}

static psat_status try_usual_cases(shrinker *self) {
  const psat_case *each = NULL;
  for (size_t i = 0; !self->improved && self->runs_left > 0; i++) {
    PSAT_TRY(psat_case_at(&self->audit->own_cases, i, &each));
    if (!each ||
        psat_board_area(&each->puzzle) >= psat_board_area(&self->audit->finding.reply.puzzle))
      break;
    PSAT_TRY(try_puzzle(self, &each->puzzle, each->aim));
  }
  return PSAT_OK;
}

static psat_status try_crop(shrinker *self, int fewer_rows, int fewer_columns, int corner) {
  const psat_board *const puzzle = &self->audit->finding.reply.puzzle;
  const int width = puzzle->width - fewer_columns;
  const int height = puzzle->height - fewer_rows;
  self->improved = false;
  if (width < 1 || height < 1 || (puzzle->kind->square && width != height) ||
      (corner && psat_board_is_plain(puzzle) && !psat_has_clues(puzzle)))
    return PSAT_OK;
  const psat_rectangle cut = {corner / 2 * fewer_rows, corner % 2 * fewer_columns, width, height};
  const psat_status status =
      psat_board_crop(&self->smaller, puzzle, cut, self->audit->session.error);
  return status == PSAT_OK ? try_smaller(self) : status == PSAT_BAD_INPUT ? PSAT_OK : status;
}

static psat_status crop(shrinker *self) {
  static const int cuts[][2] = {{2, 2}, {1, 1}, {2, 0}, {0, 2}};
  for (size_t attempt = 0; attempt < 4 * PSAT_LENGTH(cuts);
       attempt = self->improved ? 0 : attempt + 1)
    PSAT_TRY(try_crop(self, cuts[attempt / 4][0], cuts[attempt / 4][1], (int)(attempt % 4)));
  return PSAT_OK;
}

static psat_status still_fails(void *context, psat_trial *trial) {
  shrinker *const self = context;
  PSAT_TRY(try_smaller(self));
  trial->holds = self->improved;
  return PSAT_OK;
}

/* Regions stay, as no program takes a board that lacks one. */
static psat_status strip_givens(shrinker *self) {
  psat_error *const error = self->audit->session.error;
  PSAT_TRY(psat_board_copy(&self->smaller, &self->audit->finding.reply.puzzle, error));
  PSAT_TRY(psat_minimise(&self->smaller, PSAT_SIGNS, still_fails, self, error));
  return psat_minimise(&self->smaller, PSAT_CLUES, still_fails, self, error);
}

psat_status psat_audit_shrink(psat_audit *audit) {
  const psat_connection *const connection = &audit->session.connection;
  const bool may_change_size = !is_about_a_solution(&audit->finding);
  shrinker self = {audit,
                   .runs_left = connection->entry == PSAT_BY_CHANGE ? MOST_BUILDS : MOST_RUNS};
  if (!audit->shrinks || !psat_is_failure(audit->finding.fault) ||
      audit->finding.fault == PSAT_FAULT_DECLINED ||
      connection->protocol.delivery == PSAT_BY_NOTHING)
    return PSAT_OK;
  psat_status status = audit->cases->is_own && may_change_size ? try_usual_cases(&self) : PSAT_OK;
  if (status == PSAT_OK && may_change_size)
    status = crop(&self);
  if (status == PSAT_OK)
    status = strip_givens(&self);
  psat_board_free(&self.smaller);
  return status;
}
