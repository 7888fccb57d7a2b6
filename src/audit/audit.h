/* Auditing a program: contact, then a series of cases until the first fault, which is then shrunk.
 */
#ifndef PSAT_AUDIT_AUDIT_H
#define PSAT_AUDIT_AUDIT_H

#include "audit/examiner.h"
#include "audit/numbering.h"
#include "audit/slips.h"
#include "programs/contact.h"

/* What the user asks for. The same request may serve many programs. */
typedef struct psat_audit_request {
  const psat_kind *kind;
  psat_scope scope;
  uint64_t seed;
  psat_protocol protocol;
  psat_settled settled;
  const psat_numbering *numbering; /* May be null. */
  double timeout;                  /* CPU seconds for each case; 0 for the usual. */
  bool goes_on;                    /* Past the first fault, for a score. */
  uint64_t most_cases;             /* Where each costs a build; or 0. */
  const psat_deadline *deadline;
} psat_audit_request;

/* How the cases of one size have gone. */
typedef struct psat_size_record {
  int size, right, time_outs, refusals;
} psat_size_record;

typedef struct psat_audit {
  psat_exam exam; /* First, as its callbacks find the audit by it. */
  const psat_audit_request *request;
  void (*progress)(const struct psat_audit *audit, const psat_board *puzzle); /* May be null. */
  psat_contact contact;
  bool has_met, has_own_puzzles;
  bool is_by_echo; /* The finding is about a puzzle of the program's own. */
  bool has_enough; /* Ends a series. */

  uint64_t passed, passed_unsolvable;
  psat_sizes covered, declined;
  int most_at_a_size;
  int too_slow_from; /* The size at which the hard cases were given up, or 0. */
  int time_outs;
  double slowest; /* The CPU time of the answers in time, less the start-up. */
  psat_size_record current;
  psat_hash_set asked, right; /* The hashes of the puzzles. */
  psat_testimony testimony;

  psat_finding finding; /* The fault; or else the first thing left open; or none. */
  char aim[200];        /* What the case was made to show. Empty once it is shrunk. */
  char slip[400];       /* What would explain the fault; or empty. */
  psat_finding trial;
} psat_audit;

void psat_audit_init(psat_audit *audit, const psat_audit_request *request, psat_subject *subject,
                     psat_error *error);
/* Forgets all, but for its error and its progress. */
void psat_audit_restart(psat_audit *audit, const psat_audit_request *request,
                        psat_subject *subject);
/* Ends it without contact. The latest attempt stays in the finding. */
void psat_audit_give_up(psat_audit *audit, psat_fault fault, const char *reason);
/* The same, with what a compiler has said. */
void psat_audit_give_up_on_build(psat_audit *audit, const char *log);
psat_status psat_audit_sort(psat_audit *audit, const psat_board *puzzle, psat_sort *sort);
/* After no contact: judges the attempt's answer by the puzzle that it shows, if it shows one. */
psat_status psat_audit_echo(psat_audit *audit);
/* These return PSAT_OK when they find a fault too, or make no contact. The first makes contact for
 * puzzles like this one, or with null for the series, unless it has done so. */
psat_status psat_audit_meet(psat_audit *audit, const psat_board *puzzle);
psat_status psat_audit_series(psat_audit *audit);
/* One of the user's own. */
psat_status psat_audit_puzzle(psat_audit *audit, const psat_board *puzzle, const char *aim);
/* Decides whether a pass has enough behind it, and what may explain a fault. */
psat_status psat_audit_conclude(psat_audit *audit);
/* Looks for a smaller case with the same fault. */
psat_status psat_audit_shrink(psat_audit *audit);
bool psat_audit_is_over(const psat_audit *audit);
void psat_audit_free(psat_audit *audit);

/* For shrink.c. */
psat_status psat_audit_run_series(psat_audit *audit,
                                  psat_status (*ask)(psat_exam *, const psat_board *,
                                                     const char *));
/* Gives the status that ends a series early, which psat_audit_run_series turns into success. */
psat_status psat_audit_end_series(psat_audit *audit);
/* Judges the puzzle into `trial`. With 0 seconds, the program has the whole time limit. */
psat_status psat_audit_try(psat_audit *audit, const psat_board *puzzle, double seconds);
void psat_audit_adopt_trial(psat_audit *audit, const char *aim);

#endif
