/* N-Queens as CNF. */
#ifndef PSAT_ENCODERS_QUEENS_H
#define PSAT_ENCODERS_QUEENS_H

#include "sat/encoder.h"

extern const psat_encoder psat_queens_encoder;

/* For audits: the rules, except that the queens on these two cells may attack each other. */
void psat_queens_encode_waived(psat_cnf *cnf, const psat_board *puzzle, int first, int second);

#endif
