/* The cases that audit a solver of binary puzzles. */
#include "audit/cases/examiner.h"
#include "encoders/encoders.h"
#include "puzzles/binary/binary.h"

#include <string.h>

enum { EVERY_POSITION_UP_TO = 8, AIMED_UP_TO = 10, SAMPLED_UP_TO = 16, WORD = 32 };
enum { MEDIUM = 1, ORDINARY_PUZZLES = 8 };

static bool admits(const psat_scope *scope, int width, int height) {
  return (psat_setting(&scope->settings, "rectangles", NULL) || width == height) &&
         (psat_setting(&scope->settings, "odd", NULL) || (width % 2 == 0 && height % 2 == 0));
}

typedef struct composer {
  psat_exam *exam;
  int width, height;
  int asked;
} composer;

static psat_status ask_waived(composer *self, psat_binary_waiver waiver) {
  static const char *const rules[] = {"three alike", "an excess of one value", "a repeated line"};
  psat_exam *const exam = self->exam;
  psat_cnf cnf = {.error = exam->error};
  char aim[120];
  bool found = false;
  PSAT_TRY(psat_exam_clear(exam, self->width, self->height));
  psat_binary_encode_waived(&cnf, &exam->work, &waiver);
  PSAT_TRY(psat_exam_take_model(exam, &cnf, &found));
  psat_print_to(aim, sizeof aim, "it can be filled only with %s in %s %d", rules[waiver.rule],
                waiver.in_rows ? "row" : "column", waiver.line + 1);
  return found ? psat_exam_ask_flawed(exam, self->asked++, aim) : PSAT_OK;
}

static psat_status aim_at_dropped_rules(composer *self, bool in_rows) {
  const int lines = in_rows ? self->height : self->width;
  const int last_start = (in_rows ? self->width : self->height) - 3;
  const int step =
      lines <= EVERY_POSITION_UP_TO && self->width == self->height ? 1 : PSAT_MAX(lines - 1, 1);
  for (int line = 0; line < lines; line += step) {
    const bool is_edge = line == 0 || line == lines - 1;
    /* At an edge, both ends with both values. Inside, a start that moves with the line. */
    for (int variant = 0; last_start >= 0 && variant < (is_edge ? 4 : 1); variant++)
      PSAT_TRY(ask_waived(
          self, (psat_binary_waiver){PSAT_RULE_TRIPLE, in_rows, line,
                                     is_edge ? variant / 2 * last_start : line % (last_start + 1),
                                     (line + variant) % 2}));
    if (is_edge || line == lines / 2)
      PSAT_TRY(ask_waived(self, (psat_binary_waiver){PSAT_RULE_BALANCE, in_rows, line,
                                                     (line + 1) % lines, line % 2}));
    /* Each distance between twins, and the last two lines. */
    if (line > 0 && !psat_binary_allows_repeats(&self->exam->work))
      PSAT_TRY(ask_waived(self, (psat_binary_waiver){PSAT_RULE_DISTINCT, in_rows, line, 0, 0}));
    if (line > 1 && is_edge && !psat_binary_allows_repeats(&self->exam->work))
      PSAT_TRY(
          ask_waived(self, (psat_binary_waiver){PSAT_RULE_DISTINCT, in_rows, line, line - 1, 0}));
  }
  return PSAT_OK;
}

static psat_status fill(composer *self) {
  psat_exam *const exam = self->exam;
  PSAT_TRY(psat_exam_clear(exam, self->width, self->height));
  return psat_binary_fill_randomly(&exam->work, &exam->random, exam->deadline, exam->error);
}

static uint8_t *cell_of(psat_board *board, bool in_rows, int line, int position) {
  return &board->cells[in_rows ? line * board->width + position : position * board->width + line];
}

typedef enum feature {
  WRAPPED_RUN,
  RUN_INTO_NEXT_LINE,
  DIAGONAL_RUN,
  TWIN_BUT_START,
  TWIN_BUT_END,
  ROW_LIKE_COLUMN,
  FEATURES
} feature;

/* Sets clues that look like a broken rule and are not. `model` supplies a valid line. */
static void plant(psat_board *clues, psat_board *model, feature which, bool in_rows) {
  const int length = in_rows ? clues->width : clues->height;
  const int last = (in_rows ? clues->height : clues->width) - 1;
  const int runs[3][3][2] = {{{0, 0}, {0, 1}, {0, length - 1}},
                             {{0, length - 2}, {0, length - 1}, {1, 0}},
                             {{0, 0}, {1, 1}, {2, 2}}};
  for (int i = 0; which <= DIAGONAL_RUN && i < 3; i++)
    *cell_of(clues, in_rows, runs[which][i][0], runs[which][i][1]) = in_rows;
  for (int i = 0; which > DIAGONAL_RUN && i < length; i++) {
    const uint8_t value = *cell_of(model, in_rows, 0, i);
    const bool differs = which == TWIN_BUT_START ? i < 2 : i >= length - 2;
    *cell_of(clues, in_rows, 0, i) = value;
    if (which != ROW_LIKE_COLUMN)
      *cell_of(clues, in_rows, last, i) = value ^ differs;
    else if (i <= last)
      *cell_of(clues, !in_rows, 0, i) = value;
  }
}

