/* Looks for a smaller case with the same fault: among the usual cases, by cropping, and by opening
 * cells. */
#include "audit/audit.h"

#include "board/minimise.h"

enum { MOST_SHRINKING_RUNS = 150 };

/* All that a false "no solution" has in common with another is the solution that was lost. */
static bool is_about_a_solution(const psat_finding *finding) {
  return finding->fault == PSAT_FAULT_FALSE_UNSOLVABLE || finding->fault == PSAT_FAULT_MISSED;
}

static bool has_same_fault(const psat_audit *audit) {
  const psat_finding *const old = &audit->finding;
  const psat_finding *const trial = &audit->trial;
  return trial->fault == old->fault && trial->signature == old->signature &&
         (!is_about_a_solution(old) || psat_board_equal(&trial->expected, &old->expected));
}

static psat_status ask_for_same_fault(psat_exam *exam, const psat_board *puzzle, const char *aim) {
  psat_audit *const audit = (psat_audit *)exam;
  if (psat_board_area(puzzle) >= psat_board_area(&audit->finding.reply.puzzle))
    return psat_audit_end_series(audit);
  PSAT_TRY(psat_audit_try(audit, puzzle, 0));
  if (!has_same_fault(audit))
    return audit->trial.fault == PSAT_FAULT_TIME_OUT ? psat_audit_end_series(audit) : PSAT_OK;
  psat_audit_adopt_trial(audit, aim);
  return psat_audit_end_series(audit);
}

typedef struct shrinker {
  psat_audit *audit;
  psat_board smaller;
  int runs_left;
  bool improved;
} shrinker;

static psat_status try_smaller(shrinker *self) {
  bool fair = false;
  self->improved = false;
  if (self->runs_left > 0)
    PSAT_TRY(psat_exam_is_fair(&self->audit->exam, &self->smaller, &fair));
  if (!fair)
    return PSAT_OK;
  PSAT_TRY(psat_audit_try(self->audit, &self->smaller, 0));
  self->runs_left = self->audit->trial.fault == PSAT_FAULT_TIME_OUT ? 0 : self->runs_left - 1;
  self->improved = has_same_fault(self->audit);
  if (self->improved)
    psat_audit_adopt_trial(self->audit, "");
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
  const psat_status status = psat_board_crop(&self->smaller, puzzle, cut, self->audit->exam.error);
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
  psat_error *const error = self->audit->exam.error;
  PSAT_TRY(psat_board_copy(&self->smaller, &self->audit->finding.reply.puzzle, error));
  PSAT_TRY(psat_minimise(&self->smaller, PSAT_SIGNS, still_fails, self, error));
  return psat_minimise(&self->smaller, PSAT_CLUES, still_fails, self, error);
}

psat_status psat_audit_shrink(psat_audit *audit) {
  shrinker self = {.audit = audit,
                   .runs_left = audit->request->most_cases ? (int)audit->request->most_cases / 4
                                                           : MOST_SHRINKING_RUNS};
  const bool may_change_size = !is_about_a_solution(&audit->finding);
  if (!audit->contact.is_made || !psat_is_accusation(audit->finding.fault) ||
      audit->finding.fault == PSAT_FAULT_DECLINED ||
      audit->contact.known.protocol.delivery == PSAT_BY_NOTHING)
    return PSAT_OK;
  audit->exam.ask_if_quick = NULL;
  psat_status status = audit->has_own_puzzles && may_change_size
                           ? psat_audit_run_series(audit, ask_for_same_fault)
                           : PSAT_OK;
  if (status == PSAT_OK && may_change_size)
    status = crop(&self);
  if (status == PSAT_OK)
    status = strip_givens(&self);
  psat_board_free(&self.smaller);
  return status;
}
