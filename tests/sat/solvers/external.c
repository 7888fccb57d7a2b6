#include "support/command.h"

static const char *const real_solvers[] = {"cadical", "minisat", "cryptominisat5", "clasp"};

TEST(real_solvers_are_engines) {
  write_file("yes.cnf", lines("p cnf 3 2/1 2 0/-1 0/"));
  write_file("no.cnf", lines("p cnf 1 2/1 0/-1 0/"));
  EACH (const char *, solver, real_solvers) {
    const char *const out = run(0,
                                "puzzlesat compare queens:3 queens:6 psat1:binary:4x4:001m --task "
                                "all --json --engines native,%s/sequential",
                                *solver);
    assert_int_equal(occurrences(out, "\"agree\":true"), 3);
    assert_field(run(0, "puzzlesat count queens:5 --json --engine %s", *solver), "count", "10");
    assert_contains(run(10, "puzzlesat sat yes.cnf --engine %s", *solver), "v -1 2 ");
    assert_string_equal(run(20, "puzzlesat sat no.cnf --engine %s", *solver), "s UNSATISFIABLE\n");
  }
}

TEST(a_command_is_never_given_to_a_shell) {
  assert_field(run(0, "puzzlesat solve queens:4 --json --engine mine --solver 'mine=picosat {}'"),
               "status", "\"solved\"");
  run(2,
      "puzzlesat solve queens:4 --engine mine --solver 'mine=picosat {} ; touch ran $(touch ran)'");
  assert_false(exists("ran"));
  shell(0, "mkdir 'a;b' && TMPDIR=\"$PWD/a;b\" puzzlesat solve queens:4 --engine cadical");
}

typedef struct vice {
  const char *name, *complaint;
} vice;

TEST(a_misbehaving_solver_is_reported_as_such) {
  static const vice vices[] = {{"crashes", "crashed with signal 11"},
                               {"floods", "flooded"},
                               {"lies", "false answer: the model breaks clause"},
                               {"mumbles", "partial"},
                               {"wavers", "contradicts its exit status"},
                               {"is-silent", "gave no answer"}};
  EACH (vice, each, vices) {
    assert_field(run(2, "puzzlesat solve queens:4 --json --engine bad --solver 'bad=bad_solver %s'",
                     each->name),
                 "status", "\"unknown\"");
    assert_contains(standard_error(), each->complaint);
  }
  assert_refused("solver bad is missing",
                 "puzzlesat solve queens:4 --engine bad --solver 'bad=no-such-program {}'");
  assert_contains(run(3, "puzzlesat solve queens:4 --engine bad --solver 'bad=bad_solver resigns'"),
                  "unknown: bad gave up");
}

TEST(a_false_denial_is_a_disagreement) {
  const char *const out =
      run(1, "puzzlesat compare queens:4 --engines native,bad --solver 'bad=bad_solver denies'");
  assert_contains(out, "DISAGREE: native has this solution, which bad lacks");
  assert_field(
      run(1,
          "puzzlesat compare queens:4 --json --engines native,bad --solver 'bad=bad_solver lies'"),
      "agree", "false");
}

#define HANGING "puzzlesat solve queens:4 --engine bad --solver 'bad=bad_solver hangs'"
/* A killed process may linger as a zombie, whose command line is empty. */
#define NONE_SURVIVES                                                                              \
  "for pid in $(cat pids); do while grep -qsa bad_solver /proc/$pid/cmdline; do sleep 0.05; "      \
  "((++waits < 100)) || exit 9; done; done"

TEST(the_time_limit_kills_the_whole_group) {
  shell(0, HANGING " --timeout 1; [ $? = 3 ] && [ -s pids ] && " NONE_SURVIVES);
}

TEST(a_signal_kills_the_whole_group) {
  shell(0, HANGING " & until [ -s pids ]; do sleep 0.01; done; kill -INT $!; wait $!; [ $? = 130 ] "
                   "&& " NONE_SURVIVES);
}
