/* Comparing a program's output with what the checker and the SAT solver say. */
#ifndef PSAT_AUDIT_VERDICT_H
#define PSAT_AUDIT_VERDICT_H

#include "audit/candidate.h"
#include "io/input.h"

/* Fills in the finding, whose puzzle is set. */
psat_status psat_judge_output(const psat_source *output, double timeout, psat_task task,
                              psat_finding *finding, psat_error *error);

#endif
