/* Binary puzzles, also called Takuzu and Binairo. */
#ifndef PSAT_BINARY_BINARY_H
#define PSAT_BINARY_BINARY_H

#include "audit/cases/slip.h"
#include "board/forward.h"
#include "encoders/binary.h"

enum { PSAT_BINARY_MAX = 64 };

extern const psat_kind psat_binary;

/* The rules that Tango shares. */
#define PSAT_BINARY_LINE_RULES                                                                     \
  {"triple", "No three neighbours in a line may be equal."}, {                                     \
    "balance", "A line must have as many of one value as of the other."                            \
  }

bool psat_binary_check(const psat_board *board, psat_violation *violation);
void psat_binary_textbook(psat_search *search);
extern const psat_csp_rules psat_binary_constraints;
void psat_binary_look_ahead(psat_csp *csp, int cell);
/* The same for a relative: `also_objects` names any other rule that a cell's value breaks. */
typedef const char *psat_objection(const psat_board *board, int row, int column);
void psat_binary_textbook_with(psat_search *search, psat_objection *also_objects);
int psat_binary_split_cells(const psat_board *puzzle, int *cells);
void psat_binary_native(psat_search *search);

extern const psat_family psat_binary_families[];
extern const struct psat_examiner psat_binary_examiner;
extern const psat_slip psat_binary_slips[];
void psat_binary_search_with_slip(psat_slipped_search *search);
/* The parts in which `native` counts it by half boards; 0 if it does not. */
uint64_t psat_binary_native_parts(const psat_board *puzzle);

#endif
