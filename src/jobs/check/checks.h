/* The things that `check` can check. All but a proof are of the turn's puzzle. */
#ifndef PSAT_JOBS_CHECK_CHECKS_H
#define PSAT_JOBS_CHECK_CHECKS_H

#include "jobs/jobs.h"

psat_job_function psat_check_answer_job, psat_check_formula_job, psat_check_trace_job,
    psat_check_proof_job;

#endif
