/* The classroom recursion, deliberately unimproved. Rows and columns count from 1, as in the books.
 * Every call of `queens` is a node, the one at level 0 too. */
#include "puzzles/queens/queens.h"

#include <stdlib.h>
#include <string.h>

typedef struct classroom {
  psat_search *search;
  int n;
  int cols[PSAT_MAX_SIDE + 1];  /* cols[i] is the column of row i's queen. */
  int given[PSAT_MAX_SIDE + 1]; /* The column of a queen placed in row i beforehand, or 0. */
  bool has_clues;
  psat_board solution;
} classroom;

static void trace(classroom *room, psat_step_type type, int level, const char *rule) {
  if (level > 0)
    psat_search_trace(room->search,
                      (psat_step){type, level, level - 1, room->cols[level] - 1, PSAT_ONE, rule});
}

static const char *attack(int row, int column, int other_row, int other_column) {
  if (column == other_column)
    return "column";
  return abs(column - other_column) == abs(row - other_row) ? "diagonal" : NULL;
}

static const char *objection_of_clues(const classroom *room, int level) {
  const int column = room->cols[level];
  const char *rule = NULL;
  if (psat_cell(room->search->puzzle, level - 1, column - 1) == PSAT_ZERO)
    return "blocked";
  if (room->given[level] && room->given[level] != column)
    return "row";
  for (int row = level + 1; row <= room->n && !rule; row++)
    if (room->given[row])
      rule = attack(row, room->given[row], level, column);
  return rule;
}

static bool promising(classroom *room, int level) {
  const char *rule = level > 0 && room->has_clues ? objection_of_clues(room, level) : NULL;
  for (int earlier = 1; earlier < level && !rule; earlier++)
    rule = attack(level, room->cols[level], earlier, room->cols[earlier]);
  trace(room, PSAT_STEP_TRY, level, NULL);
  trace(room, rule ? PSAT_STEP_REFUSE : PSAT_STEP_PLACE, level, rule);
  return !rule;
}

static void report_solution(classroom *room) {
  memset(room->solution.cells, PSAT_ZERO, (size_t)psat_board_area(&room->solution));
  for (int row = 1; row <= room->n; row++)
    psat_set_cell(&room->solution, row - 1, room->cols[row] - 1, PSAT_ONE);
  trace(room, PSAT_STEP_SOLUTION, room->n, NULL);
  psat_search_found(room->search, &room->solution);
}

static void queens(classroom *room, int level) {
  if (!psat_search_node(room->search, 0x3ff) || !promising(room, level))
    return;
  room->search->effort.placements += level > 0;
  if (level == room->n) {
    report_solution(room);
  } else {
    for (int column = 1; column <= room->n && !room->search->stopped; column++) {
      room->cols[level + 1] = column;
      queens(room, level + 1);
    }
  }
  trace(room, PSAT_STEP_UNDO, level, NULL);
}

/* False when a row is given two queens. */
static bool note_clues(classroom *room) {
  for (int row = 1; row <= room->n; row++)
    for (int column = 1; column <= room->n; column++) {
      const uint8_t clue = psat_cell(room->search->puzzle, row - 1, column - 1);
      room->has_clues |= clue != PSAT_OPEN;
      if (clue == PSAT_ONE && room->given[row])
        return false;
      if (clue == PSAT_ONE)
        room->given[row] = column;
    }
  return true;
}

void psat_queens_textbook(psat_search *search) {
  classroom room = {.search = search, .n = search->puzzle->width};
  if (psat_search_goes_on_after(search,
                                psat_board_copy(&room.solution, search->puzzle, search->error)) &&
      note_clues(&room))
    queens(&room, 0);
  psat_board_free(&room.solution);
}
