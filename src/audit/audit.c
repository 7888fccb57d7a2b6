#include "audit/audit.h"

#include <string.h>

/* A slow program gets a few more cases, in which a real fault may yet show. */
enum { MOST_TIME_OUTS = 3, MOST_SHRINKING_RUNS = 150 };

static bool has_fault(const psat_audit *audit) {
  return audit->finding.fault != PSAT_FAULT_NONE && audit->finding.fault != PSAT_FAULT_TIME_OUT;
}

bool psat_audit_is_over(const psat_audit *audit) {
  return has_fault(audit) || audit->time_outs >= MOST_TIME_OUTS;
}

static void adopt_trial(psat_audit *audit, const char *aim) {
  const psat_finding old = audit->finding;
  audit->finding = audit->trial;
  audit->trial = old;
  psat_print_to(audit->aim, sizeof audit->aim, "%s", aim);
}

static psat_status try_puzzle(psat_audit *audit, const psat_board *puzzle) {
  if (audit->progress)
    audit->progress(audit->context, puzzle);
  return psat_judge(&audit->candidate, puzzle, &audit->trial, audit->exam.error);
}

psat_status psat_audit_puzzle(psat_audit *audit, const psat_board *puzzle, const char *aim) {
  PSAT_TRY(try_puzzle(audit, puzzle));
  const psat_fault fault = audit->trial.fault;
  audit->passed += fault == PSAT_FAULT_NONE;
  audit->time_outs += fault == PSAT_FAULT_TIME_OUT;
  audit->largest_side = PSAT_MAX(audit->largest_side, PSAT_MAX(puzzle->width, puzzle->height));
  if (fault != PSAT_FAULT_NONE && (fault != PSAT_FAULT_TIME_OUT || audit->time_outs == 1))
    adopt_trial(audit, aim);
  return PSAT_OK;
}

/* The series is ended by a status that no real failure has here. */
static const psat_status ENOUGH = PSAT_ENGINE_FAULT;

static psat_status run_series(psat_audit *audit,
                              psat_status (*ask)(psat_exam *, const psat_board *, const char *)) {
  audit->exam.ask = ask;
  audit->exam.error->status = PSAT_OK;
  const psat_status status = psat_exam_run(&audit->exam);
  return status == ENOUGH && audit->exam.error->status != ENOUGH ? PSAT_OK : status;
}

static psat_status ask(psat_exam *exam, const psat_board *puzzle, const char *aim) {
  psat_audit *const audit = (psat_audit *)exam;
  PSAT_TRY(psat_audit_puzzle(audit, puzzle, aim));
  return psat_audit_is_over(audit) ? ENOUGH : PSAT_OK;
}

psat_status psat_audit_series(psat_audit *audit) {
  return run_series(audit, ask);
}

static bool has_same_fault(const psat_audit *audit) {
  return audit->trial.fault == audit->finding.fault &&
         strcmp(audit->trial.violation.rule, audit->finding.violation.rule) == 0;
}

static psat_status ask_for_same_fault(psat_exam *exam, const psat_board *puzzle, const char *aim) {
  psat_audit *const audit = (psat_audit *)exam;
  if (psat_board_area(puzzle) >= psat_board_area(&audit->finding.puzzle))
    return ENOUGH;
  PSAT_TRY(try_puzzle(audit, puzzle));
  if (!has_same_fault(audit))
    return audit->trial.fault == PSAT_FAULT_TIME_OUT ? ENOUGH : PSAT_OK;
  adopt_trial(audit, aim);
  return ENOUGH;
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
  PSAT_TRY(try_puzzle(self->audit, &self->smaller));
  self->runs_left = self->audit->trial.fault == PSAT_FAULT_TIME_OUT ? 0 : self->runs_left - 1;
  self->improved = has_same_fault(self->audit);
  if (self->improved)
    adopt_trial(self->audit, "");
  return PSAT_OK;
}

static psat_status try_crop(shrinker *self, int fewer_rows, int fewer_columns, int corner) {
  const psat_board *const puzzle = &self->audit->finding.puzzle;
  const int width = puzzle->width - fewer_columns;
  const int height = puzzle->height - fewer_rows;
  self->improved = false;
  if (width < 1 || height < 1 || (puzzle->kind->square && width != height) ||
      (corner && psat_board_count(puzzle, PSAT_OPEN) == psat_board_area(puzzle)))
    return PSAT_OK;
  const psat_rectangle cut = {corner / 2 * fewer_rows, corner % 2 * fewer_columns, width, height};
  PSAT_TRY(psat_board_crop(&self->smaller, puzzle, cut, self->audit->exam.error));
  return try_smaller(self);
}

static psat_status crop(shrinker *self) {
  static const int cuts[][2] = {{2, 2}, {1, 1}, {2, 0}, {0, 2}};
  for (size_t attempt = 0; attempt < 4 * PSAT_LENGTH(cuts);
       attempt = self->improved ? 0 : attempt + 1)
    PSAT_TRY(try_crop(self, cuts[attempt / 4][0], cuts[attempt / 4][1], (int)(attempt % 4)));
  return PSAT_OK;
}

/* Opens runs of cells, long ones first. */
static psat_status strip_clues(shrinker *self) {
  const int area = psat_board_area(&self->audit->finding.puzzle);
  for (int run = area; run >= 1 && self->runs_left > 0; run /= 2)
    for (int first = 0; first < area && self->runs_left > 0; first += run) {
      PSAT_TRY(
          psat_board_copy(&self->smaller, &self->audit->finding.puzzle, self->audit->exam.error));
      memset(self->smaller.cells + first, PSAT_OPEN, (size_t)PSAT_MIN(run, area - first));
      if (!psat_board_equal(&self->smaller, &self->audit->finding.puzzle))
        PSAT_TRY(try_smaller(self));
    }
  return PSAT_OK;
}

psat_status psat_audit_shrink(psat_audit *audit, bool search_series) {
  shrinker self = {.audit = audit, .runs_left = MOST_SHRINKING_RUNS};
  if (!has_fault(audit))
    return PSAT_OK;
  psat_status status = search_series ? run_series(audit, ask_for_same_fault) : PSAT_OK;
  if (status == PSAT_OK)
    status = crop(&self);
  if (status == PSAT_OK)
    status = strip_clues(&self);
  psat_board_free(&self.smaller);
  return status;
}

void psat_audit_free(psat_audit *audit) {
  psat_finding_free(&audit->finding);
  psat_finding_free(&audit->trial);
  psat_scratch_close(&audit->candidate.scratch);
}
