#ifndef PSAT_BINARY_FORMATS_H
#define PSAT_BINARY_FORMATS_H

#include "formats/format.h"
#include "puzzles/binary/binary.h"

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

#endif
