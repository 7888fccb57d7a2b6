#ifndef PSAT_BINARY_FORMATS_FORMATS_H
#define PSAT_BINARY_FORMATS_FORMATS_H

#include "formats/format.h"
#include "puzzles/binary/binary.h"

extern const psat_alphabet psat_binary_alphabets[];
extern const psat_format psat_binary_formats[];

#endif
