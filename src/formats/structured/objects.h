/* The puzzles in a JSON object, at any depth. */
#ifndef PSAT_FORMATS_STRUCTURED_OBJECTS_H
#define PSAT_FORMATS_STRUCTURED_OBJECTS_H

#include "base/memory.h"
#include "formats/structured/entry.h"

typedef struct psat_find {
  json_t *owner; /* The object that it is, or is a field of. */
  const char *key;
  json_t *puzzle;            /* Null if the owner is in a kind's own form. */
  const psat_format *format; /* That form. */
} psat_find;

/* All zeros at first. */
typedef struct psat_objects {
  json_t *root;
  psat_position start;
  PSAT_ARRAY(psat_find) finds;
  size_t next;
} psat_objects;

/* Takes over `root`, in place of the last one. */
psat_status psat_objects_search(psat_objects *objects, json_t *root, psat_position start,
                                psat_kinds kinds, psat_error *error);
/* Fails if a field beside the puzzle looks like a part of it. */
psat_status psat_objects_entry(const psat_objects *objects, const psat_find *find, psat_kinds kinds,
                               psat_entry *entry, psat_error *error);
void psat_objects_free(psat_objects *objects);

#endif
