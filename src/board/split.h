/* Divides a puzzle into parts whose solutions are together exactly the puzzle's own.
 *
 * Given some open cells, part i says "the first 1 among them is the i-th", and the last part says
 * "there is none". That holds for any cells and any rules, so engines that are split this way
 * still share no rule code. */
#ifndef PSAT_BOARD_SPLIT_H
#define PSAT_BOARD_SPLIT_H

#include "board/kind.h"

typedef struct psat_split {
  int parts; /* 1 when there is nothing to split on. */
  int cells[PSAT_MAX_SIDE];
} psat_split;

void psat_split_choose(psat_split *split, const psat_board *puzzle);
/* Turns `board`, which is the puzzle or another of its parts, into the given part. */
void psat_split_apply(const psat_split *split, int part, psat_board *board);
void psat_split_undo(const psat_split *split, psat_board *board);

#endif
