/* Step 2 of reading: lines are grouped into blocks, each with its title, header and rows. */
#ifndef PSAT_FORMATS_GRID_BLOCK_H
#define PSAT_FORMATS_GRID_BLOCK_H

#include "formats/title.h"

typedef struct psat_row {
  size_t first; /* In the block's marks. */
  int width, step;
  psat_style style;
  int boxes, labels;
  psat_symbols used;
  uint64_t line;
  size_t text, text_length; /* In the block's text. */
} psat_row;

/* All zeros at first. It may be reused until it is freed. */
typedef struct psat_block {
  const char *file;
  psat_title title;
  psat_size header;
  psat_size count; /* A lone number above the header. */
  PSAT_ARRAY(psat_row) rows;
  PSAT_ARRAY(psat_mark) marks;
  psat_text text;
  psat_symbols used;
  bool is_markdown, is_list;
  bool
      is_too_big; /* For one grid, so it was cut off amid what can only be a puzzle on each line. */
  psat_error stray; /* The first line in it that cannot be used. */
} psat_block;

/* What the caller already knows of the rows. */
typedef enum psat_shape { PSAT_ANY_SHAPE, PSAT_ONE_GRID, PSAT_ONE_A_LINE } psat_shape;

void psat_block_clear(psat_block *block);
/* Takes lines up to the end of a grid. If it ends with no rows, a record or nothing comes next. */
psat_status psat_block_gather(psat_block *block, psat_tokens *tokens, psat_kinds kinds,
                              psat_shape shape, psat_error *error);
/* `start` is where the token's text begins. */
psat_status psat_block_add(psat_block *block, const psat_token *token, psat_position start,
                           psat_error *error);
/* Makes the current line the block's `stray`, unless it has one. */
void psat_block_note_stray(psat_block *block, psat_tokens *tokens, psat_kinds kinds);
/* A sentence on what the line seems to be, after "; "; or "". */
void psat_name_stray(psat_kinds kinds, const char *line, char *buffer, size_t size);
void psat_block_free(psat_block *block);

#endif
