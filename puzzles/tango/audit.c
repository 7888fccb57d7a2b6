/* The cases that audit a solver of Tango: those of the binary puzzle, and some aimed at the signs.
 */
#include "audit/cases/examiner.h"
#include "board/board_list.h"
#include "puzzles/binary/binary.h"
#include "puzzles/tango/tango.h"

enum {
  KEPT_SOLUTIONS = 64,
  USUAL_SIDE = 6,
  WITH_MANY_SIGNS = 12,
  AIMED_UP_TO = 8,
  LARGEST = 14,
  PLACES = 3,
  ATTEMPTS = 60
};

static bool admits(const psat_scope *scope, int width, int height) {
  return psat_binary_examiner.admits(scope, width, height);
}

/* To make a random solution is slow, and most that are drawn lack the signs that a case needs. So a
 * few are made for each size, and are drawn again and again. */
typedef struct composer {
  psat_exam *exam;
  int width, height;
  psat_board_list solutions;
} composer;

static psat_status draw(composer *self) {
  psat_exam *const exam = self->exam;
  const size_t index = (size_t)psat_random_below(&exam->random, KEPT_SOLUTIONS);
  const uint8_t flip = (uint8_t)psat_random_below(&exam->random, 2);
  PSAT_TRY(psat_exam_clear(exam, self->width, self->height));
  if (index >= self->solutions.count) {
    PSAT_TRY(psat_binary_fill_randomly(&exam->work, &exam->random, exam->deadline, exam->error));
    return psat_board_list_add(&self->solutions, &exam->work) ? PSAT_OK
                                                              : psat_no_memory(exam->error);
  }
  for (int cell = 0; cell < psat_board_area(&exam->work); cell++)
    exam->work.cells[cell] = psat_board_list_at(&self->solutions, index).cells[cell] ^ flip;
  return PSAT_OK;
}

/* A random solution in which the edge has this sign, if one turns up. */
static psat_status fill(composer *self, int edge, psat_sign sign, bool *found) {
  *found = false;
  for (int attempt = 0; attempt < ATTEMPTS && !*found; attempt++) {
    PSAT_TRY(draw(self));
    *found = psat_true_sign(&self->exam->work, edge) == sign;
  }
  return PSAT_OK;
}

/* Its two cells are opened in turn, as a solver may look at a sign from only one of them. */
static psat_status aim_at_sign(composer *self, int edge, psat_sign sign) {
  psat_exam *const exam = self->exam;
  const int width = self->width;
  const char *const name = sign == PSAT_SAME ? "'='" : "'x'";
  const char *const side = edge % 2 ? "below" : "right of";
  char aim[120];
  bool found = false;
  for (int pick = 0; pick < 2; pick++) {
    PSAT_TRY(fill(self, edge, (psat_sign)!sign, &found));
    exam->work.signs[edge] = (uint8_t)sign;
    psat_print_to(aim, sizeof aim, "it can be filled only against the %s %s (%d, %d)", name, side,
                  edge / 2 / width + 1, edge / 2 % width + 1);
    if (found)
      PSAT_TRY(psat_exam_ask_flawed(exam, pick, aim));
  }
  PSAT_TRY(fill(self, edge, sign, &found));
  if (!found)
    return PSAT_OK;
  exam->work.signs[edge] = (uint8_t)sign;
  exam->work.cells[edge / 2] = exam->work.cells[psat_cell_after(&exam->work, edge / 2, edge % 2)] =
      PSAT_OPEN;
  psat_print_to(aim, sizeof aim, "both cells at the %s %s (%d, %d) are open", name, side,
                edge / 2 / width + 1, edge / 2 % width + 1);
  return psat_exam_ask_unique(exam, NULL, width, aim);
}

/* In the first corner, the last, and off the diagonal, where a swap of row and column shows. */
static psat_status aim_at_signs(composer *self) {
  psat_exam *const exam = self->exam;
  const int width = self->width;
  const int height = self->height;
  for (int variant = 0; variant < 4 * PLACES; variant++) {
    const int below = variant % 2;
    const int cells[PLACES] = {0, width * height - 1 - (below ? width : 1),
                               (height / 2 - 1) * width + (width + 1) / 2};
    const int edge = 2 * cells[variant / 4] + below;
    PSAT_TRY(psat_exam_clear(exam, width, height));
    if (psat_has_edge(&exam->work, edge))
      PSAT_TRY(aim_at_sign(self, edge, (psat_sign)(variant / 2 % 2)));
  }
  return PSAT_OK;
}

typedef struct pair {
  int edges[2];
  psat_sign signs[2];
} pair;

/* Both signs are kept, or the one that is `broken`, 0 or 1, is not. Their cells are open. */
static psat_status ask_pair(composer *self, pair wanted, int broken) {
  psat_exam *const exam = self->exam;
  const int width = self->width;
  bool found = false;
  for (int attempt = 0; attempt < ATTEMPTS && !found; attempt++) {
    PSAT_TRY(fill(self, wanted.edges[0], (psat_sign)(wanted.signs[0] ^ (broken == 0)), &found));
    found &= psat_true_sign(&exam->work, wanted.edges[1]) == (wanted.signs[1] ^ (broken == 1));
  }
  for (int i = 0; found && i < 2; i++)
    exam->work.signs[wanted.edges[i]] = (uint8_t)wanted.signs[i];
  if (found && broken < 2)
    return psat_exam_ask_flawed(exam, psat_random_below(&exam->random, 2 * width),
                                "it can be filled only against one of two signs in a line");
  for (int i = 0; found && i < 4; i++) {
    const int edge = wanted.edges[i / 2];
    exam->work.cells[i % 2 ? edge / 2 : psat_cell_after(&exam->work, edge / 2, edge % 2)] =
        PSAT_OPEN;
  }
  return found ? psat_exam_ask_unique(exam, NULL, width,
                                      "it has two signs in a line, with their cells open")
               : PSAT_OK;
}

