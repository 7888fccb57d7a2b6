/* The kinds of puzzle in this build. puzzles/ defines the table. */
#ifndef PSAT_API_KINDS_H
#define PSAT_API_KINDS_H

#include "board/kind.h"

extern const psat_kind *const psat_all_kinds[];

#endif
