#include "programs/protocol.h"

#include <string.h>

const char *const psat_delivery_names[] = {"stdin",      "file", "size",       "line",
                                           "size-stdin", "none", "name-stdin", NULL};
const char *const psat_header_names[] = {"size", "none", "both", "cases", "number", NULL};
const char *const psat_duty_names[] = {"solve", "count", "all", "encode", NULL};
const char *const psat_none_names[] = {"words", "silence", "error", NULL};

psat_protocol psat_usual_protocol(void) {
  return (psat_protocol){.open = "."};
}

static void write_header(psat_text *text, psat_header_style header, const psat_board *puzzle) {
  const int number = psat_header_number(puzzle);
  if (header == PSAT_HEADER_NONE)
    return;
  psat_text_add(text, header == PSAT_HEADER_CASES ? "1\n" : "");
  if (header == PSAT_HEADER_BOTH || puzzle->width != puzzle->height)
    psat_text_printf(text, "%d ", puzzle->height);
  psat_text_printf(text, "%d", puzzle->width);
  if (number > (header == PSAT_HEADER_BOTH || header == PSAT_HEADER_NUMBER ? 0 : 1))
    psat_text_printf(text, " %d", number);
  psat_text_char(text, '\n');
}

/* Null for a kind whose puzzles are only cells. */
static const psat_notation *notation_of(const psat_protocol *protocol, const psat_kind *kind) {
  const psat_notation *const first = psat_notations_of(kind);
  for (const psat_notation *notation = first; notation && notation->name; notation++)
    if (strcmp(notation->name, protocol->form) == 0)
      return notation;
  return first;
}

bool psat_is_conveyed(const psat_protocol *protocol, const psat_board *puzzle) {
  const psat_delivery delivery = protocol->delivery;
  const bool has_clues = psat_has_clues(puzzle);
  if (delivery == PSAT_BY_SIZE || delivery == PSAT_BY_SIZE_ON_STDIN || delivery == PSAT_BY_NOTHING)
    return !has_clues && psat_board_is_plain(puzzle);
  return !has_clues || !puzzle->kind->has_regions;
}

void psat_write_input(psat_text *text, const psat_protocol *protocol, const psat_board *puzzle) {
  const char *const values = *protocol->values ? protocol->values : puzzle->kind->symbols;
  const bool is_one_line = protocol->delivery == PSAT_BY_LINE;
  psat_text_clear(text);
  if (protocol->delivery == PSAT_BY_NOTHING || protocol->delivery == PSAT_BY_SIZE)
    return;
  const psat_notation *const notation = notation_of(protocol, puzzle->kind);
  if (!is_one_line && !(notation && notation->has_own_header))
    write_header(text, protocol->header, puzzle);
  if (notation) {
    notation->write(text, puzzle,
                    &(psat_spelling){values, protocol->open,
                                     notation->separator && !*protocol->separator
                                         ? notation->separator
                                         : protocol->separator});
    return;
  }
  for (int cell = 0; protocol->delivery != PSAT_BY_SIZE_ON_STDIN && cell < psat_board_area(puzzle);
       cell++) {
    if (puzzle->cells[cell] != PSAT_OPEN)
      psat_text_char(text, values[puzzle->cells[cell]]);
    else
      psat_text_add(text, protocol->open);
    if (!is_one_line)
      psat_text_add(text, (cell + 1) % puzzle->width ? protocol->separator : "\n");
  }
}

static void add_symbol(psat_text *text, const char *option, const char *symbol, const char *usual) {
  if (strcmp(symbol, usual) == 0)
    return;
  psat_text_printf(text, " --%s ", option);
  psat_text_shell_word(text, strcmp(symbol, " ") == 0    ? "space"
                             : strcmp(symbol, "\t") == 0 ? "tab"
                                                         : symbol);
}

void psat_write_protocol(psat_text *text, const psat_protocol *protocol) {
  const psat_protocol usual = psat_usual_protocol();
  psat_text_printf(text, "--input %s --task %s", psat_delivery_names[protocol->delivery],
                   psat_duty_names[protocol->duty]);
  add_symbol(text, "header", psat_header_names[protocol->header], psat_header_names[usual.header]);
  add_symbol(text, "form", protocol->form, usual.form);
  add_symbol(text, "separator", protocol->separator, usual.separator);
  add_symbol(text, "open", protocol->open, usual.open);
  add_symbol(text, "values", protocol->values, usual.values);
  add_symbol(text, "none", psat_none_names[protocol->none], psat_none_names[usual.none]);
}

const char *psat_added_argument(psat_delivery delivery, const char *path, const char *size,
                                const psat_text *input) {
  return delivery == PSAT_BY_FILE   ? path
         : delivery == PSAT_BY_SIZE ? size
         : delivery == PSAT_BY_LINE ? psat_text_string(input)
                                    : NULL;
}
