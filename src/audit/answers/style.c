#include "audit/answers/style.h"

#include <string.h>

/* Of two that read the same, the earlier is taken. */
const psat_shape psat_shapes[] = {{PSAT_LINES, PSAT_BY_WORDS},
                                  {PSAT_LINES, PSAT_BY_CHARACTERS},
                                  {PSAT_LINES, PSAT_BY_PITCH},
                                  {PSAT_LINES, PSAT_BY_FIELDS},
                                  {PSAT_BRACKETS, PSAT_BY_WORDS},
                                  {PSAT_BRACKETS, PSAT_BY_CHARACTERS},
                                  {PSAT_QUOTES, PSAT_BY_CHARACTERS},
                                  {PSAT_WORDS, PSAT_BY_CHARACTERS},
                                  {PSAT_LINES, PSAT_BY_WORDS, .is_flat = true},
                                  {PSAT_BRACKETS, PSAT_BY_WORDS, .is_flat = true},
                                  {PSAT_WORDS, PSAT_BY_CHARACTERS, .is_flat = true},
                                  {PSAT_NUMBERS, .numbers = 1},
                                  {PSAT_NUMBERS, .numbers = 1, .has_spare = true},
                                  {PSAT_SQUARES, .numbers = 2, .has_row = true},
                                  {PSAT_NUMBERS, .numbers = 2, .has_row = true},
                                  {PSAT_NUMBERS, .numbers = 2},
                                  {PSAT_NUMBERS, .numbers = 3, .has_row = true},
                                  {PSAT_DIGITS, .numbers = 1}};
const int psat_shape_count = PSAT_LENGTH(psat_shapes);

/* Below this area, almost anything has the shape of a grid. */
enum { TELLING_AREA = 16, MOST_GROUNDS = 3 };

bool psat_match_shape(psat_match *match, int shape, const psat_board *puzzle, const char *at) {
  return (psat_shapes[shape].numbers ? psat_match_places
                                     : psat_match_grid)(match, &psat_shapes[shape], puzzle, at);
}

void psat_match_free(psat_match *match) {
  free(match->symbols.items);
  free(match->places.items);
  free(match->row.cells.items);
  free(match->row.starts.items);
}

void psat_gather_symbols(psat_glyph_set *set, const psat_match *match) {
  for (size_t cell = 0; cell < match->symbols.count && set->count < PSAT_MOST_SYMBOLS; cell++) {
    int place = 0;
    while (place < set->count && set->items[place] != match->symbols.items[cell])
      place++;
    set->items[place] = match->symbols.items[cell];
    set->count += place == set->count;
  }
}

static bool apply_to_places(const psat_style *style, const psat_match *match, psat_board *board) {
  const psat_shape *const shape = &psat_shapes[style->shape];
  const size_t count = match->places.count / 2;
  size_t placed = 0;
  size_t unset = 0;
  if (match->inner != style->inner || (count > 1 && match->between != style->between))
    return false;
  memset(board->cells, PSAT_ZERO, (size_t)psat_board_area(board));
  for (size_t i = shape->has_spare; i < count; i++) {
    int row = match->places.items[2 * i] - (shape->has_row ? style->row_base : shape->has_spare);
    const int column = match->places.items[2 * i + 1] - style->column_base;
    unset += column < 0;
    if (PSAT_MIN(row, column) < 0 || PSAT_MAX(row, column) >= board->width)
      continue;
    row = style->is_flipped ? board->height - 1 - row : row;
    board->cells[style->is_transposed ? column * board->width + row : row * board->width + column] =
        PSAT_ONE;
    placed++;
  }
  return (style->is_learnt ? 2 * (placed + unset) - 1 : placed + unset) >=
             count - shape->has_spare &&
         placed + unset;
}

/* Whether the symbols only name the puzzle's regions. */
static bool names_regions(const psat_glyph *symbols, const psat_board *puzzle) {
  for (int cell = 1; puzzle->regions && cell < psat_board_area(puzzle); cell++) {
    const int other = cell % puzzle->width ? cell - 1 : cell - puzzle->width;
    if ((symbols[cell] == symbols[other]) !=
        (psat_region_of(puzzle, cell) == psat_region_of(puzzle, other)))
      return false;
  }
  return puzzle->regions && psat_board_area(puzzle) > 1;
}

/* Beside a mark there may be a chequered ground and blocked squares, or the names of regions. */
static bool apply_mark(const psat_style *style, const psat_match *match, psat_board *board) {
  const psat_glyph *const symbols = match->symbols.items;
  const int area = psat_board_area(board);
  psat_glyph_set seen = {1, {style->symbols[1]}};
  for (int cell = 0; cell < area; cell++)
    board->cells[cell] =
        style->symbols[1] ? symbols[cell] == style->symbols[1] : symbols[cell] != style->symbols[0];
  if (!style->symbols[1])
    return area < TELLING_AREA || 2 * psat_board_count(board, PSAT_ONE) < area;
  psat_gather_symbols(&seen, match);
  return seen.count <= 1 + MOST_GROUNDS ||
         (board->kind->has_regions && psat_board_count(board, PSAT_ONE));
}

/* One other symbol may stand for an open cell. */
static bool apply_values(const psat_style *style, const psat_glyph *symbols, psat_board *board) {
  psat_glyph open = 0;
  for (int cell = 0; cell < psat_board_area(board); cell++) {
    const psat_glyph symbol = symbols[cell];
    board->cells[cell] = symbol == style->symbols[1];
    if (symbol == style->symbols[0] || symbol == style->symbols[1])
      continue;
    if ((open && open != symbol) || symbol > '~' ||
        (psat_is_letter((char)symbol) && !psat_is_one_of((char)symbol, "xe")))
      return false;
    open = symbol;
    board->cells[cell] = PSAT_OPEN;
  }
  return true;
}

bool psat_style_apply(const psat_style *style, const psat_match *match, const psat_board *puzzle,
                      psat_board *board) {
  const psat_glyph *const symbols = match->symbols.items;
  psat_glyph_set seen = style->seen;
  if (psat_shapes[style->shape].numbers)
    return apply_to_places(style, match, board);
  if (names_regions(symbols, puzzle)) {
    memcpy(board->cells, puzzle->cells, (size_t)psat_board_area(puzzle));
    return true;
  }
  if (psat_board_area(puzzle) < TELLING_AREA && seen.count)
    psat_gather_symbols(&seen, match);
  if (seen.count > style->seen.count)
    return false;
  return puzzle->kind->places_ones ? apply_mark(style, match, board)
                                   : apply_values(style, symbols, board);
}

int psat_cells_lacking(const psat_board *board) {
  return psat_board_count(board, PSAT_OPEN) +
         (board->kind->places_ones ? psat_ones_wanted(board) - psat_board_count(board, PSAT_ONE)
                                   : 0);
}

static bool is_echo(const psat_board *board, const psat_board *puzzle) {
  const char *const symbols = puzzle->kind->answer_symbols;
  for (int cell = 0; cell < psat_board_area(puzzle); cell++)
    if (symbols[board->cells[cell]] != symbols[puzzle->cells[cell]])
      return false;
  return true;
}

psat_board_state psat_state_of(const psat_board *board, const psat_board *puzzle) {
  psat_violation violation;
  if (psat_check_answer(puzzle, board, &violation))
    return PSAT_RIGHT_BOARD;
  if (is_echo(board, puzzle))
    return PSAT_ECHOED_PUZZLE;
  return psat_cells_lacking(board) > 0 ? PSAT_UNFINISHED_BOARD : PSAT_WRONG_BOARD;
}
