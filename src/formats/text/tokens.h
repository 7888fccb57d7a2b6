/* Each line becomes its cells and a class, without regard to its neighbours. */
#ifndef PSAT_FORMATS_TEXT_TOKENS_H
#define PSAT_FORMATS_TEXT_TOKENS_H

#include "formats/text/cells.h"
#include "formats/vocabulary.h"

/* Those from PSAT_COMMENT to PSAT_ROW may still turn out to be a row of a grid. */
typedef enum psat_class {
  PSAT_BLANK,
  PSAT_RULE, /* Part of a frame. */
  PSAT_COMMENT,
  PSAT_WORDS,
  PSAT_STRAY,   /* Looks like data, but not like a row. */
  PSAT_NUMBERS, /* A few of them: a header, or a row. */
  PSAT_DASHES,  /* One mark over and over: a rule, or a row without clues. */
  PSAT_ROW,
  PSAT_PAIR,    /* A line of cells, and its solution. */
  PSAT_HEADING, /* Of a table with a puzzle in each row. */
  PSAT_VALUE,   /* A nested list, an object, a parameter or a fact. */
  PSAT_OWN,     /* The one-line form, or another that has a parser of its own. */
  PSAT_END
} psat_class;

typedef struct psat_token {
  psat_class class;
  int strangers; /* Cells that the nearest alphabet lacks, not counting a label. */
  int labels;    /* See psat_column_labels. */
  uint64_t line;
  psat_span text; /* From the start of the line, up to any comment at its end or solution. */
  psat_cells cells;
  psat_header numbers;
  const psat_format *format; /* Of PSAT_OWN; null for the one-line form. */
} psat_token;

typedef struct psat_tokens {
  psat_lines lines;
  const psat_vocabulary *vocabulary;
  const psat_format *expected; /* That of the last puzzle, or as the user says; or null. */
  psat_cells spare;
  psat_token ring[PSAT_LOOKAHEAD];
} psat_tokens;

/* Valid until its line is dropped. A failure ends the lines, and is kept in them. */
const psat_token *psat_tokens_peek(psat_tokens *tokens, size_t ahead);
static inline bool psat_is_gap(const psat_token *token) {
  return token->class == PSAT_BLANK || token->class == PSAT_END;
}

/* Where the one-line form would start in the line. */
const char *psat_start_of_one_line(const char *line);
void psat_tokens_close(psat_tokens *tokens);

#endif
