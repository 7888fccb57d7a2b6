/* The symbols of Tango's grids, and the names of its ASP facts. */
#include "puzzles/tango/tango.h"

#include "puzzles/binary/binary.h"

const psat_alphabet psat_tango_alphabets[] = {
    PSAT_BINARY_ALPHABETS,
    {"sun-moon-0", "0 is open, as it is beside suns and moons", {"s", "m", "0"}, NULL},
    {NULL}};

static const psat_list_name facts[] = {{"grid", PSAT_GIVES_SIZE, .is_column_first = true},
                                       {"filled", PSAT_LISTS_CELLS, '\0', 1, true},
                                       {"same", PSAT_LISTS_CELLS, '=', 1, true},
                                       {"diff", PSAT_LISTS_CELLS, 'x', 1, true},
                                       {NULL}};

const psat_format psat_tango_formats[] = {
    {{"facts", "ASP facts about signs"}, PSAT_FACT, .lists = facts}, {{NULL}}};
