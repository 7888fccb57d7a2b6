/* N-Queens: what the files of this kind share. */
#ifndef PSAT_PUZZLES_QUEENS_QUEENS_H
#define PSAT_PUZZLES_QUEENS_QUEENS_H

#include "audit/cases/slip.h"
#include "base/memory.h"
#include "board/forward.h"
#include "formats/format.h"

/* N-Queens. A 1 is a queen and a 0 an empty square; as clues, a placed queen and a blocked square.
 */

extern const psat_kind psat_queens;

/* The square is not blocked, and its row is given no other queen. */
static inline bool psat_clues_allow_queen(const psat_board *puzzle, int row, int column) {
  for (int other = 0; other < puzzle->width; other++)
    if (psat_cell(puzzle, row, other) == (other == column ? PSAT_ZERO : PSAT_ONE))
      return false;
  return true;
}

bool psat_queens_check(const psat_board *board, psat_violation *violation);
void psat_queens_textbook(psat_search *search);
extern const psat_csp_rules psat_queens_constraints;
void psat_queens_local(psat_search *search);
void psat_queens_native(psat_search *search);
uint64_t psat_queens_native_parts(const psat_board *puzzle);
psat_status psat_queens_count_classes(psat_search *search, uint64_t total, uint64_t *classes);

extern const psat_family psat_queens_families[];
extern const struct psat_examiner psat_queens_examiner;
extern const psat_slip psat_queens_slips[];
void psat_queens_search_with_slip(psat_slipped_search *search);

extern const psat_alphabet psat_queens_alphabets[], psat_queens_answer_alphabets[];
extern const psat_format psat_queens_formats[];

/* [k, 1] is the diagonal r + c = k, and [k, 0] is r - c + n - 1 = k. Gives its column in a row. */
int psat_diagonal_column(int size, int diagonal, bool rising, int row);

#endif
