/* The cells of one line, whatever parts them, and whatever label or markup it has. */
#include "formats/text/text.h"

#include <string.h>

/* Fewer characters than this are more likely one name or label than a row. */
enum { SHORTEST_ROW = 4 };

/* Overwrites commands with spaces, so that the cells keep their columns. */
static void blank_latex(char *line) {
  for (char *at = line; (at = strpbrk(at, "\\$~"));) {
    const char *end = at + 1;
    if (*at == '\\' &&
        psat_scan_any(&end, "cellcolor|color|textcolor|cline|begin|end|caption|label|rowcolor"))
      while (*end == '{' && strchr(end, '}'))
        end = strchr(end, '}') + 1;
    else if (*at == '\\' && psat_scan_any(&end, "cdot|square|bullet"))
      *at++ = '.';
    else if (*at == '\\')
      end += *end == '\\' ? 1 : strspn(end, "abcdefghijklmnopqrstuvwxyzLH");
    memset(at, ' ', (size_t)(end - at));
  }
}

static psat_glyph add_mark(psat_token *token, psat_span cell) {
  const psat_written mark = {psat_glyph_of(cell), (uint32_t)(cell.start - token->text.start) + 1};
  token->marks.items[token->marks.count++] = mark;
  return mark.glyph;
}

/* A lone word is split in turn, as a row in quotes or amid a sheet's padding; but not its "#N/A".
 */
static void add_cells(psat_token *token, psat_span text) {
  psat_splitter splitter = psat_split_line(text);
  const size_t first = token->marks.count;
  psat_span last = {NULL, NULL}; /* Of the cells that are not empty. */
  size_t filled = 0;
  token->cut = splitter.cut;
  for (psat_span cell; token->marks.count < PSAT_MOST_CELLS && psat_next_cell(&splitter, &cell);) {
    cell = token->cut == PSAT_BY_PITCH ? cell : psat_bare(cell);
    const bool is_filled = add_mark(token, cell) != ' ';
    filled += is_filled;
    last = is_filled ? cell : last;
  }
  const bool is_alone = token->cut == PSAT_BY_WORDS && token->marks.count == first + 1;
  const bool is_padded = filled == 1 && psat_is_spreadsheet(token->cut) &&
                         psat_span_length(last) >= SHORTEST_ROW &&
                         psat_glyph_of(last) >= PSAT_FIRST_WORD &&
                         !(*last.start == '#' && psat_is_letter(last.start[1]));
  token->marks.count = is_alone || is_padded ? first : token->marks.count;
  if (filled && (is_alone || is_padded))
    add_cells(token, last);
}

/* What may be a label is the row's first mark, also where the cells are parted otherwise, as in
 * "1: 0,,1". Boxes part it like any cell. */
static void add_row(psat_token *token) {
  psat_span rest = token->text;
  token->row.label = psat_row_label(&rest);
  const char *const bar = strchr(rest.start, '|');
  const bool is_boxed = bar && (*psat_skip_blanks(token->text.start) == '|' ||
                                strchr(bar + 1, '|') != strrchr(bar, '|'));
  const bool has_label =
      token->row.label != PSAT_NOT_A_LABEL && !is_boxed && psat_span_length(rest) >= SHORTEST_ROW;
  if (has_label)
    add_mark(token, psat_bare((psat_span){token->text.start, rest.start}));
  add_cells(token, has_label ? rest : token->text);
}

bool psat_mark_cells(psat_token *token, const psat_vocabulary *vocabulary) {
  const size_t length = psat_span_length(token->text);
  psat_text_clear(&token->plain);
  if (length < PSAT_MOST_CELLS && strpbrk(token->text.start, "\\&")) {
    psat_text_append(&token->plain, token->text.start, length + (*token->text.end != '\0'));
    if (token->plain.failed)
      return false;
    blank_latex(token->plain.items);
    token->text = (psat_span){token->plain.items, token->plain.items + length};
  }
  if (!PSAT_RESERVE(token->marks, PSAT_MIN(length + 2, (size_t)PSAT_MOST_CELLS)))
    return false;
  add_row(token);
  const int width = token->row.width = (int)token->marks.count;
  for (int i = 0; i < width; i++) {
    token->filled += token->marks.items[i].glyph != ' ';
    psat_symbols_add(&token->used, psat_character_of(token->marks.items[i].glyph));
  }
  const int label = token->row.label != PSAT_NOT_A_LABEL && width > 2;
  token->unknown_cells = psat_vocabulary_has(vocabulary, token->used) ? 0 : width;
  for (int i = 0; i < vocabulary->count && token->unknown_cells; i++) {
    const int unknown = psat_count_unknown_cells(&vocabulary->scripts[i],
                                                 token->marks.items + label, width - label);
    token->unknown_cells = PSAT_MIN(token->unknown_cells, unknown);
  }
  return true;
}
