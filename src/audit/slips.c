#include "audit/slips.h"

#include "audit/cases/examiner.h"

#include <string.h>

enum { MOST_NODES = 400000, LEAST_AGREED = 4 };

void psat_observe(psat_observations *seen, const psat_board *puzzle, const psat_finding *finding,
                  psat_program_task task) {
  const psat_answer *const answer = &finding->answer;
  /* For one solution, only whether it found any is compared. So a wrong board tells only where
   * there is none. */
  const bool tells =
      psat_is_failure(finding->fault) &&
      (task != PSAT_SOLVES || !finding->is_solvable || answer->type == PSAT_SAYS_NONE);
  const uint64_t found = answer->type == PSAT_SAYS_NONE             ? 0
                         : answer->has_total && task == PSAT_COUNTS ? answer->total
                                                                    : answer->boards.count;
  if (answer->type > PSAT_SAYS_NONE ||
      seen->count >= PSAT_MOST_OBSERVATIONS - (!tells || seen->has_fault) ||
      psat_board_copy(&seen->puzzles[seen->count], puzzle, &(psat_error){0}) != PSAT_OK)
    return;
  seen->found[seen->count++] = task == PSAT_SOLVES ? found > 0 : found;
  seen->has_fault |= tells;
  if (finding->fault && finding->fault <= PSAT_FAULT_INCOMPLETE)
    seen->rule = finding->violation.rule;
}

void psat_observations_free(psat_observations *seen) {
  while (seen->count)
    psat_board_free(&seen->puzzles[--seen->count]);
}

/* A search that takes too long to tell counts neither for nor against. */
static bool fits(const psat_slip *slip, const psat_observations *seen, psat_program_task task) {
  int agreed = 0;
  if (seen->rule && !(slip->rules && psat_is_listed(slip->rules, seen->rule)))
    return false;
  for (int i = seen->count; i--;) {
    psat_slipped_search search = {&seen->puzzles[i], slip->flags,
                                  task == PSAT_SOLVES ? 1 : seen->found[i] + 1, 0, MOST_NODES};
    search.puzzle->kind->examiner->search_with_slip(&search);
    if (search.nodes_left > 0 && search.count != seen->found[i])
      return false;
    agreed += search.nodes_left > 0;
  }
  return agreed >= LEAST_AGREED;
}

void psat_name_slips(const psat_observations *seen, psat_program_task task, char *text,
                     size_t size) {
  const char *last = "";
  int named = 0;
  *text = '\0';
  if (!seen->has_fault)
    return;
  for (const psat_slip *slip = seen->puzzles->kind->examiner->slips;
       slip->text && named < PSAT_MOST_SLIPS; slip++)
    if (strcmp(slip->text, last) != 0 && fits(slip, seen, task)) {
      psat_print_to(text + strlen(text), size - strlen(text), "%s%s", named++ ? "; or " : "",
                    slip->text);
      last = slip->text;
    }
}
