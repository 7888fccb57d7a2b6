/* The jobs of a course: setting an assignment, and auditing or marking what is handed in. */
#ifndef PSAT_LINUX_GRADING_JOBS_H
#define PSAT_LINUX_GRADING_JOBS_H

#include "jobs/jobs.h"
#include "linux/sources/archive.h"
#include "linux/sources/submission.h"

psat_job_function psat_assign_job, psat_audit_source_job, psat_grade_job;

/* Writes the zip that Gradescope takes as an autograder. */
psat_status psat_write_autograder(const char *path, const psat_text *assignment, psat_error *error);

#endif
