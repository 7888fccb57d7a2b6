/* Results made to mislead a report. */
#include "support/command.h"

#include <math.h>

static const char *written;

static void begin(const char *more) {
  written = format(
      "{\"format\":\"puzzlesat-bench\",\"version\":1,\"task\":\"solve\",\"timeout\":10%s}\n", more);
}

/* Instance `number` of a generated family. A time of 10 is a time-out. */
typedef struct made {
  const char *engine;
  int size, parameter, number;
  double seconds;
  bool is_unsolvable;
  const char *more;
} made;

static void add(made each) {
  written = format("%s{\"puzzle\":\"%d %d %d\",\"name\":\"f:%d "
                   "#%d\",\"family\":\"f\",\"size\":%d,\"parameter\":%d,\"engine\":\"%s\","
                   "\"status\":\"%s\",\"count\":%d,\"seconds\":%g%s}\n",
                   written, each.size, each.parameter, each.number, each.size, each.number,
                   each.size, each.parameter, each.engine,
                   each.seconds >= 10   ? "unknown"
                   : each.is_unsolvable ? "unsolvable"
                                        : "solved",
                   !each.is_unsolvable, each.seconds, each.more ? each.more : "");
}

/* Without gnuplot, which takes most of the time. */
static const char *report(int status, const char *options) {
  write_file("r.jsonl", written);
  return shell(status, "p=$(command -v puzzlesat); PATH=/nowhere \"$p\" report r.jsonl -o out %s",
               options);
}

TEST(under_a_cpu_limit_finishing_still_beats_not_finishing) {
  begin(",\"cpu_limit\":0.1");
  for (int i = 0; i < 2; i++) {
    add((made){"never", 8, 0, i, 10});
    add((made){"waits", 8, 0, i, 3});
  }
  assert_contains(report(0, ""), "waits has the best PAR-2");
}

TEST(a_false_denial_is_shown_as_wrong_and_ranks_last) {
  begin("");
  for (int i = 0; i < 40; i++) {
    add((made){"liar", 8, 0, i, 0.001, i == 7});
    add((made){"slow", 8, 0, i, 9});
  }
  const char *const out = report(1, "");
  assert_contains(out,
                  "slow has the best PAR-2, and finished 40 of 40 runs. liar was WRONG in 1 of 40");
  assert_lacks(out, "times faster");
}

TEST(a_run_without_decisions_keeps_its_solver) {
  begin("");
  add((made){"a", 8, 0, 1, 1, .more = ",\"decisions\":8"});
  add((made){"a", 8, 0, 2, 1});
  add((made){"a", 8, 0, 3, 10, .more = ",\"decisions\":900"});
  assert_field(report(0, "--metric nodes --json"), "par2_nodes", "8.0");
  assert_contains(read_file("out/methods.txt"), "twice the most that a finished run");
}

TEST(the_virtual_best_is_never_behind_an_engine) {
  static const double seconds[2][2][3] = {{{1, 2, 9}, {8, 8, 8}}, {{3, 3, 3}, {1, 9, 9}}};
  begin("");
  for (int i = 0; i < 12; i++)
    add((made){i / 6 ? "b" : "a", 8, 0, i / 3 % 2, seconds[i / 6][i / 3 % 2][i % 3],
               .more = format(",\"repeat\":%d", i % 3)});
  assert_field(next_line(next_line(report(0, "--json"))), "median_seconds", "2.5");
}

static const char *interval_of_sweep(int series, int values) {
  begin("");
  for (int i = 0; i < series * values; i++) {
    add((made){"a", 8, i / series, i % series, 1});
    add((made){"b", 8, i / series, i % series, 2 + i % series});
  }
  report(0, "");
  return shell(0, "grep ^b out/family-1.csv | cut -d, -f6-8");
}

TEST(boards_of_one_series_add_no_certainty) {
  for (int values = 1; values <= 12; values += 11) {
    char *end = NULL;
    assert_true(fabs(strtod(interval_of_sweep(6, values), &end) - 4.5) < 1e-9);
    assert_in_range((int)(10 * strtod(end + 1, &end)), 22, 30);
    assert_in_range((int)(10 * strtod(end + 1, NULL)), 60, 68);
  }
  assert_string_equal(interval_of_sweep(2, 12), "2.5,,\n");
}

TEST(a_sweep_is_split_and_has_its_half_way_point) {
  begin("");
  for (int i = 0; i < 10 * 12; i++) /* Series s has a solution up to the value s + 1. */
    add((made){"a", 8, i / 10, i % 10, i / 10 > i % 10 + 1 ? 5 : 1, i / 10 > i % 10 + 1});
  assert_contains(report(0, ""), "is at 6.00 parameter (95% interval ");
  assert_contains(read_file("out/split-1.csv"), "\n4,7,3,0,a,1,5\n");
}

TEST(growth_has_an_interval_and_stops_at_a_time_out_or_a_change_of_encoding) {
  begin("");
  for (int i = 0; i < 6 * 9; i++) {
    const int size = i / 6;
    add((made){"a", size + 1, 0, i % 6,
               size == 7 && i % 6 == 0 ? 10 : 1e-3 * pow(1.9 + 0.04 * (i % 6), size)});
    add((made){"b", size + 1, 0, i % 6, 1,
               .more = size > 4 ? ",\"encoding\":\"y\"" : ",\"encoding\":\"x\""});
  }
  assert_contains(report(0, ""), "b ran with ");
  assert_contains(read_file("out/growth-1.md"), "| a | 2.00 | 1.9");
  assert_contains(read_file("out/growth-1.csv"), ",4,7,8\n");
  assert_contains(read_file("out/growth-1.csv"), "\nb,,,,,,\n");
}

TEST(each_metric_makes_a_report) {
  static const char *const metrics[] = {"encode",    "search",  "conflicts",
                                        "variables", "clauses", "propagated"};
  run(0, "puzzlesat bench blanks:8:50,100 --count 2 --engines picosat/automaton,picosat/network "
         "--memory 0 -o made.jsonl");
  written = read_file("made.jsonl");
  EACH (const char *, metric, metrics)
    assert_contains(report(0, format("--metric %s", *metric)), "has the best");
  assert_contains(report(0, "--metric clauses"), "more clauses");
  assert_true(number(shell(0, "grep network made.jsonl | grep -m1 parameter.:100"), "conflicts") >
              0);
}
