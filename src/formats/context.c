/* Passing over a row would silently change the puzzle, while taking some other line for a row only
 * gives an error. So doubt is settled in favour of the row. */
#include "formats/context.h"

#include "base/scan.h"

typedef struct scene {
  const psat_block *block;
  psat_tokens *tokens;
  const psat_token *line;
  int width;            /* Of the line. */
  const psat_row *last; /* Null if the block has no row but empty ones of a spreadsheet. */
  int height;
} scene;

static bool may_be_row(const psat_token *token) {
  return token->class == PSAT_ROW || token->class == PSAT_DASHES ||
         (token->class == PSAT_SIZE && psat_is_clean(token));
}

static bool is_shaped_like(const psat_token *token, int width, psat_style style) {
  return psat_width(&token->cells) == width && token->cells.style == style;
}

/* How many lines of this one's shape come straight after it. */
static int count_alike_below(const scene *at, bool rows_only) {
  int count = 0;
  for (const psat_token *next = NULL; next = psat_tokens_peek(at->tokens, (size_t)count + 1),
                        is_shaped_like(next, at->width, at->line->cells.style) &&
                                          (!rows_only || may_be_row(next));)
    count++;
  return count;
}

static bool is_like_last(const scene *at, const psat_token *token) {
  return at->last && is_shaped_like(token, at->last->width, at->last->style);
}

static bool has_its_rows(const scene *at) {
  const psat_size *const header = &at->block->header;
  if (!at->last)
    return false;
  if (!header->count)
    return at->height >= at->last->width;
  const bool is_turned = header->either_way && at->last->width == header->numbers[0];
  return at->height >= header->numbers[is_turned];
}

static bool is_wanted_by_header(const scene *at) {
  const psat_size *const header = &at->block->header;
  return header->count && !has_its_rows(at) &&
         (at->width == header->numbers[1] ||
          (header->either_way && at->width == header->numbers[0]));
}

static bool completes_a_square(const scene *at) {
  return !at->block->header.count && at->width > 1 && (!at->last || is_like_last(at, at->line)) &&
         at->height + 1 + count_alike_below(at, true) == at->width;
}

/* "10", "2 2" and "1,,," could each be a header or a row. */
static bool is_header(const scene *at) {
  const psat_size *const size = &at->line->size;
  const bool is_clean = psat_vocabulary_has(&at->tokens->vocabulary, at->line->cells.used);
  if ((is_clean && is_wanted_by_header(at)) ||
      (at->last && at->block->rows.items[0].labels > 2 && at->line->cells.style == PSAT_DELIMITED &&
       at->width == at->last->width))
    return false;
  size_t ahead = 1;
  while (psat_tokens_peek(at->tokens, ahead)->class <= PSAT_RULE)
    ahead++;
  const psat_token *const below = psat_tokens_peek(at->tokens, ahead);
  const int width = psat_width(&below->cells);
  const bool fits = width == size->numbers[1] || (size->either_way && width == size->numbers[0]);
  if ((is_clean || size->count > 2) && !size->either_way &&
      (is_like_last(at, at->line) || is_shaped_like(below, at->width, at->line->cells.style)) &&
      (is_clean ? psat_is_clean(below) || at->last : below->class == PSAT_ROW))
    return fits && size->count <= 2 && size->numbers[0] + 1 != width &&
           count_alike_below(at, true) == size->numbers[0] && (!at->last || has_its_rows(at));
  if (fits || (at->last && at->block->header.count && has_its_rows(at)))
    return true;
  if (is_like_last(at, at->line) ||
      (at->width > 2 && is_shaped_like(below, at->width, at->line->cells.style) &&
       at->line->strangers <= 1 && at->line->cells.style == PSAT_COMPACT))
    return false;
  return !at->last && size->count <= 2 &&
         (at->width <= 2 || at->line->cells.style != PSAT_COMPACT ||
          3 * at->line->strangers >= at->width);
}

/* Whether it is one cell too long or too short to be a row that the grid lacks. */
static bool is_nearly_a_missing_row(const scene *at) {
  const psat_token *const below = psat_tokens_peek(at->tokens, 1);
  scene mended = *at;
  mended.width = at->last ? at->last->width : psat_width(&below->cells);
  return abs(mended.width - at->width) == 1 &&
         (at->last ? at->last->style : below->cells.style) == at->line->cells.style &&
         (at->last ? !has_its_rows(at) && psat_symbols_within(at->line->cells.used, at->block->used)
                   : 1 + count_alike_below(&mended, true) == mended.width);
}

