/* The classroom recursion, deliberately unimproved: row by row, and in a row from left to right,
 * try each cell for the next star, keep it only if the rules allow it, recurse, and take it back.
 */
#include "puzzles/stars/stars.h"

#include <string.h>

typedef struct classroom {
  psat_search *search;
  const psat_board *puzzle;
  int size, each;
  int in_column[PSAT_STARS_MAX], in_region[PSAT_STARS_MAX];
  psat_board board;
} classroom;

static bool has_star(const classroom *room, int row, int column) {
  return row >= 0 && column >= 0 && column < room->size &&
         psat_cell(&room->board, row, column) == PSAT_ONE;
}

/* Whether a given star of the row would be left out: one before this column, or after the last. */
static bool passes_a_clue(const classroom *room, int row, int column, bool is_last) {
  for (int other = 0; other < (is_last ? room->size : column); other++)
    if (other != column && psat_cell(room->puzzle, row, other) == PSAT_ONE &&
        !has_star(room, row, other))
      return true;
  return false;
}

static const char *objection(const classroom *room, int row, int column, bool is_last) {
  const int region = psat_region_of(room->puzzle, row * room->size + column);
  if (psat_cell(room->puzzle, row, column) == PSAT_ZERO ||
      passes_a_clue(room, row, column, is_last))
    return "clue";
  if (region == PSAT_NO_REGION)
    return "outside";
  if (room->in_column[column] == room->each)
    return "column";
  if (region >= 0 && room->in_region[region] == room->each)
    return "region";
  return has_star(room, row, column - 1) || has_star(room, row - 1, column - 1) ||
                 has_star(room, row - 1, column) || has_star(room, row - 1, column + 1)
             ? "touch"
             : NULL;
}

static void put(classroom *room, int row, int column, int change) {
  const int region = psat_region_of(room->puzzle, row * room->size + column);
  psat_set_cell(&room->board, row, column, change > 0 ? PSAT_ONE : PSAT_ZERO);
  room->in_column[column] += change;
  if (region >= 0)
    room->in_region[region] += change;
}

/* It can fail only if some cells count for no region. */
static bool are_regions_full(const classroom *room) {
  for (int cell = 0; cell < room->size * room->size; cell++)
    if (psat_region_of(room->puzzle, cell) >= 0 &&
        room->in_region[psat_region_of(room->puzzle, cell)] < room->each)
      return false;
  return true;
}

static void place(classroom *room, int placed, int first_column) {
  psat_search *const search = room->search;
  const int row = placed / room->each;
  const bool is_last = (placed + 1) % room->each == 0;
  if (!psat_search_node(search, 0x3ff))
    return;
  if (row == room->size && are_regions_full(room)) {
    psat_search_trace(search, (psat_step){.type = PSAT_STEP_SOLUTION, .depth = placed});
    psat_search_found(search, &room->board);
  }
  for (int column = first_column; row < room->size && column < room->size && !search->stopped;
       column++) {
    psat_step step = {PSAT_STEP_TRY, placed + 1, row, column, PSAT_ONE, NULL};
    psat_search_trace(search, step);
    step.rule = objection(room, row, column, is_last);
    step.type = step.rule ? PSAT_STEP_REFUSE : PSAT_STEP_PLACE;
    psat_search_trace(search, step);
    if (step.rule)
      continue;
    search->effort.placements++;
    put(room, row, column, 1);
    place(room, placed + 1, is_last ? 0 : column + 1);
    put(room, row, column, -1);
    step.type = PSAT_STEP_UNDO;
    psat_search_trace(search, step);
  }
}

void psat_stars_textbook(psat_search *search) {
  const psat_board *const puzzle = search->puzzle;
  classroom room = {search, puzzle, puzzle->width, puzzle->number};
  if (psat_search_goes_on_after(search, psat_board_copy(&room.board, puzzle, search->error))) {
    memset(room.board.cells, PSAT_ZERO, (size_t)psat_board_area(puzzle));
    place(&room, 0, 0);
  }
  psat_board_free(&room.board);
}
