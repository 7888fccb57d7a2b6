/* People's own encodings. */
#include "support/command.h"

/* encoder.py NUMBERING FAULT N */
static void write_encoder(void) {
  write_file(
      "encoder.py",
      "import sys\n"
      "how, fault, n = sys.argv[1], sys.argv[2], int(sys.argv[3])\n"
      "v = {'rows': lambda r, c: r * n + c + 1, 'columns': lambda r, c: c * n + r + 1,\n"
      "     'offset': lambda r, c: r * n + c + 101, 'digits': lambda r, c: 10 * r + c + 11}[how]\n"
      "cells = [(r, c) for r in range(n) for c in range(n)]\n"
      "out = [[v(r, c) for c in range(n - (fault == 'short-rows'))] for r in range(n)]\n"
      "out += [[-v(*a), -v(*b)] for a in cells for b in cells if a < b and (a[0] == b[0]\n"
      "        or a[1] == b[1] or a[0] - a[1] == b[0] - b[1]\n"
      "        or (fault != 'one-diagonal' and sum(a) == sum(b)))]\n"
      "print('p cnf', max(v(*a) for a in cells), len(out))\n"
      "for clause in out: print(*clause, 0)\n");
}

TEST(the_usual_numberings_are_found) {
  static const char *const numberings[] = {"rows", "columns", "offset", "digits"};
  write_encoder();
  EACH (const char *, how, numberings) {
    shell(0,
          "python3 encoder.py %s none 6 > right.cnf; python3 encoder.py %s one-diagonal 6 > "
          "loose.cnf; python3 encoder.py %s short-rows 6 > tight.cnf",
          *how, *how, *how);
    run(0, "puzzlesat check queens:6 --cnf right.cnf");
    assert_contains(run(1, "puzzlesat check queens:6 --cnf loose.cnf"), "share a diagonal");
    assert_contains(run(1, "puzzlesat check queens:6 --cnf tight.cnf"), "exclude");
  }
}

TEST(our_own_exports_pass_and_fail_for_other_rules) {
  run(0, "puzzlesat encode binary:4 -o right.cnf");
  run(0, "puzzlesat encode binary:4 --allow-repeats -o loose.cnf");
  run(0, "puzzlesat check binary:4 --cnf right.cnf");
  assert_contains(run(1, "puzzlesat check binary:4 --cnf loose.cnf"), "equal");
  assert_contains(run(1, "puzzlesat check binary:4 --allow-repeats --cnf right.cnf"), "exclude");
}

TEST(where_there_are_too_many_solutions_it_is_evidence) {
  run(0, "puzzlesat encode binary:10 -o right.cnf");
  run(0, "puzzlesat encode binary:10 --allow-repeats -o loose.cnf");
  assert_contains(run(0, "puzzlesat check binary:10 --cnf right.cnf"), "evidence");
  run(1, "puzzlesat check binary:10 --cnf loose.cnf");
}

TEST(an_encoder_is_audited) {
  write_encoder();
  run(0, "puzzlesat audit queens --task encode --max-size 7 -- python3 encoder.py digits none");
  assert_field(run(1, "puzzlesat audit queens --json -- python3 encoder.py rows one-diagonal"),
               "fault", "\"broke-rule\"");
  assert_field(
      run(1, "puzzlesat audit queens --json --task encode -- python3 encoder.py rows short-rows"),
      "fault", "\"missed-solution\"");
}

TEST(a_formula_that_cannot_be_read_is_no_verdict) {
  write_file("bad.cnf", "p cnf 16 1\n1 x 0\n");
  assert_refused("bad.cnf:2", "puzzlesat check queens:4 --cnf bad.cnf");
}
