#include "formats/writer.h"

#include "base/scan.h"

static void write_cell(psat_text *text, uint8_t value, const psat_spelling *spelling) {
  if (value == PSAT_OPEN)
    psat_text_add(text, spelling->open);
  else
    psat_text_char(text, spelling->values[value]);
}

void psat_write_cells(psat_text *text, const psat_board *board, const psat_spelling *spelling,
                      const char *row_end) {
  for (int cell = 0; cell < psat_board_area(board); cell++) {
    write_cell(text, board->cells[cell], spelling);
    psat_text_add(text, (cell + 1) % board->width ? spelling->separator : row_end);
  }
}

static void write_signed(psat_text *text, const psat_board *board, const psat_spelling *spelling) {
  const char *const blanks = spelling->marks;
  for (int line = 0; line < 2 * board->height - 1; line++) {
    for (int column = 0; column < board->width; column++) {
      const int cell = line / 2 * board->width + column;
      const psat_sign sign = psat_sign_after(board, cell, line % 2);
      const char *const mark = sign == PSAT_NO_SIGN ? &blanks[line % 2] : &PSAT_SIGN_SYMBOLS[sign];
      if (line % 2)
        psat_text_char(text, *mark);
      else
        write_cell(text, board->cells[cell], spelling);
      if (column + 1 < board->width)
        psat_text_printf(text, "%s%c%s", spelling->separator, line % 2 ? blanks[1] : *mark,
                         spelling->separator);
    }
    psat_text_char(text, '\n');
  }
}

/* The rows, the number of signs, and a line "R C R C =" for each, counted from 0. */
static void write_list(psat_text *text, const psat_board *board, const psat_spelling *spelling) {
  psat_write_cells(text, board, spelling, "\n");
  psat_text_printf(text, "%d\n", psat_count_signs(board));
  for (int edge = 0; edge < 2 * psat_board_area(board); edge++) {
    const int row = edge / 2 / board->width;
    const int column = edge / 2 % board->width;
    if (board->signs[edge] != PSAT_NO_SIGN)
      psat_text_printf(text, "%d %d %d %d %c\n", row, column, row + edge % 2, column + !(edge % 2),
                       PSAT_SIGN_SYMBOLS[board->signs[edge]]);
  }
}

static void write_facts(psat_text *text, const psat_board *board, const psat_spelling *spelling) {
  (void)spelling;
  psat_text_printf(text, "grid(%d", board->width);
  if (board->height != board->width)
    psat_text_printf(text, ",%d", board->height);
  psat_text_add(text, ").\n");
  for (int cell = 0; cell < psat_board_area(board); cell++) {
    const int column = cell % board->width + 1;
    const int row = cell / board->width + 1;
    if (board->cells[cell] != PSAT_OPEN)
      psat_text_printf(text, "filled(%d,%d,%d).\n", column, row, board->cells[cell]);
    for (int below = 0; below < 2; below++)
      if (psat_sign_after(board, cell, below) != PSAT_NO_SIGN)
        psat_text_printf(text, "%s((%d,%d),(%d,%d)).\n",
                         psat_sign_after(board, cell, below) == PSAT_SAME ? "same" : "diff", column,
                         row, column + !below, row + below);
  }
}

static void write_regions(psat_text *text, const psat_board *board, const psat_spelling *spelling) {
  for (int cell = 0; cell < psat_board_area(board); cell++) {
    const int region = psat_region_of(board, cell);
    if (region < 0 || !psat_is_digit(*spelling->marks))
      psat_text_char(text, PSAT_REGION_SYMBOLS[region - PSAT_ANY_REGION]);
    else
      psat_text_printf(text, "%d", *spelling->marks - '0' + region);
    psat_text_add(text, (cell + 1) % board->width ? spelling->separator : "\n");
  }
}

const psat_notation *psat_notations_of(const psat_kind *kind) {
  static const psat_notation of_signs[] = {{"signed", write_signed, "|-", ""},
                                           {"spaced", write_signed, "  ", ""},
                                           {"facts", write_facts, "", "", true},
                                           {"list", write_list},
                                           {NULL}};
  static const psat_notation of_regions[] = {{"letters", write_regions, "A"},
                                             {"numbers", write_regions, "1", " "},
                                             {"numbers-0", write_regions, "0", " "},
                                             {NULL}};
  return kind->has_signs ? of_signs : kind->has_regions ? of_regions : NULL;
}
