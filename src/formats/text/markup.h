/* What tables and programs put around cells. */
#ifndef PSAT_FORMATS_TEXT_MARKUP_H
#define PSAT_FORMATS_TEXT_MARKUP_H

#include <stdbool.h>

/* Overwrites it with spaces, so that the cells keep their columns. */
void psat_blank_markup(char *line);

#endif
