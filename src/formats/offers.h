/* A number that the text around a puzzle offers for its rules, such as the stars in each row. */
#ifndef PSAT_FORMATS_OFFERS_H
#define PSAT_FORMATS_OFFERS_H

#include "formats/format.h"

/* Bit N is set if N is offered. */
typedef uint32_t psat_offers;

/* The numbers that stand next to the name of a kind's number, or next to a star. */
psat_offers psat_offers_in(const char *text, psat_kinds kinds);
/* Of the board's own number and those offered, takes the one that gives exactly one solution. */
psat_status psat_settle_offers(psat_puzzle *puzzle, psat_offers offers,
                               const psat_deadline *deadline, psat_error *error);

#endif
