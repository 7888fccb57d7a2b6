#include "audit/slips.h"

#include "audit/examiner.h"

#include <string.h>

enum { MOST_NODES = 400000, LEAST_AGREED = 4, MOST_NAMED = 2 };

static uint64_t found_in(const psat_answer *answer, psat_duty duty) {
  const uint64_t found = answer->saying == PSAT_SAYS_NONE ? 0
                         : answer->boards.count           ? answer->boards.count
                                                          : answer->total;
  return duty == PSAT_SOLVES ? found > 0 : found;
}

void psat_testimony_add(psat_testimony *testimony, const psat_board *puzzle,
                        const psat_answer *answer, psat_duty duty) {
  psat_error ignored;
  if (answer->saying <= PSAT_SAYS_NONE && testimony->count < PSAT_MOST_TESTIMONY &&
      psat_board_copy(&testimony->puzzles[testimony->count], puzzle, &ignored) == PSAT_OK)
    testimony->found[testimony->count++] = found_in(answer, duty);
}

void psat_testimony_free(psat_testimony *testimony) {
  while (testimony->count)
    psat_board_free(&testimony->puzzles[--testimony->count]);
}

/* 1 if the slipped search finds as many, -1 if not, and 0 if it takes too long to tell. */
static int agreement(const psat_slip *slip, const psat_board *puzzle, psat_duty duty,
                     uint64_t found) {
  psat_slipped_search search = {puzzle, slip->flags, duty == PSAT_SOLVES ? 1 : found + 1, 0,
                                MOST_NODES};
  puzzle->kind->examiner->search_with_slip(&search);
  return search.nodes_left <= 0 ? 0 : search.count == found ? 1 : -1;
}

static bool fits(const psat_slip *slip, const psat_testimony *testimony, psat_duty duty) {
  int agreed = 0;
  for (int i = 0; i < testimony->count; i++) {
    const int verdict = agreement(slip, &testimony->puzzles[i], duty, testimony->found[i]);
    if (verdict < 0)
      return false;
    agreed += verdict;
  }
  return agreed >= LEAST_AGREED;
}

void psat_name_slips(const psat_testimony *testimony, const psat_finding *finding, psat_duty duty,
                     char *text, size_t size) {
  const psat_board *const puzzle = &finding->reply.puzzle;
  const uint64_t found = found_in(&finding->answer, duty);
  const uint64_t truth = duty == PSAT_SOLVES ? finding->is_solvable : finding->expected_count;
  const char *last = "";
  *text = '\0';
  int named = 0;
  for (const psat_slip *slip = puzzle->kind->examiner->slips; slip->text && named < MOST_NAMED;
       slip++)
    if (strcmp(slip->text, last) != 0 &&
        (found != truth || (duty != PSAT_SOLVES && !finding->is_counted)) &&
        agreement(slip, puzzle, duty, found) > 0 && fits(slip, testimony, duty)) {
      psat_print_to(text + strlen(text), size - strlen(text), "%s%s", named++ ? "; or " : "",
                    slip->text);
      last = slip->text;
    }
}
