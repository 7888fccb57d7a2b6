/* Which number in a program's replies is its total, and which the size: those that follow them. */
#ifndef PSAT_ANSWERS_TOTALS_H
#define PSAT_ANSWERS_TOTALS_H

#include "answers/remarks.h"

typedef enum psat_role {
  PSAT_NO_NUMBER,
  PSAT_MAY_BE_TOTAL, /* Nothing else could be, but it may as well be a count of steps. */
  PSAT_COUNTS_CLASSES,
  PSAT_SEEMS_TOTAL, /* It stands alone, is labelled so, or keeps step with the count. */
  PSAT_COUNTS_SHOWN,
  PSAT_IS_TOTAL,
  PSAT_IS_SIZE
} psat_role;

typedef struct psat_number_place {
  psat_role role;
  uint64_t slot;
  size_t count; /* Of the numbers in that slot; 0 if it varies. */
  size_t index; /* If it varies, 0 for the first and 1 for the last. */
} psat_number_place;

/* One reply, and what is true of its puzzle. */
typedef struct psat_tally {
  const psat_remarks *remarks;
  uint64_t side, count, classes;
  uint64_t shown; /* Different finished boards. */
  bool is_middling;
} psat_tally;

void psat_learn_numbers(const psat_tally *tallies, int count, psat_number_place *total,
                        psat_number_place *size);
/* For an answer that stands alone: the number that is labelled as its total. */
psat_number_place psat_stated_total(const psat_remarks *remarks, bool has_boards);
bool psat_number_at(const psat_remarks *remarks, psat_number_place place, uint64_t *value);

#endif