static psat_status ask_feature(composer *self, psat_board *clues, feature which, bool in_rows) {
  static const char *const aims[FEATURES] = {
      "its solution has three alike only if a line wraps around",
      "its solution has three alike only across two lines",
      "its solution has three alike on a diagonal",
      "two lines of its solution differ only at the start",
      "two lines of its solution differ only at the end",
      "a row of its solution equals a column"};
  enum { ATTEMPTS = 40 };
  psat_exam *const exam = self->exam;
  bool found = false;
  for (int attempt = 0; attempt < ATTEMPTS && !found; attempt++) {
    PSAT_TRY(fill(self));
    PSAT_TRY(psat_board_copy(clues, &exam->work, exam->error));
    memset(clues->cells, PSAT_OPEN, (size_t)psat_board_area(clues));
    plant(clues, &exam->work, which, in_rows);
    PSAT_TRY(psat_board_copy(&exam->work, clues, exam->error));
    PSAT_TRY(psat_exam_complete(exam, &found));
  }
  return found ? psat_exam_ask_unique(exam, clues, 4, aims[which]) : PSAT_OK;
}

static psat_status aim_at_strict_rules(composer *self, feature first, feature last) {
  psat_board clues = {0};
  psat_status status = PSAT_OK;
  for (int variant = 2 * (int)first;
       variant <= 2 * (int)last + (last != ROW_LIKE_COLUMN) && status == PSAT_OK; variant++)
    status = ask_feature(self, &clues, (feature)(variant / 2), variant % 2);
  psat_board_free(&clues);
  return status;
}

/* Stripping clues while one solution remains soon makes a naive search guess wrong and undo far. */
static psat_status ask_searches(composer *self, int rounds) {
  psat_exam *const exam = self->exam;
  const int area = self->width * self->height;
  const int few = PSAT_MIN(area, 2 * SAMPLED_UP_TO);
  for (int round = 0; round < rounds; round++) {
    PSAT_TRY(fill(self));
    PSAT_TRY(psat_exam_ask_unique(exam, NULL,
                                  self->width <= AIMED_UP_TO ? 3 * area >> round % 3 : few,
                                  "it has one solution, which takes search and undoing"));
    if (self->width > EVERY_POSITION_UP_TO)
      continue;
    PSAT_TRY(psat_exam_ask_loosened(exam, 2, "it has few clues, and may have several solutions"));
  }
  return PSAT_OK;
}

/* One clue of a nearly full board is flipped, then cells are opened until no rule breaks on sight.
 */
static psat_status ask_spoiled(composer *self) {
  PSAT_TRY(fill(self));
  uint8_t *const last = &self->exam->work.cells[self->width * self->height - 1];
  *last = !*last;
  return psat_exam_ask_flawed(self->exam, 0, "its last clue is wrong");
}

static psat_status compose(psat_exam *exam, int width, int height) {
  const int size = PSAT_MAX(width, height);
  const bool is_largest = size + 1 >= exam->scope.max_size && exam->scope.max_size;
  const bool is_only_size = exam->scope.has_one_size;
  composer self = {exam, width, height, 0};
  if (size > SAMPLED_UP_TO && (size < WORD || size > WORD + 2) && !is_largest &&
      !exam->scope.are_sizes_named)
    return PSAT_OK;
  PSAT_TRY(psat_exam_clear(exam, width, height));
  PSAT_TRY(psat_exam_offer(exam, &exam->work, "it is empty"));
  const psat_status filled = fill(&self);
  if (filled != PSAT_OK) /* Some oblong boards have no solution at all. */
    return filled == PSAT_BAD_USAGE ? PSAT_OK : filled;
  PSAT_TRY(psat_exam_offer(exam, &exam->work, "it is already solved"));
  if ((size <= AIMED_UP_TO || (is_only_size && size <= SAMPLED_UP_TO)) &&
      PSAT_MIN(width, height) >= 3) {
    PSAT_TRY(aim_at_dropped_rules(&self, true));
    PSAT_TRY(aim_at_dropped_rules(&self, false));
  }
  if ((size <= EVERY_POSITION_UP_TO || (is_only_size && size <= SAMPLED_UP_TO)) &&
      PSAT_MIN(width, height) >= 4)
    PSAT_TRY(aim_at_strict_rules(&self, WRAPPED_RUN, ROW_LIKE_COLUMN));
  if (PSAT_MIN(width, height) == WORD + 2)
    PSAT_TRY(aim_at_strict_rules(&self, TWIN_BUT_START, TWIN_BUT_END));
  if (width == height && size >= 6 && size <= AIMED_UP_TO && size % 2 == 0)
    PSAT_TRY(psat_exam_ask_generated(exam, exam->kind->name, size, MEDIUM, ORDINARY_PUZZLES));
  PSAT_TRY(ask_spoiled(&self));
  return ask_searches(&self, size >= 4 && (size <= AIMED_UP_TO || is_only_size) ? 6 : 1);
}

const psat_examiner psat_binary_examiner = {
    .title = "Binary puzzles",
    .statement = "Fill each open cell with 0 or 1, and keep the given cells.\n"
                 "No row or column has three equal values side by side.\n"
                 "Each row and each column has as many 0s as 1s.\n",
    .strict_rule = "No two rows are equal, and no two columns are equal.\n",
    .rules = "triple balance distinct",
    .default_max_size = WORD + 2,
    .most_tries = 12000,
    .admits = admits,
    .compose = compose,
    .slips = psat_binary_slips,
    .search_with_slip = psat_binary_search_with_slip};
