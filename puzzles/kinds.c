#include "api/kinds.h"

#include "puzzles/binary/binary.h"
#include "puzzles/queens/queens.h"

const psat_kind *const psat_all_kinds[] = {&psat_binary, &psat_queens, NULL};
