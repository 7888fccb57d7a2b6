#include "formats/grid/block.h"

#include "base/scan.h"
#include "formats/context.h"

#include <string.h>

typedef enum state { ABOVE, UNDER_HEADER, IN_GRID, STATES } state;

typedef enum action {
  SKIP,
  TITLE,
  HEADER,
  COUNT, /* The header was a number of puzzles. The line is then looked at again. */
  ADD,
  REFUSE, /* The block goes on, but will be an error. */
  CLOSE   /* The line is left for the next block. */
} action;

/* By the class that psat_class_in_context gives, in which a gap inside a grid is a rule. */
/* clang-format off */
static const action transitions[PSAT_CLASSES][STATES] = {
  /*                 ABOVE   UNDER_HEADER  IN_GRID */
  [PSAT_BLANK]   = { SKIP,   SKIP,         CLOSE  },
  [PSAT_COMMENT] = { TITLE,  TITLE,        CLOSE  },
  [PSAT_TEXT]    = { TITLE,  TITLE,        CLOSE  },
  [PSAT_RULE]    = { SKIP,   SKIP,         SKIP   },
  [PSAT_DASHES]  = { SKIP,   SKIP,         CLOSE  },
  [PSAT_SIZE]    = { HEADER, COUNT,        CLOSE  },
  [PSAT_LABELS]  = { ADD,    ADD,          CLOSE  },
  [PSAT_ROW]     = { ADD,    ADD,          ADD    },
  [PSAT_STRAY]   = { REFUSE, REFUSE,       REFUSE },
  [PSAT_RECORD]  = { CLOSE,  CLOSE,        CLOSE  },
  [PSAT_NO_LINE] = { CLOSE,  CLOSE,        CLOSE  }};
/* clang-format on */

void psat_block_clear(psat_block *block) {
  block->title = (psat_title){0};
  block->header.count = block->count.count = 0;
  block->rows.count = block->marks.count = 0;
  psat_text_clear(&block->text);
  block->used = psat_symbols_of(NULL);
  block->is_markdown = block->is_list = block->is_too_big = false;
  block->stray.status = PSAT_OK;
}

psat_status psat_block_add(psat_block *block, const psat_token *token, psat_position start,
                           psat_error *error) {
  const psat_cells *const cells = &token->cells;
  const psat_row row = {block->marks.count,
                        psat_width(cells),
                        1,
                        cells->style,
                        cells->boxes,
                        token->labels,
                        cells->used,
                        start.line,
                        block->text.count,
                        (size_t)(token->text.end - token->text.start)};
  psat_text_append(&block->text, token->text.start, row.text_length);
  psat_text_char(&block->text, '\0');
  if (block->text.failed || !PSAT_RESERVE(block->marks, cells->marks.count) ||
      !PSAT_PUSH(block->rows, row))
    return psat_no_memory(error);
  for (size_t i = 0; i < cells->marks.count; i++)
    block->marks.items[block->marks.count++] = (psat_mark){
        cells->marks.items[i].symbol, cells->marks.items[i].column + (uint32_t)start.column - 1};
  block->file = start.file;
  block->used = psat_symbols_union(block->used, cells->used);
  return PSAT_OK;
}

void psat_name_stray(psat_kinds kinds, const char *line, char *buffer, size_t size) {
  const char *name = NULL;
  for (; *kinds && !name; kinds++)
    name = (*kinds)->name_stray ? (*kinds)->name_stray(line) : NULL;
  psat_print_to(buffer, size, "%s%s", name ? "; " : "", name ? name : "");
}

void psat_block_note_stray(psat_block *block, psat_tokens *tokens, psat_kinds kinds) {
  char name[200];
  if (block->stray.status != PSAT_OK)
    return;
  psat_name_stray(kinds, psat_lines_peek(&tokens->lines, 0), name, sizeof name);
  (void)psat_fail_at(&block->stray, psat_lines_place(&tokens->lines, tokens->lines.number),
                     "this line looks like part of a puzzle, but is no row%s",
                     *name ? name : "; start a comment with '#'");
}

