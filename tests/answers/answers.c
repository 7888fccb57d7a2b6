#include "answers/answer.h"
#include "answers/count_answer.h"
#include "support/boards.h"

static psat_source source_of(const char *text) {
  return (psat_source){"f", lines(text), strlen(text), NULL};
}

/* The boards that are found, each followed by a space; or the error. */
static const char *answers_in(const psat_kind *kind, const char *text) {
  const psat_source source = source_of(text);
  psat_board puzzle = empty_board(kind, 4, 4);
  psat_answers answers = {0};
  const char *found = psat_read_answers(&source, &puzzle, &answers, &failure) != PSAT_OK
                          ? failure.message
                      : answers.says_none ? "none"
                                          : "";
  for (size_t i = 0; i < answers.boards.count; i++) {
    const psat_board board = psat_board_list_at(&answers.boards, i);
    found = format("%s%s ", found, rows_of(&board));
  }
  psat_board_list_free(&answers.boards);
  psat_board_free(&puzzle);
  return found;
}

static void assert_found_amid_chatter(const psat_kind *kind, const char *text, const char *board) {
  const char *const outputs[] = {
      text, format("Solution found:/%s/Time: 0.003 s/", text),
      format("Solving a 4x4 board...//%s//Done, after 27 calls./", text)};
  EACH (const char *, output, outputs)
    assert_that(strcmp(answers_in(kind, *output), board) == 0, "%s is read as %s", *output,
                answers_in(kind, *output));
  assert_string_equal(answers_in(kind, format("Solution 1:/%s/Solution 2:/%s/", text, text)),
                      format("%s%s", board, board));
}

TEST(queens_as_programs_print_them) {
  static const char *const outputs[] = {
      "(1, 2)/(2, 4)/(3, 1)/(4, 3)",
      "1 2/2 4/3 1/4 3",
      "[(0, 1), (1, 3), (2, 0), (3, 2)]",
      "2 4 1 3",
      "[1, 3, 0, 2]",
      "2,4,1,3",
      ".Q../...Q/Q.../..Q.",
      "- Q - -/- - - Q/Q - - -/- - Q -",
      "_ q _ _/_ _ _ q/q _ _ _/_ _ q _",
      "0 1 0 0/0 0 0 1/1 0 0 0/0 0 1 0",
      "[0, 1, 0, 0]/[0, 0, 0, 1]/[1, 0, 0, 0]/[0, 0, 1, 0]",
      "+-+-+-+-+/| |Q| | |/+-+-+-+-+/| | | |Q|/+-+-+-+-+/|Q| | | |/+-+-+-+-+/| | |Q| |/+-+-+-+-+",
      "[\".Q..\",\"...Q\",\"Q...\",\"..Q.\"]",
      "[[\".Q..\",\"...Q\",\"Q...\",\"..Q.\"]]",
      "queen(1,2). queen(2,4). queen(3,1). queen(4,3).",
      "row 1, column 2/row 2, column 4/row 3, column 1/row 4, column 3",
      "{\"puzzle\":\"psat1:queens:4x4\",\"solution\":[2,4,1,3]}"};
  EACH (const char *, output, outputs)
    assert_found_amid_chatter(&psat_queens, *output, "#Q##/###Q/Q###/##Q# ");
}

TEST(binary_boards_as_programs_print_them) {
  static const char *const outputs[] = {"0011/0101/1010/1100",
                                        "0 0 1 1/0 1 0 1/1 0 1 0/1 1 0 0",
                                        "0,0,1,1,/0,1,0,1,/1,0,1,0,/1,1,0,0,",
                                        "OOXX/OXOX/XOXO/XXOO",
                                        "1122/1212/2121/2211",
                                        "0011010110101100",
                                        "[[0,0,1,1],[0,1,0,1],[1,0,1,0],[1,1,0,0]]",
                                        "| 0 0 1 1 |/| 0 1 0 1 |/| 1 0 1 0 |/| 1 1 0 0 |",
                                        "\033[1m0\033[0m011/0101/1010/1100"};
  EACH (const char *, output, outputs)
    assert_found_amid_chatter(&psat_binary, *output, "0011/0101/1010/1100 ");
}

TEST(an_echo_of_the_puzzle_is_passed_over) {
  assert_string_equal(
      answers_in(&psat_binary, "Puzzle:/0.../..../..../..../Solved:/0011/0101/1010/1100"),
      "0011/0101/1010/1100 ");
  assert_string_equal(answers_in(&psat_queens, "..../..../..../..../No solution exists."), "none");
}

TEST(a_damaged_answer_says_what_is_wrong) {
  assert_contains(answers_in(&psat_binary, "0011/0101/1010"), "f:1:1: this grid has 3 rows");
  assert_contains(answers_in(&psat_binary, "0011/01z1/1010/1100"), "f:2:3: unknown character");
  assert_contains(answers_in(&psat_queens, "2 4 1 9"), "(4, 9) is off the board");
  assert_contains(answers_in(&psat_queens, "2 4 1 3 5"), "this list has 5 columns");
}

TEST(counts_as_programs_print_them) {
  static const char *const outputs[] = {"14200",
                                        "Found 14200 solutions in 0.3 s",
                                        "N = 12/Total: 14,200/Time: 35",
                                        "12-queens has 14200 solutions",
                                        "count=14200/nodes: 856188",
                                        "{\"count\":14200,\"nodes\":5}"};
  uint64_t count = 0;
  EACH (const char *, output, outputs) {
    const psat_source source = source_of(*output);
    assert_ok(psat_read_count(&source, &count, &failure));
    assert_that(count == 14200, "%s", *output);
  }
  const psat_source chatter = source_of("elapsed 0.25");
  assert_fails(psat_read_count(&chatter, &count, &failure), PSAT_BAD_INPUT,
               "no number of solutions");
}
