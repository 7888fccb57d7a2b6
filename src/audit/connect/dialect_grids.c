/* A grid in a sample: evenly spaced pieces of text, which are equal just where the board's values
 * are. */
#include "audit/connect/dialect.h"

#include <limits.h>
#include <string.h>

enum { MOST_STEP = 6, MOST_MARGIN = 40, LONGEST_QUOTED = 3 };

/* In a grid with signs, the values are the cells' three, those across, those down, and the corners.
 */
enum { ACROSS = 3, DOWN = 6, CORNER = 9 };

typedef PSAT_ARRAY(psat_span) pieces;

static int side_of(const psat_dialect_part *part, const psat_board *board, bool is_height) {
  const int side = is_height ? board->height : board->width;
  if (part->items == PSAT_CELLS_AND_SIGNS)
    return 2 * side - 1;
  return side -
         (!part->is_full && part->items == (is_height ? PSAT_SIGNS_DOWN : PSAT_SIGNS_ACROSS));
}

static int value_at(const psat_dialect_part *part, const psat_board *board, int row, int column) {
  const int step = 1 + (part->items == PSAT_CELLS_AND_SIGNS);
  const int cell = row / step * board->width + column / step;
  if (part->items == PSAT_SIGNS_ACROSS || part->items == PSAT_SIGNS_DOWN)
    return (int)psat_sign_after(board, cell, part->items == PSAT_SIGNS_DOWN);
  if (row % step || column % step)
    return row % step && column % step
               ? CORNER
               : (row % step ? DOWN : ACROSS) + (int)psat_sign_after(board, cell, row % step);
  return board->regions ? board->regions[cell] : board->cells[cell];
}

/* Characters; or numbers, words, short strings and other marks, without the blanks. */
static bool cut_pieces(pieces *found, const char *at, bool by_words) {
  for (found->count = 0; *(at += by_words ? strspn(at, " \t\r\n") : 0);) {
    psat_span piece = {at, at + 1};
    const char *const close = psat_is_one_of(*at, "\"'") ? strchr(at + 1, *at) : NULL;
    if (by_words && close && close - at <= LONGEST_QUOTED + 1)
      piece.end = close + 1;
    const bool is_word =
        by_words && (psat_is_word_part(*at) || (*at == '-' && psat_is_digit(at[1])));
    while ((*piece.end & 0xc0) == 0x80 || (is_word && psat_is_word_part(*piece.end)))
      piece.end++;
    if (!PSAT_PUSH(*found, piece))
      return false;
    at = piece.end;
  }
  return true;
}

static bool note_example(psat_dialect_part *part, int value, psat_span piece) {
  const int group = part->items == PSAT_CELLS_AND_SIGNS ? ACROSS : (int)PSAT_LENGTH(part->examples);
  if (part->examples[value].start)
    return psat_spans_match(part->examples[value], piece);
  for (int other = value / group * group; other < (value / group + 1) * group; other++)
    if (psat_spans_match(part->examples[other], piece))
      return false;
  part->examples[value] = piece;
  return !psat_is_one_of(*piece.start, "\r\n");
}

/* The same text must also part all cells of a row, and all rows. */
static bool note_gap(psat_span *known, psat_span gap) {
  if (!known->start)
    *known = gap;
  for (const char *at = known->start;; at++, gap.start++) {
    while (at < known->end && *at == ' ')
      at++;
    while (gap.start < gap.end && *gap.start == ' ')
      gap.start++;
    if (at == known->end || gap.start == gap.end || *at != *gap.start)
      return at == known->end && gap.start == gap.end;
  }
}

static bool matches(psat_dialect_part *part, const psat_board *board, const psat_span *first,
                    size_t step, size_t row_step) {
  const bool alternates = part->items == PSAT_CELLS_AND_SIGNS;
  part->at = (psat_span){first->start, first->start};
  for (int row = 0; row < side_of(part, board, true); row++)
    for (int column = 0; column < side_of(part, board, false); column++) {
      const psat_span piece = first[(size_t)row * row_step + (size_t)column * step];
      const psat_span gap = {part->at.end, piece.start};
      if (!note_example(part, value_at(part, board, row, column), piece) ||
          ((row || column) && !note_gap(column ? &part->between[alternates && row % 2]
                                               : &part->row_ends[alternates && !(row % 2)],
                                        gap)))
        return false;
      part->at.end = piece.end;
    }
  return true;
}

