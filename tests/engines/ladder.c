/* Forward checking, with and without the fewest values first, and local search. */
#include "support/boards.h"
#include "support/command.h"

#include <unistd.h>

static const char *const checkers[] = {"forward", "mrv", "mac"};

static psat_board random_puzzle(const psat_kind *kind, int round, psat_random *random) {
  const int side = round % 7 + 1;
  if (kind == &psat_stars && round % 2)
    return generated(format("stars:%d", 5 + round % 3), random->state++);
  psat_board board = kind->square
                         ? random_board(kind, side, side, 12, 3, random)
                         : random_board(kind, round % 5 + 1, round % 6 + 1, 12, 12, random);
  if (kind == &psat_stars && side > 5)
    board.number = 1 + round % 4 / 2;
  for (int edge = 0; board.signs && edge < 2 * psat_board_area(&board); edge++)
    if (psat_has_edge(&board, edge) && !psat_random_below(random, 8))
      board.signs[edge] = (uint8_t)psat_random_below(random, 2);
  return board;
}

TEST(they_list_what_sat_lists) {
  psat_random random = {26};
  for (psat_kinds kind = psat_all_kinds; *kind; kind++) {
    uint64_t solutions = 0;
    for (int round = 0; round < 90; round++) {
      psat_board board = random_puzzle(*kind, round, &random);
      EACH (const char *, engine, checkers)
        solutions += assert_same_solutions(*engine, "picosat", &board);
      psat_board_free(&board);
    }
    assert_true(solutions > 50);
  }
}

TEST(two_stars_and_distinct_lines_have_their_published_counts) {
  EACH (const char *, engine, checkers) {
    assert_field(run(0, "puzzlesat count stars:9 --stars 2 --json --engine %s", *engine), "count",
                 "664");
    assert_field(run(0, "puzzlesat count binary:6 --json --engine %s", *engine), "count", "4140");
  }
}

/* Kondrak and van Beek give 1,724 nodes below the root for forward checking. */
TEST(each_rung_needs_fewer_nodes) {
  psat_board board = empty_board(&psat_queens, 8, 8);
  assert_int_equal(list_with("forward", &board, 0).nodes, 1 + 1724);
  assert_true(list_with("mrv", &board, 0).nodes < 1724);
  assert_true(list_with("mac", &board, 0).nodes < list_with("mrv", &board, 0).nodes);
  psat_board_free(&board);
}

TEST(local_search_solves_boards_with_and_without_clues) {
  static const char *const orders[] = {"completion:30:8", "blocked:30:200", "diagonals:30:6"};
  for (int side = 4; side < 400; side += 1 + side / 8) {
    psat_board board = empty_board(&psat_queens, side, side);
    assert_int_equal(list_with("local", &board, 1).count, 1);
    psat_board_free(&board);
  }
  EACH (const char *, order, orders) {
    psat_board board = generated(*order, 1);
    assert_int_equal(list_with("local", &board, 1).count, 1);
    psat_board_free(&board);
  }
}

TEST(local_search_never_says_that_there_is_no_solution) {
  static const char *const hopeless[] = {"queens:2", "queens:3", "psat1:queens:4x4:1o",
                                         "psat1:queens:4x4:11n"};
  EACH (const char *, puzzle, hopeless)
    assert_field(run(3, "puzzlesat solve %s --engine local --json", *puzzle), "status",
                 "\"unknown\"");
  assert_refused("finds only one solution", "puzzlesat count queens:6 --engine local");
  assert_contains(run(0, "puzzlesat compare queens:9 --engines local,mrv"), "agree: solved");
  assert_contains(
      run(0, "puzzlesat bench queens:6 binary:4 --engines local,mrv --memory 0 -o r.jsonl"),
      "finished 3");
}

TEST(a_program_gets_the_seed_and_may_tell_its_nodes) {
  write_file("told",
             "echo nodes: 7$2 >&2; exec python3 source/tools/examples/queens_solver.py $1\n");
  run(0, "puzzlesat bench queens:6 --engines mine --program 'mine=sh told {n} {seed}' --seed 3 "
         "--repeat 2 --memory 0 -o r.jsonl");
  assert_string_equal(standard_error(), "");
  assert_contains(read_file("r.jsonl"), "\"nodes\":73");
  assert_contains(read_file("r.jsonl"), "\"nodes\":74");
}

TEST(blanks_opens_its_share_of_one_solved_board) {
  psat_board fewer = generated("blanks:10:30", 4);
  psat_board more = generated("blanks:10:70", 4);
  assert_int_equal(psat_board_count(&fewer, PSAT_OPEN), 30);
  assert_int_equal(psat_board_count(&more, PSAT_OPEN), 70);
  assert_true(psat_board_extends(fewer.cells, &more));
  assert_int_equal(list_with("picosat", &fewer, 1).count, 1);
  assert_refused("0 to 100", "puzzlesat generate blanks:10:101");
  psat_board_free(&fewer);
  psat_board_free(&more);
}

static bool dawdle(void *context, const psat_board *solution) {
  (void)context, (void)solution;
  return usleep(30000) == 0;
}

/* The search takes microseconds, and its visits three times the limit. */
TEST(a_limit_on_timed_work_leaves_out_the_rest) {
  psat_board board = empty_board(&psat_queens, 7, 7);
  const psat_job job = {
      .puzzle = &board, .timeout = 0.4, .limits_timed_work = true, .visit = dawdle};
  assert_int_equal(run_job("mac", &job).count, 40);
  psat_board_free(&board);
}
