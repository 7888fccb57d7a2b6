/* The alphabets of queens grids, and the names in the lists of CSPLib, PyCSP3 and ASP. */
#include "puzzles/queens/queens.h"

#define GROUND PSAT_OPEN_MARKS "#+~:="

const psat_alphabet psat_queens_alphabets[] = {
    {"squares", "Q is a queen and # or x a blocked square", {"#x", "q", PSAT_OPEN_MARKS}, NULL},
    {"queen-digits", "1 is a queen and 0 is open", {"", "1", "0"}, NULL, .needs_title = true},
    {NULL}};

/* Of those that fit an answer, the first that gives a whole board is meant. */
const psat_alphabet psat_queens_answer_alphabets[] = {
    {"squares", "Q is a queen", {GROUND "x0obwe", "q", ""}},
    {"digits", "1 is a queen", {GROUND "0", "1", ""}},
    {"crosses", "X is a queen", {GROUND "0o", "x", ""}},
    {"stars", "* is a queen", {" .-_#+~:=0ox", "*", ""}},
    {"rings", "O is a queen", {GROUND "x", "o", ""}},
    {"signs", "a sign is a queen", {" .-_0o", "#@$+", ""}},
    {"numbers", "queens are numbered", {" .-_0", "123456789", ""}},
    {NULL}};

int psat_diagonal_column(int size, int diagonal, bool rising, int row) {
  return rising ? diagonal - row : row + size - 1 - diagonal;
}

static psat_status block_diagonal(psat_board *board, int diagonal, int rising, psat_error *error) {
  const int size = board->width;
  if (diagonal < 0 || diagonal > 2 * size - 2 || (rising != 0 && rising != 1))
    return psat_fail(error, PSAT_BAD_INPUT,
                     "the diagonal [%d, %d] is off the board: expected [0 to %d, 0 or 1]", diagonal,
                     rising, 2 * size - 2);
  for (int row = 0; row < size; row++) {
    const int column = psat_diagonal_column(size, diagonal, rising, row);
    if (column >= 0 && column < size)
      PSAT_TRY(psat_put_clue(board, row, column, PSAT_ZERO, error));
  }
  return PSAT_OK;
}

static const psat_list_name parameters[] = {
    {"n", PSAT_GIVES_SIZE},
    {"blocks", PSAT_LISTS_CELLS, '#', 1},
    {"init", PSAT_LISTS_CELLS, 'q', 0},
    {"diags", PSAT_LISTS_CELLS, '#', 0, false, block_diagonal, "diagonals"},
    {"numdiags", PSAT_GIVES_COUNT},
    {NULL}};

static const psat_list_name members[] = {
    {"n", PSAT_GIVES_SIZE},
    {"blocks", PSAT_LISTS_CELLS, '#', 0},
    {"init", PSAT_LISTS_CELLS, 'q', 0},
    {"diags", PSAT_LISTS_CELLS, '#', 0, false, block_diagonal, "diagonals"},
    {NULL}};

static const psat_list_name facts[] = {{"board|size", PSAT_GIVES_SIZE},
                                       {"n|num|row|col", PSAT_GIVES_INDEX},
                                       {"block|blocked", PSAT_LISTS_CELLS, '#', 1},
                                       {"queen", PSAT_LISTS_CELLS, 'q', 1},
                                       {NULL}};

static void write_pairs(psat_text *text, const psat_board *board, const char *name, uint8_t value,
                        int base) {
  const char *separator = "";
  psat_text_printf(text, "letting %s = [", name);
  for (int cell = 0; cell < psat_board_area(board); cell++)
    if (board->cells[cell] == value) {
      psat_text_printf(text, "%s[%d,%d]", separator, cell / board->width + base,
                       cell % board->width + base);
      separator = ",\n";
    }
  psat_text_add(text, "]\n");
}

static psat_status write_parameters(psat_text *text, const psat_board *board, psat_error *error) {
  (void)error;
  const bool has_queens = psat_board_count(board, PSAT_ONE) != 0;
  psat_text_printf(text, "letting n = %d\n", board->width);
  if (psat_board_count(board, PSAT_ZERO) || !has_queens)
    write_pairs(text, board, "blocks", PSAT_ZERO, 1);
  if (has_queens)
    write_pairs(text, board, "init", PSAT_ONE, 0);
  return PSAT_OK;
}

const psat_format psat_queens_formats[] = {
    {{"param", "parameters, as CSPLib or MiniZinc has them"},
     PSAT_PARAMETER,
     .lists = parameters,
     .write = write_parameters},
    {{"asp", "ASP facts"}, PSAT_FACT, .lists = facts},
    {{"pycsp3", "PyCSP3's JSON"}, PSAT_MEMBER, .lists = members},
    {{NULL}}};
