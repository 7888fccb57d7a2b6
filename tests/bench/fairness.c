/* What keeps an experiment fair, and says so when it is not. */
#include "support/command.h"

#define BENCH "puzzlesat bench --memory 0 -o r.jsonl "

static int count_distinct(const char *key) {
  return (int)strtol(shell(0, "grep -o '\"%s\":[^,}]*' r.jsonl | sort -u | wc -l; rm r.jsonl", key),
                     NULL, 10);
}

TEST(repeats_differ_unless_told_not_to) {
  static const char *const solvers[] = {"cadical", "minisat", "cryptominisat5", "clasp"};
  EACH (const char *, solver, solvers) {
    run(0, BENCH "queens:24 --engines %s/sequential --repeat 3", *solver);
    assert_string_equal(standard_error(), "");
    assert_true(number(next_line(read_file("r.jsonl")), "conflicts") > 0);
    assert_int_equal(count_distinct("decisions"), 3);
  }
  run(0, BENCH
      "queens:24 --engines plain --solver 'plain=minisat {} {result}' --repeat 3 --no-shuffle");
  assert_contains(standard_error(), "the repeats of plain cannot differ");
  assert_int_equal(count_distinct("decisions"), 1);
  run(0, BENCH "queens:24 --engines plain --solver 'plain=minisat {} {result}' --repeat 3");
  assert_string_equal(standard_error(), "");
  assert_int_equal(count_distinct("decisions"), 3);
}

TEST(a_family_keeps_one_encoding) {
  run(0, BENCH "queens:24..44/4 --engines picosat");
  assert_int_equal(occurrences(read_file("r.jsonl"), "\"encoding\":\"commander+"), 6);
  assert_contains(run(0, "puzzlesat report r.jsonl -o out"), "commander");
  assert_contains(read_file("out/methods.txt"),
                  "empty queens (6 instances, side 24 to 44; encoded as commander)");
  shell(0,
        "rm r.jsonl; " BENCH "queens:8 --engines picosat; " BENCH "queens:8,40 --engines picosat");
  assert_int_equal(count_distinct("encoding"), 1);
}

TEST(a_job_may_go_on_on_another_processor) {
  shell(0, BENCH "queens:4 --engines native; sed -i 's/\"cpu\":\"/&old /' r.jsonl");
  assert_contains(run(0, BENCH "queens:4,5 --engines native"), "1 runs made");
  assert_contains(standard_error(), "mixed hardware");
}

#ifndef SANITIZED
TEST(a_plan_does_not_hold_its_boards) {
  assert_contains(
      shell(0, "ulimit -v 150000; " BENCH "queens:3000..3019 --engines local --shard 1/20"),
      "1 runs made");
}
#endif

TEST(a_shuffle_changes_no_answer) {
  for (int seed = 0; seed < 3; seed++) {
    assert_field(run(0,
                     "puzzlesat compare binary:4 --task all --shuffle --seed %d --json --engines "
                     "native,picosat+lazy,picosat/network+eager,minisat/totalizer+lazy",
                     seed),
                 "count", "72");
    run(0, "puzzlesat encode queens:9 --encoding product --shuffle --seed %d -o %d.cnf", seed,
        seed);
    assert_contains(shell(0, "(cadical -q %d.cnf; true) | puzzlesat decode %d.cnf -", seed, seed),
                    "solved and checked");
  }
  assert_contains(read_file("0.cnf"), "c puzzlesat-cnf 2\n");
  shell(1, "cmp -s <(grep -v ^c 0.cnf) <(grep -v ^c 1.cnf)");
  assert_string_equal(run(0, "puzzlesat encode queens:9 --encoding product --shuffle --seed 1"),
                      read_file("1.cnf"));
  assert_refused("cannot be exported", "puzzlesat encode binary:4 --encoding +lazy");
  shell(0, "sed -i '0,/^c cells/{/^c cells/d}' 1.cnf; echo UNSAT > model");
  assert_refused("'c cells' lines name 73", "puzzlesat decode 1.cnf model");
}

