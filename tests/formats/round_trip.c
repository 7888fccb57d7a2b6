#include "formats/format.h"
#include "formats/writer.h"
#include "support/boards.h"

static void assert_reads_back(const psat_board boards[2], const char *form) {
  const char *expected = "";
  psat_text text = {0};
  for (int i = 0; i < 2; i++) {
    assert_ok(psat_write_puzzle(&text, &boards[i], form, &failure));
    expected = format("%s%s%s %s\n", expected, boards[i].kind->name,
                      !psat_board_is_plain(&boards[i]) ? "+repeats" : "", rows_of(&boards[i]));
    const char *const read = read_puzzles(text.items, text.count, NULL);
    assert_that(strcmp(read, expected) == 0, "as %s:\n%s\nis read as:\n%s", form, text.items, read);
    psat_text_char(&text, '\n');
  }
  psat_text_free(&text);
}

static psat_board any_board(const psat_kind *kind, psat_random *random) {
  static const int sides[] = {1, 2, 3, 4, 4, 5, 6, 9, 10, 11, 16, 36, 64};
  static const int shares[] = {0, 1, 20, 50};
  const int width = sides[psat_random_below(random, PSAT_LENGTH(sides))];
  const int other = sides[psat_random_below(random, PSAT_LENGTH(sides))];
  const int height = kind->square || psat_random_below(random, 2) ? width : other;
  const int zeros = shares[psat_random_below(random, PSAT_LENGTH(shares))];
  const int ones = shares[psat_random_below(random, PSAT_LENGTH(shares))];
  psat_board board = random_board(kind, width, height, zeros, ones, random);
  set_repeats(&board, kind->number.hint && psat_random_below(random, 4) == 0);
  return board;
}

/* Unruly's IDs are for the sizes that Unruly takes. */
static bool holds(const psat_format *form, const psat_board *board) {
  return strcmp(form->form.name, "unruly") != 0 ||
         (board->width % 2 == 0 && board->height % 2 == 0 && board->width >= 10 &&
          board->height >= 10);
}

TEST(what_is_written_reads_back_alone_and_in_a_file_of_many) {
  psat_random random = {1};
  for (psat_kinds kind = psat_all_kinds; *kind; kind++)
    for (int round = 0; round < 1000 && !psat_notations_of(*kind); round++) {
      psat_board boards[2];
      boards[0] = any_board(*kind, &random);
      boards[1] = any_board(*kind, &random);
      assert_reads_back(boards, "one-line");
      assert_reads_back(boards, "grid");
      assert_reads_back(boards, "csv");
      for (const psat_format *own = (*kind)->formats; own->form.name; own++)
        if (own->write && holds(own, &boards[0]) && holds(own, &boards[1]))
          assert_reads_back(boards, own->form.name);
      psat_board_free(&boards[0]);
      psat_board_free(&boards[1]);
    }
}
