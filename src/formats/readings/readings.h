/* The boards that a draft can stand for. */
#ifndef PSAT_FORMATS_READINGS_READINGS_H
#define PSAT_FORMATS_READINGS_READINGS_H

#include "formats/vocabulary.h"

/* Some rows of a draft's grid, and the shape in which to take their cells, in reading order. */
typedef struct psat_patch {
  const psat_draft *draft;
  const psat_vocabulary *vocabulary;
  const psat_grid *grid;
  const psat_kind *titled; /* Or null. */
  int first_row, row_count;
  int width, height;
} psat_patch;

typedef struct psat_reading {
  const psat_script *script; /* Null stands for a puzzle on each line, each with its own reading. */
  int base;                  /* Of the entries whose form does not fix it. */
  bool is_column_first;      /* Likewise. */
  bool is_remote;            /* To be suggested, but not chosen. */
  bool breaks_no_rule;
} psat_reading;

typedef struct psat_readings {
  int count;
  psat_reading items[PSAT_MOST_SCRIPTS + 1];
} psat_readings;

/* Its side is 0 if the row's length is not a square. */
psat_patch psat_row_as_square(psat_patch whole, int row);
psat_position psat_place_of(const psat_patch *patch, int row, uint32_t column);
/* One reading for each different board, among the scripts that have all the patch's symbols and
 * whose kind has such a shape. Regions are read only where nothing else is, or they are named. */
void psat_list_readings(const psat_patch *patch, psat_readings *readings);
/* Says why a patch has no reading, in the terms of the likeliest kind. */
psat_status psat_refuse_patch(const psat_patch *patch, psat_error *error);
/* The cells of the grid alone. */
psat_status psat_read_cells(const psat_patch *patch, const psat_script *script, psat_board *board,
                            psat_error *error);
psat_status psat_read_board(const psat_patch *patch, const psat_reading *reading, psat_board *board,
                            psat_error *error);

#endif
