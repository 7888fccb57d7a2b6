/* Any board, in any form and with any harmless decoration, reads back. With one cell changed,
 * dropped or doubled, it reads as what was written or is refused. */
#include "formats/reader.h"
#include "support/boards.h"

enum { LARGEST = 18, ROUNDS = 6000 };

typedef struct style {
  const char *top, *left, *between, *right, *rule, *bottom;
  const char *open; /* In place of the alphabet's, if set. */
} style;

static const style styles[] = {
    {"", "", "", "\n", "", ""},
    {"", "  ", " ", "\n", "", ""},
    {"", "", "\t", "\n", "", ""},
    {"", "", " ", "\n", "\n", ""},
    {"", "", ",", "\n", "", "", ""},
    {"", "\"", "\";\"", "\"\n", "", "", ""},
    {"+---+---+\n", "| ", " | ", " |\n", "+---+---+\n", "", " "},
    {"", "|", "", "|\n", "", "", " "},
    {"\\begin{tabular}{|c|c|}\n", "", " & ", " \\\\\n", "\\hline\n", "\\end{tabular}\n", ""},
    {"", "[", "][", "]\n", "", "", " "},
    {"[\n", " ['", "', '", "'],\n", "", "]\n"},
    {"{\"grid\": [\n", "\"", "", "\",\n", "", "]}\n"}};

static const char *const binary_symbols[] = {"01.", "01-", "01_", "OX.",
                                             "WB.", "SM.", "rb.", "01?"};
static const char *const titles[] = {"",
                                     "",
                                     "Sunday's puzzle\n",
                                     "# page 12, number 3\n\n",
                                     "2026-10-01\n",
                                     "Level 3 (hard)\n========\n",
                                     "\n\n"};
static const char *const footers[] = {"", "", "\n", "\nGood luck!\n", "# the end\n"};

typedef enum slip { NONE, CHANGED, UNKNOWN, DROPPED, DOUBLED, SLIPS } slip;

typedef struct sheet {
  psat_board board;
  const style *style;
  const char *symbols;
  bool has_labels;
  slip slip;
  int cell;
  psat_text text;
} sheet;

#define PICK(random, array) ((array)[psat_random_below(random, PSAT_LENGTH(array))])

static void write_row(sheet *self, int row) {
  const style *const way = self->style;
  const char *between = "";
  psat_text_add(&self->text, way->left);
  if (self->has_labels)
    psat_text_printf(&self->text, "%d%s", row + 1, *way->between ? way->between : " ");
  for (int cell = row * self->board.width; cell < (row + 1) * self->board.width; cell++) {
    const slip here = cell == self->cell ? self->slip : NONE;
    const uint8_t value = self->board.cells[cell];
    const char *const symbol = here == UNKNOWN ? "7"
                               : value == PSAT_OPEN && way->open
                                   ? way->open
                                   : format("%c", self->symbols[value]);
    for (int copies = 1 + (here == DOUBLED) - (here == DROPPED); copies--; between = way->between)
      psat_text_printf(&self->text, "%s%s", between, symbol);
  }
  psat_text_printf(&self->text, "%s%s", way->right, way->rule);
}

static void write_sheet(sheet *self, psat_random *random) {
  const psat_board *const board = &self->board;
  psat_text_add(&self->text, PICK(random, titles));
  if (board->width != board->height || psat_random_below(random, 4) == 0)
    psat_text_printf(&self->text, psat_random_below(random, 2) ? "%d %d\n" : "Size %dx%d\n",
                     board->height, board->width);
  psat_text_add(&self->text, self->style->top);
  for (int column = 0; self->has_labels && column < board->width; column++)
    psat_text_printf(&self->text, "%s%s%c%s", column ? "" : self->style->left,
                     *self->style->between ? self->style->between : " ", 'A' + column,
                     column + 1 < board->width ? "" : self->style->right);
  for (int row = 0; row < board->height; row++)
    write_row(self, row);
  psat_text_printf(&self->text, "%s%s", self->style->bottom, PICK(random, footers));
}

