/* Tango as CNF. */
#ifndef PSAT_ENCODERS_TANGO_H
#define PSAT_ENCODERS_TANGO_H

#include "cnf/encoder.h"

extern const psat_encoder psat_tango_encoder;

#endif
