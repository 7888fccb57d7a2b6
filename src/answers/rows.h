/* Finding a row of a known width in a line, amid labels, frames and prompts. */
#ifndef PSAT_ANSWERS_ROWS_H
#define PSAT_ANSWERS_ROWS_H

#include "formats/grid/tokens.h"

/* All zeros at first. Free `cells` when done. */
typedef struct psat_fitted_row {
  psat_cells cells;
  int label; /* PSAT_NO_LABEL if it has none. */
  bool has_prompt;
  bool failed; /* Memory ran out. */
} psat_fitted_row;

/* Whether the line holds just `width` cells of one alphabet. */
bool psat_fit_row(psat_fitted_row *row, const psat_token *line, int width,
                  const psat_vocabulary *vocabulary);

#endif
