/* Turning the options of `audit` and `grade` into a request. */
#ifndef PSAT_COMMAND_AUDIT_SETUP_H
#define PSAT_COMMAND_AUDIT_SETUP_H

#include "jobs/audit.h"
#include "sources/submission.h"

typedef struct audit_setup {
  psat_audit_setup asked;
  psat_handling handling;
  psat_words hidden;
} audit_setup;

/* The kind is the first operand. With `has_sources`, they are to be confined. */
psat_status audit_set_up(audit_setup *setup, const psat_options *given, bool has_sources,
                         psat_error *error);
void audit_setup_free(audit_setup *setup);

#endif
