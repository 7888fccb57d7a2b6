/* The forms of Tango. */
#ifndef PSAT_TANGO_FORMATS_FORMATS_H
#define PSAT_TANGO_FORMATS_FORMATS_H

#include "formats/format.h"
#include "puzzles/tango/tango.h"

/* By psat_sign. No sign is the end of the string. */
#define PSAT_SIGN_SYMBOLS "=x"

extern const psat_format psat_tango_formats[];
extern const psat_notation psat_tango_notations[];

bool psat_signed_grid_claims(psat_lines *lines, size_t ahead, bool expected);
psat_status psat_signed_grid_read(psat_lines *lines, const psat_read_options *options,
                                  psat_puzzle *puzzle, psat_error *error);
bool psat_tango_facts_claim(psat_lines *lines, size_t ahead, bool expected);
psat_status psat_tango_facts_read(psat_lines *lines, const psat_read_options *options,
                                  psat_puzzle *puzzle, psat_error *error);
void psat_tango_facts_write(psat_text *text, const psat_board *board,
                            const psat_spelling *spelling);
const char *psat_tango_name_stray(const char *line);

#endif
