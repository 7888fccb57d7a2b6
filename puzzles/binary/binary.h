/* Binary puzzles: what the files of this kind share. */
#ifndef PSAT_PUZZLES_BINARY_BINARY_H
#define PSAT_PUZZLES_BINARY_BINARY_H

#include "audit/cases/slip.h"
#include "board/forward.h"
#include "encoders/encoders.h"
#include "formats/format.h"

/* Binary puzzles, also called Takuzu and Binairo. */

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

extern const psat_alphabet psat_binary_alphabets[];
extern const psat_format psat_binary_formats[];

/* clang-format off */
#define PSAT_BINARY_ALPHABETS \
    {"digits", "the values are 0 and 1", {"0", "1", PSAT_OPEN_MARKS}, NULL}, \
    {"x-open", "x is open", {"0", "1", PSAT_OPEN_MARKS "x"}, "01"}, \
    {"letters", "O is 0 and X is 1", {"o", "x", PSAT_OPEN_MARKS}, NULL}, \
    {"colours", "W is 0 and B is 1", {"w", "b", PSAT_OPEN_MARKS}, NULL}, \
    {"sun-moon", "the sun is 0 and the moon is 1", {"s", "m", PSAT_OPEN_MARKS}, NULL}, \
    {"red-blue", "red is 0 and blue is 1", {"r", "b", PSAT_OPEN_MARKS}, NULL}, \
    {"e-open", "W is 0, B is 1 and E is open", {"w", "b", "e"}, "e"}, \
    {"2-open", "2 is open", {"0", "1", "2"}, "2"}, \
    {"0-open", "0 is open and the values are 1 and 2", {"1", "2", "0"}, "2"}, \
    {"1-2", "the values are 1 and 2", {"1", "2", PSAT_OPEN_MARKS}, "2"}
/* clang-format on */

/* Fills an empty board with a random solution. Bad usage if its size has none. */
psat_status psat_binary_fill_randomly(psat_board *board, psat_random *random,
                                      const psat_deadline *deadline, psat_error *error);

#endif
