/* Why a puzzle has no solution. */
#ifndef PSAT_ENGINES_EXPLAIN_H
#define PSAT_ENGINES_EXPLAIN_H

#include "engines/run.h"

/* Replaces `core` with the job's puzzle, which must be unsolvable, stripped to clues that conflict.
 * On PSAT_OK none of them can be spared. After a limit they still conflict, but some may be. */
psat_status psat_find_conflict(const psat_engine *engine, const psat_job *job, psat_board *core,
                               psat_error *error);

/* A bit for each row of the kind's rules. */
typedef uint32_t psat_rule_set;

/* The rules that leave the conflict no solution; none if that takes too long a search to show. */
psat_rule_set psat_rules_to_blame(const psat_board *conflict);

/* The hint of a relaxation under which the unsolvable puzzle was shown, in a moment, to have a
 * solution; or null. */
const char *psat_hint_at_relaxation(const psat_board *puzzle, const psat_deadline *deadline);

#endif
