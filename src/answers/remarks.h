/* All that a reply has beside its boards: its words, its numbers, and what looks like data. */
#ifndef PSAT_ANSWERS_REMARKS_H
#define PSAT_ANSWERS_REMARKS_H

#include "answers/stated.h"

enum { PSAT_SET_WORDS = 32, PSAT_FIRST_VALUES = 4, PSAT_MOST_SLOTS = 96 };

/* A Bloom filter. Sets of words are only ever compared, so nothing more is kept of them. */
typedef struct psat_word_set {
  uint64_t bits[PSAT_SET_WORDS];
} psat_word_set;

void psat_word_set_add(psat_word_set *set, uint64_t hash);
bool psat_word_set_has(const psat_word_set *set, uint64_t hash);
/* A hash of what `set` has beyond `other`; 0 if nothing. */
uint64_t psat_word_set_excess(const psat_word_set *set, const psat_word_set *other);

#define PSAT_NOT_WHOLE UINT64_MAX

/* The numbers that stand between the same two words. */
typedef struct psat_slot {
  uint64_t name; /* 0 for those with no word on either side. */
  size_t count;
  uint64_t first[PSAT_FIRST_VALUES], last;
  psat_total_label label; /* Of the last. */
} psat_slot;

/* All zeros is empty. */
typedef struct psat_remarks {
  psat_word_set words;
  psat_word_set items; /* The words again, each number in its slot, and each line of data. */
  int slot_count;
  psat_slot slots[PSAT_MOST_SLOTS];
  unsigned statements; /* A bit for each psat_statement. */
  uint64_t last_word;
  size_t length; /* In words and numbers. */
  size_t marks;  /* The same, with each other character too. */
} psat_remarks;

/* The line must be followed by a byte that is no letter or digit. */
psat_statement psat_remarks_add(psat_remarks *remarks, psat_stretch line);
const psat_slot *psat_find_slot(const psat_remarks *remarks, uint64_t name);
/* The name of the slot of the number that starts at `number`. */
uint64_t psat_slot_name(psat_stretch line, const char *number);
/* How many cells the line seems to hold, if it could be a row or a list for this side; or 0. */
int psat_width_of_data(psat_stretch line, int side);

static inline bool psat_states(const psat_remarks *remarks, psat_statement statement) {
  return remarks->statements >> statement & 1;
}

#endif
