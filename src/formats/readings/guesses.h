/* What a file leaves open: whether its cells count from 0 or 1, which of two numbers is the row,
 * and whether a number beside the puzzle is the stars or only a difficulty. A guess is taken only
 * if it alone gives exactly one solution, and the output then says so. */
#ifndef PSAT_FORMATS_READINGS_GUESSES_H
#define PSAT_FORMATS_READINGS_GUESSES_H

#include "formats/readings/readings.h"

/* Bit N is set if the entries may count from N. */
unsigned psat_possible_bases(const psat_patch *patch);
/* The puzzle's board is that of `reading`, with the number that its header gives. */
psat_status psat_settle_entries(const psat_patch *patch, psat_reading reading,
                                const psat_deadline *deadline, psat_puzzle *puzzle,
                                psat_error *error);
psat_status psat_settle_offers(psat_offers offers, const psat_deadline *deadline,
                               psat_puzzle *puzzle, psat_error *error);
/* Where nothing gives the number, notes a higher one that would make it a proper puzzle. */
void psat_doubt_number(const psat_deadline *deadline, psat_puzzle *puzzle);
/* Up to 2. */
psat_status psat_count_for_reading(const psat_board *board, const psat_deadline *deadline,
                                   uint64_t *count, psat_error *error);

#endif
