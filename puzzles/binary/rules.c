/* The one choice of rules that a binary puzzle has: whether equal lines are allowed. */
#include "base/scan.h"
#include "puzzles/binary/binary.h"

psat_status psat_binary_allow_repeats(psat_board *board, psat_error *error) {
  return psat_board_set_rules(board, "", 0, error);
}

static psat_status parse(psat_board *board, const char **cursor, psat_error *error) {
  return psat_scan_word(cursor, "+repeats") ? psat_binary_allow_repeats(board, error) : PSAT_OK;
}

static void print(psat_text *text, const psat_board *board) {
  psat_text_add(text, psat_binary_allows_repeats(board) ? "+repeats" : "");
}

static void describe(psat_text *text, const psat_board *board) {
  psat_text_add(text, psat_binary_allows_repeats(board) ? "repeats allowed" : "distinct lines");
}

static psat_status crop(psat_board *part, const psat_board *whole, psat_rectangle cut,
                        psat_error *error) {
  (void)whole, (void)cut;
  return psat_binary_allow_repeats(part, error);
}

/* ROWS COLUMNS WRAP DISTINCT */
static psat_status read_header(psat_board *board, const int *numbers, int count,
                               psat_error *error) {
  if (count != 2 || numbers[1] > 1)
    return psat_fail(error, PSAT_BAD_INPUT,
                     "a header is the size, or ROWS COLUMNS WRAP DISTINCT; one of three numbers is "
                     "Star Battle's, whose rows are regions");
  if (numbers[0])
    return psat_fail(error, PSAT_BAD_INPUT,
                     "this header makes lines wrap around, which is another rule than ours");
  return numbers[1] ? PSAT_OK : psat_binary_allow_repeats(board, error);
}

static const psat_relaxation relaxations[] = {
    {"allow-repeats", "it has a solution if equal rows or columns are allowed: try --allow-repeats",
     psat_binary_allows_repeats, psat_binary_allow_repeats},
    {NULL}};

const psat_rule_hooks psat_binary_rules = {parse, print, describe, crop, read_header, relaxations};
