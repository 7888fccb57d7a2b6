/* From options, or from an assignment, to an audit. */
#ifndef PSAT_JOBS_AUDIT_SETUP_H
#define PSAT_JOBS_AUDIT_SETUP_H

#include "audit/assignment.h"
#include "jobs/options.h"

/* Those that an assignment settles. */
#define PSAT_RULE_OPTIONS                                                                          \
  " task input sizes min-size max-size odd rectangles clues broken-clues header separator open "   \
  "values none numbering form allow-repeats stars timeout "
#define PSAT_AUDIT_OPTIONS PSAT_RULE_OPTIONS "contract seed no-shrink "

/* The same for all solvers of a class. All zeros at first. Free it even after a failure. */
typedef struct psat_audit_setup {
  psat_request request;
  psat_numbering numbering;
  psat_dialect *dialect;
  const char *assignment; /* Its file; or null. */
  json_t *points;
  psat_case_list cases; /* The user's own, or those that are marked; or none. */
  psat_marks scheme;    /* It has no group unless there are marks. */
} psat_audit_setup;

/* The first operand is a kind, or an assignment: its file, or without a host its text. */
psat_status psat_audit_set_up(psat_audit_setup *setup, const psat_options *given,
                              psat_error *error);

/* Then either of these may follow. An assignment has points of its own. */
psat_status psat_audit_plan_marks(psat_audit_setup *setup, double points, psat_error *error);
psat_status psat_audit_add_puzzle(psat_audit_setup *setup, const psat_puzzle *puzzle,
                                  psat_error *error);

/* Once the marks are planned: the statement, the starters and the samples, as an object of texts by
 * their paths. The caller releases it, even after a failure. */
psat_status psat_make_handout(const psat_audit_setup *setup, json_t **files, psat_error *error);

/* It lacks only its subject. */
psat_audit psat_audit_of(psat_audit_setup *setup, const psat_options *given, psat_error *error);
void psat_audit_setup_free(psat_audit_setup *setup);

#endif