/* Dashes are a row unless the rows around them show open cells in another way. */
static bool are_dashes_a_row(const scene *at) {
  const char own[] = {at->line->cells.marks.items[0].symbol, '\0'};
  size_t ahead = 1;
  if (psat_is_clean(at->line) && is_nearly_a_missing_row(at))
    return true;
  if (!psat_is_clean(at->line) || (at->last && !is_like_last(at, at->line)))
    return false;
  if (is_wanted_by_header(at))
    return at->last || psat_tokens_peek(at->tokens, 1)->cells.style == at->line->cells.style ||
           !may_be_row(psat_tokens_peek(at->tokens, 1));
  if (at->block->header.count || (!at->last && !count_alike_below(at, true)))
    return false;
  psat_symbols around = at->block->used;
  for (const int alike = count_alike_below(at, true);
       ahead <= (size_t)alike && (int)ahead + at->height <= at->width; ahead++)
    if (psat_tokens_peek(at->tokens, ahead)->class != PSAT_DASHES)
      around = psat_symbols_union(around, psat_tokens_peek(at->tokens, ahead)->cells.used);
  return psat_symbols_have_any(around, own) || completes_a_square(at) ||
         (psat_vocabulary_has(&at->tokens->vocabulary,
                              psat_symbols_union(around, at->line->cells.used)) &&
          (*own == '#' || !psat_symbols_have_any(around, ".?")));
}

/* A slip can make a row look like anything, and a grid in unknown symbols looks like text. */
static bool is_row_in_disguise(const scene *at) {
  const int strangers = at->line->strangers;
  const int below = count_alike_below(at, true);
  if (at->width < 2 || (at->last ? !is_like_last(at, at->line) : false))
    return false;
  if (!at->last && !below)
    return at->line->class != PSAT_COMMENT &&
           (is_wanted_by_header(at)
                ? count_alike_below(at, false) > 0
                : at->width > 3 && count_alike_below(at, false) + 1 == at->width);
  if (strangers <= 1 && at->width > 2)
    return true;
  if (at->last ? has_its_rows(at) : below == at->width)
    return false;
  return 2 * strangers <= at->width || (at->last && at->line->class != PSAT_COMMENT);
}

/* Whether the grid goes on below a rule, a comment or a blank line. */
static bool is_inner_gap(const scene *at) {
  const psat_token *const below = psat_tokens_peek(at->tokens, 1);
  const psat_row *const rows = at->block->rows.items;
  const psat_class class = at->line->class;
  if (class == PSAT_COMMENT)
    return at->block->header.count && !has_its_rows(at);
  if (below->class == PSAT_STRAY ||
      (at->block->rows.count == 1 && rows[0].labels > 2 && below->class <= PSAT_ROW) ||
      (class != PSAT_BLANK && below->class == PSAT_LABELS && rows[0].labels))
    return true;
  if (below->cells.style >= PSAT_AMPERSANDS && below->class != PSAT_RULE &&
      psat_width(&below->cells) && class != PSAT_BLANK && at->last->style >= PSAT_AMPERSANDS)
    return class == PSAT_RULE || !has_its_rows(at);
  /* A file with a gap after every row. */
  const bool is_spaced = at->height <= 1 || at->last->line == at->last[-1].line + 2;
  return is_spaced && at->last->line + 1 == at->line->line &&
         (may_be_row(below) || (below->strangers == 1 && at->last->width > 2)) &&
         abs(psat_width(&below->cells) - at->last->width) <= (at->last->width > 2) &&
         !(at->block->header.count && has_its_rows(at));
}

psat_class psat_class_in_context(const psat_block *block, psat_tokens *tokens) {
  const psat_token *const line = psat_tokens_peek(tokens, 0);
  const psat_symbols blanks = psat_symbols_of(" ");
  const bool has_rows = block->rows.count && !(psat_symbols_within(block->used, blanks) &&
                                               block->rows.items[0].style == PSAT_DELIMITED);
  const scene at = {block,
                    tokens,
                    line,
                    psat_width(&line->cells),
                    has_rows ? &block->rows.items[block->rows.count - 1] : NULL,
                    (int)block->rows.count - (has_rows && block->rows.items[0].labels > 3)};
  switch (line->class) {
  case PSAT_SIZE:
    return is_header(&at) ? PSAT_SIZE : PSAT_ROW;
  case PSAT_LABELS: /* Below a grid they are its own, unless another grid follows. */
    return !at.last || !may_be_row(psat_tokens_peek(tokens, 1)) ? PSAT_ROW : PSAT_LABELS;
  case PSAT_ROW: /* A spreadsheet's empty row is a gap if open cells have a mark. */
    return at.last && line->cells.style == PSAT_DELIMITED &&
                   psat_symbols_within(line->cells.used, blanks) &&
                   ((at.width != at.last->width && has_its_rows(&at)) ||
                    (psat_symbols_have_any(block->used, PSAT_VISIBLE_OPEN_MARKS "2") &&
                     !block->rows.items[0].labels && !completes_a_square(&at)))
               ? PSAT_DASHES
               : PSAT_ROW;
  case PSAT_DASHES:
    if (are_dashes_a_row(&at))
      return PSAT_ROW;
    break;
  case PSAT_COMMENT:
  case PSAT_TEXT:
  case PSAT_STRAY:
    if (is_row_in_disguise(&at))
      return PSAT_ROW;
    if (line->class != PSAT_COMMENT)
      return line->class;
    break;
  case PSAT_BLANK:
  case PSAT_RULE:
    break;
  default:
    return line->class;
  }
  if (at.last && is_inner_gap(&at))
    return PSAT_RULE;
  return line->class == PSAT_RULE && at.last ? PSAT_DASHES : line->class;
}
