/* ASP facts, counted from 1: the size as board(N) or as num(1) to num(N), then block(R,C) and
 * queen(R,C). A second board(N) starts the next puzzle. */
#include "base/scan.h"
#include "puzzles/queens/formats/formats.h"

#include <string.h>

typedef enum predicate { BLOCK, QUEEN, BOARD, NUM, PREDICATES } predicate;

static predicate scan_predicate(const char **cursor) {
  static const struct {
    const char *name;
    predicate meaning;
  } names[] = {{"block", BLOCK}, {"blocked", BLOCK}, {"queen", QUEEN}, {"board", BOARD},
               {"size", BOARD},  {"num", NUM},       {"row", NUM},     {"col", NUM}};
  for (size_t i = 0; i < PSAT_LENGTH(names); i++) {
    const char *at = *cursor;
    if (psat_scan_word(&at, names[i].name) && *psat_skip_blanks(at) == '(') {
      *cursor = psat_skip_blanks(at) + 1;
      return names[i].meaning;
    }
  }
  return PREDICATES;
}

bool psat_asp_claims(psat_lines *lines, bool expected) {
  (void)expected;
  const char *line = psat_skip_blanks(psat_lines_peek(lines, 0));
  return scan_predicate(&line) != PREDICATES && psat_is_digit(*psat_skip_blanks(line));
}

static bool take(const char **cursor, const char *word) {
  *cursor = psat_skip_blanks(*cursor);
  const bool taken = psat_scan_word(cursor, word);
  *cursor = psat_skip_blanks(*cursor);
  return taken;
}

static psat_status read_fact(psat_lines *lines, const char **cursor, psat_listing *listing,
                             psat_error *error) {
  const psat_position start = psat_lines_position(lines, *cursor);
  const predicate meaning = scan_predicate(cursor);
  psat_listed_pair pair = {meaning == QUEEN ? PSAT_LISTED_QUEEN : PSAT_LISTED_BLOCK, .base = 1};
  bool valid = meaning != PREDICATES && take(cursor, "") && psat_scan_int(cursor, &pair.first);
  if (meaning <= QUEEN)
    valid = valid && take(cursor, ",") && psat_scan_int(cursor, &pair.second);
  else if (valid && take(cursor, ".."))
    valid = psat_scan_int(cursor, &pair.first);
  if (!valid || !take(cursor, ")") || !take(cursor, "."))
    return psat_fail_at(error, psat_lines_position(lines, *cursor),
                        "expected a fact such as board(8). num(1). or block(1,2).");
  if (meaning <= QUEEN)
    return psat_listing_add(listing, pair, start, error);
  listing->size = PSAT_MAX(listing->size, pair.first);
  return PSAT_OK;
}

psat_status psat_asp_read(psat_lines *lines, const psat_read_options *options, psat_puzzle *puzzle,
                          psat_error *error) {
  psat_listing listing = {0};
  psat_status status = PSAT_OK;
  bool has_board = false;
  for (const char *at = NULL; (at = psat_lines_peek(lines, 0)); psat_lines_drop(lines)) {
    const char *first = at = psat_skip_blanks(at);
    const bool is_board = scan_predicate(&first) == BOARD;
    if (is_board && has_board)
      break;
    has_board |= is_board;
    while (status == PSAT_OK && *at && !psat_is_one_of(*at, "%#`"))
      status = read_fact(lines, &at, &listing, error);
  }
  return psat_listing_finish(&listing, psat_lines_status(lines, status, error), options, puzzle,
                             error);
}
