/* The cases that audit a solver of Tango: those of the binary puzzle, and some aimed at the signs.
 */
#include "audit/examiner.h"
#include "puzzles/binary/random_solution.h"
#include "puzzles/tango/tango.h"

enum { AIMED_UP_TO = 8, LARGEST = 14, PLACES = 3, ATTEMPTS = 60 };

static bool admits(const psat_scope *scope, int width, int height) {
  return psat_binary_examiner.admits(scope, width, height);
}

/* A random solution in which the edge has this sign, if one turns up. */
static psat_status fill(psat_exam *exam, int width, int height, int edge, psat_sign sign,
                        bool *found) {
  *found = false;
  for (int attempt = 0; attempt < ATTEMPTS && !*found; attempt++) {
    PSAT_TRY(psat_exam_clear(exam, width, height));
    PSAT_TRY(psat_binary_fill_randomly(&exam->work, &exam->random, exam->deadline, exam->error));
    *found = psat_true_sign(&exam->work, edge) == sign;
  }
  return PSAT_OK;
}

/* Its two cells are opened in turn, as a solver may look at a sign from only one of them. */
static psat_status aim_at_sign(psat_exam *exam, int width, int height, int edge, psat_sign sign) {
  const char *const name = sign == PSAT_SAME ? "'='" : "'x'";
  const char *const side = edge % 2 ? "below" : "right of";
  char aim[120];
  bool found = false;
  for (int pick = 0; pick < 2; pick++) {
    PSAT_TRY(fill(exam, width, height, edge, (psat_sign)!sign, &found));
    exam->work.signs[edge] = (uint8_t)sign;
    psat_print_to(aim, sizeof aim, "it can be filled only against the %s %s (%d, %d)", name, side,
                  edge / 2 / width + 1, edge / 2 % width + 1);
    if (found)
      PSAT_TRY(psat_exam_ask_flawed(exam, pick, aim));
  }
  PSAT_TRY(fill(exam, width, height, edge, sign, &found));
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
static psat_status aim_at_signs(psat_exam *exam, int width, int height) {
  for (int variant = 0; variant < 4 * PLACES; variant++) {
    const int below = variant % 2;
    const int cells[PLACES] = {0, width * height - 1 - (below ? width : 1),
                               (height / 2 - 1) * width + (width + 1) / 2};
    const int edge = 2 * cells[variant / 4] + below;
    PSAT_TRY(psat_exam_clear(exam, width, height));
    if (psat_has_edge(&exam->work, edge))
      PSAT_TRY(aim_at_sign(exam, width, height, edge, (psat_sign)(variant / 2 % 2)));
  }
  return PSAT_OK;
}

typedef struct pair {
  int edges[2];
  psat_sign signs[2];
} pair;

/* Both signs are kept, or the one that is `broken`, 0 or 1, is not. Their cells are open. */
static psat_status ask_pair(psat_exam *exam, int width, int height, pair wanted, int broken) {
  bool found = false;
  for (int attempt = 0; attempt < ATTEMPTS && !found; attempt++) {
    PSAT_TRY(fill(exam, width, height, wanted.edges[0],
                  (psat_sign)(wanted.signs[0] ^ (broken == 0)), &found));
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
static psat_status aim_at_pairs(psat_exam *exam, int size) {
  const int places = PSAT_MIN(size, (int)AIMED_UP_TO) - 1;
  for (int variant = 0; variant < 8 * places * places; variant++) {
    const int first = variant / 8 / places;
    const int second = variant / 8 % places;
    const int below = variant % 2;
    const int line = psat_random_below(&exam->random, size) * (below ? 1 : size);
    const int step = below ? size : 1;
    const pair wanted = {{2 * (line + first * step) + below, 2 * (line + second * step) + below},
                         {(psat_sign)(variant / 2 % 2), (psat_sign)(variant / 4 % 2)}};
    for (int broken = 0; first < second && broken <= 2; broken++)
      PSAT_TRY(ask_pair(exam, size, size, wanted, broken));
  }
  return PSAT_OK;
}

/* A solver that began as one for binary puzzles may still want its lines distinct. */
static psat_status ask_twins(psat_exam *exam, int width, int height, bool in_rows) {
  const int step = in_rows ? 1 : width;
  const int twin = in_rows ? (height - 1) * width : width - 1;
  bool found = false;
  for (int attempt = 0; attempt < ATTEMPTS && !found; attempt++) {
    uint8_t line[PSAT_BINARY_MAX];
    PSAT_TRY(fill(exam, width, height, 0, PSAT_OPPOSITE, &found));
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

static psat_status compose(psat_exam *exam, int width, int height) {
  if (PSAT_MIN(width, height) >= 4 &&
      (PSAT_MAX(width, height) <= AIMED_UP_TO || (exam->scope.has_one_size && width <= LARGEST))) {
    PSAT_TRY(aim_at_signs(exam, width, height));
    PSAT_TRY(ask_twins(exam, width, height, true));
    PSAT_TRY(ask_twins(exam, width, height, false));
  }
  if (exam->scope.has_one_size && width == height && width >= 4 && width <= LARGEST)
    PSAT_TRY(aim_at_pairs(exam, width));
  return psat_binary_examiner.compose(exam, width, height);
}

const psat_examiner psat_tango_examiner = {.default_max_size = LARGEST,
                                           .most_tries = 12000,
                                           .admits = admits,
                                           .compose = compose,
                                           .slips = psat_binary_slips,
                                           .search_with_slip = psat_binary_search_with_slip};
