#include "answers/answer.h"
#include "support/boards.h"

static psat_source source_of(const char *text) {
  return (psat_source){"f", lines(text), strlen(text), NULL};
}

static psat_status note_board(void *context, const psat_board *board, psat_board_state state,
                              bool *is_new) {
  const char **const found = context;
  *is_new = true;
  if (state == PSAT_FINISHED_BOARD)
    *found = format("%s%s ", *found, rows_of(board));
  return PSAT_OK;
}

static psat_answer answer_in(const psat_kind *kind, int side, const char *text,
                             const char **boards) {
  const psat_source source = source_of(text);
  psat_board puzzle = empty_board(kind, side, side);
  psat_answer answer = {&puzzle, NULL, note_board, boards};
  *boards = "";
  assert_ok(psat_read_answer(&answer, &source, &failure));
  psat_board_free(&puzzle);
  return answer;
}

/* The finished boards, each followed by a space; or the misfit. */
static const char *answers_in(const psat_kind *kind, const char *text) {
  const char *boards = NULL;
  const psat_answer answer = answer_in(kind, 4, text, &boards);
  return format("%s%s%s", answer.misfit.message, answer.denial ? "none" : "", boards);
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
      "0.01/0011/0101/1010/1100/1024",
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
                                        "{\"count\":14200,\"nodes\":5}",
                                        "Number of solutions for 12 queens: 14200",
                                        "Solutions for n = 12 is 14200",
                                        "14200 solutions for a 12x12 board",
                                        "Enter the number of queens: 14200",
                                        "Total solutions: 14200/Unique solutions: 1787",
                                        "Solutions so far: 7/Solutions so far: 14200",
                                        "Models       : 14200/Calls        : 1",
                                        "Time to find all solutions: 35/14200",
                                        "Hay 14200 soluciones"};
  static const char *const no_counts[] = {
      "elapsed 0.25", "N = 12",    "Solving the 12 queens problem", "Solution 3:",
      "took 35 ms",   "Answer: 1", "Showing the first 5 solutions", "2 solutions or more"};
  const char *boards = NULL;
  EACH (const char *, output, outputs) {
    const psat_counts counts = answer_in(&psat_queens, 12, *output, &boards).counts;
    assert_that(counts.count == 1 && counts.values[0] == 14200, "%s", *output);
  }
  EACH (const char *, output, no_counts)
    assert_that(!answer_in(&psat_queens, 12, *output, &boards).counts.count, "%s", *output);
}

TEST(denials_as_programs_print_them) {
  static const char *const denials[] = {"No solution",
                                        "Solution does not exist",
                                        "Solution doesn't exist",
                                        "=====UNSATISFIABLE=====",
                                        "The puzzle cannot be solved.",
                                        "No valid arrangement found",
                                        "Could not find a solution",
                                        "No hay solucion",
                                        "Pas de solution",
                                        "Not possible"};
  static const char *const others[] = {"No more solutions",
                                       "Solution no. 3",
                                       "no valid move, backtracking",
                                       "Unsolvable: false",
                                       "Prints 'no solution' if there is none",
                                       "No. of solutions: 2",
                                       "0 unsatisfied clauses"};
  EACH (const char *, text, denials)
    assert_that(psat_denial_in(*text) == PSAT_DENIAL, "%s", *text);
  EACH (const char *, text, others)
    assert_that(psat_denial_in(*text) == PSAT_NO_DENIAL, "%s", *text);
  assert_int_equal(psat_denial_in("None"), PSAT_BARE_DENIAL);
}
