/* The outcome of an audit, for people and as JSON. */
#ifndef PSAT_JOBS_OUTPUT_AUDIT_REPORT_H
#define PSAT_JOBS_OUTPUT_AUDIT_REPORT_H

#include "jobs/options.h"
#include "reach/reach.h"

typedef struct psat_audit_report {
  const psat_audit *audit;
  const psat_options *given;
  const psat_reach *reach; /* Both are null unless it is of a source. */
  const char *source;
} psat_audit_report;

/* "pass", "fail" or "unknown". */
const char *psat_audit_verdict(const psat_audit *audit);
int psat_audit_exit_code(const psat_audit *audit);
/* What a pass covered, or else what went wrong, in one sentence. */
void psat_audit_write_summary(psat_text *out, const psat_audit *audit);
/* The options that repeat how the program was spoken to. */
void psat_audit_write_protocol(psat_text *out, const psat_audit_report *report);
void psat_audit_write_text(psat_text *out, const psat_audit_report *report);
void psat_audit_put_json(psat_object *object, const psat_audit_report *report);
/* One or the other, as the options say. The record then has the text too, as "report". */
void psat_audit_write(psat_text *out, const psat_audit_report *report);

#endif
