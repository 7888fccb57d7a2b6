/* The puzzles that a job is given. */
#ifndef PSAT_JOBS_PUZZLES_H
#define PSAT_JOBS_PUZZLES_H

#include "formats/reader.h"
#include "jobs/kinds.h"
#include "jobs/options.h"

/* Like psat_reader_next, but refuses a puzzle whose number of stars is in doubt. */
psat_status psat_next_puzzle(psat_reader *reader, const psat_deadline *deadline,
                             psat_puzzle *puzzle, bool *found, psat_error *error);
/* Bad input if the operand holds several. */
psat_status psat_read_one_puzzle(const psat_options *given, const char *operand,
                                 psat_puzzle *puzzle, psat_error *error);

#endif
