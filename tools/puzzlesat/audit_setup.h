/* Turning the options of `audit` and `grade` into a request. */
#ifndef PSAT_COMMAND_AUDIT_SETUP_H
#define PSAT_COMMAND_AUDIT_SETUP_H

#include "command/options.h"
#include "sources/submission.h"

#define AUDIT_OPTIONS                                                                              \
  " function type no-sandbox task seed input sizes min-size max-size odd rectangles clues "        \
  "broken-clues header separator "                                                                 \
  "open values none numbering no-shrink "                                                          \
  "form allow-repeats stars timeout "

typedef struct audit_setup {
  psat_audit_request request;
  psat_numbering numbering;
  psat_handling handling;
  psat_words hidden;
} audit_setup;

/* The kind is the first operand. With `has_sources`, they are to be confined. */
psat_status audit_set_up(audit_setup *setup, const options *given, bool has_sources,
                         psat_error *error);
void audit_setup_free(audit_setup *setup);

#endif
