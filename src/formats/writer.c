#include "formats/writer.h"

#include "base/scan.h"
#include "base/suggest.h"
#include "formats/format.h"
#include "formats/one_line.h"

#include <string.h>

void psat_write_row(psat_text *text, const psat_board *board, int row, const char *symbols,
                    char separator) {
  const size_t step = separator ? 2 : 1;
  const size_t width = (size_t)board->width;
  const uint8_t *const cells = board->cells + (size_t)row * width;
  char *const to = psat_text_extend(text, (width - 1) * step + 1);
  if (to && separator)
    memset(to, separator, (width - 1) * step);
  for (size_t column = 0; to && column < width; column++)
    to[column * step] = symbols[cells[column] <= PSAT_OPEN ? cells[column] : PSAT_OPEN];
}

/* The title and the size are there only where the cells alone could be read another way. A plain
 * grid always has its size, which also parts it from the next. */
static psat_status write_grid(psat_text *text, const psat_board *board, char separator,
                              psat_error *error) {
  if (!psat_board_is_plain(board))
    psat_text_printf(text, "# %s --%s\n", board->kind->name, board->kind->number.setting);
  else if (!psat_has_clues(board))
    psat_text_printf(text, "# %s\n", board->kind->name);
  if (board->width != board->height)
    psat_text_printf(text, "%d%c%d\n", board->height, separator ? 'x' : ' ', board->width);
  else if (!separator || psat_exact_root((size_t)board->width))
    psat_text_printf(text, "%d\n", board->width);
  for (int row = 0; row < board->height; row++) {
    psat_write_row(text, board, row, board->kind->symbols, separator);
    psat_text_char(text, '\n');
  }
  return psat_text_status(text, error);
}

static psat_status write_in_notation(psat_text *text, const psat_board *board,
                                     const psat_notation *notation, const char *separator,
                                     psat_error *error) {
  if (board->regions && psat_has_clues(board))
    return psat_fail(error, PSAT_BAD_USAGE, "only the one-line form holds the clues of a %s puzzle",
                     board->kind->name);
  if (board->signs && board->height == 1 && board->width > 1 && !notation->has_own_header)
    return psat_fail(error, PSAT_BAD_USAGE, "a lone row does not show its signs; use another form");
  if (!notation->has_own_header)
    psat_text_printf(text, "# %s\n", board->kind->name);
  if (board->regions)
    psat_text_printf(text, "%d %d %d\n", board->height, board->width, board->number);
  notation->write(text, board,
                  &(psat_spelling){board->kind->symbols, ".",
                                   notation->separator ? notation->separator : separator,
                                   notation->marks});
  return psat_text_status(text, error);
}

psat_status psat_write_puzzle(psat_text *text, const psat_board *board, const char *format,
                              psat_error *error) {
  const psat_notation *const notations = psat_notations_of(board->kind);
  psat_suggestion suggestion = {.typed = format};
  if (psat_suggestion_offer(&suggestion, "one-line")) {
    psat_one_line_write(text, board);
    psat_text_char(text, '\n');
    return psat_text_status(text, error);
  }
  if (psat_suggestion_offer(&suggestion, "grid") || psat_suggestion_offer(&suggestion, "csv"))
    return notations ? write_in_notation(text, board, notations, *format == 'c' ? "," : "", error)
                     : write_grid(text, board, *format == 'c' ? ',' : '\0', error);
  for (const psat_format *own = board->kind->formats; own->form.name; own++)
    if (own->write && psat_suggestion_offer(&suggestion, own->form.name))
      return own->write(text, board, error) == PSAT_OK ? psat_text_status(text, error)
                                                       : error->status;
  for (const psat_notation *own = notations; own && own->name; own++)
    if (psat_suggestion_offer(&suggestion, own->name))
      return write_in_notation(text, board, own, "", error);
  char noun[64];
  psat_print_to(noun, sizeof noun, "%s output format", board->kind->name);
  return psat_suggestion_fail(&suggestion, noun, error);
}
