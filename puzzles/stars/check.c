/* The rules of Star Battle, as plainly as they can be put. No engine uses this code. */
#include "puzzles/stars/stars.h"

typedef enum unit { ROW, COLUMN, REGION, UNITS } unit;

static const char *const unit_names[UNITS] = {"row", "column", "region"};

static int unit_of(const psat_board *board, unit type, int cell) {
  if (type == REGION)
    return psat_region_of(board, cell);
  return type == ROW ? cell / board->width : cell % board->width;
}

static bool check_star(const psat_board *board, int cell, psat_violation *violation) {
  const int row = cell / board->width;
  const int column = cell % board->width;
  if (psat_region_of(board, cell) == PSAT_NO_REGION) {
    psat_violate(violation, "outside", "the star at (%d, %d) is in no region", row + 1, column + 1);
    psat_violation_mark(violation, cell);
    return false;
  }
  for (int r = row; r <= row + 1 && r < board->height; r++)
    for (int c = column - 1; c <= column + 1; c++) {
      if (c < 0 || c >= board->width || r * board->width + c <= cell ||
          psat_cell(board, r, c) != PSAT_ONE)
        continue;
      psat_violate(violation, "touch", "the stars at (%d, %d) and (%d, %d) touch", row + 1,
                   column + 1, r + 1, c + 1);
      psat_violation_mark(violation, cell);
      psat_violation_mark(violation, r * board->width + c);
      return false;
    }
  return true;
}

static bool refuse_unit(const psat_board *board, unit type, int index, const int counts[3],
                        psat_violation *violation) {
  const bool has_too_many = counts[PSAT_ONE] > board->number;
  psat_violate(violation, unit_names[type], "%s %d has %d star%s%s, but needs %d", unit_names[type],
               index + 1, counts[PSAT_ONE], counts[PSAT_ONE] == 1 ? "" : "s",
               !has_too_many && counts[PSAT_OPEN] ? " and too few cells left" : "", board->number);
  for (int cell = 0; cell < psat_board_area(board); cell++)
    if (unit_of(board, type, cell) == index && (!has_too_many || board->cells[cell] == PSAT_ONE))
      psat_violation_mark(violation, cell);
  return false;
}

/* An excess is told before the lack that it causes elsewhere. */
static bool check_units(const psat_board *board, unit type, psat_violation *violation) {
  int counts[PSAT_STARS_MAX][3] = {{0}};
  for (int cell = 0; cell < psat_board_area(board); cell++)
    if (unit_of(board, type, cell) >= 0)
      counts[unit_of(board, type, cell)][board->cells[cell]]++;
  for (int index = 0; index < board->width; index++)
    if (counts[index][PSAT_ONE] > board->number)
      return refuse_unit(board, type, index, counts[index], violation);
  for (int index = 0; index < board->width; index++) {
    const int room = counts[index][PSAT_ONE] + counts[index][PSAT_OPEN];
    if (room < board->number && room + counts[index][PSAT_ZERO] > 0)
      return refuse_unit(board, type, index, counts[index], violation);
  }
  return true;
}

bool psat_stars_check(const psat_board *board, psat_violation *violation) {
  bool valid = true;
  for (int cell = 0; valid && cell < psat_board_area(board); cell++)
    valid = board->cells[cell] != PSAT_ONE || check_star(board, cell, violation);
  for (unit type = ROW; valid && type < UNITS; type++)
    valid = check_units(board, type, violation);
  return valid;
}
