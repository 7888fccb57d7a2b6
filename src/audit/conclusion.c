/* The end of an audit: whether a pass has enough behind it, and what may explain a fault. */
#include "audit/audit.h"

#include <inttypes.h>
#include <string.h>

enum { LEAST_SIZES = 3, LEAST_PUZZLES_OF_ONE_SIZE = 20 };

static int count_middling(const psat_sizes *sizes) {
  int count = 0;
  for (int size = PSAT_LEAST_MIDDLING_SIDE - 1; (size = psat_sizes_next(sizes, size));)
    count++;
  return count;
}

/* The least size that was named and has no right answer; or 0. */
static int find_uncovered(const psat_audit *audit) {
  for (int size = 0; (size = psat_sizes_next(&audit->request->scope.sizes, size));)
    if (size <= audit->exam.kind->max_size && psat_exam_admits(&audit->exam, size, size) &&
        !psat_sizes_have(&audit->covered, size))
      return size;
  return 0;
}

static void leave_open(psat_audit *audit, psat_fault fault, const char *reason) {
  psat_text covered = {0};
  psat_sizes_write(&covered, &audit->covered, true);
  psat_finding_free(&audit->finding);
  audit->finding = (psat_finding){.violation.rule = ""};
  if (audit->passed)
    psat_finding_set(&audit->finding, fault, "it is right on %" PRIu64 " case%s of size %s, but %s",
                     audit->passed, audit->passed == 1 ? "" : "s", psat_text_string(&covered),
                     reason);
  else
    psat_finding_set(&audit->finding, fault, "it has answered no case: %s", reason);
  psat_text_free(&covered);
}

static void weigh_coverage(psat_audit *audit) {
  const psat_knowledge *const known = &audit->contact.known;
  const int uncovered = audit->exam.scope.are_sizes_named ? find_uncovered(audit) : 0;
  char reason[300];
  if (uncovered) {
    psat_print_to(reason, sizeof reason, "size %d was asked for, and has no answer%s", uncovered,
                  audit->too_slow_from ? " in time" : "");
    leave_open(audit, audit->too_slow_from ? PSAT_FAULT_TIME_OUT : PSAT_FAULT_TOO_FEW_CASES,
               reason);
  } else if (known->troubled_size) {
    psat_print_to(
        reason, sizeof reason,
        "on size %d it crashes or is wrong; if it is not meant for other sizes, give --sizes",
        known->troubled_size);
    leave_open(audit, PSAT_FAULT_TOO_FEW_CASES, reason);
  } else if (!audit->passed ||
             (!audit->exam.scope.are_sizes_named && count_middling(&audit->covered) < LEAST_SIZES &&
              audit->most_at_a_size < LEAST_PUZZLES_OF_ONE_SIZE)) {
    psat_print_to(
        reason, sizeof reason,
        "%sa pass needs %d sizes above 3, or %d puzzles of one size; if that is all that it is "
        "meant for, give --sizes",
        known->protocol.delivery == PSAT_BY_NOTHING ? "it ignores its input, and " : "",
        LEAST_SIZES, LEAST_PUZZLES_OF_ONE_SIZE);
    leave_open(audit, PSAT_FAULT_TOO_FEW_CASES, reason);
  }
}

static psat_status find_slip(psat_audit *audit) {
  const psat_contact *const contact = &audit->contact;
  psat_answer answer = {0};
  psat_status status = PSAT_OK;
  for (int i = 0; i < contact->sample_count && status == PSAT_OK; i++) {
    status = psat_read_reply(&answer, &contact->samples[i].reply, &contact->known.habits,
                             contact->error);
    psat_testimony_add(&audit->testimony, &contact->samples[i].reply.puzzle, &answer,
                       contact->known.protocol.duty);
  }
  psat_answer_free(&answer);
  psat_name_slips(&audit->testimony, &audit->finding, contact->known.protocol.duty, audit->slip,
                  sizeof audit->slip);
  return status;
}

psat_status psat_audit_conclude(psat_audit *audit) {
  psat_finding *const finding = &audit->finding;
  const psat_knowledge *const known = &audit->contact.known;
  const bool is_named = audit->has_own_puzzles || audit->request->settled.sizes;
  const bool may_count = finding->fault == PSAT_FAULT_UNREADABLE &&
                         finding->answer.role == PSAT_MAY_BE_TOTAL && finding->is_counted &&
                         finding->answer.total != finding->expected_count;
  if (!audit->contact.is_made)
    return PSAT_OK;
  if (!finding->fault && !audit->has_own_puzzles)
    weigh_coverage(audit);
  if (psat_is_accusation(finding->fault) && known->protocol.delivery == PSAT_BY_NOTHING &&
      !is_named)
    psat_finding_set(
        finding, PSAT_FAULT_TOO_FEW_CASES,
        "it ignores its input, so we cannot be sure what it means to show; if it is meant for "
        "size %d, give --sizes, and then %s",
        finding->reply.puzzle.height, finding->message);
  if (known->protocol.duty != PSAT_ENCODES &&
      (may_count || finding->fault == PSAT_FAULT_COUNT || finding->fault == PSAT_FAULT_MISSED ||
       finding->fault == PSAT_FAULT_FALSE_UNSOLVABLE))
    PSAT_TRY(find_slip(audit));
  /* A number that a slip explains on every case is a count. */
  if (may_count && *audit->slip)
    psat_finding_set(finding, PSAT_FAULT_COUNT,
                     "the answer counts %" PRIu64 ", but the number of solutions is %" PRIu64,
                     finding->answer.total, finding->expected_count);
  return PSAT_OK;
}
