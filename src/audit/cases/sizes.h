/* A set of sides of boards, written as "4..19" or "4,8,16". */
#ifndef PSAT_AUDIT_CASES_SIZES_H
#define PSAT_AUDIT_CASES_SIZES_H

#include "board/kind.h"

/* All zeros is empty. */
typedef struct psat_sizes {
  uint64_t bits[PSAT_MAX_ORDINARY_SIDE / 64 + 1];
} psat_sizes;

psat_sizes psat_sizes_between(int first, int last);
psat_status psat_sizes_parse(psat_sizes *sizes, const char *text, psat_error *error);
void psat_sizes_set(psat_sizes *sizes, int size, bool is_member);
bool psat_sizes_have(const psat_sizes *sizes, int size);
/* The least member above `size`, or 0. */
int psat_sizes_next(const psat_sizes *sizes, int size);
/* As psat_sizes_parse takes it, or for people: "4 to 16 in steps of 2, and 32". */
void psat_sizes_write(psat_text *text, const psat_sizes *sizes, bool for_people);

#endif
