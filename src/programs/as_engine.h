/* Someone's program as an engine, through the same contact and judge as in an audit. */
#ifndef PSAT_PROGRAMS_AS_ENGINE_H
#define PSAT_PROGRAMS_AS_ENGINE_H

#include "programs/contact.h"

/* Contact has been made. `finding` is scratch. */
psat_status psat_search_by_contact(const char *name, psat_contact *contact, psat_finding *finding,
                                   psat_search *search);

#endif
