/* Auditing a program: a series of cases, until the first fault, which is then shrunk. */
#ifndef PSAT_AUDIT_AUDIT_H
#define PSAT_AUDIT_AUDIT_H

#include "audit/candidate.h"
#include "audit/examiner.h"

/* Fill in `exam` (but for `ask`), `candidate` and any callback; the rest starts as zeros. */
typedef struct psat_audit {
  psat_exam exam; /* First, as its callback finds the audit by it. */
  psat_candidate candidate;
  void (*progress)(void *context, const psat_board *puzzle);
  void *context;

  uint64_t passed;
  int time_outs;
  int largest_side;
  psat_finding finding; /* The fault; or else the first time-out; or none. */
  char aim[200];        /* What the case was made to show. Empty once it is shrunk. */
  psat_finding trial;

} psat_audit;

bool psat_audit_is_over(const psat_audit *audit);
/* These return PSAT_OK when they find a fault too. */
psat_status psat_audit_series(psat_audit *audit);
psat_status psat_audit_puzzle(psat_audit *audit, const psat_board *puzzle, const char *aim);
/* Looks for a smaller case with the same fault. With `search_series`, also among the usual cases.
 */
psat_status psat_audit_shrink(psat_audit *audit, bool search_series);
void psat_audit_free(psat_audit *audit);

#endif