/* Solvers that reason on whole lines have a rule for each pattern of signs. So each two places of a
 * line get each two signs, across and down. */
static psat_status aim_at_pairs(composer *self, bool only_solvable) {
  psat_exam *const exam = self->exam;
  const int size = self->width;
  const int places = PSAT_MIN(size, (int)AIMED_UP_TO) - 1;
  for (int variant = 0; variant < 8 * places * places; variant++) {
    const int first = variant / 8 / places;
    const int second = variant / 8 % places;
    const int below = variant % 2;
    const int line = psat_random_below(&exam->random, size) * (below ? 1 : size);
    const int step = below ? size : 1;
    const pair wanted = {{2 * (line + first * step) + below, 2 * (line + second * step) + below},
                         {(psat_sign)(variant / 2 % 2), (psat_sign)(variant / 4 % 2)}};
    for (int broken = only_solvable ? 2 : 0; first < second && broken <= 2; broken++)
      PSAT_TRY(ask_pair(self, wanted, broken));
  }
  return PSAT_OK;
}

/* An unsound deduction shows where many signs meet many open cells. */
static psat_status ask_many_signs(composer *self) {
  psat_exam *const exam = self->exam;
  const int width = self->width;
  const int height = self->height;
  PSAT_TRY(draw(self));
  for (int edge = 0; edge < 2 * width * height; edge++)
    if (psat_has_edge(&exam->work, edge) && !psat_random_below(&exam->random, 3))
      exam->work.signs[edge] = (uint8_t)psat_true_sign(&exam->work, edge);
  return psat_exam_ask_unique(exam, NULL, width * height * 2 / 3, "it has many signs");
}

/* A solver that began as one for binary puzzles may still want its lines distinct. */
static psat_status ask_twins(composer *self, bool in_rows) {
  psat_exam *const exam = self->exam;
  const int width = self->width;
  const int height = self->height;
  const int step = in_rows ? 1 : width;
  const int twin = in_rows ? (height - 1) * width : width - 1;
  bool found = false;
  for (int attempt = 0; attempt < ATTEMPTS && !found; attempt++) {
    uint8_t line[PSAT_BINARY_MAX];
    PSAT_TRY(fill(self, 0, PSAT_OPPOSITE, &found));
    for (int i = 0; i < (in_rows ? width : height); i++)
      line[i] = exam->work.cells[(ptrdiff_t)i * step];
    PSAT_TRY(psat_exam_clear(exam, width, height));
    for (int i = 0; i < (in_rows ? width : height); i++)
      exam->work.cells[(ptrdiff_t)i * step] = exam->work.cells[twin + i * step] = line[i];
    PSAT_TRY(psat_exam_complete(exam, &found));
  }
  return found ? psat_exam_ask_unique(exam, NULL, width * height / 3,
                                      "its solution has two equal lines, which Tango allows")
               : PSAT_OK;
}

static psat_status aim_at_all_signs(composer *self) {
  const bool is_only_size = self->exam->scope.has_one_size;
  PSAT_TRY(aim_at_signs(self));
  PSAT_TRY(ask_twins(self, true));
  PSAT_TRY(ask_twins(self, false));
  for (int round = 0; round < WITH_MANY_SIGNS; round++)
    PSAT_TRY(ask_many_signs(self));
  return self->width == self->height && (self->width >= USUAL_SIDE || is_only_size)
             ? aim_at_pairs(self, self->width > USUAL_SIDE && !is_only_size)
             : PSAT_OK;
}

static psat_status compose(psat_exam *exam, int width, int height) {
  composer self = {exam, width, height};
  const bool is_aimed =
      PSAT_MIN(width, height) >= 4 &&
      PSAT_MAX(width, height) <= (exam->scope.has_one_size ? LARGEST : AIMED_UP_TO);
  const psat_status status = is_aimed ? aim_at_all_signs(&self) : PSAT_OK;
  psat_board_list_free(&self.solutions);
  return status == PSAT_OK ? psat_binary_examiner.compose(exam, width, height) : status;
}

const psat_examiner psat_tango_examiner = {
    .title = "Tango",
    .statement = "Fill each open cell with 0 or 1, and keep the given cells.\n"
                 "No row or column has three equal values side by side.\n"
                 "Each row and each column has as many 0s as 1s.\n"
                 "Cells with = between them are the same, and cells with x are opposite.\n"
                 "Two rows, or two columns, may be equal.\n",
    .rules = "triple balance same opposite",
    .default_max_size = LARGEST,
    .most_tries = 12000,
    .admits = admits,
    .compose = compose,
    .slips = psat_binary_slips,
    .search_with_slip = psat_binary_search_with_slip};
