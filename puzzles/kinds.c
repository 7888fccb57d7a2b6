#include "jobs/kinds.h"

#include "puzzles/binary/binary.h"
#include "puzzles/queens/queens.h"
#include "puzzles/stars/stars.h"
#include "puzzles/tango/tango.h"

const psat_kind *const psat_all_kinds[] = {&psat_binary, &psat_queens, &psat_tango, &psat_stars,
                                           NULL};
