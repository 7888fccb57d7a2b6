#include "answers/rows.h"

#include "base/scan.h"
#include "formats/grid/labels.h"

#include <string.h>

static void keep_every(psat_cells *cells, int first, int step, int count) {
  cells->used = psat_symbols_of(NULL);
  for (int i = 0; i < count; i++) {
    cells->marks.items[i] = cells->marks.items[first + i * step];
    psat_symbols_add(&cells->used, cells->marks.items[i].symbol);
  }
  cells->marks.count = (size_t)count;
}

static bool is_blank_between(const psat_cells *cells, int first, int step) {
  for (int i = 0; i < psat_width(cells); i++)
    if (cells->marks.items[i].symbol != ' ' && (i < first || (i - first) % step))
      return false;
  return true;
}

/* Takes off a first or last separator, and the spaces between cells in a frame. */
static void trim_to(psat_cells *cells, int width) {
  const int found = psat_width(cells);
  for (int step = 2; cells->style == PSAT_FRAMED && found != width && step <= 4; step++)
    for (int first = 0; first < step; first++)
      if (first + (width - 1) * step < found && first + width * step >= found &&
          is_blank_between(cells, first, step)) {
        keep_every(cells, first, step, width);
        return;
      }
  if (cells->style >= PSAT_DELIMITED && found == width + 1 &&
      (cells->marks.items[width].symbol == ' ' || cells->marks.items[0].symbol == ' '))
    keep_every(cells, cells->marks.items[width].symbol != ' ', 1, width);
}

/* Where pieces are shown by their numbers, the tenth takes two digits. */
static void join_number(psat_cells *cells) {
  psat_mark *const marks = cells->marks.items;
  for (int i = 0; i + 1 < psat_width(cells); i++)
    if (psat_is_one_of(marks[i].symbol, "123456789") && psat_is_digit(marks[i + 1].symbol) &&
        marks[i + 1].column == marks[i].column + 1) {
      memmove(marks + i + 1, marks + i + 2, (cells->marks.count - (size_t)i - 2) * sizeof *marks);
      keep_every(cells, 0, 1, psat_width(cells) - 1);
      return;
    }
}

static bool fits(psat_fitted_row *row, const char *line, psat_span part, int width,
                 const psat_vocabulary *vocabulary) {
  row->failed |= !psat_split_cells(&row->cells, line, part, true);
  trim_to(&row->cells, width);
  if (row->cells.style == PSAT_SPACED && psat_width(&row->cells) == width + 1 &&
      psat_vocabulary_has(vocabulary, psat_symbols_of("9")) &&
      psat_symbols_have_any(row->cells.used, "._-*"))
    join_number(&row->cells);
  return psat_width(&row->cells) == width && psat_vocabulary_has(vocabulary, row->cells.used);
}

/* The last `count` words. */
static const char *start_of_tail(psat_span text, int count) {
  const char *at = text.end;
  while (count-- && at > text.start) {
    at = psat_trim((psat_span){text.start, at}, " \t").end;
    while (at > text.start && !psat_is_one_of(at[-1], " \t:"))
      at--;
  }
  return at;
}

bool psat_fit_row(psat_fitted_row *row, const psat_token *line, int width,
                  const psat_vocabulary *vocabulary) {
  const psat_span text = line->text;
  row->label = PSAT_NO_LABEL;
  row->has_prompt = false;
  if (psat_width(&line->cells) < width)
    return false;
  if (fits(row, text.start, text, width, vocabulary))
    return true;
  for (int both_sides = 0; both_sides < 2; both_sides++) {
    psat_span inside = text;
    row->label = psat_row_label(&inside, both_sides);
    if (row->label != PSAT_NO_LABEL && fits(row, text.start, inside, width, vocabulary))
      return true;
  }
  row->label = PSAT_NO_LABEL;
  row->has_prompt = true;
  if (line->strangers < 2)
    return false;
  const char *after = text.end;
  while (after > text.start && !psat_is_one_of(after[-1], ":=?>"))
    after--;
  const char *const tail = start_of_tail(text, width);
  return (after > text.start &&
          fits(row, text.start, (psat_span){after, text.end}, width, vocabulary)) ||
         (tail > text.start && width > 1 &&
          fits(row, text.start, (psat_span){tail, text.end}, width, vocabulary));
}
