/* From options to an audit, and from contact to a verdict. */
#ifndef PSAT_JOBS_AUDIT_H
#define PSAT_JOBS_AUDIT_H

#include "audit/audit.h"
#include "jobs/options.h"

#define PSAT_AUDIT_OPTIONS                                                                         \
  " task seed input sizes min-size max-size odd rectangles clues broken-clues header "             \
  "separator open values none numbering no-shrink form allow-repeats stars timeout "

typedef struct psat_audit_setup {
  psat_audit_request request;
  psat_numbering numbering;
} psat_audit_setup;

psat_status psat_audit_set_up(psat_audit_setup *setup, const psat_options *given, const char *kind,
                              psat_error *error);
/* Asks the series, unless it was given puzzles of the user's own. Then concludes, and shrinks. */
psat_status psat_audit_finish(psat_audit *audit, const psat_options *given);

#endif
