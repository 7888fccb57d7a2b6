/* The command loses nothing and keeps its limits, however it is started. */
#include <signal.h>

#include "support/command.h"

TEST(an_output_that_is_an_input_is_refused) {
  static const char *const commands[] = {"sat f --proof f",
                                         "sat - --proof ./f <f",
                                         "solve f --proof same",
                                         "encode f -o link",
                                         "bench f --engines native -o f",
                                         "convert f >>f",
                                         "convert f -o /dev/fd/3 3>>f",
                                         "check queens:4 f >>f"};
  shell(0, "echo queens:3 >f; ln f same; ln -s f link");
  EACH (const char *, command, commands) {
    shell(2, "puzzlesat %s", *command);
    assert_contains(standard_error(), "is also an input");
    assert_string_equal(read_file("f"), "queens:3\n");
  }
  run(0, "puzzlesat encode queens:4 -o out/");
  assert_refused("is also an input", "puzzlesat encode out/manifest.jsonl -o out");
  run(0, "puzzlesat bench queens:4 --engines native -o out/setup.csv");
  assert_refused("nothing is written", "puzzlesat report out/setup.csv -o out");
}

TEST(options_are_taken_as_typed) {
  assert_field(run(0, "env POSIXLY_CORRECT=1 puzzlesat count queens:6 --json"), "count", "4");
  run(0, "puzzlesat convert -o 'a!#:+b' queens:4");
  assert_true(exists("a!#:+b"));
  run(0, "puzzlesat convert -o=c -- queens:4");
  assert_true(exists("c"));
  assert_refused("did you mean --timeout", "puzzlesat solve queens:4 --timeo 1");
}

TEST(a_path_need_not_be_utf8) {
  shell(0, "ln -s $(command -v picosat) l\xf6ser");
  assert_contains(
      run(0, "puzzlesat bench queens:5 --engines mine --solver 'mine=./l\xf6ser {}' -o r.jsonl"),
      "finished 1");
}

TEST(any_ending_signal_leaves_no_scratch_files) {
  static const int signals[] = {SIGQUIT, SIGHUP, SIGUSR1, SIGALRM};
  EACH (int, number, signals)
    shell(128 + *number,
          "ulimit -c 0; timeout --preserve-status -s %d 0.3 puzzlesat solve queens:4 --engine s "
          "--solver 's=sh -c \"sleep 600\"'",
          *number);
}

/* Each would run for minutes; `timeout` would then end it with 124. */
TEST(the_time_limit_holds_for_all_work) {
  static const char *const commands[] = {
      "solve queens:1000 --trace-boards", "solve queens:1000 --all", "count queens:1000",
      "solve queens:1000 --engine picosat",
      ("audit queens queens:30 --task count -- bash -c 'counts=(0 1 0 0 2 10 4 40 92); echo "
       "${counts[$0]:-5}' {n}")};
  EACH (const char *, command, commands)
    shell(3, "timeout 20 puzzlesat %.*s --timeout 0.2%s >/dev/null", (int)strcspn(*command, " "),
          *command, strchr(*command, ' '));
}

TEST(an_endless_model_is_refused) {
  run(0, "puzzlesat encode queens:4 -o f.cnf");
  shell(2, "puzzlesat decode f.cnf <(yes 1)");
  assert_contains(standard_error(), "more than the limit");
}
