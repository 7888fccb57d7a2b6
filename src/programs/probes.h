/* Tiny puzzles with known answers, which nearly any solver gets right, even a faulty one. */
#ifndef PSAT_PROGRAMS_PROBES_H
#define PSAT_PROGRAMS_PROBES_H

#include "board/kind.h"

typedef enum psat_probe_type {
  PSAT_PROBE_SOLVED,
  PSAT_PROBE_ONE,  /* A few cells are open, and they do not all have one value. */
  PSAT_PROBE_MANY, /* It has a few solutions. */
  PSAT_PROBE_NONE, /* If none can be made, its count says so. */
  PSAT_PROBE_EMPTY
} psat_probe_type;

/* Set the first three. Free `puzzle` when done. */
typedef struct psat_probe {
  const psat_kind *kind;
  const psat_settings *settings;
  const psat_deadline *deadline;
  psat_board puzzle;
  uint64_t count; /* Of its solutions, up to a thousand. */
} psat_probe;

psat_status psat_probe_make(psat_probe *probe, psat_probe_type type, int size, uint64_t seed,
                            psat_error *error);
/* The number of its solutions up to symmetry, for a kind that has such a number; or else all. */
uint64_t psat_probe_classes(const psat_probe *probe);

#endif