/* The longest side that a grid of these symbols can have. */
static int largest_side(const psat_vocabulary *vocabulary, psat_symbols used) {
  int largest = 0;
  for (int i = 0; i < vocabulary->count; i++)
    if (psat_symbols_within(used, vocabulary->scripts[i].all) &&
        !vocabulary->scripts[i].alphabet->needs_title)
      largest = PSAT_MAX(largest, vocabulary->scripts[i].kind->max_size);
  return largest ? largest : PSAT_MAX_SIDE;
}

static psat_status add_row(psat_block *block, psat_tokens *tokens, psat_shape shape,
                           psat_error *error) {
  enum { LABEL_ROWS = 2, SMALLEST_IN_DOUBT = 16 };
  const psat_token *const token = psat_tokens_peek(tokens, 0);
  const psat_position start = psat_lines_place(&tokens->lines, token->line);
  const int width = psat_width(&token->cells);
  if (width == PSAT_MOST_CELLS || block->rows.count == PSAT_MAX_SIDE + LABEL_ROWS + 1) {
    /* What follows would only be more of the same. */
    (void)psat_fail_at(&tokens->lines.failure, start,
                       "this grid is past the limit of %d rows, or of %d cells in a line",
                       PSAT_MAX_SIDE, PSAT_MOST_CELLS - 1);
    return psat_lines_status(&tokens->lines, PSAT_OK, error);
  }
  PSAT_TRY(psat_block_add(block, token, start, error));
  const int side = PSAT_MAX(width, (int)block->rows.count);
  block->is_too_big =
      shape == PSAT_ONE_A_LINE ||
      (shape == PSAT_ANY_SHAPE && side > SMALLEST_IN_DOUBT && token->cells.style != PSAT_FRAMED &&
       width == block->rows.items[0].width && !block->rows.items[0].labels &&
       side > largest_side(&tokens->vocabulary, block->used) &&
       psat_exact_root((size_t)width) > 1 &&
       !(block->header.count && block->header.numbers[1] == width));
  return PSAT_OK;
}

static psat_status take_count(psat_block *block, psat_error *error) {
  const psat_position place = {block->file, block->header.line, 1};
  const bool is_count = block->header.count == 1 && !block->count.count;
  block->count = block->header;
  block->header.count = 0;
  return is_count ? PSAT_OK
                  : psat_fail_at(error, place, "the header says %d rows of %d, but no grid follows",
                                 block->count.numbers[0], block->count.numbers[1]);
}

psat_status psat_block_gather(psat_block *block, psat_tokens *tokens, psat_kinds kinds,
                              psat_shape shape, psat_error *error) {
  block->file = tokens->lines.name;
  while (!block->is_too_big) {
    if (!block->rows.count && shape != PSAT_ONE_A_LINE)
      psat_tokens_claim_grid(tokens, block->title.kind);
    const psat_token *const token = psat_tokens_peek(tokens, 0);
    const state now = block->rows.count ? IN_GRID : block->header.count ? UNDER_HEADER : ABOVE;
    switch (transitions[psat_class_in_context(block, tokens)][now]) {
    case SKIP:
      block->is_markdown |= block->rows.count == 1 && token->class == PSAT_RULE &&
                            token->cells.style == PSAT_BOXED && !strchr(token->text.start, '+');
      break;
    case TITLE:
      psat_title_add(&block->title, token->text.start, token->line, kinds);
      break;
    case HEADER:
      block->header = token->size;
      break;
    case COUNT:
      PSAT_TRY(take_count(block, error));
      continue;
    case ADD:
      PSAT_TRY(add_row(block, tokens, shape, error));
      break;
    case REFUSE:
      psat_block_note_stray(block, tokens, kinds);
      break;
    case CLOSE:
      return psat_lines_status(&tokens->lines, PSAT_OK, error);
    }
    psat_lines_drop(&tokens->lines);
  }
  return PSAT_OK;
}

void psat_block_free(psat_block *block) {
  free(block->rows.items);
  free(block->marks.items);
  psat_text_free(&block->text);
}