static bool search(psat_dialect *dialect, psat_dialect_part blank, const pieces *all) {
  const size_t rows = (size_t)side_of(&blank, &dialect->board, true);
  const size_t columns = (size_t)side_of(&blank, &dialect->board, false);
  for (size_t step = 1; step <= MOST_STEP && rows && columns; step++)
    for (size_t margin = 1; margin <= MOST_MARGIN; margin++) {
      const size_t row_step = (columns - 1) * step + margin;
      for (size_t first = 0; first + rows * row_step - margin < all->count; first++) {
        psat_dialect_part part = blank;
        if (matches(&part, &dialect->board, all->items + first, step, row_step) &&
            psat_is_free(dialect, part.at))
          return PSAT_PUSH(dialect->parts, part);
      }
    }
  return false;
}

bool psat_find_grid(psat_dialect *dialect, psat_items items) {
  const bool is_signs = items == PSAT_SIGNS_ACROSS || items == PSAT_SIGNS_DOWN;
  pieces all = {0};
  bool is_found = false;
  for (int way = 0; way < (is_signs ? 4 : 2) && !is_found; way++)
    is_found =
        cut_pieces(&all, dialect->text.items, way % 2 == 0) &&
        search(dialect,
               (psat_dialect_part){.type = PSAT_PART_GRID, items, .is_full = is_signs && way < 2},
               &all);
  free(all.items);
  return is_found;
}

/* Numbers go on from the sample's least. Other names are the sample's, and then letters that it
 * lacks. */
static void write_region(psat_text *text, const psat_dialect_part *part, const psat_board *sample,
                         int region) {
  const psat_span *const names = part->examples - PSAT_ANY_REGION;
  const int count = psat_count_regions(sample);
  const int quotes = psat_is_one_of(*names->start, "\"'");
  char letter = (char)(names->start[quotes] >= 'a' ? 'a' - 1 : 'A' - 1);
  long least = LONG_MAX;
  for (int i = 0; i < count; i++)
    least = psat_is_digit(names[i].start[quotes])
                ? PSAT_MIN(least, strtol((const char[]){names[i].start[quotes],
                                                        names[i].end - names[i].start > 1
                                                            ? names[i].start[quotes + 1]
                                                            : '\0',
                                                        '\0'},
                                         NULL, 10))
                : LONG_MIN;
  if (least >= 0) {
    psat_text_printf(text, "%.*s%ld%.*s", quotes, names->start, least + region, quotes,
                     names->start);
  } else if (region < count) {
    psat_add_span(text, names[region]);
  } else {
    for (int spare = region - count; spare >= 0; spare--) {
      letter++;
      for (int i = 0; i < count; i++)
        spare +=
            names[i].start[quotes] == letter && names[i].end - names[i].start == 1 + 2 * quotes;
    }
    psat_text_printf(text, "%.*s%c%.*s", quotes, names->start, letter, quotes, names->start);
  }
}

void psat_write_grid_part(psat_text *text, const psat_dialect *dialect,
                          const psat_dialect_part *part, const psat_board *puzzle) {
  const bool alternates = part->items == PSAT_CELLS_AND_SIGNS;
  for (int row = 0; row < side_of(part, puzzle, true); row++)
    for (int column = 0; column < side_of(part, puzzle, false); column++) {
      int value = value_at(part, puzzle, row, column);
      if (row || column)
        psat_add_span(text, column ? part->between[alternates && row % 2]
                                   : part->row_ends[alternates && !(row % 2)]);
      if (alternates && value >= ACROSS &&
          !part->examples[value].start) /* It may show a sign in only one direction. */
        value += value < DOWN ? ACROSS : -ACROSS;
      if (puzzle->regions)
        write_region(text, part, &dialect->board, value + PSAT_ANY_REGION);
      else
        psat_add_span(text, part->examples[value]);
    }
}
