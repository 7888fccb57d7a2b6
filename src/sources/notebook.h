/* A Jupyter notebook as a Python source. */
#ifndef PSAT_SOURCES_NOTEBOOK_H
#define PSAT_SOURCES_NOTEBOOK_H

#include "base/text.h"

/* Magics and shell escapes are left out. Each line of a cell stays one line. */
psat_status psat_notebook_to_python(psat_text *python, const char *path, psat_error *error);

#endif
