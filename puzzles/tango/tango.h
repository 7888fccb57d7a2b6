/* Tango: what the files of this kind share. */
#ifndef PSAT_PUZZLES_TANGO_TANGO_H
#define PSAT_PUZZLES_TANGO_TANGO_H

#include "encoders/encoders.h"
#include "formats/format.h"
#include "puzzles/binary/binary.h"

/* Tango, also called Binairo+: a binary puzzle whose lines may repeat, with signs between cells. */

enum { PSAT_MOST_EDGES = 2 * PSAT_BINARY_MAX * PSAT_BINARY_MAX };

extern const psat_kind psat_tango;

bool psat_tango_check(const psat_board *board, psat_violation *violation);
void psat_tango_textbook(psat_search *search);
extern const psat_csp_rules psat_tango_constraints;
void psat_tango_native(psat_search *search);
uint64_t psat_tango_native_parts(const psat_board *puzzle);

extern const psat_family psat_tango_families[];
extern const struct psat_examiner psat_tango_examiner;

/* formats.c: the forms of Tango. */

extern const psat_alphabet psat_tango_alphabets[];
extern const psat_format psat_tango_formats[];

#endif
