#ifndef PSAT_BINARY_FORMATS_FORMATS_H
#define PSAT_BINARY_FORMATS_FORMATS_H

#include "formats/format.h"
#include "puzzles/binary/binary.h"

extern const psat_alphabet psat_binary_alphabets[];
extern const psat_format psat_binary_formats[];

bool psat_clue_list_claims(psat_lines *lines, size_t ahead, bool expected);
psat_status psat_clue_list_read(psat_lines *lines, const psat_read_options *options,
                                psat_puzzle *puzzle, psat_error *error);

#endif
