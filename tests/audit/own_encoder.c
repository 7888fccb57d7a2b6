/* A user's encoder as an encoding of any solver. */
#include "support/command.h"

#define MINE " --encoder 'mine=python3 -IS mine.py {n}' "

static void write_encoder(const char *change) {
  shell(0, "sed '%s' source/tools/examples/queens_encoder.py > mine.py", change);
}

TEST(it_is_cross_checked_however_it_numbers_the_cells) {
  static const char *const changes[] = {
      "", "s/row . size + column + 1/column * size + row + 8/; s/size . size,/size * size + 7,/"};
  EACH (const char *, change, changes) {
    write_encoder(*change);
    const char *const out = run(0, "puzzlesat compare queens:3 queens:8 --task all --shuffle "
                                   "--json --engines native,picosat/mine" MINE);
    assert_field(out, "count", "0");
    assert_field(next_line(out), "count", "92");
  }
  assert_field(
      run(0, "puzzlesat count queens:6 --threads 2 --json --engine minisat --encoding mine" MINE),
      "count", "4");
}

TEST(a_wrong_one_is_caught) {
  write_encoder("s/abs(beside - column)/beside - column/");
  assert_contains(
      run(1, "puzzlesat compare queens:6 --task all --engines native,picosat/mine" MINE),
      "share a diagonal");
  write_encoder("s/^print(.p cnf/clauses.append([-2]); &/");
  assert_contains(
      run(1, "puzzlesat compare queens:6 --task all --engines native,picosat/mine" MINE),
      "which picosat/mine lacks");
}

TEST(one_that_fails_or_cannot_be_read_is_not_called_wrong) {
  write_encoder("s/^size = .*/&; assert size < 12/");
  run(2, "puzzlesat compare queens:12 --engines native,picosat/mine" MINE);
  assert_contains(standard_error(), "AssertionError");
  write_encoder(
      "s/row . size + column + 1/(row * size + column) * 37 % 1009 + 1/; s/size . size,/1009,/");
  run(2, "puzzlesat compare queens:8 --engines native,picosat/mine" MINE);
  assert_refused("built in", "puzzlesat solve queens:4 --encoder pairwise=true");
}

TEST(it_takes_puzzles_with_clues_and_is_timed_apart_in_a_bench) {
  run(0,
      "puzzlesat bench binary:6:easy --count 2 --repeat 2 --memory 0 -o r.jsonl --engines "
      "picosat/automaton,picosat/own --encoder 'own=puzzlesat encode {file} --encoding totalizer'");
  const char *const record = shell(0, "grep -m1 picosat/own r.jsonl");
  assert_field(record, "encoding", "\"own\"");
  assert_true(number(record, "encode_seconds") > 0 && number(record, "propagated") > 0);
  assert_contains(field(read_file("r.jsonl"), "solvers"), "--encoding totalizer");
  run(0, "puzzlesat report r.jsonl -o out");
  assert_contains(read_file("out/effort-1.csv"), "\npicosat/own,own,");
}

TEST(an_audit_reaches_one_that_takes_clues) {
  assert_contains(
      run(0, "puzzlesat audit binary --sizes 4 -- puzzlesat encode {file} --format digits"),
      "PASS");
}

TEST(check_tells_how_much_a_formula_propagates) {
  static const char *const cases[][2] = {
      {"queens:6", "0"}, {"psat1:queens:4x4:a1n", "15"}, {"psat1:queens:8x8:1zzk", "21"}};
  for (size_t i = 0; i < PSAT_LENGTH(cases); i++) {
    run(0, "puzzlesat encode %s -o q.cnf", cases[i][0]);
    assert_field(run(0, "puzzlesat check %s --cnf q.cnf --json", cases[i][0]), "propagated",
                 cases[i][1]);
    shell(0,
          "rm -f r.jsonl; puzzlesat bench %s --engines picosat,clasp/linear --memory 0 -o r.jsonl",
          cases[i][0]);
    assert_int_equal(occurrences(read_file("r.jsonl"), format("\"propagated\":%s,", cases[i][1])),
                     2);
  }
}
