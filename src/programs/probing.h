/* What the parts of making contact share: asking a probe, and rating the reply. */
#ifndef PSAT_PROGRAMS_PROBING_H
#define PSAT_PROGRAMS_PROBING_H

#include "programs/contact.h"

/* The sizes below this are often declined. */
enum { PSAT_USUAL_LEAST_SIZE = 4 };

/* Without clues, every probe is the empty board. */
psat_status psat_probe_ask(psat_contact *contact, psat_probe_type type, int size, uint64_t seed,
                           psat_rating *rating);
psat_status psat_probe_rate(psat_contact *contact, psat_rating *rating);
bool psat_may_probe(const psat_contact *contact, int size);
/* Finds the delivery and the layout, and sets `is_made` and `size`. */
psat_status psat_find_way(psat_contact *contact);

#endif
