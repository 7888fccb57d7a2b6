#include "formats/format.h"

#include "base/scan.h"
#include "formats/one_line.h"

#include <string.h>

const psat_form psat_common_forms[PSAT_COMMON_FORMS] = {{"grid", "a grid"},
                                                        {"csv", "separated values"},
                                                        {"markdown", "a Markdown table"},
                                                        {"latex", "a LaTeX table"},
                                                        {"labelled", "a grid with labels"},
                                                        {"list", "a nested list"},
                                                        {"lines", "a square puzzle on each line"},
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
  psat_text_printf(text, "%dx%d %s puzzle, %d clue%s, ", board->width, board->height,
                   board->kind->name, clues, clues == 1 ? "" : "s");
  if (board->kind->rules) {
    board->kind->rules->describe(text, board);
    psat_text_add(text, ", ");
  }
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

psat_status psat_read_published(const char *rest, psat_position start, psat_puzzle *puzzle,
                                psat_error *error) {
  const char *const field = rest + strspn(rest, PSAT_FIELD_BREAKS);
  const size_t length = strspn(field, "01");
  const size_t area = (size_t)psat_board_area(&puzzle->board);
  if (!*field || (field > rest && psat_is_one_of(*field, "#/")))
    return PSAT_OK;
  const bool ends_cleanly =
      field > rest && (!field[length] || psat_is_one_of(field[length], PSAT_FIELD_BREAKS));
  start.column += (uint64_t)(field - rest) + (field > rest ? length : 0);
  if (!ends_cleanly)
    return psat_fail_at(error, start,
                        "unknown character; only a solution in 0s and 1s may follow the puzzle");
  if (length != area)
    return psat_fail_at(error, start, "the solution has %zu cells, but the puzzle has %zu", length,
                        area);
  PSAT_TRY(psat_board_copy(&puzzle->published, &puzzle->board, error));
  uint8_t *const cells = puzzle->published.cells;
  for (size_t cell = 0; cell < area; cell++)
    cells[cell] = (uint8_t)(field[cell] - '0');
  puzzle->has_published = true;
  return PSAT_OK;
}
