#include "audit/examiner.h"
#include "formats/family.h"

#include <string.h>

enum { OPENED_BESIDE_A_FLAW = 6 };

typedef struct allowance {
  uint64_t tries_left;
  bool exceeded;
} allowance;

static bool spend_try(void *context, const psat_step *step) {
  allowance *const left = context;
  left->exceeded |= step->type == PSAT_STEP_TRY && left->tries_left-- == 0;
  return !left->exceeded;
}

void psat_scope_narrow_to_one(psat_scope *scope, bool is_whole) {
  enum { LARGEST_TINY = 3 };
  const int least = psat_sizes_next(&scope->sizes, LARGEST_TINY);
  scope->has_one_size |= is_whole && least && !psat_sizes_next(&scope->sizes, least);
  scope->max_size = scope->has_one_size ? least : scope->max_size;
}

bool psat_exam_admits(const psat_exam *exam, int width, int height) {
  const psat_scope *const scope = &exam->scope;
  const int largest = scope->max_size ? scope->max_size : exam->kind->examiner->default_max_size;
  return psat_sizes_have(&scope->sizes, width) && psat_sizes_have(&scope->sizes, height) &&
         PSAT_MAX(width, height) <= largest && exam->kind->examiner->admits(scope, width, height);
}

psat_status psat_exam_is_fair(const psat_exam *exam, const psat_board *puzzle, bool *fair) {
  psat_violation violation;
  *fair = psat_exam_admits(exam, puzzle->width, puzzle->height) &&
          (exam->scope.broken_clues || exam->kind->check(puzzle, &violation));
  if (!*fair)
    return PSAT_OK;
  allowance left = {exam->kind->examiner->most_tries, false};
  psat_search search = {.puzzle = puzzle,
                        .limit = !exam->wants_all,
                        .deadline = exam->deadline,
                        .trace = spend_try,
                        .context = &left,
                        .error = exam->error};
  psat_find_backtracker(exam->kind, "textbook")->search(&search);
  *fair = !left.exceeded;
  return search.status;
}

psat_status psat_exam_offer(psat_exam *exam, const psat_board *puzzle, const char *aim) {
  bool fair = exam->asks_hard_cases;
  if (!fair)
    PSAT_TRY(psat_exam_is_fair(exam, puzzle, &fair));
  return fair ? exam->ask(exam, puzzle, aim) : PSAT_OK;
}

psat_status psat_exam_dare(psat_exam *exam, const psat_board *puzzle, const char *aim) {
  bool fair = false;
  PSAT_TRY(psat_exam_is_fair(exam, puzzle, &fair));
  if (fair)
    return exam->ask(exam, puzzle, aim);
  return exam->ask_if_quick ? exam->ask_if_quick(exam, puzzle, aim) : PSAT_OK;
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
    PSAT_TRY(psat_exam_dare(exam, &exam->work, "it is an ordinary puzzle"));
  }
  return PSAT_OK;
}

psat_status psat_exam_run_size(psat_exam *exam, int width, int height) {
  exam->scope.max_size = PSAT_MAX(width, height);
  const psat_status status = exam->kind->examiner->compose(exam, width, height);
  psat_board_free(&exam->work);
  return status;
}

psat_status psat_exam_run(psat_exam *exam) {
  enum { MOST_OBLONG = 2, ROUNDS_FOR_ONE_SIZE = 3 };
  const uint64_t seed = exam->random.state;
  const int rounds = exam->scope.has_one_size ? ROUNDS_FOR_ONE_SIZE : 1;
  psat_status status = PSAT_OK;
  for (int size = 1; size <= exam->kind->max_size; size++)
    for (int shape = 0; shape <= 2 * MOST_OBLONG && status == PSAT_OK; shape++) {
      const int shorter = size - MOST_OBLONG + shape / 2;
      const int width = shape % 2 ? shorter : size;
      const int height = shape % 2 ? size : shorter;
      exam->random = psat_random_stream(seed, (uint64_t)size << 8 | (uint64_t)shape);
      for (int round = 0;
           round < rounds && status == PSAT_OK && psat_exam_admits(exam, width, height); round++)
        status = exam->kind->examiner->compose(exam, width, height);
    }
  exam->random.state = seed;
  psat_board_free(&exam->work);
  return status;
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
