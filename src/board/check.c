#include "board/kind.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void psat_violate(psat_violation *violation, const char *rule, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  (void)vsnprintf(violation->message, sizeof violation->message, format, arguments);
  va_end(arguments);
  violation->rule = rule;
  violation->cell_count = 0;
}

void psat_violation_mark(psat_violation *violation, int cell) {
  if (violation->cell_count < PSAT_MAX_MARKED)
    violation->cells[violation->cell_count++] = cell;
}

static bool check_cells(const psat_board *puzzle, const psat_board *answer,
                        psat_violation *violation) {
  uint8_t highest = 0;
  for (int cell = 0; cell < psat_board_area(puzzle); cell++)
    highest = answer->cells[cell] > highest ? answer->cells[cell] : highest;
  if (highest <= PSAT_ONE && psat_board_extends(answer->cells, puzzle))
    return true;
  for (int cell = 0; cell < psat_board_area(puzzle); cell++) {
    const int row = cell / puzzle->width + 1;
    const int column = cell % puzzle->width + 1;
    const uint8_t clue = puzzle->cells[cell];
    if (clue != PSAT_OPEN && answer->cells[cell] != clue)
      psat_violate(violation, "clue", "the clue '%c' at (%d, %d) was changed",
                   puzzle->kind->symbols[clue], row, column);
    else if (answer->cells[cell] > PSAT_ONE)
      psat_violate(violation, "incomplete", "the cell at (%d, %d) is left open", row, column);
    else
      continue;
    psat_violation_mark(violation, cell);
    break;
  }
  return false;
}

bool psat_check_answer(const psat_board *puzzle, const psat_board *answer,
                       psat_violation *violation) {
  if (answer->width != puzzle->width || answer->height != puzzle->height) {
    psat_violate(violation, "size",
                 "the answer has %d rows of %d, but the puzzle has %d rows of %d", answer->height,
                 answer->width, puzzle->height, puzzle->width);
    return false;
  }
  /* The rules are the puzzle's, whatever the answer says of itself. */
  psat_board filled = *puzzle;
  filled.cells = answer->cells;
  return check_cells(puzzle, answer, violation) && puzzle->kind->check(&filled, violation);
}
