/* What the text above a puzzle says of it. */
#ifndef PSAT_FORMATS_TITLE_H
#define PSAT_FORMATS_TITLE_H

#include "formats/grid/tokens.h"
#include "formats/offers.h"

/* All zeros says nothing. */
typedef struct psat_title {
  const psat_kind *kind;
  psat_size size;
  psat_offers offers;
  bool names_many_kinds, names_many_sizes; /* Then it speaks of the whole file. */
  psat_settings settings; /* From the exact comment that we write, such as "# KIND --FLAG". */
} psat_title;

void psat_title_add(psat_title *title, const char *text, uint64_t line, psat_kinds kinds);
/* Such as "Solution:". */
bool psat_announces_solution(const char *text);

#endif
