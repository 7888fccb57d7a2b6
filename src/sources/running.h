/* Running a source file, and calling its driver, as processes. */
#ifndef PSAT_SOURCES_RUNNING_H
#define PSAT_SOURCES_RUNNING_H

#include "sources/source_file.h"

/* It is yet to be opened. */
psat_source_file psat_source_file_in(psat_workspace *space, const char *name, psat_error *error);

#endif
