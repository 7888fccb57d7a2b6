#include "base/io/json.h"
#include "support/command.h"

TEST(a_solution_is_a_grid_pairs_or_json) {
  assert_contains(run(0, "puzzlesat solve queens:4 --engine textbook"),
                  lines(". Q . ./. . . Q/Q . . ./. . Q ./"));
  assert_contains(run(0, "puzzlesat solve queens:4 --engine textbook --pairs"),
                  lines("(1, 2)/(2, 4)/(3, 1)/(4, 3)/"));
  const char *const out = run(0, "puzzlesat solve queens:4 2x2u:aBb --engine textbook --json");
  assert_field(out, "puzzle", "\"psat1:queens:4x4\"");
  assert_field(out, "status", "\"solved\"");
  assert_field(out, "solution", "[2,4,1,3]");
  assert_field(out, "nodes", "27");
  assert_true(number(out, "seconds") >= 0);
  assert_field(next_line(out), "solution", "[\"01\",\"10\"]");
}

TEST(all_solutions_can_be_listed_and_checked) {
  assert_contains(shell(0, "puzzlesat solve queens:8 --all | puzzlesat check queens:8 -"),
                  "each of the 92 boards");
  assert_field(run(0, "puzzlesat solve queens:4 --all --json --engine textbook"), "solutions",
               "[[2,4,1,3],[3,1,4,2]]");
  assert_field(run(1, "puzzlesat solve queens:3 --all --json"), "solutions", "[]");
}

TEST(with_many_puzzles_the_worst_status_wins) {
  static const char slow[] =
      "puzzlesat solve --engine textbook --timeout 0.05 --json queens:4 queens:60";
  assert_field(next_line(run(3, "%s", slow)), "status", "\"unknown\"");
  run(1, "%s queens:3", slow);
  assert_int_equal(occurrences(run(2, "%s queens:0 queens:3", slow), "\n"), 3);
}

TEST(clues_that_break_a_rule_are_named) {
  write_file("p.txt", lines("000.../....../....../....../....../....../"));
  assert_contains(run(1, "puzzlesat solve p.txt"), "[0][0][0]");
  const char *const out = run(1, "puzzlesat solve p.txt --json");
  assert_field(out, "rule", "\"triple\"");
  assert_field(out, "cells", "[[1,1],[1,2],[1,3]]");
}

TEST(repeats_are_suggested_only_where_they_would_help) {
  assert_contains(run(1, "puzzlesat solve binary:4x8"), "--allow-repeats");
  assert_contains(run(0, "puzzlesat compare binary:4x8"), "--allow-repeats");
  assert_contains(run(0, "puzzlesat count binary:4x8"), "--allow-repeats");
  assert_lacks(run(1, "puzzlesat solve psat1:binary:4x4:000m"), "--allow-repeats");
  run(0, "puzzlesat solve binary:4x8 --allow-repeats");
}

TEST(an_explanation_keeps_only_the_conflict) {
  write_file("p.txt", lines("Q..#/..../.#../..../"));
  assert_field(run(1, "puzzlesat solve p.txt --explain --json"), "conflict",
               "[\"Q...\",\"....\",\"....\",\"....\"]");
  assert_contains(run(1, "puzzlesat solve p.txt --explain"), "[Q] .  .  #");
}

TEST(a_trace_shows_each_step) {
  assert_contains(run(0, "puzzlesat solve queens:4 --trace"),
                  "try Q at (1, 1): placed\n  try Q at (2, 1): refused by the rule 'column'\n  try "
                  "Q at (2, 2): refused by the rule 'diagonal'\n");
  assert_contains(run(0, "puzzlesat solve binary:2 --trace-boards"),
                  "refused by the rule 'balance'\n 0 [0]\n");
  const char *const out = run(0, "puzzlesat solve queens:4 --trace --json");
  assert_int_equal(occurrences(out, "\"try\""), 26);
  assert_int_equal(occurrences(out, "\"place\"") + occurrences(out, "\"refuse\""), 26);
  assert_int_equal(occurrences(out, "\"place\"") - occurrences(out, "\"undo\""), 4);
  assert_refused("textbook engine only", "puzzlesat solve queens:4 --trace --engine native");
}

TEST(threads_keep_the_output_and_its_order) {
  static const char script[] =
      "puzzlesat %s many.txt --json --threads %d | sed 's/,\"seconds\":[^,}]*//'";
  run(0, "puzzlesat generate multiple:8 --count 300 -o many.txt");
  for (int i = 0; i < 2; i++) {
    const char *const alone = shell(0, script, i ? "count" : "solve", 1);
    assert_int_equal(occurrences(alone, "\n"), 300);
    assert_string_equal(shell(0, script, i ? "count" : "solve", 3), alone);
  }
}

TEST(a_conflict_names_only_the_rules_that_it_rests_on) {
  assert_field(run(1, "puzzlesat solve psat1:binary:4x4:111m --explain --json"), "conflict_breaks",
               "[\"No three neighbours in a line may be equal.\"]");
  assert_field(run(1, "puzzlesat solve psat1:queens:4x4:1o --explain --json"), "conflict_minimal",
               "true");
  assert_contains(run(1, "puzzlesat solve psat1:queens:4x4:1o --explain"),
                  "No two queens may share a diagonal.");
}

TEST(a_conflict_that_ran_out_of_time_is_still_a_conflict) {
  const char *const out = shell(
      1, "puzzlesat generate blocked:40 --seed 5 | puzzlesat solve - --explain --timeout 2 --json");
  json_t *const record = json_loads(out, 0, NULL);
  assert_field(out, "conflict_minimal", "false");
  run(1, "puzzlesat solve %s",
      json_string_value(json_object_get(json_object_get(record, "conflict_rules"), "puzzle")));
  json_decref(record);
}

TEST(the_walk_has_the_rule_of_the_trace_and_a_cause_for_each_refusal) {
  static const char *const puzzles[] = {
      "psat1:stars:7x7+1+AABBCDDAEEBBDDAEEEBDDAEEEBBDAAEBBBFAAAFFFFGAFFFFF:d1zr",
      "psat1:tango:6x6+b1j0d0q0b1c101e1h1k:f1zc", "psat1:binary:6x6:a0b1c0b1h00a1e10a1c",
      "psat1:queens:6x6:0m1u"};
  EACH (const char *, puzzle, puzzles) {
    const char *line = shell(0, "puzzlesat solve %s --trace --json || true", *puzzle);
    shell(0, "puzzlesat solve %s --trace -o walk.json || true", *puzzle);
    json_t *const walk = json_loads(read_file("walk.json"), 0, NULL);
    size_t index = 0;
    json_t *step = NULL;
    json_array_foreach(json_object_get(walk, "steps"), index, step) {
      if (strcmp(json_string_value(json_array_get(step, 0)), "refuse") != 0)
        continue;
      while (strcmp(field(line, "event"), "\"refuse\"") != 0)
        line = next_line(line);
      const char *const rule = json_string_value(json_array_get(step, 3));
      assert_string_equal(rule, string(line, "rule"));
      assert_non_null(json_object_get(json_object_get(walk, "rules"), rule));
      assert_true(json_array_size(step) > 4);
      line = next_line(line);
    }
    assert_true(index > 5);
    json_decref(walk);
  }
}
