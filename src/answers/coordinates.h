/* Answers given as numbers, for kinds with one 1 in each row: each row's column, or pairs of row
 * and column. They count from 0 if a 0 is among them, and otherwise from 1. */
#ifndef PSAT_ANSWERS_COORDINATES_H
#define PSAT_ANSWERS_COORDINATES_H

#include "board/kind.h"

typedef struct psat_coordinates {
  int size;
  int count; /* Of the pairs gathered so far. */
  bool rows_given, overfull;
  int rows[PSAT_MAX_SIDE], columns[PSAT_MAX_SIDE];
} psat_coordinates;

/* Gathers what a line holds, and tells whether it was a line of coordinates. `body` is the part of
 * it after any label. A list of the wrong length is noted in `complaint`, unless that is set. */
bool psat_coordinates_scan(psat_coordinates *self, const char *line, const char *body,
                           psat_position start, psat_error *complaint);
/* Writes what was gathered over the board, and starts again. False, with a complaint, if one lies
 * off the board. */
bool psat_coordinates_place(psat_coordinates *self, psat_board *board, psat_position start,
                            psat_error *complaint);

#endif
