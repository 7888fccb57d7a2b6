/* Turning the options of `audit` and `grade` into an audit. */
#ifndef PSAT_COMMAND_AUDIT_SETUP_H
#define PSAT_COMMAND_AUDIT_SETUP_H

#include "audit/audit.h"
#include "command/options.h"

#define AUDIT_OPTIONS                                                                              \
  " task seed input sizes min-size max-size odd rectangles clues broken-clues header separator "   \
  "open values none skip-first skip-last copies bare-total ignore-misfits numbering no-shrink "    \
  "form allow-repeats stars timeout "

/* The kind is the first operand. `numbering` and `error` must outlive the audit. */
psat_status audit_set_up(psat_audit *audit, const options *given, psat_numbering *numbering,
                         psat_error *error);

#endif
