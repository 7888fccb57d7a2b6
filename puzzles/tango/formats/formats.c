/* Writing signed grids. */
#include "puzzles/tango/formats/formats.h"

#include "base/scan.h"

#include <string.h>

const psat_format psat_tango_formats[] = {{{"signed", "a grid with signs between its cells"},
                                           PSAT_GRID_OF_LINES,
                                           psat_signed_grid_claims,
                                           psat_signed_grid_read},
                                          {{"facts", "ASP facts about signs"},
                                           PSAT_SOME_LINES,
                                           psat_tango_facts_claim,
                                           psat_tango_facts_read},
                                          {{NULL}}};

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

const psat_notation psat_tango_notations[] = {{"signed", write_signed, ""},
                                              {"spaced", write_spaced, ""},
                                              {"facts", psat_tango_facts_write, "", true},
                                              {NULL}};

const char *psat_tango_name_stray(const char *line) {
  bool has_sign = strchr(line, '=') ||
                  psat_find_any(line, "same|diff*|equal*|opposite*|sign*|constraint*|filled|grid");
  for (const char *at = line + (*line != '\0'); (at = strpbrk(at, "xX")); at++)
    has_sign |= psat_is_one_of(at[-1], " -),") && psat_is_one_of(at[1], " -(,");
  return has_sign ? "it seems to be Tango (Binairo+), whose signs are read only from between the "
                    "cells of a grid, or from ASP facts"
                  : NULL;
}
