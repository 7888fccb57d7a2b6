/* Tango as CNF, and how its board holds the signs. */
#ifndef PSAT_ENCODERS_TANGO_H
#define PSAT_ENCODERS_TANGO_H

#include "cnf/encoder.h"

extern const psat_encoder psat_tango_encoder;

/* They have the values of cells, so that the one-line form packs them as it does clues. */
typedef enum psat_sign {
  PSAT_SAME = PSAT_ZERO,
  PSAT_OPPOSITE = PSAT_ONE,
  PSAT_NO_SIGN = PSAT_OPEN
} psat_sign;

/* The rules are two signs for each cell: right of it, and below it. With none, there are no rules.
 */
static inline psat_sign psat_sign_after(const psat_board *board, int cell, bool below) {
  return board->rules ? (psat_sign)board->rules->bytes[2 * cell + below] : PSAT_NO_SIGN;
}

static inline int psat_cell_after(const psat_board *board, int cell, bool below) {
  return cell + (below ? board->width : 1);
}

#endif
