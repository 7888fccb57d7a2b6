/* Writing signed grids, and passing over the signs in an answer. */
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

const psat_posing psat_tango_posings[] = {{"signed", write_signed, ""},
                                          {"spaced", write_spaced, ""},
                                          {"facts", psat_tango_facts_write, "", true},
                                          {NULL}};

static int count_others(const char *line, const char *drawing) {
  int count = 0;
  for (; *line; line++)
    count += !psat_is_one_of(*line, drawing);
  return count;
}

/* An x may also be a value, and a dash an open cell, so they go only if that leaves a whole row. */
void psat_tango_undraw(const psat_board *puzzle, char *line) {
  static const char *const drawings[] = {" \t|", " \t|=", " \t|=x", " \t|=xX", " \t|=xX-"};
  const bool is_row_of_x = count_others(line, " \t|") == puzzle->width && !strpbrk(line, "=+");
  if (!count_others(line, " \t|=xX-+") && !(is_row_of_x && puzzle->width == 1)) {
    memset(line, '+', strlen(line));
    return;
  }
  for (size_t i = 0; i < sizeof drawings / sizeof *drawings; i++)
    if (count_others(line, drawings[i]) == puzzle->width) {
      for (; *line; line++)
        *line = (char)(psat_is_one_of(*line, drawings[i]) ? ' ' : *line);
      return;
    }
}

const char *psat_tango_name_stray(const char *line) {
  bool has_sign = strchr(line, '=') ||
                  psat_find_any(line, "same|diff*|equal*|opposite*|sign*|constraint*|filled|grid");
  for (const char *at = line + (*line != '\0'); (at = strpbrk(at, "xX")); at++)
    has_sign |= psat_is_one_of(at[-1], " -),") && psat_is_one_of(at[1], " -(,");
  return has_sign ? "it seems to be Tango (Binairo+), whose signs are read only from between the "
                    "cells of a grid, or from ASP facts"
                  : NULL;
}
