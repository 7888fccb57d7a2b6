#include "formats/format.h"

#include "base/memory.h"
#include "formats/one_line.h"

#include <string.h>

const psat_form psat_common_forms[PSAT_COMMON_FORMS] = {
    {"grid", "a grid"},
    {"csv", "separated values"},
    {"markdown", "a Markdown table"},
    {"latex", "a LaTeX table"},
    {"labelled", "a grid with labels"},
    {"list", "a nested list"},
    {"lines", "a square puzzle on each line"},
    {"signed", "a grid with signs between its cells"},
    {"regions", "a grid of regions"},
    {"clues", "a list of clues: row, column and value"},
    {"one-line", "the one-line form"},
    {"json", "a field of JSON"},
    {"columns", "a column of a table"}};

void psat_puzzle_free(psat_puzzle *puzzle) {
  psat_board_free(&puzzle->board);
  psat_board_free(&puzzle->published);
}

void psat_describe_reading(psat_text *text, const psat_puzzle *puzzle) {
  const psat_board *const board = &puzzle->board;
  const int clues = psat_board_area(board) - psat_board_count(board, PSAT_OPEN);
  const psat_number *const number = &board->kind->number;
  const int signs = psat_count_signs(board);
  psat_text_printf(text, "%dx%d %s puzzle, %d clue%s, ", board->width, board->height,
                   board->kind->name, clues, clues == 1 ? "" : "s");
  if (board->signs)
    psat_text_printf(text, "%d sign%s, ", signs, signs == 1 ? "" : "s");
  if (board->regions) /* The name is a plural. */
    psat_text_printf(text, "%d %.*s in each of %d regions%s, ", board->number,
                     (int)strlen(number->name) - (board->number == 1), number->name,
                     psat_count_regions(board),
                     psat_board_is_plain(board) ? ", which are the rows" : "");
  if (number->hint)
    psat_text_printf(text, "%s, ", board->number ? number->on : number->off);
  psat_text_printf(text, "read as %s", puzzle->form->summary);
  if (puzzle->alphabet && puzzle->alphabet != board->kind->alphabets)
    psat_text_printf(text, " where %s", puzzle->alphabet->summary);
  psat_text_add(text, puzzle->has_published ? ", with its solution" : "");
}

void psat_put_reading(psat_object *object, const psat_puzzle *puzzle) {
  const char *const alphabet = puzzle->alphabet ? puzzle->alphabet->name : "";
  psat_put_puzzle(object, &puzzle->board);
  if (puzzle->form)
    psat_put(object, "read_as",
             json_sprintf("%s%s%s", puzzle->form->name, *alphabet ? "," : "", alphabet));
  if (*puzzle->doubt)
    psat_put_string(object, "doubt", puzzle->doubt);
}

const char *psat_first_field(const char *line) {
  return line + strspn(line, " \t\"'");
}

psat_status psat_put_clue(psat_board *board, int row, int column, uint8_t value,
                          psat_error *error) {
  const char *const symbols = board->kind->symbols;
  const uint8_t old = psat_cell(board, row, column);
  if (old != PSAT_OPEN && value != PSAT_OPEN && old != value)
    return psat_fail(error, PSAT_BAD_INPUT,
                     "row %d, column %d (counted from 1) is given both '%c' and '%c'", row + 1,
                     column + 1, symbols[PSAT_ZERO], symbols[PSAT_ONE]);
  psat_set_cell(board, row, column, PSAT_MIN(old, value));
  return PSAT_OK;
}
