/* The forms of Star Battle. */
#ifndef PSAT_STARS_FORMATS_FORMATS_H
#define PSAT_STARS_FORMATS_FORMATS_H

#include "formats/format.h"
#include "puzzles/stars/stars.h"

/* From PSAT_ANY_REGION on. */
#define PSAT_REGION_SYMBOLS "_@ABCDEFGHIJKLMNOPQRSTUVWXYZabcdef"

extern const psat_alphabet psat_stars_alphabets[], psat_stars_answer_alphabets[];
extern const psat_format psat_stars_formats[];
extern const psat_notation psat_stars_notations[];

bool psat_regions_claim(psat_lines *lines, size_t ahead, bool expected);
psat_status psat_regions_read(psat_lines *lines, const psat_read_options *options,
                              psat_puzzle *puzzle, psat_error *error);
bool psat_claims_link(psat_lines *lines, size_t ahead, bool expected);
psat_status psat_read_link(psat_lines *lines, const psat_read_options *options, psat_puzzle *puzzle,
                           psat_error *error);
psat_status psat_write_link(psat_text *text, const psat_board *board, psat_error *error);
bool psat_claims_pzpr(psat_lines *lines, size_t ahead, bool expected);
psat_status psat_read_pzpr(psat_lines *lines, const psat_read_options *options, psat_puzzle *puzzle,
                           psat_error *error);
void psat_stars_write_pairs(psat_text *text, const psat_board *solution);
json_t *psat_stars_rows_as_json(const psat_board *solution);
const char *psat_stars_name_stray(const char *line);

#endif
