#include "audit/answers/style.h"

#include "formats/format.h"

#include <string.h>

enum { MOST_CANDIDATES = 96 };

/* What a style is rated by, the weightiest first. */
enum { WITH_RIGHT, TEXT_READ, FEWER_BOARDS, RIGHT, FOLLOWING, NEARNESS, MERITS };

typedef struct candidate {
  psat_style style;
  long merits[MERITS];
  int last_right, last_shown; /* The number, from 1, of the latest excerpt that had such a board. */
  int with_boards, unechoed;
  const char *read_until;
} candidate;

typedef struct chooser {
  psat_excerpt *excerpts;
  int count;
  const char *values;
  bool may_guess;
  psat_match match;
  psat_board board;
  int candidate_count;
  candidate candidates[MOST_CANDIDATES];
  candidate best;
  psat_error *error;
} chooser;

bool psat_follows_puzzle(const psat_board *board, const psat_board *puzzle) {
  enum { MOST_REGIONS = 64 };
  int ones[MOST_REGIONS] = {0};
  bool fills[PSAT_OPEN + 1] = {false};
  for (int cell = 0; cell < psat_board_area(board); cell++) {
    fills[board->cells[cell]] |= puzzle->cells[cell] == PSAT_OPEN;
    if (puzzle->regions && psat_region_of(puzzle, cell) >= 0 && board->cells[cell] == PSAT_ONE &&
        ++ones[psat_region_of(puzzle, cell) % MOST_REGIONS] * puzzle->height >
            psat_ones_wanted(puzzle))
      return false;
  }
  /* A program that takes our mark for an open cell as a value fills in only that value. */
  return psat_board_extends(board->cells, puzzle) && !fills[PSAT_OPEN] &&
         fills[PSAT_ZERO] == fills[PSAT_ONE];
}

static void propose(chooser *self, psat_style style) {
  for (int i = 0; i < self->candidate_count; i++) {
    const psat_style *const known = &self->candidates[i].style;
    if (known->symbols[0] == style.symbols[0] && known->symbols[1] == style.symbols[1] &&
        known->inner == style.inner && known->between == style.between &&
        known->row_base == style.row_base && known->column_base == style.column_base &&
        known->is_transposed == style.is_transposed && known->is_flipped == style.is_flipped)
      return;
  }
  if (self->candidate_count < MOST_CANDIDATES)
    self->candidates[self->candidate_count++] = (candidate){style};
}

static void propose_places(chooser *self, int index, const psat_board *puzzle) {
  const psat_shape *const shape = &psat_shapes[index];
  const bool is_chess = shape->unit == PSAT_SQUARES;
  /* Only clues or regions can tell rows from columns. */
  const bool may_turn = !psat_board_is_plain(puzzle) || psat_has_clues(puzzle);
  for (int variant = 0; variant < (may_turn && (is_chess || self->may_guess) ? 8 : 4); variant++) {
    const psat_style style = {index,
                              .inner = self->match.inner,
                              .between = self->match.between,
                              .column_base = !(variant & 1),
                              .row_base = !(variant & 1) != !!(variant & 2),
                              .is_transposed = variant & 4 && !is_chess,
                              .is_flipped = variant & 4 && is_chess,
                              .is_learnt = self->may_guess};
    if ((!(variant & 2) || (shape->has_row && self->may_guess)) && (!is_chess || style.column_base))
      propose(self, style);
  }
}

static void propose_marks(chooser *self, int shape, const psat_board *puzzle) {
  psat_glyph_set set = {0};
  psat_gather_symbols(&set, &self->match);
  const psat_glyph *const symbols = set.items;
  const int count = set.count;
  propose(self, (psat_style){shape, {0, (psat_glyph)psat_lower(puzzle->kind->symbols[PSAT_ONE])}});
  for (int i = 0; i < count && count > 1; i++)
    propose(self, (psat_style){shape, {0, symbols[i]}});
  for (int i = 0; i < PSAT_MIN(count, 2) && count > 2; i++) /* The marks may be numbered. */
    propose(self, (psat_style){shape, {symbols[i], 0}});
}

