/* A program that cannot be given a puzzle may show its own, and then its answer. */
#include "audit/audit.h"

enum { LARGEST = 20 };

/* Replaces the empty `puzzle` by the one that is shown, if one is, and just one finished board. */
static psat_status find_puzzle(const psat_source *source, psat_board *puzzle, bool *is_found,
                               psat_error *error) {
  psat_habits habits;
  psat_survey survey = {puzzle, &habits.frame};
  psat_feed feed;
  psat_status status = psat_feed_open(&feed, source, NULL, puzzle, error);
  if (status == PSAT_OK)
    status = psat_learn_alone(&habits, &feed, puzzle, error);
  if (status == PSAT_OK)
    status = psat_survey_run(&survey, &feed, error);
  *is_found = status == PSAT_OK && survey.sightings.count == 2 && !survey.unread_lines[0] &&
              !survey.unread_lines[1] && survey.sightings.items[0].state == PSAT_UNFINISHED_BOARD &&
              survey.sightings.items[1].state >= PSAT_WRONG_BOARD;
  if (*is_found) {
    const psat_board shown = psat_board_list_at(&survey.boards, 0);
    status = psat_board_copy(puzzle, &shown, error);
  }
  psat_feed_close(&feed);
  psat_survey_free(&survey);
  return status == PSAT_BAD_INPUT ? PSAT_OK : status;
}

psat_status psat_audit_echo(psat_audit *audit) {
  psat_finding *const finding = &audit->finding;
  psat_exam *const exam = &audit->exam;
  const psat_source source = psat_output_of(&finding->reply, &(psat_habits){0});
  bool is_found = false;
  for (int side = LARGEST;
       side >= PSAT_LEAST_MIDDLING_SIDE && !is_found && !exam->kind->places_ones; side--) {
    PSAT_TRY(psat_exam_clear(exam, side, side));
    PSAT_TRY(find_puzzle(&source, &exam->work, &is_found, exam->error));
  }
  if (!is_found)
    return PSAT_OK;
  PSAT_TRY(psat_board_copy(&finding->reply.puzzle, &exam->work, exam->error));
  PSAT_TRY(psat_read_answer(&finding->answer, &exam->work, &source, NULL, exam->error));
  PSAT_TRY(psat_judge(&(psat_terms){PSAT_SOLVES, true, .deadline = exam->deadline}, finding,
                      exam->error));
  psat_text_clear(&finding->reply.input);
  audit->is_by_echo = true;
  audit->passed = !finding->fault;
  if (!finding->fault)
    psat_finding_set(
        finding, PSAT_FAULT_TOO_FEW_CASES,
        "it is right on the puzzle that it shows, but we found no way to give it another");
  return PSAT_OK;
}
