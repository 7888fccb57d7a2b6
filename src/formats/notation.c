#include "formats/writer.h"

/* `blanks` has what stands for no sign across, and for none down. */
static void write_grid(psat_text *text, const psat_board *board, const psat_spelling *spelling,
                       const char *blanks) {
  for (int line = 0; line < 2 * board->height - 1; line++) {
    for (int column = 0; column < board->width; column++) {
      const int cell = line / 2 * board->width + column;
      const psat_sign sign = psat_sign_after(board, cell, line % 2);
      const char *const mark = sign == PSAT_NO_SIGN ? &blanks[line % 2] : &PSAT_SIGN_SYMBOLS[sign];
      if (line % 2)
        psat_text_char(text, *mark);
      else if (board->cells[cell] == PSAT_OPEN)
        psat_text_add(text, spelling->open);
      else
        psat_text_char(text, spelling->values[board->cells[cell]]);
      if (column + 1 < board->width)
        psat_text_printf(text, "%s%c%s", spelling->separator, line % 2 ? blanks[1] : *mark,
                         spelling->separator);
    }
    psat_text_char(text, '\n');
  }
}

static void write_signed(psat_text *text, const psat_board *board, const psat_spelling *spelling) {
  write_grid(text, board, spelling, "|-");
}

static void write_spaced(psat_text *text, const psat_board *board, const psat_spelling *spelling) {
  write_grid(text, board, spelling, "  ");
}

void psat_write_cells(psat_text *text, const psat_board *board, const psat_spelling *spelling,
                      const char *row_end) {
  for (int cell = 0; cell < psat_board_area(board); cell++) {
    if (board->cells[cell] == PSAT_OPEN)
      psat_text_add(text, spelling->open);
    else
      psat_text_char(text, spelling->values[board->cells[cell]]);
    psat_text_add(text, (cell + 1) % board->width ? spelling->separator : row_end);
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

/* A negative `base` means letters. */
static void write_regions(psat_text *text, const psat_board *board, const char *separator,
                          int base) {
  for (int cell = 0; cell < psat_board_area(board); cell++) {
    const int region = psat_region_of(board, cell);
    if (base < 0 || region < 0)
      psat_text_char(text, PSAT_REGION_SYMBOLS[region - PSAT_ANY_REGION]);
    else
      psat_text_printf(text, "%d", base + region);
    psat_text_add(text, (cell + 1) % board->width ? separator : "\n");
  }
}

static void write_letters(psat_text *text, const psat_board *board, const psat_spelling *spelling) {
  write_regions(text, board, spelling->separator, -1);
}

static void write_numbers(psat_text *text, const psat_board *board, const psat_spelling *spelling) {
  write_regions(text, board, spelling->separator, 1);
}

static void write_numbers_from_0(psat_text *text, const psat_board *board,
                                 const psat_spelling *spelling) {
  write_regions(text, board, spelling->separator, 0);
}

const psat_notation *psat_notations_of(const psat_kind *kind) {
  static const psat_notation of_signs[] = {{"signed", write_signed, ""},
                                           {"spaced", write_spaced, ""},
                                           {"facts", write_facts, "", true},
                                           {"list", write_list},
                                           {NULL}};
  static const psat_notation of_regions[] = {{"letters", write_letters},
                                             {"numbers", write_numbers, " "},
                                             {"numbers-0", write_numbers_from_0, " "},
                                             {NULL}};
  return kind->has_signs ? of_signs : kind->has_regions ? of_regions : NULL;
}
