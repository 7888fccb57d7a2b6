/* Which styles a program prints its boards in: those that make the most sense of its replies. */
#ifndef PSAT_ANSWERS_BOARDS_CHOICE_H
#define PSAT_ANSWERS_BOARDS_CHOICE_H

#include "answers/boards/style.h"
#include "base/text.h"

enum { PSAT_MOST_STYLES = 3 };

typedef struct psat_styles {
  int count;
  psat_style items[PSAT_MOST_STYLES];
} psat_styles;

/* Decoded output, which starts with two line breaks. */
typedef struct psat_excerpt {
  const psat_board *puzzle;
  psat_text text;
} psat_excerpt;

/* The excerpts get their boards blanked. `values` are two symbols to try first, or null. Unless
 * it `may_guess`, it keeps to the manual: rows before columns, and symbols that are listed there.
 */
psat_status psat_choose_styles(psat_styles *styles, psat_excerpt *excerpts, int count,
                               const char *values, bool may_guess, psat_error *error);
/* Whether it keeps to the clues and regions, whatever else is wrong with it. */
bool psat_follows_puzzle(const psat_board *board, const psat_board *puzzle);

#endif
