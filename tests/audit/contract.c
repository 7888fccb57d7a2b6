/* Under the contract, every mistake is a fail. */
#include "support/command.h"
#include "support/testing.h"

#include <string.h>

static const char *const kinds[] = {"queens", "binary", "tango", "stars"};

static void assert_fault(const char *out, const char *fault) {
  assert_that(strcmp(string(out, "fault"), fault) == 0, "%s", out);
}

/* The script finds the wrong ones by its own brute force, and prints their names. */
TEST(each_wrong_one_token_slip_fails) {
  EACH (const char *, kind, kinds) {
    const char *name =
        run(0, "python3 source/tests/scripts/slips.py %s source/tools/web/examples/%s.py 1 10",
            *kind, *kind);
    assert_int_equal(occurrences(name, "\n"), 10);
    for (; *name; name = next_line(name))
      run(1, "puzzlesat audit %s %.*s --contract --no-shrink", *kind, (int)strcspn(name, "\n"),
          name);
  }
}

TEST(a_wrong_form_a_crash_and_a_missing_function_fail) {
  static const char *const sources[][2] = {{"def solve(n):\n    return 'Q'\n", "bad-format"},
                                           {"def solve(n):\n    return [0, 1]\n", "bad-format"},
                                           {"def solve(n):\n    return False\n", "bad-format"},
                                           {"def solve(n):\n    return [n]\n", "broke-rule"},
                                           {"def solve(n):\n    print(0)\n", "false-no-solution"},
                                           {"def solve(n):\n    return 1 // 0\n", "crash"},
                                           {"def solver(n):\n    return [0]\n", "crash"}};
  for (size_t i = 0; i < PSAT_LENGTH(sources); i++) {
    write_file("a.py", format("# puzzlesat contract\n%s", sources[i][0]));
    assert_fault(run(1, "puzzlesat audit queens a.py --json"), sources[i][1]);
  }
}

TEST(a_program_ends_its_output_with_the_answer) {
  static const char RIGHT[] = "read -r n; echo trying 1 2 3; seq -s ' ' $n; answer=(_ 0 'no "
                              "solution' 'no solution' '1 3 0 2'); echo ${answer[n]}\n";
  write_file("right", RIGHT);
  write_file("chatty", format("%secho done\n", RIGHT));
  run(0, "puzzlesat audit queens --contract --sizes 1..4 -- bash right");
  assert_fault(run(1, "puzzlesat audit queens --contract --json -- bash chatty"), "bad-format");
  run(0, "puzzlesat compare queens:4 --contract --engines mine,native --program 'mine=bash right'");
  run(1,
      "puzzlesat compare queens:4 --contract --engines mine,native --program 'mine=bash chatty'");
  assert_refused("the contract settles that",
                 "puzzlesat audit queens --contract --input size -- bash right");
}

TEST(options_that_state_all_bind_too) {
  static const char STATED[] = "--input stdin --task solve --header size --separator=";
  assert_fault(run(2, "puzzlesat audit binary %s --json -- echo no solution", STATED),
               "no-contact");
  assert_fault(run(1, "puzzlesat audit binary %s --open . --json -- echo no solution", STATED),
               "false-no-solution");
}

TEST(an_unfilled_starter_builds_and_fails_for_its_task) {
  static const char *const tasks[][2] = {
      {"solve", "false-no-solution"}, {"count", "wrong-count"}, {"all", "false-no-solution"}};
  static const char *const languages[][2] = {{"python", "py"}, {"c", "c"}};
  EACH (const char *, kind, kinds)
    for (size_t i = 0; i < PSAT_LENGTH(tasks) * PSAT_LENGTH(languages); i++) {
      const char *const *const language = languages[i % 2];
      write_file(format("a.%s", language[1]), run(0, "puzzlesat starter %s --language %s --task %s",
                                                  *kind, language[0], tasks[i / 2][0]));
      assert_fault(run(1, "puzzlesat audit %s a.%s --no-shrink --json", *kind, language[1]),
                   tasks[i / 2][1]);
    }
}

/* So the function's form and the program's form are the same contract. */
TEST(a_filled_starter_passes_as_a_function_and_as_a_program) {
  EACH (const char *, kind, kinds) {
    const char *const starter = run(0, "puzzlesat starter %s", *kind);
    const char *const end = strstr(starter, "if __name__");
    write_file("a.py", format("%.*s%s\n%s", (int)(end - starter), starter,
                              read_file(format("source/tools/web/examples/%s.py", *kind)), end));
    run(0, "puzzlesat audit %s a.py --max-size 6", *kind);
    run(0, "puzzlesat audit %s --contract --sizes 4 -- python3 -S a.py", *kind);
  }
}

TEST(a_solver_that_is_too_slow_passes_only_for_enough_sizes) {
  const char *const right = read_file("source/tools/web/examples/queens.py");
  write_file(
      "late.py",
      format("%s\nquick = solve\ndef solve(n):\n    while n > 9: pass\n    return quick(n)\n",
             right));
  write_file(
      "early.py",
      format("%s\nquick = solve\ndef solve(n):\n    while n > 7: pass\n    return quick(n)\n",
             right));
  assert_contains(
      run(0, "puzzlesat audit queens late.py --contract --timeout 0.3"),
      "PASS: asked to solve 9 puzzles, it is right on sizes 1 to 9; it is too slow for size 10");
  assert_fault(run(3, "puzzlesat audit queens early.py --contract --timeout 0.3 --json"),
               "time-out");
  assert_fault(run(3, "puzzlesat audit binary source/tools/web/examples/binary.py --contract "
                      "--max-size 4 --json"),
               "too-few-cases");
}

TEST(a_helper_that_is_right_does_not_save_the_entry_point) {
  static const char *const entries[] = {"    helper(n)\n", "    return hleper(n)\n",
                                        "    return helper(n + 1)\n"};
  const char *const right = read_file("source/tools/web/examples/queens.py");
  EACH (const char *, entry, entries) {
    write_file("a.py", format("%s\ndef helper(n):\n    found = []\n    return found if extend(n, "
                              "found) else None\ndef solve(n):\n%s",
                              right, *entry));
    const char *const out = run(2, "puzzlesat audit queens a.py --json");
    assert_string_equal(string(out, "command"), "solve(5)");
    assert_contains(shell(1, "%s", string(out, "next")), "FAIL");
  }
  write_file("b.py",
             "def count_solutions(n):\n    return 0\ndef list_solutions(n):\n    return []\n");
  assert_contains(run(2, "puzzlesat audit queens b.py"),
                  "could be the solver: count_solutions, list_solutions");
}