static void propose_values(chooser *self, int shape, const psat_board *puzzle) {
  psat_glyph_set set = {0};
  psat_gather_symbols(&set, &self->match);
  const psat_glyph *const symbols = set.items;
  bool is_known = false;
  const int count = set.count;
  if (self->values)
    propose(self, (psat_style){shape,
                               {(unsigned char)psat_lower(self->values[0]),
                                (unsigned char)psat_lower(self->values[1])}});
  for (const psat_alphabet *row = puzzle->kind->answer_alphabets; row->name; row++) {
    const psat_style style = {shape, {(psat_glyph)*row->symbols[0], (psat_glyph)*row->symbols[1]}};
    is_known |= count == 2 && symbols[0] + symbols[1] == style.symbols[0] + style.symbols[1] &&
                (symbols[0] == style.symbols[0] || symbols[0] == style.symbols[1]) &&
                psat_is_digit((char)symbols[0]);
    propose(self, style);
  }
  /* The clues show what other symbols mean. Digits mean what they say. */
  for (int i = 0; i < 2 && count == 2 && !is_known && self->may_guess; i++)
    propose(self, (psat_style){shape, {symbols[i], symbols[!i]}});
}

/* Gives whether the board is finished. */
static bool rate(chooser *self, candidate *each, int excerpt) {
  const psat_match *const match = &self->match;
  const psat_board *const puzzle = self->excerpts[excerpt].puzzle;
  const psat_shape *const shape = &psat_shapes[each->style.shape];
  psat_style open_minded = each->style;
  open_minded.seen.count = 0;
  if ((each->last_shown == excerpt + 1 && match->start < each->read_until) ||
      !psat_style_apply(&open_minded, match, puzzle, &self->board))
    return false;
  const psat_board_state state = psat_state_of(&self->board, puzzle);
  const int lacking = abs(psat_cells_lacking(&self->board));
  each->merits[WITH_RIGHT] += state == PSAT_RIGHT_BOARD && each->last_right != excerpt + 1;
  each->merits[TEXT_READ] +=
      (long)(match->symbols.count + match->places.count / 2 * (size_t)shape->numbers);
  each->merits[FEWER_BOARDS]--;
  each->merits[RIGHT] += state == PSAT_RIGHT_BOARD;
  each->merits[FOLLOWING] += !lacking && psat_follows_puzzle(&self->board, puzzle);
  each->merits[NEARNESS] -= lacking;
  each->last_right = state == PSAT_RIGHT_BOARD ? excerpt + 1 : each->last_right;
  each->with_boards += each->last_shown != excerpt + 1;
  each->last_shown = excerpt + 1;
  each->unechoed += state != PSAT_ECHOED_PUZZLE;
  each->read_until = match->end;
  psat_gather_symbols(&each->style.seen, match);
  return !lacking;
}

static void propose_for_match(chooser *self, int shape, const psat_board *puzzle) {
  (psat_shapes[shape].numbers  ? propose_places
   : puzzle->kind->places_ones ? propose_marks
                               : propose_values)(self, shape, puzzle);
}

/* An echo comes before the first board that shows the symbols, and must be rated by them too. */
static void propose_for_first_boards(chooser *self, int shape, const psat_excerpt *excerpt) {
  enum { FIRST_BOARDS = 3 };
  int found = 0;
  for (const char *at = excerpt->text.items + 2; *at && found < FIRST_BOARDS; at = self->match.end)
    if (psat_match_shape(&self->match, shape, excerpt->puzzle, at)) {
      propose_for_match(self, shape, excerpt->puzzle);
      found++;
    }
}

