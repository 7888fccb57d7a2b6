#include "formats/cells.h"

#include <string.h>

enum { MOST = 10000, LETTER_A = 10 * MOST, LETTERS = 26 };

/* "7", "G", "AB", "r7", "row 7" or "Column_7". */
static int scan_label(psat_span *text) {
  const char *at = text->start;
  int number = 0;
  if (psat_scan_any(&at, "row|line|col|column|r|c|v"))
    at += *at == '_' || (*at == ' ' && at > text->start + 1);
  if (at < text->end && psat_is_digit(*at)) {
    for (text->start = at; text->start < text->end && psat_is_digit(*text->start) && number < MOST;
         text->start++)
      number = 10 * number + *text->start - '0';
    return number;
  }
  for (int i = 0; i < 2 && text->start < text->end && psat_is_letter(*text->start); i++)
    number = LETTERS * number + psat_lower(*text->start++) - 'a' + 1;
  return number ? LETTER_A + number - 1 : PSAT_NOT_A_LABEL;
}

bool psat_is_first_label(int label) {
  return label == 0 || label == 1 || label == LETTER_A;
}

int psat_row_label(psat_span *row) {
  psat_span rest = {row->start + strspn(row->start, " |\"'*["), row->end};
  const int count = scan_label(&rest);
  const char *at = rest.start + (*rest.start == '.' ? 1 : strspn(rest.start, "\"'*]):"));
  if (count == PSAT_NOT_A_LABEL || at >= row->end ||
      (!psat_is_one_of(*at, PSAT_CELL_BREAKS) && at[-1] != ':'))
    return PSAT_NOT_A_LABEL;
  const bool is_apart = at[-1] == ':' && *at == ' '; /* Then a comma ends an empty cell. */
  at += strspn(at, " ");
  at += (psat_is_one_of(*at, ",;\t&") && !is_apart) ||
        (*at == '|' && psat_trim(*row, " ").end[-1] != '|');
  row->start = at < row->end ? at : row->end;
  return count;
}

int psat_column_labels(psat_span line) {
  const bool has_corner = !psat_is_digit(*psat_skip_blanks(line.start));
  line = psat_bare(line);
  const bool is_one_word = strcspn(line.start, PSAT_CELL_BREAKS) >= psat_span_length(line);
  psat_splitter cells = {line, is_one_word ? PSAT_BY_CHARACTERS : PSAT_BY_WORDS};
  int count = 0;
  int previous = PSAT_NOT_A_LABEL;
  for (psat_span cell; psat_next_cell(&cells, &cell);) {
    cell = psat_trim(cell, PSAT_CELL_BREAKS "*:");
    const char *name = cell.start; /* Of the corner, or of each column. */
    if (name == cell.end || (psat_scan_any(&name, "index|id|row|col|column") && name == cell.end))
      continue;
    const int label = scan_label(&cell);
    if (cell.start < cell.end || !(count++ ? label == previous + 1 || (previous % 10 == 9 && !label)
                                           : psat_is_first_label(label)))
      return 0;
    previous = label;
  }
  return count + has_corner > 2 ? count : 0;
}
