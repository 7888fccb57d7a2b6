/* The outcome of an audit, for people and as JSON. */
#ifndef PSAT_JOBS_OUTPUT_AUDIT_REPORT_H
#define PSAT_JOBS_OUTPUT_AUDIT_REPORT_H

#include "jobs/audit_setup.h"
#include "jobs/options.h"

typedef struct psat_audit_report {
  const psat_audit *audit;
  const psat_options *given;
  const psat_audit_setup *setup;
  const char *source;   /* As a command to try should name it; or null. */
  const char *own_path; /* The same for puzzlesat itself. Without it, no command is shown. */
} psat_audit_report;

/* "pass", "fail" or "unknown". */
const char *psat_audit_verdict(const psat_audit *audit);
int psat_audit_exit_code(const psat_audit *audit);
/* What a pass covered, or else what went wrong, in one sentence. */
void psat_audit_write_summary(psat_text *out, const psat_audit *audit);
/* Whether its score is not to be trusted until a teacher has looked. */
bool psat_audit_needs_review(const psat_audit *audit);

/* The options that state how the solver was reached. */
void psat_audit_write_protocol(psat_text *out, const psat_audit_report *report);

/* The command that asks the case at fault again. */
void psat_audit_write_replay(psat_text *out, const psat_audit_report *report);

/* After "unknown": what to try, and the command for it, if there is one thing that would help. */
void psat_audit_write_next(psat_text *advice, psat_text *command, const psat_audit_report *report);

/* What the solver's answer was taken for. */
void psat_audit_write_reading(psat_text *out, const psat_answer *answer);

/* The start of a stream, fit to be shown. */
void psat_add_start_of(psat_text *out, const psat_text *stream);

/* What a function returned and changed. */
void psat_audit_write_values(psat_text *out, const psat_reply *reply);

/* As Gradescope reads its tests. */
json_t *psat_json_of_groups(const psat_marks *marks);

void psat_audit_write_text(psat_text *out, const psat_audit_report *report);
void psat_audit_put_json(psat_object *object, const psat_audit_report *report);
/* One or the other, as the options say. The record then has the text too, as "report". */
void psat_audit_write(psat_text *out, const psat_audit_report *report);

#endif
