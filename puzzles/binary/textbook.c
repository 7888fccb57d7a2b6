/* The classroom recursion, deliberately unimproved: take the first open cell, try 0 and then 1,
 * keep a value only if the three rules allow it, recurse, and erase it on the way back. */
#include "puzzles/binary/binary.h"

typedef struct classroom {
  psat_search *search;
  psat_objection *also_objects;
  psat_board board;
} classroom;

/* The cell at `position` of a row, or of a column. Off the board counts as open. */
static uint8_t at(const psat_board *board, bool in_row, int line, int position) {
  if (position < 0 || position >= (in_row ? board->width : board->height))
    return PSAT_OPEN;
  return in_row ? psat_cell(board, line, position) : psat_cell(board, position, line);
}

static bool makes_three(const psat_board *board, bool in_row, int line, int position) {
  const uint8_t value = at(board, in_row, line, position);
  int run = 1;
  for (int i = position - 1; at(board, in_row, line, i) == value; i--)
    run++;
  for (int i = position + 1; at(board, in_row, line, i) == value; i++)
    run++;
  return run >= 3;
}

static bool has_too_many(const psat_board *board, bool in_row, int line, uint8_t value) {
  const int length = in_row ? board->width : board->height;
  int count = 0;
  for (int i = 0; i < length; i++)
    count += at(board, in_row, line, i) == value;
  return 2 * count > length + 1;
}

static bool repeats_another(const psat_board *board, bool in_row, int line) {
  const int length = in_row ? board->width : board->height;
  for (int i = 0; i < length; i++)
    if (at(board, in_row, line, i) == PSAT_OPEN)
      return false;
  for (int other = 0; other < (in_row ? board->height : board->width); other++) {
    int same = 0;
    while (same < length && at(board, in_row, line, same) == at(board, in_row, other, same))
      same++;
    if (other != line && same == length)
      return true;
  }
  return false;
}

/* The rule that the value now at this cell breaks, or null. */
static const char *objection(const classroom *room, int row, int column) {
  const psat_board *const board = &room->board;
  const uint8_t value = psat_cell(board, row, column);
  if (makes_three(board, true, row, column) || makes_three(board, false, column, row))
    return "triple";
  if (has_too_many(board, true, row, value) || has_too_many(board, false, column, value))
    return "balance";
  if (!psat_binary_allows_repeats(board) &&
      (repeats_another(board, true, row) || repeats_another(board, false, column)))
    return "distinct";
  return room->also_objects ? room->also_objects(board, row, column) : NULL;
}

static void fill(classroom *room, int cell, int depth) {
  psat_search *const search = room->search;
  psat_board *const board = &room->board;
  if (!psat_search_node(search, 0x3ff))
    return;
  while (cell < psat_board_area(board) && board->cells[cell] != PSAT_OPEN)
    cell++;
  if (cell == psat_board_area(board)) {
    psat_search_trace(search, (psat_step){.type = PSAT_STEP_SOLUTION, .depth = depth - 1});
    psat_search_found(search, board);
    return;
  }
  const int row = cell / board->width;
  const int column = cell % board->width;
  for (int value = 0; value <= 1 && !search->stopped; value++) {
    psat_step step = {PSAT_STEP_TRY, depth, row, column, (uint8_t)value, NULL};
    psat_search_trace(search, step);
    board->cells[cell] = step.value;
    step.rule = objection(room, row, column);
    step.type = step.rule ? PSAT_STEP_REFUSE : PSAT_STEP_PLACE;
    psat_search_trace(search, step);
    if (!step.rule) {
      search->effort.placements++;
      fill(room, cell + 1, depth + 1);
      step.type = PSAT_STEP_UNDO;
      psat_search_trace(search, step);
    }
    board->cells[cell] = PSAT_OPEN;
  }
}

static bool clues_obey_rules(const classroom *room) {
  const psat_board *const board = &room->board;
  for (int row = 0; row < board->height; row++)
    for (int column = 0; column < board->width; column++)
      if (psat_cell(board, row, column) != PSAT_OPEN && objection(room, row, column))
        return false;
  return true;
}

void psat_binary_textbook_with(psat_search *search, psat_objection *also_objects) {
  classroom room = {search, also_objects};
  if (psat_search_goes_on_after(search,
                                psat_board_copy(&room.board, search->puzzle, search->error)) &&
      clues_obey_rules(&room))
    fill(&room, 0, 1);
  psat_board_free(&room.board);
}

void psat_binary_textbook(psat_search *search) {
  psat_binary_textbook_with(search, NULL);
}
