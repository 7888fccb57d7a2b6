/* Tango as CNF. */
#ifndef PSAT_ENCODERS_TANGO_H
#define PSAT_ENCODERS_TANGO_H

#include "sat/encoder.h"

extern const psat_encoder psat_tango_encoder;

#endif
