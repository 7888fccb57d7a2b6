#include "audit/cases/examiner.h"
#include "puzzles/binary/binary.h"
#include "puzzles/tango/tango.h"

static const psat_backtracker backtrackers[] = {
    {"textbook", "the classroom recursion", .naive = true, .traces = true,
     .search = psat_tango_textbook},
    PSAT_FORWARD_CHECKERS,
    {"native", "exact reasoning on each line and its signs, with probing and restarts",
     .search = psat_tango_native, .count_parts = psat_tango_native_parts},
    {NULL}};

static const char *const title_words[] = {"tango", NULL};

static const psat_rule rules[] = {PSAT_BINARY_LINE_RULES,
                                  {"same", "Two cells with = between them must be equal."},
                                  {"opposite", "Two cells with x between them must differ."},
                                  {NULL}};

const psat_kind psat_tango = {
    .name = "tango",
    .summary = "Tango, Binairo+: no three alike, balanced lines, = and x between cells",
    .title_words = title_words,
    .max_size = PSAT_BINARY_MAX,
    .has_signs = true,
    .number = {.usual = 1, .most = 1}, /* As the binary puzzle's: repeats are allowed. */

    .symbols = "01.",
    .answer_symbols = "01.",
    .rules = rules,
    .check = psat_tango_check,
    .backtrackers = backtrackers,
    .constraints = &psat_tango_constraints,
    .encoder = &psat_tango_encoder,
    .alphabets = psat_tango_alphabets,
    .answer_alphabets = psat_binary_alphabets,
    .formats = psat_tango_formats,
    .families = psat_tango_families,
    .examiner = &psat_tango_examiner,
    .split_cells = psat_binary_split_cells,
};
