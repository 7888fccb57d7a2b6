/* The numbers or letters that count the rows and columns of a grid. */
#ifndef PSAT_FORMATS_TEXT_LABELS_H
#define PSAT_FORMATS_TEXT_LABELS_H

#include "formats/symbols.h"

enum { PSAT_NO_LABEL = -1 };

/* What the line's first field would count, if it were a label. `inside` loses that field and,
 * if asked, a last one that says the same. */
int psat_row_label(psat_span *inside, bool on_both_sides);
/* How many columns the line labels, if it is nothing but a count from 0, 1 or A; otherwise 0. */
int psat_column_labels(psat_span line);
/* Whether a count may start with this label. */
bool psat_is_first_label(int label);

#endif
