/* What the words around a puzzle say of it. */
#ifndef PSAT_FORMATS_TITLE_H
#define PSAT_FORMATS_TITLE_H

#include "formats/grid.h"

/* Bit N is set if N stands next to the name of a kind's number, or next to a star. */
typedef uint32_t psat_offers;

/* All zeros says nothing. */
typedef struct psat_title {
  const psat_kind *kind;
  psat_size size;
  psat_offers offers;
  bool names_many_kinds, names_many_sizes; /* Then it speaks of the whole file. */
  bool turns_rule_off; /* By the exact comment that we write: "# KIND --FLAG". */
} psat_title;

/* Sizes are taken only from a text that has a `line`, since a field's may be those of anything. */
void psat_title_add(psat_title *title, const char *text, uint64_t line, psat_kinds kinds);
/* Such as "Solution:". */
bool psat_announces_solution(const char *text);

#define PSAT_PUZZLE_NAMES                                                                          \
  "puzzle|puzzles|problem|quiz|quizzes|task|grid|board|rows|cells|clues|givens|initial|question|"  \
  "input|regions"
#define PSAT_SOLUTION_NAMES "solution|solutions|solved|answer|output"

#endif
