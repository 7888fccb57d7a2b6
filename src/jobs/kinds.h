/* The kinds of puzzle in this build. puzzles/ defines the table. */
#ifndef PSAT_JOBS_KINDS_H
#define PSAT_JOBS_KINDS_H

#include "board/kind.h"

extern const psat_kind *const psat_all_kinds[];

/* Bad usage, with the nearest name, if there is none. */
psat_status psat_choose_kind(const char *name, const psat_kind **kind, psat_error *error);

#endif
