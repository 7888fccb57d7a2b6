/* What --certify leaves behind must stand without us. */
#include "support/command.h"

TEST(each_part_and_the_cover_have_a_formula_and_a_proof) {
  static const char *const provers[] = {"picosat", "cadical", "mine"};
  EACH (const char *, prover, provers) {
    const char *const out =
        run(0,
            "puzzlesat compare queens:8 --task all --engines native --certify --prover %s --solver "
            "'mine=cadical -q --no-binary {} {proof}' -o %s --json",
            *prover, *prover);
    assert_field(out, "certified", "true");
    assert_contains(field(out, "proof"),
                    format("{\"engine\":\"%s\",\"result\":\"verified\"", *prover));
    const char *const readme = read_file(format("%s/README.md", *prover));
    assert_contains(readme, "exactly 92 solutions");
    assert_contains(readme, "drat-trim 1-cover.cnf 1-cover.drat");
    const char *const checks = shell(0,
                                     "cd %s; grep '^    drat-trim' README.md | while read -r _ f "
                                     "p; do puzzlesat check $f --proof $p; done",
                                     *prover);
    assert_int_equal(occurrences(checks, "verified"), occurrences(readme, "    drat-trim"));
    assert_field(run(0, "puzzlesat check queens:8 %s/1-solutions.txt --json", *prover), "answers",
                 "92");
  }
}

TEST(a_part_is_the_export_and_one_clause_for_the_solution) {
  const char *const puzzle = "source/puzzles/binary/examples/6x6.txt";
  run(0, "puzzlesat compare %s --certify -o out", puzzle);
  assert_string_equal(shell(0,
                            "diff <(puzzlesat encode %s | grep -v '^[cp]') <(grep -v '^[cp]' "
                            "out/1-part-1.cnf) | grep -c '^[<>]'; true",
                            puzzle),
                      "1\n");
}

TEST(without_a_checked_proof_nothing_is_certified) {
  const char *out = run(0, "puzzlesat compare queens:8 --task solve --certify --json -o out");
  assert_field(out, "certified", "false");
  assert_contains(field(out, "proof"), "\"result\":\"none\"");
  assert_false(exists("out"));
  assert_lacks(run(0, "puzzlesat compare queens:8 --task solve --certify"), "certified");
  write_file("liar", "echo 0 > $2; echo s UNSATISFIABLE\n");
  out = run(1, "puzzlesat compare queens:3 --certify --prover liar --solver 'liar=sh liar {} "
               "{proof}' --json -o out");
  assert_field(out, "certified", "false");
  assert_refused("minisat writes no DRAT", "puzzlesat compare queens:3 --certify --prover minisat");
}
