/* The alphabets of queens grids, and the part that the forms with coordinates share. */
#include "puzzles/queens/formats/formats.h"

#define GROUND PSAT_OPEN_MARKS "#+~:="

const psat_alphabet psat_queens_alphabets[] = {
    {"squares", "Q is a queen and # or x a blocked square", {"#x", "q", PSAT_OPEN_MARKS}, NULL},
    {"queen-digits", "1 is a queen and 0 is open", {"", "1", "0"}, NULL, .needs_title = true},
    {NULL}};

/* Of those that fit an answer, the first that gives a whole board is meant. */
const psat_alphabet psat_queens_answer_alphabets[] = {
    {"squares", "Q is a queen", {GROUND "x0obwe", "q", ""}},
    {"digits", "1 is a queen", {GROUND "0", "1", ""}},
    {"crosses", "X is a queen", {GROUND "0o", "x", ""}},
    {"stars", "* is a queen", {" .-_#+~:=0ox", "*", ""}},
    {"rings", "O is a queen", {GROUND "x", "o", ""}},
    {"signs", "a sign is a queen", {" .-_0o", "#@$+", ""}},
    {"numbers", "queens are numbered", {" .-_0", "123456789", ""}},
    {NULL}};

const psat_format psat_queens_formats[] = {
    {{"param", "parameters, as CSPLib or MiniZinc has them"},
     PSAT_SOME_LINES,
     psat_csplib_claims,
     psat_csplib_read,
     psat_csplib_write},
    {{"asp", "ASP facts"}, PSAT_SOME_LINES, psat_asp_claims, psat_asp_read},
    {{"pycsp3", "PyCSP3's JSON"},
     .claims_object = psat_pycsp3_claims,
     .read_object = psat_pycsp3_read},
    {{NULL}}};

enum { MOST_PAIRS = 2 * PSAT_MAX_ORDINARY_SIDE * PSAT_MAX_ORDINARY_SIDE };

psat_status psat_listing_add(psat_listing *listing, psat_listed_pair pair, psat_position position,
                             psat_error *error) {
  if (listing->pairs.count == MOST_PAIRS)
    return psat_fail_at(error, position, "past the limit of %d coordinates", MOST_PAIRS);
  pair.line = position.line;
  pair.column = (uint32_t)position.column;
  return PSAT_PUSH(listing->pairs, pair) ? PSAT_OK : psat_no_memory(error);
}

int psat_diagonal_column(int size, int diagonal, bool rising, int row) {
  return rising ? diagonal - row : row + size - 1 - diagonal;
}

static psat_status set_clue(psat_board *board, int row, int column, uint8_t value,
                            psat_position position, psat_error *error) {
  if (psat_cell(board, row, column) == !value)
    return psat_fail_at(error, position,
                        "row %d, column %d (counted from 1) is given both a queen and a block",
                        row + 1, column + 1);
  psat_set_cell(board, row, column, value);
  return PSAT_OK;
}

static psat_status apply_pair(psat_board *board, psat_listed_pair pair, psat_position position,
                              psat_error *error) {
  const int size = board->width;
  if (pair.type != PSAT_LISTED_DIAGONAL) {
    if (PSAT_MIN(pair.first, pair.second) < pair.base ||
        PSAT_MAX(pair.first, pair.second) >= size + pair.base)
      return psat_fail_at(error, position,
                          "(%d, %d) is off the board, which counts from %d to %d here", pair.first,
                          pair.second, pair.base, size - 1 + pair.base);
    return set_clue(board, pair.first - pair.base, pair.second - pair.base,
                    pair.type == PSAT_LISTED_QUEEN, position, error);
  }
  if (pair.first < 0 || pair.first > 2 * size - 2 || (pair.second != 0 && pair.second != 1))
    return psat_fail_at(error, position,
                        "the diagonal [%d, %d] is off the board: expected [0 to %d, 0 or 1]",
                        pair.first, pair.second, 2 * size - 2);
  for (int row = 0; row < size; row++) {
    const int column = psat_diagonal_column(size, pair.first, pair.second, row);
    if (column >= 0 && column < size)
      PSAT_TRY(set_clue(board, row, column, PSAT_ZERO, position, error));
  }
  return PSAT_OK;
}

static psat_status make_board(const psat_listing *listing, const psat_read_options *options,
                              psat_puzzle *puzzle, psat_error *error) {
  int diagonals = 0;
  int wanted = 0;
  const bool is_limited = psat_setting(&options->settings, "diagonals", &wanted);
  if (!listing->size)
    return psat_fail(error, PSAT_BAD_INPUT, "the size of the board is not given");
  PSAT_TRY(psat_board_init(&puzzle->board, &psat_queens, listing->size, listing->size, error));
  for (size_t i = 0; i < listing->pairs.count; i++) {
    const psat_listed_pair pair = listing->pairs.items[i];
    const psat_position position = {puzzle->position.file, pair.line, pair.column};
    diagonals += pair.type == PSAT_LISTED_DIAGONAL;
    if (diagonals > 4 * PSAT_MAX_SIDE)
      return psat_fail_at(error, position, "more diagonals than any board has");
    if (pair.type != PSAT_LISTED_DIAGONAL || !is_limited || diagonals <= wanted)
      PSAT_TRY(apply_pair(&puzzle->board, pair, position, error));
  }
  if (is_limited && diagonals && diagonals < wanted)
    return psat_fail(error, PSAT_BAD_INPUT, "--diagonals asks for %d, but the file lists %d",
                     wanted, diagonals);
  return PSAT_OK;
}

psat_status psat_listing_finish(psat_listing *listing, psat_status status,
                                const psat_read_options *options, psat_puzzle *puzzle,
                                psat_error *error) {
  if (status == PSAT_OK)
    status = make_board(listing, options, puzzle, error);
  free(listing->pairs.items);
  return status;
}
