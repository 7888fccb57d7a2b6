/* Auditing a program: contact, then a series of cases until the first fault, which is then shrunk.
 */
#ifndef PSAT_AUDIT_AUDIT_H
#define PSAT_AUDIT_AUDIT_H

#include "audit/examiner.h"
#include "audit/verdict.h"
#include "programs/contact.h"

/* Fill in the fields above the blank line; the rest starts as zeros. */
typedef struct psat_audit {
  psat_exam exam; /* First, as its callbacks find the audit by it. They are set here. */
  psat_speaker speaker;
  psat_settled settled;
  const psat_numbering *numbering; /* May be null, like `progress`. */
  double timeout;                  /* For each case; 0 for the usual. */
  void (*progress)(const struct psat_audit *audit, const psat_board *puzzle);

  psat_contact contact;
  bool is_in_contact; /* Or the user has vouched for the protocol. */
  uint64_t passed, passed_unsolvable;
  psat_sizes covered, declined;
  int too_slow_from; /* The size at which the hard cases were given up, or 0. */
  int time_outs, time_outs_at_size, size;
  double slowest;       /* Of the answers in time. */
  psat_finding finding; /* The fault; or else the first time-out; or none. */
  char aim[200];        /* What the case was made to show. Empty once it is shrunk. */
  psat_finding trial;
} psat_audit;

/* These return PSAT_OK when they find a fault too, or make no contact. */
psat_status psat_audit_begin(psat_audit *audit);
psat_status psat_audit_series(psat_audit *audit);
/* One of the user's own. An answer to it counts as contact. */
psat_status psat_audit_puzzle(psat_audit *audit, const psat_board *puzzle, const char *aim);
/* Looks for a smaller case with the same fault. With `search_series`, also among the usual cases.
 */
psat_status psat_audit_shrink(psat_audit *audit, bool search_series);
bool psat_audit_is_over(const psat_audit *audit);
void psat_audit_free(psat_audit *audit);

/* For shrink.c. A series is ended by a status that no real failure has here. */
#define PSAT_ENOUGH PSAT_ENGINE_FAULT
psat_status psat_audit_run_series(psat_audit *audit,
                                  psat_status (*ask)(psat_exam *, const psat_board *,
                                                     const char *));
/* Judges the puzzle into `trial`. With 0 seconds, the program has the whole time limit. */
psat_status psat_audit_try(psat_audit *audit, const psat_board *puzzle, double seconds);
void psat_audit_adopt_trial(psat_audit *audit, const char *aim);

#endif
