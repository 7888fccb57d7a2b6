/* The jobs of a course: setting an assignment, and auditing or marking what is handed in. Each
 * takes its operands from the options, writes for people or as JSON, and gives the exit status. */
#ifndef PSAT_LINUX_GRADING_JOBS_H
#define PSAT_LINUX_GRADING_JOBS_H

#include "linux/sources/archive.h"
#include "linux/sources/submission.h"

psat_status psat_assign_job(const psat_options *given, psat_text *out, psat_error *error);

/* The handling may have got the user's own puzzles. `source` is null for a command. */
psat_status psat_audit_job(psat_handling *handling, const char *source,
                           void (*progress)(const psat_audit *, const psat_board *), psat_text *out,
                           int *code, psat_error *error);

/* `progress` is told of each student who is done. */
psat_status psat_grade_job(const psat_options *given,
                           void (*progress)(size_t done, size_t count, const char *student),
                           psat_text *out, int *code, psat_error *error);

/* Writes the zip that Gradescope takes as an autograder. */
psat_status psat_write_autograder(const char *path, const psat_text *assignment, psat_error *error);

#endif
