#include "support/command.h"

TEST(an_answer_is_valid_or_breaks_a_named_rule) {
  assert_string_equal(run(0, "puzzlesat check queens:4 '2 4 1 3'"),
                      "valid\n4x4 queens puzzle, 0 clues, read as the one-line form\n");
  const char *const out = run(1, "puzzlesat check queens:4 '2 4 3 1' --json");
  assert_field(out, "valid", "false");
  assert_field(out, "rule", "\"diagonal\"");
  assert_field(out, "cells", "[[2,4],[3,3]]");
}

TEST(a_claim_of_no_solution_is_checked_too) {
  write_file("answer.txt", "No solution.\n");
  run(0, "puzzlesat check queens:3 answer.txt");
  assert_contains(run(1, "puzzlesat check queens:4 answer.txt"), "but there is one");
}

TEST(an_answer_is_judged_for_the_task_that_is_stated) {
  static const struct {
    int status;
    const char *task, *text, *said;
  } answers[] = {{0, "solve", "2 4 1 3/3 1 4 2/2 solutions", "each of the 2"},
                 {0, "solve", "2 4 1 3/None", "valid"},
                 {0, "count", "2 4 1 3/Total: 2", "valid"},
                 {0, "count", "There are 2 solutions", "number of solutions"},
                 {0, "all", "2 4 1 3/3 1 4 2", "each of the 2"},
                 {1, "all", "2 4 1 3", "lists 1 of the 2"},
                 {1, "solve", "2 4 1 3/1 2 3 4", "share a diagonal"},
                 {1, "solve", "2 4 1 3/no solution", "also says that there is none"},
                 {1, "all", "2 4 1 3/3 1 4 2/Total: 1", "counts 1"},
                 {1, "count", "2 4 1 3/3 solutions", "number of solutions is 2"},
                 {1, "all", "2 4 1 3/3 1 4 2/2 4 1 3", "duplicate"},
                 {1, "solve", "..../..../..../....", "row 1 has no queen"},
                 {1, "solve", ".X../...X/X.../....", "row 4 has no queen"},
                 {2, "solve", "There are 2 solutions", ""},
                 {2, "count", "A good puzzle has exactly 2 solutions.", ""},
                 {2, "solve", "Sorry, I give up. A good puzzle has exactly 1 solution.", ""}};
  for (size_t i = 0; i < PSAT_LENGTH(answers); i++) {
    write_file("answer.txt", lines(answers[i].text));
    assert_contains(
        run(answers[i].status, "puzzlesat check queens:4 answer.txt --task %s", answers[i].task),
        answers[i].said);
  }
}

TEST(only_the_last_answer_block_counts) {
  static const struct {
    int status;
    const char *text;
  } answers[] = {
      {0, "First 1 2 3 4, or <answer>1 2 3 4</answer>? No:\n<answer>\n2 4 1 3\n</answer> Done."},
      {1, "2 4 1 3\n<answer>2 4 1 3</answer> or <answer>1 2 3 4</answer>"},
      {1, "2 4 1 3\n<answer>see above</answer>"},
      {1, "<answer></answer>"},
      {1, "<answer>I give up</answer>"},
      {1, "<answer>2</answer>"},
      {1, "<answer>2 4 1 3\n3 1 4</answer>"}};
  for (size_t i = 0; i < PSAT_LENGTH(answers); i++) {
    write_file("answer.txt", answers[i].text);
    run(answers[i].status, "puzzlesat check queens:4 answer.txt");
  }
}

TEST(an_answer_may_have_each_form_of_a_grid) {
  static const char *const grids[] = {
      ",a,b,c,d/0,0,0,1,1/1,0,1,0,1/2,1,0,1,0/3,1,1,0,0",
      "| | | | |/|-|-|-|-|/|0|0|1|1|/|0|1|0|1|/|1|0|1|0|/|1|1|0|0|",
      ("\\begin{tabular}{|c|c|c|c|}/0 & 0 & 1 & 1 \\\\ \\hline/0 & 1 & 0 & 1 \\\\ \\hline/1 & 0 & "
       "1 "
       "& 0 \\\\ \\hline/1 & 1 & 0 & 0 \\\\/\\end{tabular}"),
      "{\"grid\": [[0, 0, 1, 1], [0, 1, 0, 1], [1, 0, 1, 0], [1, 1, 0, 0]]}"};
  EACH (const char *, grid, grids) {
    write_file("answer.txt", lines(*grid));
    run(0, "puzzlesat convert answer.txt --format binary");
    run(0, "puzzlesat check binary:4 answer.txt");
  }
}

TEST(the_labels_of_a_grid_are_no_list_of_columns) {
  write_file("answer.txt", lines("  1 2 3 4/1   Q/2       Q/3 Q/4     Q"));
  assert_refused("labelled rows", "puzzlesat check queens:4 answer.txt");
  write_file("answer.txt", lines("1 1/2 2/3 3/4 4"));
  run(1, "puzzlesat check queens:4 answer.txt");
  run(1, "puzzlesat check queens:4 'Solution: 1 2 3 4'");
}

TEST(a_heading_above_ruled_rows_is_no_row) {
  write_file("answer.txt",
             lines("Solution 1:/======/0100/======/0001/======/1000/======/0010/======"));
  run(0, "puzzlesat check queens:4 answer.txt");
}

TEST(a_short_answer_may_be_the_operand) {
  run(0, "puzzlesat check queens:3 'no solution'");
  run(1, "puzzlesat check queens:4 unsolvable");
  assert_refused("cannot open", "puzzlesat check queens:3 'no solution.txt'");
}

TEST(a_long_list_is_checked_but_an_endless_one_is_refused) {
#ifndef SANITIZED
  assert_contains(shell(0, "puzzlesat solve queens:14 --all | puzzlesat check queens:14 -"),
                  "each of the 365596");
#endif
  shell(2, "puzzlesat check queens:4 <(yes \"$(printf '%%9999s')2 4 1 3\")");
  assert_contains(standard_error(), "too much text");
}

TEST(nothing_is_valid_by_default) {
  write_file("answer.txt", "");
  assert_refused("no answer found", "puzzlesat check queens:4 answer.txt");
  write_file("answer.txt", "(1, 2)\n(2, 4)\n(3, 1)\n");
  assert_contains(run(1, "puzzlesat check queens:4 answer.txt"), "row 4 has no queen");
  write_file("two.txt", "queens:4\nqueens:5\n");
  assert_refused("two.txt:2", "puzzlesat check two.txt answer.txt");
}

TEST(a_proof_from_solve_refutes_the_exported_formula) {
  run(0, "puzzlesat generate unsolvable:12:hard -o p.txt");
  run(0, "puzzlesat encode p.txt -o p.cnf");
  run(1, "puzzlesat solve p.txt --proof p.drup.gz");
  assert_contains(run(0, "puzzlesat check p.cnf --proof p.drup.gz"), "verified");
  run(0, "puzzlesat encode binary:12 -o other.cnf");
  assert_contains(run(1, "puzzlesat check other.cnf --proof p.drup.gz"), "not verified");
  run(0, "puzzlesat solve queens:4 --proof none.drup");
  assert_false(exists("none.drup"));
}

TEST(the_proofs_of_other_solvers_are_read) {
  run(0, "puzzlesat encode binary:4x7 -o p.cnf");
  for (int is_binary = 0; is_binary < 2; is_binary++) {
    run(20, "cadical -q --binary=%d p.cnf p.drat", is_binary);
    const char *const out = run(0, "puzzlesat check p.cnf --proof p.drat --json");
    assert_true(number(out, "lemmas") > 100);
  }
}
