#include "programs/probing.h"

#include <string.h>

enum { OUTPUT_BYTES = 2 << 20 };

static const double FIRST_SECONDS = 4;
static const double LEAST_SECONDS = 1;
static const double SLOWDOWN = 8;

bool psat_may_probe(const psat_contact *contact, int size) {
  return psat_sizes_have(&contact->speaker->protocol.sizes, size) &&
         size % contact->size_step == 0 && size <= contact->probe.kind->max_size;
}

/* A program that takes our mark for an open cell as a value fills in only that value. */
static bool is_filled_in(const psat_board *board, const psat_board *puzzle) {
  bool has[2] = {false, false};
  for (int cell = 0; cell < psat_board_area(board); cell++)
    has[board->cells[cell]] |= puzzle->cells[cell] == PSAT_OPEN;
  return psat_board_extends(board->cells, puzzle) &&
         (has[0] == has[1] || psat_board_area(board) == 1);
}

psat_status psat_probe_rate(psat_contact *contact, psat_rating *rating) {
  const psat_reply *const reply = &contact->reply;
  const psat_counts *const counts = &reply->answer.counts;
  const psat_duty duty = contact->speaker->protocol.duty;
  psat_violation violation;
  *rating = PSAT_NO_ANSWER;
  if (duty == PSAT_ENCODES && contact->rate_formula)
    return contact->rate_formula(contact, rating);
  if (counts->clarity >= PSAT_LONE_COUNT ||
      (psat_reply_denies(reply) && !reply->answer.misfit.status))
    *rating = PSAT_WORDS_ONLY;
  if (reply->unfinished.cells || reply->boards.count)
    *rating = PSAT_SOME_BOARD;
  for (size_t i = 0; i < reply->boards.count && *rating != PSAT_RIGHT; i++) {
    const psat_board board = psat_board_list_at(&reply->boards, i);
    if (psat_check_answer(&reply->puzzle, &board, &violation))
      *rating = PSAT_RIGHT;
    else if (is_filled_in(&board, &reply->puzzle))
      *rating = PSAT_WELL_SHAPED;
  }
  if (!reply->boards.count && (!contact->settled.duty || duty == PSAT_COUNTS) &&
      psat_counts_include(counts, contact->probe.count) && !reply->answer.misfit.status)
    *rating = PSAT_RIGHT;
  return PSAT_OK;
}

psat_status psat_probe_ask(psat_contact *contact, psat_probe_type type, int size, uint64_t seed,
                           psat_rating *rating) {
  psat_protocol *const protocol = &contact->speaker->protocol;
  psat_reply *const reply = &contact->reply;
  const double longest = contact->timeout > 0 ? contact->timeout : FIRST_SECONDS;
  const double seconds =
      contact->startup > 0 ? PSAT_MAX(LEAST_SECONDS, SLOWDOWN * contact->startup) : longest;
  PSAT_TRY(psat_probe_make(&contact->probe, contact->with_clues ? type : PSAT_PROBE_EMPTY, size,
                           seed, contact->error));
  PSAT_TRY(psat_ask(contact->speaker, &contact->probe.puzzle,
                    (psat_patience){PSAT_MIN(seconds, longest), OUTPUT_BYTES}, reply,
                    contact->error));
  contact->runs++;
  if (!contact->settled.duty && contact->rate_formula)
    protocol->duty =
        strstr(psat_text_string(&reply->process.output), "p cnf ") ? PSAT_ENCODES : protocol->duty;
  PSAT_TRY(psat_probe_rate(contact, rating));
  if (*rating < PSAT_WELL_SHAPED)
    return PSAT_OK;
  contact->fails_when_right |= *rating == PSAT_RIGHT && reply->process.code && reply->boards.count;
  contact->startup =
      contact->startup > 0 ? PSAT_MIN(contact->startup, reply->time.wall) : reply->time.wall;
  return contact->probe.count ? psat_note_wording(&contact->wordings, reply, contact->error)
                              : PSAT_OK;
}
