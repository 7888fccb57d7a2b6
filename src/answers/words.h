/* What the sentences around an answer claim: that there is no solution, or how many there are. */
#ifndef PSAT_ANSWERS_WORDS_H
#define PSAT_ANSWERS_WORDS_H

#include <stdbool.h>
#include <stdint.h>

/* A bare "None" or "False" may be what a function returned after it printed a board. */
typedef enum psat_denial { PSAT_NO_DENIAL, PSAT_BARE_DENIAL, PSAT_DENIAL } psat_denial;

/* How surely a number is that of the solutions. */
typedef enum psat_clarity {
  PSAT_NO_COUNT,
  PSAT_LOOSE_COUNT, /* In a sentence that we do not understand. */
  PSAT_LONE_COUNT,
  PSAT_VAGUE_COUNT, /* "Total boards: 92", "12 unique solutions" */
  PSAT_NAMED_COUNT
} psat_clarity;

enum { PSAT_MOST_COUNTS = 8 };

/* The clearest statements. Of those in the same words, the last. All zeros is none. */
typedef struct psat_counts {
  psat_clarity clarity;
  int count;
  uint64_t values[PSAT_MOST_COUNTS];
  uint64_t wordings[PSAT_MOST_COUNTS];
} psat_counts;

psat_denial psat_denial_in(const char *line);
/* The board's `side`, times and numbers of steps are no counts. */
void psat_note_counts(psat_counts *counts, const char *line, int side);
bool psat_counts_include(const psat_counts *counts, uint64_t value);

static inline uint64_t psat_last_count(const psat_counts *counts) {
  return counts->count ? counts->values[counts->count - 1] : 0;
}

#endif
