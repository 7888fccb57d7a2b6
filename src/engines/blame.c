/* Refutes a puzzle with nothing but its checker, by unit propagation and branching, and notes the
 * rules on which each step rests. It is slow, but a conflict has few clues. */
#include "engines/explain.h"

#include "base/memory.h"

#include <string.h>

/* Cells for the checker to look at, in all. That takes a fraction of a second. */
enum { MOST_WORK = 20000000 };

typedef struct refuter {
  psat_board board;
  psat_rule_set *reasons; /* For each cell that was forced. */
  int *trail, filled;     /* The cells that were filled in, in order. */
  int work;
} refuter;

/* The rule that the board breaks, with those that forced the cells at fault; or none. */
static psat_rule_set find_broken(refuter *self) {
  psat_violation violation;
  psat_rule_set rules = 0;
  self->work += psat_board_area(&self->board);
  if (self->board.kind->check(&self->board, &violation))
    return 0;
  for (int i = 0; self->board.kind->rules[i].name; i++)
    rules |= (psat_rule_set)(strcmp(self->board.kind->rules[i].name, violation.rule) == 0) << i;
  for (int i = 0; i < violation.cell_count; i++)
    rules |= self->reasons[violation.cells[i]];
  return rules;
}

static void fill(refuter *self, int cell, int value, psat_rule_set reasons) {
  self->board.cells[cell] = (uint8_t)value;
  self->reasons[cell] = reasons;
  self->trail[self->filled++] = cell;
}

static void take_back(refuter *self, int filled) {
  while (self->filled > filled) {
    const int cell = self->trail[--self->filled];
    self->board.cells[cell] = PSAT_OPEN;
    self->reasons[cell] = 0;
  }
}

/* Fills in each cell that has only one value left. Gives the rules of a contradiction; or none. */
static psat_rule_set propagate(refuter *self) {
  const int area = psat_board_area(&self->board);
  psat_rule_set broken = find_broken(self);
  for (int cell = 0, idle = 0; !broken && idle < area && self->work < MOST_WORK;
       cell = (cell + 1) % area, idle++)
    for (int value = 0; value <= 1 && self->board.cells[cell] == PSAT_OPEN; value++) {
      fill(self, cell, value, 0);
      const psat_rule_set reasons = find_broken(self);
      take_back(self, self->filled - 1);
      if (!reasons)
        continue;
      fill(self, cell, !value, reasons);
      broken = find_broken(self);
      idle = 0;
    }
  return broken;
}

/* The open cell whose lines say most; or -1. */
static int choose_cell(const psat_board *board) {
  int best = -1;
  int most = -1;
  for (int cell = 0; cell < psat_board_area(board); cell++) {
    const int row = cell / board->width;
    const int column = cell % board->width;
    if (board->cells[cell] != PSAT_OPEN)
      continue;
    int known = board->regions && psat_region_of(board, cell) >= 0 ? board->width : 0;
    for (int below = 0; board->signs && below <= 1; below++)
      known += psat_sign_after(board, cell, below) != PSAT_NO_SIGN ? board->width : 0;
    for (int i = 0; i < board->width; i++)
      known += psat_cell(board, row, i) != PSAT_OPEN;
    for (int i = 0; i < board->height; i++)
      known += psat_cell(board, i, column) != PSAT_OPEN;
    best = known > most ? cell : best;
    most = PSAT_MAX(most, known);
  }
  return best;
}

static psat_rule_set refute(refuter *self) {
  psat_rule_set rules = propagate(self);
  const int cell = rules || self->work >= MOST_WORK ? -1 : choose_cell(&self->board);
  for (int value = 1, filled = self->filled; cell >= 0 && value >= 0; value--) {
    fill(self, cell, value, 0);
    const psat_rule_set branch = refute(self);
    take_back(self, filled);
    if (!branch)
      return 0;
    rules |= branch;
  }
  return rules;
}

psat_rule_set psat_rules_to_blame(const psat_board *conflict) {
  const size_t area = (size_t)psat_board_area(conflict);
  refuter self = {.reasons = calloc(area, sizeof *self.reasons),
                  .trail = calloc(area, sizeof *self.trail)};
  const psat_rule_set rules =
      self.reasons && self.trail &&
              psat_board_copy(&self.board, conflict, &(psat_error){0}) == PSAT_OK
          ? refute(&self)
          : 0;
  psat_board_free(&self.board);
  free(self.reasons);
  free(self.trail);
  return rules;
}
