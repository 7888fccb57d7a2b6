#include "board/split.h"

#include <assert.h>

void psat_split_choose(psat_split *split, const psat_board *puzzle) {
  split->parts = puzzle->kind->split_cells(puzzle, split->cells) + 1;
}

void psat_split_undo(const psat_split *split, psat_board *board) {
  for (int i = 0; i + 1 < split->parts; i++)
    board->cells[split->cells[i]] = PSAT_OPEN;
}

void psat_split_apply(const psat_split *split, int part, psat_board *board) {
  assert(part >= 0 && part < split->parts);
  psat_split_undo(split, board);
  for (int i = 0; i <= part && i + 1 < split->parts; i++)
    board->cells[split->cells[i]] = i == part ? PSAT_ONE : PSAT_ZERO;
}
