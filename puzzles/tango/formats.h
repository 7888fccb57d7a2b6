/* The forms of Tango. */
#ifndef PSAT_TANGO_FORMATS_H
#define PSAT_TANGO_FORMATS_H

#include "formats/format.h"
#include "puzzles/tango/tango.h"

extern const psat_alphabet psat_tango_alphabets[];
extern const psat_format psat_tango_formats[];

#endif
