/* The few phrases that the manual gives a meaning. An answer that stands alone needs them; a
 * program does not, since its own words are learnt. */
#ifndef PSAT_ANSWERS_STATED_H
#define PSAT_ANSWERS_STATED_H

#include "answers/boards/symbols.h"

typedef enum psat_statement {
  PSAT_STATES_NOTHING,
  PSAT_STATES_NULL,   /* "None" may also be what a function returned after it printed a board. */
  PSAT_MENTIONS_NONE, /* "no solution", within a sentence. */
  PSAT_STATES_NONE,
  PSAT_STATES_UNKNOWN,
  PSAT_STATES_FORMULA
} psat_statement;

psat_statement psat_statement_in(psat_stretch line);

typedef enum psat_total_label {
  PSAT_NO_LABEL_OF_TOTAL,
  PSAT_BARE_NUMBER,
  PSAT_LABELLED_TOTAL /* "92 solutions", "Total: 92" */
} psat_total_label;

psat_total_label psat_label_of(psat_stretch line, psat_stretch number);

#endif
