#include "audit/answers/answer.h"
#include "support/boards.h"

static psat_answer answer;

static void read_for(const psat_kind *kind, int side, const char *text) {
  psat_board puzzle = empty_board(kind, side, side);
  assert_ok(psat_read_answer(&answer, &puzzle, &(psat_source){"f", lines(text), strlen(text), NULL},
                             side == 12 ? PSAT_COUNTS : PSAT_SOLVES, NULL, &failure));
  psat_board_free(&puzzle);
}

/* Its boards, each followed by a space, after any line that could not be read. */
static const char *answers_in(const psat_kind *kind, const char *text) {
  read_for(kind, 4, text);
  const char *found = answer.unread_line ? format("unread %d ", (int)answer.unread_line) : "";
  for (size_t i = 0; answer.type == PSAT_ANSWERS && i < answer.boards.count; i++) {
    const psat_board board = psat_board_list_at(&answer.boards, i);
    found = format("%s%s ", found, rows_of(&board));
  }
  found = format("%s%s", found, answer.type == PSAT_SAYS_NONE ? "none" : "");
  psat_answer_free(&answer);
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
      ",1,0,0/0,0,0,1/1,0,0,0/0,0,1,0",
      ",Q,,/,,,Q/Q,,,/,,Q,",
      "0.00e+00 1.00e+00 0 0/0 0 0 1E+00/1 0 0 0/0 0 1 0",
      "1302",
      "b1 d2 a3 c4",
      "Solution 7: 2 4 1 3",
      "q = [2, 4, 1, 3];/----------/==========",
      "q = array1d(1..4, [2, 4, 1, 3]);",
      "Answer: 1/queen(1,2) queen(2,4) block(1,1) queen(3,1) queen(4,3)/SATISFIABLE",
      "Queen 1 is in column 2/Queen 2 is in column 4/Queen 3 is in column 1/Queen 4 is in column 3",
      ". X . ./. . . X/X . . ./. . X .",
      "- * - -/- - - */* - - -/- - * -",
      "X Q X X/X X X Q/Q X X X/X X Q X",
      "# Q # ./. # . Q/Q . # ./. # Q #",
      "0 1 0 0/0 0 0 2/3 0 0 0/0 0 4 0",
      "[[.Q.., ...Q, Q..., ..Q.]]",
      "[ ][Q][ ][ ]/[ ][ ][ ][Q]/[Q][ ][ ][ ]/[ ][ ][Q][ ]",
      "|_|Q|_|_|/|_|_|_|Q|/|Q|_|_|_|/|_|_|Q|_|",
      "[[0. 1. 0. 0.]/ [0. 0. 0. 1.]/ [1. 0. 0. 0.]/ [0. 0. 1. 0.]]",
      "1 2 3 4/. Q . ./. . . Q/Q . . ./. . Q .",
      "  a b c d/4 . Q . . 4/3 . . . Q 3/2 Q . . . 2/1 . . Q . 1/  a b c d",
      "\t1\t2\t3\t4//1\t-\tQ\t-\t-//2\t-\t-\t-\tQ//3\tQ\t-\t-\t-//4\t-\t-\tQ\t-",
      "0 0 1 0 0/1 0 0 0 1/2 1 0 0 0/3 0 0 1 0",
      "Enter N: 0 1 0 0/0 0 0 1/1 0 0 0/0 0 1 0",
      "Enter the size - Q - -/- - - Q/Q - - -/- - Q -",
      "- - - -/- Q - -/- - - Q/Q - - -/- - Q -",
      "Placing a queen at (0, 0)/Removing the queen at (0, 0)/[1, 3, 0, 2]",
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
  static const char *const outputs[] = {
      "0011/0101/1010/1100",
      "0 0 1 1/0 1 0 1/1 0 1 0/1 1 0 0",
      "0,0,1,1,/0,1,0,1,/1,0,1,0,/1,1,0,0,",
      "OOXX/OXOX/XOXO/XXOO",
      "1122/1212/2121/2211",
      "0011010110101100",
      "0* 0 1* 1/0 1 0 1*/1 0 1 0/1 1 0 0",
      "4/0011/0101/1010/1100",
      "Version 1010/0011/0101/1010/1100",
      "SSMM/SMSM/MSMS/MMSS",
      "[| 0, 0, 1, 1/ | 0, 1, 0, 1/ | 1, 0, 1, 0/ | 1, 1, 0, 0/ |];",
      "Row 1: 0 0 1 1/Row 2: 0 1 0 1/Row 3: 1 0 1 0/Row 4: 1 1 0 0",
      "[[0,0,1,1],[0,1,0,1],[1,0,1,0],[1,1,0,0]]",
      "| 0 0 1 1 |/| 0 1 0 1 |/| 1 0 1 0 |/| 1 1 0 0 |",
      "\033[1m0\033[0m011/0101/1010/1100"};
  EACH (const char *, output, outputs)
    assert_found_amid_chatter(&psat_binary, *output, "0011/0101/1010/1100 ");
}

