/* What stands around the cells of a grid: labels, rules, and a sheet's empty rows and columns. */
#ifndef PSAT_FORMATS_TEXT_MARGINS_H
#define PSAT_FORMATS_TEXT_MARGINS_H

#include "formats/text/tokens.h"

/* How the rows of a grid were written. */
typedef struct psat_sheet {
  const char *file;
  const psat_vocabulary *vocabulary;
  const psat_dialect *dialect;
  psat_text text;      /* Each row's, with a terminator. */
  int labels;          /* The columns that a row above the cells counts; or 0. */
  psat_symbols marked; /* The symbols of the rows that are not just dashes. */
  bool has_names;      /* Some row has several cells that no alphabet has. */
  bool is_markdown;
} psat_sheet;

/* No rows may be left. */
psat_status psat_remove_margins(const psat_sheet *sheet, psat_grid *grid, psat_size size,
                                psat_error *error);

#endif
