/* What contact has taught, as JSON with named fields, for another process to take over. */
#ifndef PSAT_PROGRAMS_KNOWLEDGE_H
#define PSAT_PROGRAMS_KNOWLEDGE_H

#include "programs/contact.h"

/* Null when memory ran out. */
json_t *psat_knowledge_as_json(const psat_knowledge *known);
/* False if a field is missing, or of another type or length. */
bool psat_knowledge_from_json(psat_knowledge *known, const json_t *json);

#endif
