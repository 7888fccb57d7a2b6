/* Finding the way in to one source file: as a program, by a function, or by changing a literal. */
#ifndef PSAT_REACH_REACH_H
#define PSAT_REACH_REACH_H

#include "audit/audit.h"
#include "reach/runner.h"

/* Set the first four; the rest starts as zeros. */
typedef struct psat_reach {
  psat_audit *audit;
  const psat_audit_request *asked;
  const char *function; /* The one to call; or null. */
  psat_script *script;

  psat_audit_request request; /* As the way in narrows it. */
  psat_runner runner;
  psat_functions functions;
  char how[400];         /* In words; or empty. */
  char crash_place[400]; /* These two explain a fault; or are empty. */
  char sanitizer[400];
} psat_reach;

/* Leaves the audit in contact for puzzles like this one, which may be null; or else with a finding
 * that says why not. */
psat_status psat_reach_source(psat_reach *reach, const psat_board *puzzle);
/* Once the audit has its finding. */
void psat_reach_explain(psat_reach *reach);
/* The function that was called; or null. */
const char *psat_reach_function(const psat_reach *reach);
void psat_reach_close(psat_reach *reach);

#endif
