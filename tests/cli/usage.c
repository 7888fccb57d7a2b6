#include "support/command.h"

static const char *const commands[] = {"compare", "solve",  "count",   "check",    "encode",
                                       "decode",  "sat",    "convert", "generate", "audit",
                                       "bench",   "report", "list"};

TEST(each_command_has_help_with_an_example) {
  const char *const overview = run(0, "puzzlesat --help");
  EACH (const char *, command, commands) {
    assert_contains(overview, format("\n  %s ", *command));
    assert_contains(run(0, "puzzlesat %s --help", *command),
                    format("Example:\n  puzzlesat %s ", *command));
  }
}

TEST(everyday_options_come_before_the_groups) {
  const char *const help = run(0, "puzzlesat audit --help");
  const char *const group = strstr(help, "\nSpeaking to a program:\n");
  assert_non_null(group);
  assert_contains(group, "\n  --separator ");
  assert_lacks(group, "\n  --function ");
  assert_contains(help, "\n  --function ");
  assert_lacks(help, "\nFormulas:");
}

TEST(the_version_names_the_libraries) {
  const char *const out = run(0, "puzzlesat --version");
  assert_contains(out, "PicoSAT 9");
  assert_contains(out, "zlib 1.");
}

TEST(a_slip_gets_a_suggestion) {
  assert_refused("did you mean 'compare'?", "puzzlesat comapre queens:8");
  assert_refused("did you mean --timeout?", "puzzlesat solve queens:8 --timeuot 1");
  assert_refused("did you mean --engines?", "puzzlesat compare queens:8 --engine native");
  assert_refused("did you mean 'picosat'?", "puzzlesat solve queens:8 --engine picosta");
  assert_refused("did you mean 'hard'?", "puzzlesat generate binary:8 --level hadr");
  assert_refused("did you mean 'queens'?", "puzzlesat solve queen:8");
  assert_refused("puzzlesat generate diagonals:15:12", "puzzlesat solve diagonals:15:12");
  assert_refused("theirs are sequential, totalizer",
                 "puzzlesat encode binary:4 --encoding product");
}

TEST(bad_usage_is_refused) {
  assert_refused("usage", "puzzlesat");
  assert_refused("usage", "puzzlesat solve");
  assert_refused("--timeout takes", "puzzlesat solve queens:8 --timeout -1");
  assert_refused("--limit takes", "puzzlesat count queens:8 --limit many");
  assert_refused("--shard takes", "puzzlesat count queens:8 --shard 3/2");
  assert_refused("twice", "puzzlesat compare queens:8 --engines native,native");
  assert_refused("missing.txt: cannot open", "puzzlesat solve missing.txt");
}

TEST(options_stand_anywhere_and_a_dash_is_standard_input) {
  assert_field(
      shell(0, "echo binary:4 | puzzlesat --json count --allow-repeats - --engine textbook"),
      "count", "90");
}

TEST(the_list_has_every_name_that_scripts_rely_on) {
  static const char *const names[] = {
      "queens",    "binary",     "textbook",       "native",   "picosat",   "cadical",
      "kissat",    "minisat",    "cryptominisat5", "clasp",    "pairwise",  "sequential",
      "commander", "product",    "bitwise",        "bimander", "totalizer", "network",
      "automaton", "completion", "blocked",        "diagonals"};
  const char *const text = run(0, "puzzlesat list");
  const char *const json = run(0, "puzzlesat list --json");
  EACH (const char *, name, names) {
    assert_contains(text, format("\n  %s ", *name));
    assert_contains(json, format("\"name\":\"%s\"", *name));
  }
}