static void rate_in_excerpt(chooser *self, int shape, int excerpt) {
  const psat_board *const puzzle = self->excerpts[excerpt].puzzle;
  for (const char *at = self->excerpts[excerpt].text.items + 2; *at;) {
    bool is_settled = true;
    if (psat_match_shape(&self->match, shape, puzzle, at)) {
      propose_for_match(self, shape, puzzle);
      is_settled = !psat_shapes[shape].has_row; /* Other records may stand among these. */
      for (int i = 0; i < self->candidate_count; i++)
        is_settled |= rate(self, &self->candidates[i], excerpt);
    }
    at = is_settled ? self->match.end : at + 1;
  }
}

static bool is_better(const candidate *first, const candidate *second) {
  int merit = 0;
  while (merit + 1 < MERITS && first->merits[merit] == second->merits[merit])
    merit++;
  return first->merits[merit] > second->merits[merit];
}

/* Once a style has right boards, a further one needs them too, or else must be an echo. */
static psat_status find_best(chooser *self, bool needs_sense) {
  self->best = (candidate){0};
  for (int shape = 0; shape < psat_shape_count; shape++) {
    if (psat_shapes[shape].has_spare && !self->may_guess)
      continue;
    self->candidate_count = 0;
    if (self->count)
      propose_for_first_boards(self, shape, self->excerpts);
    for (int excerpt = 0; excerpt < self->count; excerpt++) {
      PSAT_TRY(psat_board_copy(&self->board, self->excerpts[excerpt].puzzle, self->error));
      rate_in_excerpt(self, shape, excerpt);
    }
    for (const candidate *each = self->candidates; each < self->candidates + self->candidate_count;
         each++) {
      const bool is_sensible = 2 * each->merits[WITH_RIGHT] > self->count ||
                               (!each->unechoed && !psat_shapes[shape].numbers);
      const bool is_regular = each->merits[WITH_RIGHT] || 2 * each->with_boards > self->count;
      if (is_regular && (is_sensible || !needs_sense) && is_better(each, &self->best))
        self->best = *each;
    }
  }
  return self->match.row.failed ? psat_no_memory(self->error) : PSAT_OK;
}

static psat_status blank_boards(chooser *self, const psat_style *style, psat_excerpt *excerpt) {
  char *const text = excerpt->text.items;
  PSAT_TRY(psat_board_copy(&self->board, excerpt->puzzle, self->error));
  for (const char *at = text + 2; *at;) {
    const bool has_shape = psat_match_shape(&self->match, style->shape, excerpt->puzzle, at);
    const bool is_board =
        has_shape && psat_style_apply(style, &self->match, excerpt->puzzle, &self->board);
    if (is_board)
      memset(text + (self->match.start - text), '\n',
             (size_t)(self->match.end - self->match.start));
    at = has_shape && !is_board ? at + 1 : self->match.end;
  }
  return PSAT_OK;
}

static psat_status choose(chooser *self, psat_styles *styles) {
  for (styles->count = 0; styles->count < PSAT_MOST_STYLES; styles->count++) {
    PSAT_TRY(find_best(self, styles->count && (styles->count > 1 || self->best.unechoed)));
    if (!self->best.with_boards)
      break;
    styles->items[styles->count] = self->best.style;
    for (int i = 0; i < self->count; i++)
      PSAT_TRY(blank_boards(self, &self->best.style, &self->excerpts[i]));
  }
  return PSAT_OK;
}

psat_status psat_choose_styles(psat_styles *styles, psat_excerpt *excerpts, int count,
                               const char *values, bool may_guess, psat_error *error) {
  chooser *const self = calloc(1, sizeof *self);
  if (!self)
    return psat_no_memory(error);
  self->excerpts = excerpts;
  self->count = count;
  self->values = values;
  self->may_guess = may_guess;
  self->error = error;
  const psat_status status = choose(self, styles);
  psat_match_free(&self->match);
  psat_board_free(&self->board);
  free(self);
  return status;
}
