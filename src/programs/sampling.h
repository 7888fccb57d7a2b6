/* What the parts of making contact share: asking probes, and seeing how far the replies follow. */
#ifndef PSAT_PROGRAMS_SAMPLING_H
#define PSAT_PROGRAMS_SAMPLING_H

#include "programs/contact.h"

/* What one reply is, taken by itself. */
typedef enum psat_rating {
  PSAT_NO_ANSWER,
  PSAT_SOME_BOARD,  /* Of the right size. */
  PSAT_WELL_SHAPED, /* Finished, and true to the clues and regions. */
  PSAT_RIGHT_NUMBER,
  PSAT_RIGHT
} psat_rating;

/* How the replies so far follow their puzzles. The counts are of middling, solvable ones. */
typedef struct psat_evidence {
  int asked, right, following;
  int denied;       /* With the manual's words for it. */
  int heeded_parts; /* Puzzles that only a sign makes unsolvable, and that it found so. */
  int parts;
  bool varies;       /* Not all the answers that follow are one and the same. */
  bool counts;       /* It has a number that follows the puzzles. */
  bool tells_apart;  /* Its denials name the size, or it has another reply for one cell. */
  bool shows_others; /* Some reply has boards, but of another size than was asked. */
} psat_evidence;

typedef struct psat_sampler {
  psat_contact *contact;
  psat_probe probes[PSAT_MOST_SAMPLES];
  int runs, time_outs;
  double cpu_seconds;
  psat_finding finding;
} psat_sampler;

/* Adds a sample. There must be room. */
psat_status psat_take_sample(psat_sampler *sampler, psat_probe probe);
/* Rates the latest. */
psat_status psat_rate_sample(psat_sampler *sampler, psat_rating *rating);
/* Learns the program's habits and task from all of them. */
psat_status psat_weigh_samples(psat_sampler *sampler, psat_evidence *evidence);
bool psat_may_probe(const psat_contact *contact, int size);

/* These find the way in, and leave its samples weighed. They set `is_made`. */
psat_status psat_find_way_for_sizes(psat_sampler *sampler);
psat_status psat_find_way_for_clues(psat_sampler *sampler);
bool psat_may_deliver(const psat_contact *contact, psat_delivery first, psat_delivery delivery);
bool psat_is_worn_out(const psat_sampler *sampler);

#endif
