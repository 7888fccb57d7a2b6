/* A Jupyter notebook as a Python source. */
#ifndef PSAT_SOURCES_NOTEBOOK_H
#define PSAT_SOURCES_NOTEBOOK_H

#include "base/text.h"

/* Each cell of code follows a line that starts so, and goes on with its number among all cells. */
#define PSAT_CELL_MARK "# %% cell "

/* Magics and shell escapes are left out. Each line of a cell stays one line. */
psat_status psat_notebook_to_python(psat_text *python, const char *path, psat_error *error);

#endif
