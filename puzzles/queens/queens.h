/* N-Queens. A 1 is a queen and a 0 an empty square; as clues, a placed queen and a blocked square.
 */
#ifndef PSAT_QUEENS_QUEENS_H
#define PSAT_QUEENS_QUEENS_H

#include "audit/cases/slip.h"
#include "board/forward.h"

extern const psat_kind psat_queens;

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

#endif
