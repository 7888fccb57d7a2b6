#include "audit/cases/examiner.h"
#include "encoders/encoders.h"
#include "puzzles/binary/binary.h"

static const psat_backtracker backtrackers[] = {
    {"textbook", "the classroom recursion", .naive = true, .traces = true,
     .search = psat_binary_textbook},
    PSAT_FORWARD_CHECKERS,
    {"native", "exact reasoning on each line, with probing and restarts",
     .search = psat_binary_native, .count_parts = psat_binary_native_parts},
    {NULL}};

static const char *const title_words[] = {"binary", "binair", "takuzu", "unruly", NULL};

int psat_binary_split_cells(const psat_board *puzzle, int *cells) {
  for (cells[0] = 0; cells[0] < psat_board_area(puzzle); cells[0]++)
    if (puzzle->cells[cells[0]] == PSAT_OPEN)
      return 1;
  return 0;
}

static const psat_rule rules[] = {
    PSAT_BINARY_LINE_RULES, {"distinct", "No two rows, nor two columns, may be the same."}, {NULL}};

const psat_kind psat_binary = {
    .name = "binary",
    .summary = "Takuzu, Binairo: no three alike, balanced lines, no two lines equal",
    .title_words = title_words,
    .max_size = PSAT_BINARY_MAX,
    .number = {"allow-repeats", "repeats", 0, 1, "distinct lines", "repeats allowed",
               "it has a solution if equal rows or columns are allowed: try --allow-repeats"},

    .symbols = "01.",
    .answer_symbols = "01.",
    .rules = rules,
    .check = psat_binary_check,
    .backtrackers = backtrackers,
    .constraints = &psat_binary_constraints,
    .encoder = &psat_binary_encoder,
    .alphabets = psat_binary_alphabets,
    .answer_alphabets = psat_binary_alphabets,
    .formats = psat_binary_formats,

    .families = psat_binary_families,
    .examiner = &psat_binary_examiner,
    .split_cells = psat_binary_split_cells,
};
