#ifndef PSAT_QUEENS_FORMATS_H
#define PSAT_QUEENS_FORMATS_H

#include "base/memory.h"
#include "formats/format.h"
#include "puzzles/queens/queens.h"

extern const psat_alphabet psat_queens_alphabets[], psat_queens_answer_alphabets[];
extern const psat_format psat_queens_formats[];

/* [k, 1] is the diagonal r + c = k, and [k, 0] is r - c + n - 1 = k. Gives its column in a row. */
int psat_diagonal_column(int size, int diagonal, bool rising, int row);

#endif
