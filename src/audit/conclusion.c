/* The end of an audit: whether a pass has enough behind it, and what may explain a fault. */
#include "audit/audit.h"

#include <inttypes.h>

enum { LEAST_SIZES = 3, LEAST_PUZZLES_OF_ONE_SIZE = 20, LARGEST_SMALL = 8 };

/* After an early fault, a slip still needs this many answers to go by. */
enum { WANTED_OBSERVATIONS = 24, LARGEST_OBSERVED = 7 };
static const double OBSERVATION_SECONDS = 0.5;

static bool has_enough(const psat_audit *audit) {
  int sizes = 0;
  for (int size = PSAT_LEAST_CLEAR_SIDE - 1; (size = psat_sizes_next(&audit->covered, size));)
    sizes++;
  return sizes >= LEAST_SIZES || audit->most_at_a_size >= LEAST_PUZZLES_OF_ONE_SIZE;
}

/* The least size that was named and has no right answer; or 0. */
static int find_uncovered(const psat_audit *audit) {
  const psat_exam *const exam = &audit->own_cases.exam;
  for (int size = 0; (size = psat_sizes_next(&audit->session.request->scope.sizes, size));)
    if (size <= exam->kind->max_size && exam->kind->examiner->admits(&exam->scope, size, size) &&
        !psat_sizes_have(&audit->covered, size))
      return size;
  return 0;
}

static void weigh_coverage(psat_audit *audit) {
  const bool are_named = audit->session.request->scope.are_sizes_named;
  const int uncovered = are_named ? find_uncovered(audit) : 0;
  psat_text covered = {0};
  char lack[160];
  if (are_named ? !uncovered && audit->passed : has_enough(audit))
    return;
  psat_sizes_write(&covered, &audit->covered, false);
  if (uncovered)
    psat_print_to(lack, sizeof lack, "size %d was asked for, and has no answer%s", uncovered,
                  audit->hard_until ? " in time" : "");
  else
    psat_print_to(lack, sizeof lack,
                  "a pass needs %d sizes above 3, or %d puzzles of one size above 4", LEAST_SIZES,
                  LEAST_PUZZLES_OF_ONE_SIZE);
  psat_finding_free(&audit->finding);
  psat_finding_set(&audit->finding,
                   uncovered && audit->hard_until ? PSAT_FAULT_TIME_OUT : PSAT_FAULT_TOO_FEW_CASES,
                   "the solver is right on %" PRIu64 " case%s%s%s, but %s", audit->passed,
                   audit->passed == 1 ? "" : "s", audit->passed ? " of size " : "",
                   psat_text_string(&covered), lack);
  audit->passed_before = audit->passed;
  if (audit->passed)
    psat_print_to(audit->session.next, sizeof audit->session.next, "--sizes %s",
                  psat_text_string(&covered));
  psat_text_free(&covered);
}

static psat_status find_slip(psat_audit *audit) {
  const psat_program_task task = audit->session.connection.format.task;
  const psat_case *each = NULL;
  for (int i = 0; i < audit->session.sample_count; i++) {
    PSAT_TRY(psat_judge_sample(&audit->session, &audit->session.samples[i], &audit->trial));
    psat_observe(&audit->seen, &audit->session.samples[i].reply.puzzle, &audit->trial, task);
  }
  for (size_t i = audit->outcomes.count;
       audit->seen.count < WANTED_OBSERVATIONS && !audit->cases->is_own; i++) {
    PSAT_TRY(psat_case_at(audit->cases, i, &each));
    if (!each || each->puzzle.height > LARGEST_OBSERVED ||
        audit->trial.fault == PSAT_FAULT_TIME_OUT ||
        audit->session.connection.entry == PSAT_BY_CHANGE)
      break;
    if (!psat_is_easy(each, task) || !psat_is_conveyed(&audit->session, &each->puzzle))
      continue;
    PSAT_TRY(psat_audit_try(audit, &each->puzzle, OBSERVATION_SECONDS));
    psat_observe(&audit->seen, &each->puzzle, &audit->trial, task);
  }
  psat_name_slips(&audit->seen, task, audit->slip, sizeof audit->slip);
  return PSAT_OK;
}

psat_status psat_audit_conclude(psat_audit *audit) {
  const psat_finding *const finding = &audit->finding;
  const int size = finding->reply.puzzle.height;
  const bool is_required = audit->cases->is_own || audit->session.request->stated.sizes;
  /* To be too slow for a large board is a limit. To hang on a small one is not. */
  if (finding->fault == PSAT_FAULT_TIME_OUT && size > LARGEST_SMALL && !is_required) {
    const psat_sizes covered = audit->covered;
    for (int larger = size; larger <= PSAT_MAX_ORDINARY_SIDE; larger++)
      psat_sizes_set(&audit->covered, larger, false);
    audit->slow_size = has_enough(audit) ? size : 0;
    audit->covered = audit->slow_size ? audit->covered : covered;
  }
  if (audit->slow_size)
    psat_finding_free(&audit->finding);
  if (!finding->fault && !audit->cases->is_own)
    weigh_coverage(audit);
  return psat_is_failure(finding->fault) && finding->answer.type <= PSAT_SAYS_NONE
             ? find_slip(audit)
             : PSAT_OK;
}
