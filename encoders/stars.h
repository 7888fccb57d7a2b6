/* Star Battle as CNF. */
#ifndef PSAT_ENCODERS_STARS_H
#define PSAT_ENCODERS_STARS_H

#include "sat/encoder.h"

extern const psat_encoder psat_stars_encoder;

#endif
