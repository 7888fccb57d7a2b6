/* The forms of Star Battle. */
#ifndef PSAT_STARS_FORMATS_H
#define PSAT_STARS_FORMATS_H

#include "formats/format.h"
#include "puzzles/stars/stars.h"

extern const psat_alphabet psat_stars_alphabets[], psat_stars_answer_alphabets[];
extern const psat_format psat_stars_formats[];

bool psat_claims_link(psat_lines *lines, size_t ahead, bool expected);
psat_status psat_read_link(psat_lines *lines, psat_puzzle *puzzle, psat_error *error);
psat_status psat_write_link(psat_text *text, const psat_board *board, psat_error *error);
bool psat_claims_pzpr(psat_lines *lines, size_t ahead, bool expected);
psat_status psat_read_pzpr(psat_lines *lines, psat_puzzle *puzzle, psat_error *error);

#endif