/* Clues as real puzzles have them: taken from a solution, with a 0 and a 1 among them. */
static psat_board any_puzzle(psat_random *random) {
  const bool is_queens = psat_random_below(random, 4) == 0;
  const int width = is_queens ? 4 + psat_random_below(random, LARGEST - 3)
                              : 4 + 2 * psat_random_below(random, LARGEST / 2 - 1);
  const int height = is_queens || width < 8 || psat_random_below(random, 4) ? width : width + 2;
  psat_board empty = empty_board(is_queens ? &psat_queens : &psat_binary, width, height);
  psat_board board = solve_with("native", &empty, psat_random_next(random));
  const int share = 10 + psat_random_below(random, 50);
  bool is_kept[2] = {false, false};
  for (int cell = 0; cell < width * height; cell++) {
    const uint8_t value = board.cells[cell];
    if (is_kept[value] && psat_random_below(random, 100) >= share)
      board.cells[cell] = PSAT_OPEN;
    is_kept[value] = true;
  }
  psat_board_free(&empty);
  return board;
}

/* Gives whether it was read. */
static bool assert_read_or_refused(const sheet *self) {
  const psat_source source = {"f", self->text.items, self->text.count, NULL};
  const psat_read_options options = {0};
  psat_reader *reader = NULL;
  psat_puzzle puzzle = {0};
  int read = 0;
  int refused = 0;
  assert_ok(psat_reader_open(&source, psat_all_kinds, &options, &reader, &failure));
  for (bool found = false;
       psat_reader_next(reader, &puzzle, &found, &failure) != PSAT_OK || found;) {
    assert_that(!found || psat_board_equal(&puzzle.board, &self->board), "%s\nis read as %s",
                self->text.items, rows_of(&puzzle.board));
    assert_that(found || self->slip > CHANGED, "%s\nis refused: %s", self->text.items,
                failure.message);
    read += found;
    refused += !found;
  }
  assert_that(read + !!refused == 1, "%s\nis read %d times, and refused %d", self->text.items, read,
              refused);
  psat_reader_close(reader);
  psat_puzzle_free(&puzzle);
  return read;
}

static int count_read(slip kind_of_slip) {
  psat_random random = {kind_of_slip};
  int read = 0;
  for (int round = 0; round < ROUNDS / SLIPS; round++) {
    sheet self = {any_puzzle(&random), &PICK(&random, styles), .slip = kind_of_slip};
    self.symbols = self.board.kind == &psat_queens ? "#Q." : PICK(&random, binary_symbols);
    self.has_labels = self.style < styles + 7 && psat_random_below(&random, 4) == 0;
    self.cell = psat_random_below(&random, psat_board_area(&self.board));
    if (kind_of_slip == CHANGED && self.board.cells[self.cell] == PSAT_OPEN)
      self.board.cells[self.cell] = (uint8_t)psat_random_below(&random, 2);
    write_sheet(&self, &random);
    read += assert_read_or_refused(&self);
    psat_text_free(&self.text);
    psat_board_free(&self.board);
  }
  return read;
}

TEST(any_form_reads_back) {
  assert_int_equal(count_read(NONE), ROUNDS / SLIPS);
}

TEST(a_changed_cell_changes_only_that_cell) {
  assert_int_equal(count_read(CHANGED), ROUNDS / SLIPS);
}

TEST(an_unknown_symbol_is_refused) {
  assert_int_equal(count_read(UNKNOWN), 0);
}

/* A spreadsheet may pad one row, or leave out its last empty field. */
TEST(a_dropped_or_doubled_cell_is_refused_unless_it_changes_nothing) {
  assert_in_range(count_read(DROPPED) + count_read(DOUBLED), 0, ROUNDS / 100);
}
