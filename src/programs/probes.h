/* Small puzzles with known answers, which nearly any solver gets right, even a faulty one. */
#ifndef PSAT_PROGRAMS_PROBES_H
#define PSAT_PROGRAMS_PROBES_H

#include "answers/habits.h"

/* Each sign, in each direction. */
enum { PSAT_PART_VARIANTS = 4 };

typedef enum psat_probe_type {
  PSAT_PROBE_EMPTY,
  PSAT_PROBE_SOLVED,
  PSAT_PROBE_ONE,       /* A few cells are open, and they do not all have one value. */
  PSAT_PROBE_MANY,      /* It has a few solutions: the more, the higher its variant. */
  PSAT_PROBE_NONE,      /* If none can be made, its count says so. */
  PSAT_PROBE_FALSE_PART /* It would have one solution but for a sign. */
} psat_probe_type;

typedef struct psat_probe {
  psat_probe_type type;
  int size, variant;
} psat_probe;

/* What puzzles must share for one contact with a program to serve them all. It holds no pointer. */
typedef struct psat_sort {
  char kind[16];
  bool with_clues;
  int number; /* That of the kind's header, such as the stars. */
} psat_sort;

psat_sort psat_sort_of(const psat_board *puzzle);
bool psat_is_same_sort(psat_sort first, psat_sort second);
/* Adds those that give a probe the rules of this sort. */
void psat_settings_of_sort(psat_settings *settings, const psat_kind *kind, psat_sort sort);

/* Sets the sample's puzzle and counts. The puzzle has the rules that `settings` give. */
psat_status psat_probe_make(psat_sample *sample, psat_probe probe, const psat_kind *kind,
                            const psat_settings *settings, const psat_deadline *deadline,
                            psat_error *error);

#endif
