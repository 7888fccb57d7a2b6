/* The message for a mistyped name: the nearest known one, or else all of them. */
#ifndef PSAT_BASE_SUGGEST_H
#define PSAT_BASE_SUGGEST_H

#include "base/error.h"

/* Start with only `typed` set. */
typedef struct psat_suggestion {
  const char *typed;
  const char *nearest;
  size_t distance;
  char known[400];
} psat_suggestion;

/* Tells whether this is the very name that was typed. */
bool psat_suggestion_offer(psat_suggestion *suggestion, const char *name);
/* Always PSAT_BAD_USAGE. `noun` is what was to be named, such as "engine". */
psat_status psat_suggestion_fail(const psat_suggestion *suggestion, const char *noun,
                                 psat_error *error);

#endif
