#include <stdio.h>

#include "support/command.h"

static const char *setup(const char *cpu, int planned_runs) {
  return format("{\"format\":\"puzzlesat-bench\",\"version\":1,\"task\":\"solve\",\"timeout\":10,"
                "\"cpu\":\"%s\",\"planned_runs\":%d}\n",
                cpu, planned_runs);
}

static const char *record(const char *engine, int size, double seconds) {
  return format("{\"puzzle\":\"psat1:queens:%d\",\"family\":\"%s\",\"size\":%d,\"engine\":\"%s\","
                "\"repeat\":1,\"status\":\"%s\",\"seconds\":%g}\n",
                size, "a<b>_'`touch ran`", size, engine, seconds >= 10 ? "unknown" : "solved",
                seconds);
}

static void write_results(const char *first, const char *second) {
  static const double seconds[][2] = {{1, 2}, {1, 8}, {2, 8}, {10, 4}};
  const char *text = setup("one", 8);
  for (int i = 0; i < 4; i++)
    text = format("%s%s%s", text, record(first, i + 4, seconds[i][0]),
                  record(second, i + 4, seconds[i][1]));
  write_file("r.jsonl", text);
}

TEST(the_statistics_are_as_worked_by_hand) {
  write_results("a", "b");
  run(0, "puzzlesat report r.jsonl -o out");
  assert_string_equal(standard_error(), "");
  const char *const engines = read_file("out/engines.csv");
  assert_contains(
      engines, "\nb,4,4,0,0,0,5.5,3.5,6,8,0\na,4,3,1,0,0,6,1,1.5,inf,0\nvirtual best,4,4,0,0,0,2,");
  /* PAR-2 is 6 against 5.5. Where both finished, the ratios are 1/2, 1/8 and 1/4. */
  assert_contains(read_file("out/ratios.csv"), "\nb,a,1.09091,,,3,1,0,0.25\n");
  assert_lacks(read_file("out/cactus.dat"), " 10\n");
}

TEST(it_opens_with_each_family_against_the_baseline) {
  write_results("a", "b");
  const char *const out = run(0, "puzzlesat report r.jsonl -o out --baseline a");
  assert_contains(out, "b has the best PAR-2, and finished 4 of 4 runs. a, the baseline, finished "
                       "3 of 4, and by that measure is 1.09 times slower, on too few series");
  /* a takes 1, 1 and 2 s, so its line rises by half of ln 2. */
  assert_contains(read_file("out/growth-1.csv"), "\nb,0.707107,,,5,7,\na,1.41421,,,4,6,7\n");
  assert_contains(read_file("out/family-1.csv"), ",3,0.707107,0,\n");
  assert_contains(read_file("out/family-1.tex"), "1.09 times faster \\\\");
  assert_contains(read_file("out/family-1.tex"), "\\toprule");
  assert_contains(read_file("out/methods.txt"), "We ran 2 engines on 4 instances (task: solve)");
  assert_refused("no engine 'c'; theirs are a, b", "puzzlesat report r.jsonl -o out --baseline c");
}

TEST(engines_families_and_the_metric_can_be_chosen) {
  run(0, "puzzlesat bench queens:4..6 binary:6:hard --count 2 --engines native,textbook,mine "
         "--solver 'mine=picosat {}' -o r.jsonl");
  const char *out =
      run(0, "puzzlesat report r.jsonl -o out --engines textbook,mine --family queens");
  assert_lacks(out, "native");
  assert_lacks(out, "binary");
  assert_contains(read_file("out/family-1.md"), " µs");
  out = run(0, "puzzlesat report r.jsonl -o out --metric nodes");
  assert_contains(out, "in the nodes of textbook");
  assert_contains(standard_error(), "mine does not tell its nodes");
  assert_refused("no run is of", "puzzlesat report r.jsonl -o out --family tango");
}

TEST(names_stay_text_everywhere) {
  write_results("=cmd<i>_50%--", "it's \\\"x\\\" `touch ran` @a");
  run(0, "puzzlesat report r.jsonl -o out");
  assert_string_equal(standard_error(), "");
  assert_contains(read_file("out/engines.csv"), "\"'=cmd<i>_50%--\"");
  assert_contains(read_file("out/engines.tex"), "=cmd\\textless{}i\\textgreater{}\\_50\\%-{}-");
  assert_lacks(read_file("out/engines.md"), "<i>");
  assert_lacks(read_file("out/index.html"), "<i>");
  assert_lacks(read_file("out/index.html"), "<b>");
  assert_contains(read_file("out/cactus.dat"), "# index 1: 'it''s");
  assert_contains(read_file("out/cactus.svg"), "=cmd&lt;i>_50%");
  assert_contains(read_file("out/scatter.svg"), "`touch ran` @a");
  assert_false(exists("out/ran"));
}

TEST(a_real_experiment_gets_every_plot) {
  static const char *const plots[] = {"cactus", "scatter", "size-1", "sweep-2"};
  run(0, "puzzlesat bench queens:4..6 diagonals:10:5..6 --count 2 --engines native,textbook "
         "--memory 0 -o r.jsonl");
  run(0, "puzzlesat report r.jsonl -o out --metric cpu");
  EACH (const char *, plot, plots) {
    assert_contains(read_file(format("out/%s.svg", *plot)), "</svg>");
    assert_string_equal(shell(0, "head -c 4 out/%s.pdf", *plot), "%PDF");
  }
  assert_int_equal(occurrences(read_file("out/index.html"), "src=\"data:image/svg"),
                   PSAT_LENGTH(plots));
}

TEST(without_gnuplot_the_tables_still_come) {
  write_results("a", "b");
  assert_contains(shell(0, "p=$(command -v puzzlesat); PATH=/nowhere \"$p\" report r.jsonl -o out"),
                  "times slower");
  assert_contains(standard_error(), "gnuplot is not installed");
  assert_true(exists("out/cactus.gp") && exists("out/index.html"));
}

TEST(merging_warns_of_what_is_missing_or_mixed) {
  write_results("a", "b");
  write_file("more.jsonl",
             format("%s%s%s", setup("two", 12), record("a", 9, 1), record("a", 4, 1)));
  run(0, "puzzlesat report r.jsonl more.jsonl -o out");
  assert_contains(standard_error(), "mixed hardware");
  assert_contains(standard_error(), "3 of 12 runs are missing");
  assert_contains(standard_error(), "more than once");
}

TEST(a_damaged_line_is_named) {
  write_file("r.jsonl", format("%s{oops\n%s", setup("one", 1), record("a", 4, 1)));
  assert_refused("r.jsonl:2:", "puzzlesat report r.jsonl -o out");
}
