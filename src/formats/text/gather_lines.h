/* Puts the lines of a puzzle into its draft: title, header, grid, lists and solution. */
#ifndef PSAT_FORMATS_TEXT_GATHER_LINES_H
#define PSAT_FORMATS_TEXT_GATHER_LINES_H

#include "formats/text/columns.h"
#include "formats/text/tokens.h"

typedef struct psat_line_gatherer {
  psat_tokens tokens;
  psat_draft *draft;
  psat_puzzle *puzzle; /* For the forms that have a parser of their own. */
  psat_layout layout;  /* As the user or a list says. */
  int depth;           /* Above 0 in a field of another file. */

  psat_columns columns;
  psat_title next_title;    /* The words since the last grid. */
  psat_entry_terms heading; /* What the last of them say of a list below. */
  uint64_t after_one_liner; /* The line that follows the last grid or puzzle of one line. */
  bool is_in_lines;         /* That was a line of cells. */
  bool wants_solution;
} psat_line_gatherer;

/* Takes what starts at the current line, unless it is a value. False if the draft is complete. */
bool psat_gather_line(psat_line_gatherer *gatherer, bool *is_value);

#endif
