#include "support/command.h"

#define BENCH "puzzlesat bench --memory 0 "
#define SMALL BENCH "queens:4..9 diagonals:8:2..4/2 --count 2 --engines native,picosat --repeat 2 "
enum { SMALL_RUNS = (6 + 2 * 2) * 2 * 2 };

static const char *keys_in(const char *files) {
  return shell(0, "cat %s | grep -o '^{\"key\":\"[0-9a-f]*\"' | sort", files);
}

TEST(a_record_has_its_measurements_under_a_setup_line) {
  run(0, BENCH "queens:8 --engines picosat --task all -o r.jsonl");
  const char *const setup = read_file("r.jsonl");
  const char *const record = next_line(setup);
  assert_field(setup, "version", "1");
  assert_contains(field(setup, "solvers"), "picosat");
  assert_contains(field(setup, "flags"), "-std=c11");
  assert_field(record, "puzzle", "\"psat1:queens:8x8\"");
  assert_field(record, "engine", "\"picosat\"");
  assert_field(record, "status", "\"solved\"");
  assert_field(record, "count", "92");
  static const char *const measured[] = {"repeat",         "seconds",          "cpu_seconds",
                                         "encode_seconds", "load_cpu_seconds", "search_seconds",
                                         "peak_memory_kb", "decisions",        "propagations",
                                         "variables",      "clauses"};
  EACH (const char *, key, measured)
    assert_true(number(record, *key) > 0);
}

TEST(a_torn_file_resumes_with_nothing_lost_or_repeated) {
  assert_field(run(0, SMALL "-o whole.jsonl --json --jobs 2"), "ran", format("%d", SMALL_RUNS));
  assert_field(run(0, SMALL "-o whole.jsonl --json"), "ran", "0");
  const char *const kept =
      shell(0, "head -12 whole.jsonl | head -c -30 >torn.jsonl; head -11 torn.jsonl");
  assert_field(run(0, SMALL "-o torn.jsonl --json"), "resumed", "10");
  assert_contains(read_file("torn.jsonl"), kept);
  assert_string_equal(keys_in("torn.jsonl"), keys_in("whole.jsonl"));
}

TEST(a_killed_bench_resumes_and_excludes_a_second_writer_until_then) {
  static const char slow[] = "puzzlesat bench --memory 0 queens:4 queens:60 queens:61 --engines "
                             "textbook --timeout 2 -o r.jsonl";
  shell(2,
        "%s & until grep -qs '\"key\"' r.jsonl; do sleep 0.01; done; sleep 0.2; %s; s=$?; kill -9 "
        "$!; wait; sleep 0.3; exit $s",
        slow, slow);
  assert_contains(standard_error(), "another process is writing");
  assert_true(number(run(0, "%s --json --jobs 2", slow), "resumed") >= 1);
  assert_int_equal(occurrences(read_file("r.jsonl"), "\"key\""), 3);
}

TEST(shards_are_disjoint_balanced_and_complete) {
  run(0, SMALL "-o whole.jsonl");
  for (int shard = 1; shard <= 3; shard++)
    assert_in_range(
        (int)number(run(0, SMALL "--shard %d/3 -o part%d.jsonl --json", shard, shard), "ran"),
        SMALL_RUNS / 3, SMALL_RUNS / 3 + 1);
  assert_string_equal(keys_in("part?.jsonl"), keys_in("whole.jsonl"));
}

TEST(another_setup_or_a_foreign_file_is_left_alone) {
  run(0, BENCH "queens:4 --engines native -o r.jsonl");
  const char *const before = read_file("r.jsonl");
  assert_refused("'timeout' was 60", BENCH "queens:5 --engines native -o r.jsonl --timeout 5");
  assert_refused("'task' was", BENCH "queens:5 --engines native -o r.jsonl --task all");
  assert_string_equal(read_file("r.jsonl"), before);
  write_file("notes", "{\"mine\": 1}");
  assert_refused("no result file", BENCH "queens:4 --engines native -o notes");
  assert_string_equal(read_file("notes"), "{\"mine\": 1}");
}

TEST(time_outs_and_crashes_are_data) {
  const char *const out = run(0, BENCH "queens:40 --engines native,textbook,bad --solver "
                                       "'bad=bad_solver crashes' --timeout 1 -o r.jsonl");
  assert_contains(out, "finished 1, time-out 1, crash 1");
  assert_int_equal(occurrences(read_file("r.jsonl"), "\"status\":\"unknown\""), 2);
}

#ifndef SANITIZED
TEST(so_is_running_out_of_memory) {
  assert_contains(run(0, "puzzlesat bench queens:400 --engines picosat,bad --solver "
                         "'bad=bad_solver hoards' --memory 60 -o r.jsonl"),
                  "memory-out 2");
}
#endif

TEST(a_contradiction_fails_loudly_each_time) {
  for (int round = 0; round < 2; round++) {
    run(1, BENCH "queens:4 --engines native,bad --solver 'bad=bad_solver denies' -o r.jsonl");
    assert_contains(standard_error(), "CONTRADICTION");
  }
  run(1, "puzzlesat report r.jsonl -o report");
  assert_contains(read_file("report/index.html"), "contradict each other");
}
