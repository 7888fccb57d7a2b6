/* The cases that audit a solver of N-Queens. */
#include "audit/cases/examiner.h"
#include "encoders/encoders.h"
#include "puzzles/queens/queens.h"

enum { AIMED_UP_TO = 10, EMPTY_UP_TO = 20, WORD = 32 };

static bool admits(const psat_scope *scope, int width, int height) {
  (void)scope;
  return width == height;
}

static psat_status ask_attack(psat_exam *exam, int size, int first, int second, int pick) {
  psat_cnf cnf = {.error = exam->error};
  char aim[120];
  bool found = false;
  PSAT_TRY(psat_exam_clear(exam, size, size));
  psat_queens_encode_waived(&cnf, &exam->work, first, second);
  PSAT_TRY(psat_exam_take_model(exam, &cnf, &found));
  psat_print_to(aim, sizeof aim,
                "it can be filled if the queens at (%d, %d) and (%d, %d) may attack each other",
                first / size + 1, first % size + 1, second / size + 1, second % size + 1);
  return found ? psat_exam_ask_flawed(exam, pick, aim) : PSAT_OK;
}

/* Each distance along a column and both diagonals, against the top and left edges and then against
 * the bottom and right ones. */
static psat_status aim_at_dropped_rules(psat_exam *exam, int size) {
  for (int distance = 1; distance < size; distance++)
    for (int slope = -1; slope <= 1; slope++) {
      const int spread = slope ? distance : 0;
      const int row = (distance + slope) % 2 ? 0 : size - 1 - distance;
      const int left = (distance + size) % 2 ? 0 : size - 1 - spread;
      const int first = row * size + left + (slope < 0 ? spread : 0);
      PSAT_TRY(
          ask_attack(exam, size, first, first + distance * (size + slope), distance + size / 2));
    }
  return PSAT_OK;
}

static psat_status ask_completions(psat_exam *exam, int size, int round) {
  bool found = false;
  PSAT_TRY(psat_exam_clear(exam, size, size));
  if (round < 2 && size <= AIMED_UP_TO) /* A corner, which is easily forgotten. */
    psat_set_cell(&exam->work, round * (size - 1), round * (size - 1), PSAT_ONE);
  PSAT_TRY(psat_exam_complete(exam, &found));
  if (!found)
    return PSAT_OK;
  PSAT_TRY(psat_exam_ask_unique(exam, NULL, round * 2, "it has one solution"));
  PSAT_TRY(psat_exam_ask_loosened(exam, 2, "it has placed queens, and may have several solutions"));
  for (int i = 0; i < size * round; i++) {
    uint8_t *const cell = &exam->work.cells[psat_random_below(&exam->random, size * size)];
    *cell = *cell == PSAT_OPEN ? PSAT_ZERO : *cell;
  }
  return round ? psat_exam_offer(exam, &exam->work, "it has blocked squares") : PSAT_OK;
}

static psat_status compose(psat_exam *exam, int size, int height) {
  PSAT_TRY(psat_exam_clear(exam, size, height));
  if (exam->scope.max_size || size <= EMPTY_UP_TO)
    PSAT_TRY(psat_exam_offer_hard(exam, &exam->work, "it is empty"));
  if (!exam->scope.clues ||
      (size > AIMED_UP_TO && size != WORD && size != WORD + 1 && !exam->scope.are_sizes_named))
    return PSAT_OK;
  if (size >= 4 && size <= AIMED_UP_TO)
    PSAT_TRY(aim_at_dropped_rules(exam, size));
  for (int round = 0; round < 4; round++)
    PSAT_TRY(ask_completions(exam, size, round));
  return PSAT_OK;
}

/* The empty squares of a solution follow from its queens. */
static void keep_queens(psat_board *board) {
  for (int cell = 0; cell < psat_board_area(board); cell++)
    if (board->cells[cell] == PSAT_ZERO)
      board->cells[cell] = PSAT_OPEN;
}

const psat_examiner psat_queens_examiner = {
    .title = "N-Queens",
    .statement = "Place N queens on a board of N rows and N columns.\n"
                 "No two of them may share a row, a column or a diagonal.\n",
    .rules = "column diagonal",
    .default_max_size = WORD + 1,
    .most_tries = 100000,
    .admits = admits,
    .compose = compose,
    .keep_clues = keep_queens,
    .slips = psat_queens_slips,
    .search_with_slip = psat_queens_search_with_slip};
