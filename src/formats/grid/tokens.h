/* Step 1 of reading: each line becomes its cells and a class, without regard to its neighbours. */
#ifndef PSAT_FORMATS_GRID_TOKENS_H
#define PSAT_FORMATS_GRID_TOKENS_H

#include "formats/grid/vocabulary.h"

typedef enum psat_class {
  PSAT_BLANK,
  PSAT_COMMENT,
  PSAT_TEXT,
  PSAT_RULE,   /* Part of a frame. */
  PSAT_DASHES, /* One mark over and over: a rule, or a row without clues. */
  PSAT_SIZE,   /* A few numbers: a header, or a row. */
  PSAT_LABELS, /* Those of the columns. */
  PSAT_ROW,
  PSAT_STRAY,  /* Looks like data, but not like a row: signs, facts, coordinates. */
  PSAT_RECORD, /* The start of a form that has a parser of its own. */
  PSAT_NO_LINE,
  PSAT_CLASSES
} psat_class;

enum { PSAT_MOST_SIZE_NUMBERS = 4 };

/* Rows, columns, and perhaps more. One number stands for both. */
typedef struct psat_size {
  int count; /* As written; 0 for none. */
  int numbers[PSAT_MOST_SIZE_NUMBERS];
  bool either_way; /* "6x8" does not say which is which. */
  uint64_t line;
} psat_size;

typedef struct psat_token {
  psat_class class;
  uint64_t line;
  psat_span text; /* From the start of the line, up to any comment at its end. */
  psat_cells cells;
  int strangers; /* Cells that the nearest alphabet lacks, not counting a label. */
  int labels;    /* See psat_column_labels. */
  psat_size size;
  const psat_form *form; /* Of a record. */
} psat_token;

typedef struct psat_tokens {
  psat_lines lines;
  psat_vocabulary vocabulary;
  /* The form of a record that starts `ahead` lines on, or null. It is asked with a null token
   * first, for what it can tell at once. May be null. */
  const psat_form *(*claim)(void *context, size_t ahead, const psat_token *token);
  /* The same for a kind's own grid, on the current line. May be null. */
  const psat_form *(*claim_grid)(void *context, const psat_kind *titled);
  void *context;
  psat_token ring[PSAT_LOOKAHEAD];
} psat_tokens;

/* Valid until its line is dropped. A failure ends the lines, and is kept in them. */
const psat_token *psat_tokens_peek(psat_tokens *tokens, size_t ahead);
/* Makes the current line a record, if one of those grids starts on it. */
void psat_tokens_claim_grid(psat_tokens *tokens, const psat_kind *titled);
/* For text that is not a whole line. False when memory ran out. */
bool psat_tokenise(const psat_tokens *tokens, const char *text, psat_token *token);
void psat_tokens_close(psat_tokens *tokens);

/* Whether it could be a row just as it is. */
static inline bool psat_is_clean(const psat_token *token) {
  return psat_width(&token->cells) && !token->strangers && token->class != PSAT_RULE &&
         token->class != PSAT_LABELS;
}

static inline bool psat_size_fits(const psat_size *size, int rows, int columns) {
  return (size->numbers[0] == rows && size->numbers[1] == columns) ||
         (size->either_way && size->numbers[0] == columns && size->numbers[1] == rows);
}

#endif
