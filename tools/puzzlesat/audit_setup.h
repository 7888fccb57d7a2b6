/* Turning the options of `audit` and `grade` into a request. */
#ifndef PSAT_COMMAND_AUDIT_SETUP_H
#define PSAT_COMMAND_AUDIT_SETUP_H

#include "audit/audit.h"
#include "command/options.h"

#define AUDIT_OPTIONS                                                                              \
  " task seed input sizes min-size max-size odd rectangles clues broken-clues header separator "   \
  "open values none numbering no-shrink "                                                          \
  "form allow-repeats stars timeout "

/* The kind is the first operand. `numbering` must outlive the request. */
psat_status audit_set_up(psat_audit_request *request, const options *given,
                         psat_numbering *numbering, psat_error *error);

#endif
