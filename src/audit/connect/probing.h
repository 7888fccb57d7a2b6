/* Trying one way to pass a puzzle, and weighing how far the replies follow our puzzles. */
#ifndef PSAT_AUDIT_CONNECT_PROBING_H
#define PSAT_AUDIT_CONNECT_PROBING_H

#include "audit/connect/connect.h"

/* Set `session`; the rest starts as zeros. */
typedef struct psat_prober {
  psat_session *session;
  int runs, time_outs, weighed;
  double cpu_seconds;
  bool reads_stdin;
  bool is_over; /* A way is right on all its probes, or nothing more is worth a try. */
  psat_finding finding;
  /* The best way so far, or else the first, with its samples. */
  psat_connection best;
  int best_merit, best_count;
  psat_sample best_samples[PSAT_MOST_SAMPLES];
} psat_prober;

/* Tells whether the one reply, taken by itself, follows the puzzle. */
psat_status psat_try_probe(psat_prober *prober, psat_probe probe, bool *follows);

/* Tries the session's connection as it stands, on puzzles of about this size. */
psat_status psat_try_way(psat_prober *prober, int size, bool is_likely);

/* Leaves the best way in the session, with the sizes that it takes; or else an obstacle. */
psat_status psat_take_best_way(psat_prober *prober);
void psat_prober_free(psat_prober *prober);

#endif