TEST(an_echo_of_the_puzzle_is_passed_over) {
  assert_string_equal(
      answers_in(&psat_binary, "Puzzle:/..../..../..../..../Solved:/0011/0101/1010/1100"),
      "0011/0101/1010/1100 ");
  assert_string_equal(answers_in(&psat_queens, "..../..../..../..../No solution exists."), "none");
}

TEST(a_damaged_answer_is_not_read) {
  assert_string_equal(answers_in(&psat_binary, "0011/0101/1010"), "unread 1 ");
  assert_string_equal(answers_in(&psat_binary, "0011/01z1/1010/1100"), "unread 1 ");
  assert_string_equal(answers_in(&psat_queens, "2 4 1 3 5"), "unread 1 ");
  assert_string_equal(answers_in(&psat_queens, "2 4 1 3/3 1 4"), "unread 2 #Q##/###Q/Q###/##Q# ");
}

TEST(a_total_that_stands_alone_needs_a_label_from_the_manual) {
  static const char *const outputs[] = {"14200",
                                        "Found 14200 solutions in 0.3 s",
                                        "N = 12/Total: 14,200/Time: 35",
                                        "12-queens has 14200 solutions",
                                        "count=14200/nodes: 856188",
                                        "{\"count\":14200,\"nodes\":5}",
                                        "Number of solutions for 12 queens: 14200",
                                        "14200 solutions for a 12x12 board",
                                        "Total solutions: 14200/Unique solutions: 1787",
                                        "Models       : 14200/Calls        : 1",
                                        "Time to find all solutions: 35/14200"};
  static const char *const no_counts[] = {"elapsed 0.25",
                                          "N = 12",
                                          "Solving the 12 queens problem",
                                          "Solution 3:",
                                          "took 35 ms",
                                          "Answer: 1",
                                          "Size 12 solution:",
                                          "2 solutions or more",
                                          "Total time: 35",
                                          "A good puzzle has exactly 1 solution.",
                                          "p cnf 144 2608"};
  EACH (const char *, output, outputs) {
    read_for(&psat_queens, 12, *output);
    assert_that(answer.type == PSAT_ANSWERS && answer.total == 14200, "%s", *output);
  }
  EACH (const char *, output, no_counts) {
    read_for(&psat_queens, 12, *output);
    assert_that(answer.type == PSAT_UNREADABLE, "%s", *output);
  }
  psat_answer_free(&answer);
}

TEST(so_does_a_denial) {
  static const char *const denials[] = {"No solution",
                                        "Solution does not exist",
                                        "=====UNSATISFIABLE=====",
                                        "This puzzle is unsolvable.",
                                        "Not possible",
                                        "None",
                                        "[]"};
  static const char *const others[] = {"No more solutions",
                                       "Solution no. 3",
                                       "no valid move, backtracking",
                                       "No. of solutions: 2",
                                       "0 unsatisfied clauses",
                                       "s UNKNOWN",
                                       "No solution can have two queens in a row.",
                                       "At first it seemed impossible."};
  EACH (const char *, text, denials)
    assert_string_equal(answers_in(&psat_queens, *text), "none");
  EACH (const char *, text, others)
    assert_string_equal(answers_in(&psat_queens, *text), "");
}
