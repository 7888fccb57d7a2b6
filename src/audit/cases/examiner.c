#include "audit/cases/examiner.h"
#include "formats/family.h"

#include <string.h>

enum { OPENED_BESIDE_A_FLAW = 6 };

bool psat_exam_admits(const psat_exam *exam, int width, int height) {
  const psat_scope *const scope = &exam->scope;
  const int largest = scope->max_size ? scope->max_size : exam->kind->examiner->default_max_size;
  return psat_sizes_have(&scope->sizes, width) && psat_sizes_have(&scope->sizes, height) &&
         PSAT_MAX(width, height) <= largest && exam->kind->examiner->admits(scope, width, height);
}

psat_status psat_exam_offer(psat_exam *exam, const psat_board *puzzle, const char *aim) {
  return exam->take(exam, puzzle, aim, false);
}

psat_status psat_exam_offer_hard(psat_exam *exam, const psat_board *puzzle, const char *aim) {
  return exam->take(exam, puzzle, aim, true);
}

psat_status psat_exam_ask_generated(psat_exam *exam, const char *family, int size, int level,
                                    int count) {
  psat_family_spec spec = {
      .width = size, .height = size, .parameter = level, .settings = exam->scope.settings};
  const uint64_t seed = psat_random_next(&exam->random);
  spec.family = psat_find_family((const psat_kind *const[]){exam->kind, NULL}, family,
                                 strlen(family), &spec.kind);
  for (int index = 0; index < count; index++) {
    PSAT_TRY(psat_generate_puzzle(&spec, seed, (uint64_t)index, exam->deadline, &exam->work,
                                  exam->error));
    PSAT_TRY(psat_exam_offer_hard(exam, &exam->work, "it is an ordinary puzzle"));
  }
  return PSAT_OK;
}

psat_status psat_exam_clear(psat_exam *exam, int width, int height) {
  PSAT_TRY(psat_board_init(&exam->work, exam->kind, width, height, exam->error));
  return psat_apply_settings(&exam->work, &exam->scope.settings, exam->error);
}

psat_status psat_exam_take_model(psat_exam *exam, psat_cnf *cnf, bool *found) {
  psat_solver solver = {.spec = &psat_picosat_spec,
                        .cnf = cnf,
                        .seed = psat_random_next(&exam->random),
                        .random_phases = true,
                        .deadline = exam->deadline};
  psat_status status = psat_cnf_finish(cnf);
  if (status == PSAT_OK)
    status = psat_solver_solve(&solver, exam->error);
  *found = status == PSAT_OK && solver.model.claim == PSAT_SATISFIABLE;
  if (*found)
    psat_cell_map_decode(&(psat_cell_map){.count = psat_board_area(&exam->work)}, &solver.model,
                         &exam->work);
  psat_solver_close(&solver);
  psat_cnf_free(cnf);
  return status;
}

psat_status psat_exam_complete(psat_exam *exam, bool *found) {
  enum { MOST_CELLS_FOR_SAT = 200 };
  if (psat_board_area(&exam->work) > MOST_CELLS_FOR_SAT) { /* Less random, but quick. */
    psat_search search = {.puzzle = &exam->work,
                          .seed = psat_random_next(&exam->random),
                          .deadline = exam->deadline,
                          .visit = psat_keep_first,
                          .context = &exam->work,
                          .error = exam->error};
    psat_find_backtracker(exam->kind, "native")->search(&search);
    *found = search.count != 0;
    return search.status;
  }
  psat_cnf cnf = {.error = exam->error};
  psat_encoding_plan plan;
  PSAT_TRY(psat_plan_encoding(&exam->work, &(psat_encoding_request){0}, true, &plan, exam->error));
  (void)psat_encode(&cnf, &exam->work, &plan, NULL);
  return psat_exam_take_model(exam, &cnf, found);
}

static psat_status count_up_to(const psat_exam *exam, uint64_t limit, uint64_t *count) {
  psat_search search = {
      .puzzle = &exam->work, .limit = limit, .deadline = exam->deadline, .error = exam->error};
  psat_find_backtracker(exam->kind, "native")->search(&search);
  *count = search.count;
  return search.status;
}

/* Opens the cell unless that makes more than `solutions`. */
static psat_status try_opening(psat_exam *exam, int cell, uint64_t solutions) {
  const uint8_t clue = exam->work.cells[cell];
  uint64_t count = 0;
  if (clue == PSAT_OPEN)
    return PSAT_OK;
  exam->work.cells[cell] = PSAT_OPEN;
  PSAT_TRY(count_up_to(exam, solutions + 1, &count));
  if (count > solutions)
    exam->work.cells[cell] = clue;
  return PSAT_OK;
}

static void keep_clues(psat_exam *exam) {
  if (exam->kind->examiner->keep_clues)
    exam->kind->examiner->keep_clues(&exam->work);
}

static int random_clue(psat_exam *exam) {
  const int area = psat_board_area(&exam->work);
  int cell = psat_random_below(&exam->random, area);
  for (int steps = 0; steps < area && exam->work.cells[cell] == PSAT_OPEN; steps++)
    cell = (cell + 1) % area;
  return cell;
}

static psat_status ask_flawed(psat_exam *exam, int pick, const char *aim) {
  psat_violation violation;
  uint64_t solutions = 0;
  if (exam->scope.broken_clues)
    PSAT_TRY(psat_exam_offer(exam, &exam->work, aim));
  while (!exam->kind->check(&exam->work, &violation))
    exam->work.cells[violation.cells[pick % violation.cell_count]] = PSAT_OPEN;
  PSAT_TRY(count_up_to(exam, 1, &solutions));
  for (int i = 0; !solutions && i < pick % OPENED_BESIDE_A_FLAW; i++)
    PSAT_TRY(try_opening(exam, random_clue(exam), 0));
  return psat_exam_offer(exam, &exam->work, aim);
}

psat_status psat_exam_ask_flawed(psat_exam *exam, int pick, const char *aim) {
  psat_violation violation;
  keep_clues(exam);
  exam->rule = exam->kind->check(&exam->work, &violation) ? NULL : violation.rule;
  const psat_status status = ask_flawed(exam, pick, aim);
  exam->rule = NULL;
  return status;
}

psat_status psat_exam_ask_unique(psat_exam *exam, const psat_board *feature, int cells,
                                 const char *aim) {
  keep_clues(exam);
  for (int cell = 0; feature && cell < psat_board_area(feature); cell++)
    if (feature->cells[cell] != PSAT_OPEN)
      PSAT_TRY(try_opening(exam, cell, 1));
  while (cells--)
    PSAT_TRY(try_opening(exam, random_clue(exam), 1));
  return psat_exam_offer(exam, &exam->work, aim);
}

psat_status psat_exam_ask_loosened(psat_exam *exam, int cells, const char *aim) {
  keep_clues(exam);
  while (cells--)
    exam->work.cells[random_clue(exam)] = PSAT_OPEN;
  return psat_exam_offer(exam, &exam->work, aim);
}
