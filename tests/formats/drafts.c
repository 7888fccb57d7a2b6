/* A puzzle with one wrong or missing sign or clue reads back as that faulty puzzle, in each form of
 * list and from either base; or the file is refused for its base. It never reads as another. */
#include "formats/reader.h"
#include "jobs/kinds.h"
#include "support/boards.h"

enum { ROUNDS = 150 };

/* In each pattern, R, C, S and T are the numbers, and ? is the symbol. */
typedef struct list_form {
  const char *top, *clue, *between, *sign, *bottom;
  int least_base;
} list_form;

static const list_form forms[] = {{"", NULL, "", "? R C S T\n", ""},
                                  {"", NULL, "", "R,C,?,S,T\n", ""},
                                  {"", NULL, "", "(R,C) ? (S,T)\n", ""},
                                  {"", NULL, "", "rRcC ? rScT\n", "", 1},
                                  {"# tango 6x6\n", "R,C,?\n", "", "R,C,S,T,?\n", ""},
                                  {"{\"size\": 6, \"given\": {", "\"R,C\": \"?\", ",
                                   "}, \"signs\": [", "[\"R,C\", \"S,T\", \"?\"], ", "]}"},
                                  {"{size: 6, given: [", "{row: R, col: C, value: '?'}, ",
                                   "], signs: [",
                                   "{row1: R, col1: C, row2: S, col2: T, type: '?'}, ", "]}"}};

static void add_entry(psat_text *text, const char *pattern, int first, int second, int base,
                      char symbol) {
  const int numbers[] = {first / 6, first % 6, second / 6, second % 6};
  static const char slots[] = "RCST";
  for (; *pattern; pattern++)
    if (strchr(slots, *pattern))
      psat_text_printf(text, "%d", base + numbers[strchr(slots, *pattern) - slots]);
    else
      psat_text_char(text, (char)(*pattern == '?' ? symbol : *pattern));
}

static void write_lists(psat_text *text, const psat_board *board, const list_form *form, int base) {
  psat_text_add(text, form->top);
  for (int cell = 0; cell < psat_board_area(board); cell++) {
    const char symbol = "SM."[board->cells[cell]];
    if (!form->clue)
      psat_text_printf(text, "%c%s", symbol, cell % 6 == 5 ? "\n" : "");
    else if (symbol != '.')
      add_entry(text, form->clue, cell, cell, base, symbol);
  }
  psat_text_add(text, form->between);
  for (int edge = 0; edge < 2 * psat_board_area(board); edge++)
    if (board->signs[edge] != PSAT_NO_SIGN)
      add_entry(text, form->sign, edge / 2, psat_cell_after(board, edge / 2, edge % 2), base,
                PSAT_SIGN_SYMBOLS[board->signs[edge]]);
  psat_text_add(text, form->bottom);
}

/* Clues and signs have the same three values. */
static void spoil(psat_board *board, psat_random *random) {
  const bool of_signs = psat_random_below(random, 2) || !psat_has_clues(board);
  uint8_t *const givens = of_signs ? board->signs : board->cells;
  int place = 0;
  do
    place = psat_random_below(random, (1 + of_signs) * psat_board_area(board));
  while (givens[place] == PSAT_OPEN);
  givens[place] = psat_random_below(random, 2) ? PSAT_OPEN : !givens[place];
}

static bool is_read_back(const psat_board *board, const psat_text *text, int stated_base) {
  const psat_source source = {"f", text->items, text->count, NULL};
  psat_read_options options = {0};
  psat_reader *reader = NULL;
  psat_puzzle puzzle = {0};
  bool found = false;
  if (stated_base >= 0)
    psat_settings_put(&options.settings, "base", stated_base);
  assert_ok(psat_reader_open(&source, psat_all_kinds, &options, &reader, &failure));
  if (psat_reader_next(reader, &puzzle, &found, &failure) == PSAT_OK)
    assert_that(psat_board_equal(&puzzle.board, board), "%s\nis read as %s", text->items,
                one_line_of(&puzzle.board));
  else
    assert_that(strstr(failure.message, "--base"), "%s\n%s", text->items, failure.message);
  psat_reader_close(reader);
  psat_puzzle_free(&puzzle);
  return found;
}

TEST(a_faulty_draft_is_never_read_as_another_puzzle) {
  psat_random random = {1};
  int refused = 0;
  for (uint64_t round = 0; round < ROUNDS; round++) {
    psat_board board = generated("tango:6", round);
    if (psat_count_signs(&board) > 1)
      spoil(&board, &random);
    EACH (list_form, form, forms)
      for (int base = form->least_base; base < 2 && psat_count_signs(&board); base++) {
        psat_text text = {0};
        write_lists(&text, &board, form, base);
        refused += !is_read_back(&board, &text, -1);
        assert_true(is_read_back(&board, &text, base));
        psat_text_free(&text);
      }
    psat_board_free(&board);
  }
  assert_in_range(refused, 1, ROUNDS * PSAT_LENGTH(forms) / 2);
}
