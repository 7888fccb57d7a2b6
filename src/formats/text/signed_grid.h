/* The dialect in which lines of cells alternate with lines of signs. It goes by columns: cells
 * stand at an even pitch, a sign across stands between two, and a sign down stands under one. A
 * frame's corners give the pitch; without one, each pitch is tried. */
#ifndef PSAT_FORMATS_TEXT_SIGNED_GRID_H
#define PSAT_FORMATS_TEXT_SIGNED_GRID_H

#include "formats/grid.h"

/* Whether one starts at the current line. Without a sign, it must be `expected`. */
bool psat_starts_signed_grid(psat_lines *lines, bool expected);
/* Gives rows of cells and signs in turn, or only the cells. Drops its lines even when it fails. */
psat_status psat_take_signed_grid(psat_lines *lines, bool with_signs, psat_grid *grid,
                                  psat_error *error);

#endif
