#include "formats/offers.h"

#include "base/scan.h"

#include <string.h>

enum { LARGEST_OFFER = 9 };

static const char JOINERS[] = " \t-_:=\"'(";

static psat_offers offer_at(const char *text, const char *digit) {
  const bool is_alone = (digit == text || !psat_is_word_part(digit[-1]) || digit[-1] == '_') &&
                        !psat_is_digit(digit[1]) && psat_lower(digit[1]) != 'x';
  return is_alone && psat_is_one_of(*digit, "123456789") ? 1U << (unsigned)(*digit - '0') : 0;
}

/* Before `start`, or after the word that goes on from there. */
static psat_offers offers_around(const char *text, const char *start) {
  const char *before = start;
  const char *after = start + 1;
  while (before > text && psat_is_one_of(before[-1], JOINERS))
    before--;
  while (psat_is_letter(*after) || *after == '_')
    after++;
  after += strspn(after, JOINERS);
  return (before > text ? offer_at(text, before - 1) : 0) |
         (*start != '*' && *after ? offer_at(text, after) : 0);
}

psat_offers psat_offers_in(const char *text, psat_kinds kinds) {
  psat_offers offers = 0;
  for (; *kinds; kinds++) {
    const char *const name = psat_hooks_of(*kinds)->header_setting;
    for (const char *at = text; name && *at; at++)
      if (*at == '*' || strncasecmp(at, name, strlen(name) - 1) == 0) /* In the singular too. */
        offers |= offers_around(text, at);
  }
  return offers;
}

static psat_status set_number(psat_board *board, int number, psat_error *error) {
  psat_settings settings = {0};
  psat_settings_put(&settings, board->kind->rules->header_setting, number);
  return psat_relax(board, &settings, error);
}

psat_status psat_settle_offers(psat_puzzle *puzzle, psat_offers offers,
                               const psat_deadline *deadline, psat_error *error) {
  psat_board *const board = &puzzle->board;
  const psat_rule_hooks *const hooks = psat_hooks_of(board->kind);
  const int own = hooks->header_setting ? hooks->header_number(board) : 0;
  int chosen = 0;
  int unique = 0;
  if (own != 1 || offers >> 2U == 0) /* Any other was stated. */
    return PSAT_OK;
  for (int number = 1; number <= LARGEST_OFFER; number++) {
    psat_search search = {.puzzle = board, .limit = 2, .deadline = deadline, .error = error};
    if ((number != own && !(offers >> (unsigned)number & 1U)) ||
        set_number(board, number, error) != PSAT_OK)
      continue;
    psat_find_backtracker(board->kind, "native")->search(&search);
    PSAT_TRY(search.status);
    chosen = search.count == 1 ? number : chosen;
    unique += search.count == 1;
  }
  if (unique != 1)
    return psat_fail_at(error, puzzle->position,
                        "the file has a number that may be the %s in each row, and no one reading "
                        "has exactly one solution; give --%s",
                        hooks->header_setting, hooks->header_setting);
  psat_print_to(puzzle->doubt, sizeof puzzle->doubt,
                "read with --%s %d: of the numbers that the file offers, only that gives exactly "
                "one solution",
                hooks->header_setting, chosen);
  return set_number(board, chosen, error);
}