TEST(all_solvers_see_one_formula_unless_told_otherwise) {
  run(0, BENCH "binary:8 --engines picosat/totalizer,cadical/totalizer");
  run(0, "puzzlesat report r.jsonl -o out");
  assert_string_equal(standard_error(), "");
  assert_int_equal(count_distinct("formula_hash"), 1);
  run(0, BENCH "binary:8 --engines picosat/totalizer+lazy,cadical/totalizer");
  assert_contains(read_file("r.jsonl"), "\"lazy\":true");
  run(0, "puzzlesat report r.jsonl -o out");
  assert_contains(standard_error(), "saw different formulas");
}

TEST(restarts_are_counted_and_reported) {
  run(0, BENCH "queens:5 --task count --engines cadical");
  assert_field(next_line(read_file("r.jsonl")), "calls", "11");
  run(0, "puzzlesat report r.jsonl -o out");
  assert_contains(standard_error(), "cadical was started up to 11 times");
}

static const char *ending_of(const char *script, const char *options) {
  write_file("solver", format("#!/bin/sh\n%s\n", script));
  shell(0, "chmod +x solver; rm -f r.jsonl");
  run(0,
      "puzzlesat bench -o r.jsonl queens:4 --engines lowmemory --solver 'lowmemory=./solver {} "
      "{result}' %s",
      options);
  const char *const record = next_line(read_file("r.jsonl"));
  return format("%s %s", string(record, "outcome"), field(record, "limit"));
}

TEST(the_record_says_what_ended_a_run) {
  assert_string_equal(ending_of("sleep 9", "--timeout 0.5 --cpu-limit 0.3"), "time-out \"wall\"");
  assert_string_equal(ending_of("while :; do :; done", "--cpu-limit 0.3"), "time-out \"cpu\"");
  assert_string_equal(ending_of("echo s UNKNOWN", ""), "time-out \"own\"");
  assert_string_equal(ending_of("kill -SEGV $$", ""), "crash ");
  assert_string_equal(
      ending_of("ulimit -v 30000; exec minisat -verb=0 large.cnf \"$2\"",
                run(0, "puzzlesat encode queens:100 --encoding pairwise -o large.cnf")),
      "memory-out \"own\"");
  assert_string_equal(ending_of("ulimit -v 30000; exec clasp large.cnf", ""), "memory-out \"own\"");
}

#ifndef SANITIZED
TEST(memory_that_is_only_reserved_does_not_count) {
  assert_string_equal(ending_of("python3 -c 'import mmap, time; m = mmap.mmap(-1, 1 << 30); "
                                "time.sleep(0.2)' && exec picosat \"$1\"",
                                "--memory 200"),
                      "finished ");
}
#endif

TEST(a_disturbed_run_is_made_again) {
  static const char *const disturbances[] = {
      "kill -TERM $$", "kill -TERM $(cut -d\" \" -f4 /proc/$PPID/stat); sleep 9"};
  static const char bench[] = BENCH "queens:4 --engines s --solver 's=sh solver {}' --json";
  EACH (const char *, disturbance, disturbances) {
    write_file("solver", format("[ -e calm ] && exec picosat $1\n%s\n", *disturbance));
    assert_field(run(3, "%s", bench), "postponed", "1");
    write_file("calm", "");
    assert_field(run(0, "%s", bench), "ran", "1");
    shell(0, "rm calm r.jsonl");
  }
  /* A formula that cannot be written, as on a full disk. */
  shell(3, "ulimit -f 8; " BENCH "queens:30 --engines cadical");
  assert_contains(run(0, BENCH "queens:30 --engines cadical"), "1 runs made");
}

TEST(a_changed_solver_is_another_setup) {
  write_file("solver", "exec picosat $1\n");
  run(0, BENCH "queens:4 --engines s --solver 's=sh solver {}'");
  assert_contains(read_file("r.jsonl"), shell(0, "sha256sum solver | head -c 64"));
  write_file("solver", "exec picosat -v $1\n");
  assert_refused("'solvers' was", BENCH "queens:5 --engines s --solver 's=sh solver {}'");
}
