/* A closed pipe, a full disk, a signal and a lack of memory each end cleanly. That no temporary
 * file is left is checked after every test. */
#include <signal.h>

#include "support/command.h"

TEST(a_closed_pipe_ends_endless_output_quietly) {
  static const char *const endless[] = {"solve queens:20 --all", "solve queens:30 --trace",
                                        "generate binary:6 --count 4000000000",
                                        "encode queens:300"};
  EACH (const char *, command, endless) {
    shell(128 + SIGPIPE, "puzzlesat %s | head -1", *command);
    assert_string_equal(standard_error(), "");
  }
}

TEST(a_full_disk_is_an_error) {
  static const char *const commands[] = {"solve queens:8", "compare queens:4 --json",
                                         "encode queens:8", "list", "generate binary:6"};
  EACH (const char *, command, commands) {
    shell(2, "puzzlesat %s >/dev/full", *command);
    assert_contains(standard_error(), "No space left");
  }
}

TEST(a_write_that_fails_midway_keeps_the_old_file) {
  static const char *const commands[] = {"encode queens:40 -o", "solve binary:4x7 --proof",
                                         "generate binary:8 --count 999 -o"};
  EACH (const char *, command, commands) {
    write_file("old.gz", "kept");
    shell(2, "ulimit -f 1; puzzlesat %s old.gz", *command);
    assert_contains(standard_error(), "cannot write");
    assert_string_equal(read_file("old.gz"), "kept");
  }
}

TEST(a_signal_stops_any_long_work) {
  static const char *const commands[] = {
      "count queens:25 --threads 2",
      "count binary:12",
      "solve queens:60 --engine textbook",
      "solve binary:6x16 --proof out",
      "compare binary:6x16 --engines native --certify",
      "encode queens:1000 --encoding bitwise -o out",
      "generate binary:64 --level hard -o out",
      "audit queens -- sleep 600",
      "bench queens:60 --engines textbook --memory 0 -o r.jsonl"};
  for (size_t i = 0; i < PSAT_LENGTH(commands); i++) {
    const int signal = i % 2 ? SIGINT : SIGTERM;
    run(128 + signal, "timeout --preserve-status --signal %d 0.3 puzzlesat %s", signal,
        commands[i]);
    assert_false(exists("out"));
  }
}

#ifndef SANITIZED /* The sanitizers need far more address space. */
TEST(a_huge_header_costs_no_memory) {
  shell(2, "ulimit -v 100000; echo 'p cnf 2000000000 1' | puzzlesat sat -");
  assert_contains(standard_error(), "past the limit");
}

TEST(picosat_running_out_of_memory_is_no_abort) {
  assert_string_equal(
      shell(3, "ulimit -v 300000; printf 'p cnf 40000000 1\\n40000000 0\\n' | puzzlesat sat -"),
      "s UNKNOWN\n");
  assert_contains(standard_error(), "PicoSAT ran out of memory");
}

TEST(long_inputs_lists_and_exports_stream) {
  static const char small[] = "ulimit -v 30000";
  assert_string_equal(shell(0,
                            "%s; head -1000000 < <(yes 0--1--0-1----1-0----0--------1------) | "
                            "puzzlesat convert - --format lines | wc -l",
                            small),
                      "1000000\n");
  assert_field(
      shell(0, "%s; puzzlesat compare queens:13 --engines native --task all --json; true", small),
      "count", "73712");
  shell(0, "%s; puzzlesat encode queens:1000 -o /dev/null", small);
}
#endif

TEST(endless_input_is_refused) {
  shell(2, "puzzlesat solve <(tr '\\0' 0 </dev/zero)");
  assert_contains(standard_error(), "longer than the limit");
  shell(2, "puzzlesat sat <(yes 'c nothing')");
  assert_contains(standard_error(), "without a literal");
}
