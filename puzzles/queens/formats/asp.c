/* ASP facts, counted from 1: the size as board(N) or num(1..N), then block(R,C) and queen(R,C). A
 * second board(N) starts the next puzzle. */
#include "formats/structured/facts.h"
#include "puzzles/queens/formats/formats.h"

#define BLOCKS "block|blocked"
#define BOARDS "board|size"
#define SIZES BOARDS "|num|row|col"

typedef struct parser {
  psat_facts facts; /* First, so that it leads to the rest. */
  psat_listing listing;
} parser;

bool psat_asp_claims(psat_lines *lines, size_t ahead, bool expected) {
  (void)expected;
  return psat_facts_claim(lines, ahead, BLOCKS "|queen|" SIZES, true);
}

/* One fact may pool several, as in block(1,2; 3,4). */
static bool read_fact(psat_facts *facts, psat_position start) {
  psat_listing *const listing = &((parser *)facts)->listing;
  const bool is_queen = psat_facts_take_predicate(facts, "queen");
  const bool is_square = is_queen || psat_facts_take_predicate(facts, BLOCKS);
  if (!is_square && !psat_facts_take_predicate(facts, SIZES))
    return false;
  do {
    psat_listed_pair pair = {is_queen ? PSAT_LISTED_QUEEN : PSAT_LISTED_BLOCK, .base = 1};
    if (!psat_facts_take_number(facts, &pair.first) ||
        (is_square ? !psat_facts_take(facts, ",") || !psat_facts_take_number(facts, &pair.second)
                   : psat_facts_take(facts, "..") && !psat_facts_take_number(facts, &pair.first)))
      return false;
    if (is_square)
      facts->status = psat_listing_add(listing, pair, start, facts->error);
    else
      listing->size = PSAT_MAX(listing->size, pair.first);
  } while (facts->status == PSAT_OK && psat_facts_take(facts, ";"));
  return psat_facts_take(facts, ")");
}

psat_status psat_asp_read(psat_lines *lines, const psat_read_options *options, psat_puzzle *puzzle,
                          psat_error *error) {
  parser self = {{lines, error, BOARDS, read_fact, "board(8). num(1..8). or block(1,2)."}};
  const psat_status status = psat_facts_read(&self.facts);
  if (!self.listing.size)
    self.listing.size = psat_facts_constant(&self.facts, "n");
  return psat_listing_finish(&self.listing, status, options, puzzle, error);
}
