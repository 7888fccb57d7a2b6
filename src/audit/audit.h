/* Auditing a solver: connect once, judge the cases in order, and conclude. */
#ifndef PSAT_AUDIT_AUDIT_H
#define PSAT_AUDIT_AUDIT_H

#include "audit/connect/connect.h"
#include "audit/slips.h"

/* What came of one case. */
typedef enum psat_case_result {
  PSAT_NOT_ASKED, /* It is no part of this solver's audit. */
  PSAT_TOO_SLOW,
  PSAT_NOT_SOLVED,
  PSAT_FILLED_IN, /* A whole board that keeps the clues, but is no solution; or too high a count. */
  PSAT_ONE_RULE_OFF, /* Such a board that breaks only one of the rules. */
  PSAT_RIGHT
} psat_case_result;

/* Set the session's first three fields, and any of the next five; the rest starts as zeros. */
typedef struct psat_audit {
  psat_session session;
  psat_case_list *cases; /* The user's own, or a class's. If null, it makes its own. */
  bool goes_on;          /* Past the first fault, for a score. */
  bool is_assigned;      /* Then it gets only the cases that are marked. */
  bool shrinks;
  void (*progress)(const struct psat_audit *audit, const psat_board *puzzle, const void *context);
  const void *context;

  psat_case_list own_cases;
  psat_scope scope;             /* As the connection narrows it. */
  PSAT_ARRAY(uint8_t) outcomes; /* For each case that was reached. */
  uint64_t passed, passed_unsolvable;
  uint64_t passed_before; /* The finding. */
  psat_sizes covered, declined;
  int most_at_a_size;
  int hard_until; /* The size from which the hard cases were left out; or 0. */
  int slow_size;  /* That of the time-out which ended a pass; or 0. */
  psat_observations seen;
  psat_finding finding; /* The first fault; or else the first thing left open; or none. */
  psat_finding trial;
  char aim[200];  /* Why that case was chosen. Empty once it is shrunk. */
  char slip[400]; /* These three explain the fault; or are empty. */
  char crash_place[400], sanitizer[400];
} psat_audit;

/* PSAT_OK whatever the verdict. */
psat_status psat_audit_run(psat_audit *audit);

/* Ends an audit that could not begin. */
void psat_audit_refuse(psat_audit *audit, psat_fault fault, const char *reason);
void psat_audit_free(psat_audit *audit);

/* The list that an audit of this request would make for itself. */
psat_case_list psat_cases_for(const psat_request *request, psat_scope scope, psat_error *error);

/* Judges the puzzle into `trial`. With 0 seconds, the solver has the whole time limit. */
psat_status psat_audit_try(psat_audit *audit, const psat_board *puzzle, double seconds);
void psat_audit_adopt_trial(psat_audit *audit, const char *aim);

/* Decides whether a pass has enough behind it, and what may explain a fault. */
psat_status psat_audit_conclude(psat_audit *audit);

/* Looks for a smaller case with the same fault. */
psat_status psat_audit_shrink(psat_audit *audit);

enum { PSAT_MOST_GROUPS = 16, PSAT_LONGEST_GROUP_NAME = 40 };

/* The name of the group in which a case is marked. */
void psat_name_group(const psat_case *each, char name[PSAT_LONGEST_GROUP_NAME]);

#endif
