/* The outcome of an audit, for people and as JSON. */
#ifndef PSAT_COMMAND_OUTPUT_AUDIT_REPORT_H
#define PSAT_COMMAND_OUTPUT_AUDIT_REPORT_H

#include "command/options.h"
#include "sources/submission.h"

typedef struct audit_report {
  const psat_audit *audit;
  const options *given;
  const psat_submission *submission; /* Both are null for a command. */
  const char *source;
} audit_report;

/* "pass", "fail" or "unknown". */
const char *audit_verdict(const psat_audit *audit);
int audit_exit_code(const psat_audit *audit);
/* What a pass covered, or else what went wrong, in one sentence. */
void audit_write_summary(psat_text *out, const psat_audit *audit);
/* The options that repeat how the program was spoken to. */
void audit_write_protocol(psat_text *out, const audit_report *report);
void audit_write_text(psat_text *out, const audit_report *report);
void audit_put_json(psat_object *object, const audit_report *report);

#endif
