/* What a verdict needs behind it, and what the report tells a learner. */
#include "support/command.h"

#define COUNTER "student queens count"

static void assert_verdict(const char *out, const char *verdict, const char *fault) {
  assert_that(strcmp(string(out, "verdict"), verdict) == 0 &&
                  (!*fault || strcmp(string(out, "fault"), fault) == 0),
              "%s", out);
}

TEST(a_pass_needs_enough_cases_or_sizes_that_are_named) {
  const char *const out = run(3, "puzzlesat audit queens --json -- habitual queens all none fixed");
  assert_verdict(out, "unknown", "too-few-cases");
  assert_contains(string(out, "message"), "answers for size 8, whatever it is asked");
  assert_contains(shell(0, "%s", string(out, "next")), "only N = 8: it ignores its input");
  assert_verdict(run(3, "puzzlesat audit queens --max-size 5 --json -- " COUNTER), "unknown",
                 "too-few-cases");
  run(0, "puzzlesat audit queens --sizes 5 -- " COUNTER);
  assert_verdict(run(1, "puzzlesat audit queens --sizes 1..6 --json -- habitual queens all none "
                        "argument,refuses-small"),
                 "fail", "declined");
}

TEST(a_program_that_ignores_our_puzzles_is_not_accused) {
  write_file("board",
             lines("1 0 1 0 1 0/0 1 0 1 0 1/1 0 1 0 1 0/0 1 0 1 0 1/1 0 1 0 1 0/0 1 0 1 0 1/"));
  assert_verdict(run(2, "puzzlesat audit binary --input stdin --task solve --json -- cat board"),
                 "unknown", "no-contact");
  assert_verdict(run(2, "puzzlesat audit stars --input stdin --json -- modern stars region"),
                 "unknown", "no-contact");
  assert_verdict(
      run(3, "puzzlesat audit queens --json -- habitual queens all one-direction-only fixed"),
      "unknown", "too-few-cases");
}

TEST(places_that_never_change_do_not_follow_the_size) {
  write_file("fixed", "for board in '1 3 5 2 4' '2 4 1 3 5' '3 1 4 2 5'; do\n"
                      "  echo solution:; row=0\n"
                      "  for c in $board; do echo \"queen $((++row)) is at column $c\"; done\n"
                      "done; echo \"took $RANDOM.5 ms\"\n");
  assert_verdict(run(3, "puzzlesat audit queens --json -- bash fixed"), "unknown", "");
}

TEST(a_program_that_gets_only_the_size_is_not_judged_on_clues) {
  assert_verdict(run(2, "puzzlesat audit queens psat1:queens:6x6:a0m0s0 --json -- habitual queens "
                        "all none argument {n}"),
                 "unknown", "no-contact");
}

TEST(standard_input_may_be_opened_by_name) {
  run(0, "puzzlesat audit binary --max-size 6 -- habitual binary solve none file /dev/stdin");
}

TEST(to_give_up_is_no_answer) {
  write_file(
      "unsure",
      "read -r n; ((n > 8)) && echo 's UNKNOWN' && exit; habitual queens solve none argument $n\n");
  assert_contains(
      run(3, "puzzlesat compare queens:9 --engines mine,native --program 'mine=bash unsure'"),
      "unknown");
}

TEST(a_list_that_stops_short_passes_only_with_its_total) {
  write_file("first", "read -r n; puzzlesat solve queens:$n --all --json | grep -o "
                      "'\\[[0-9][0-9,]*\\]' | sort -u >all\n"
                      "head -n 3 all; (($# == 0)) || echo \"Anzahl $(wc -l <all)\"\n");
  assert_verdict(
      run(1, "puzzlesat audit queens --max-size 8 --input size-stdin --json -- bash first"), "fail",
      "missed-solution");
  assert_contains(run(0, "puzzlesat audit queens --max-size 8 -- bash first total"),
                  "asked to count");
}

TEST(all_commands_have_the_one_judge) {
  static const char *const commands[] = {"compare queens:7 --task all --engines mine,native",
                                         "count queens:7"};
  EACH (const char *, command, commands)
    assert_contains(format("%s", shell(0,
                                       "! puzzlesat %s --program 'mine=habitual queens all "
                                       "total-is-off argument,total' 2>&1",
                                       *command)),
                    "counts 41, but the number of solutions is 40");
  assert_refused("prints a formula",
                 "puzzlesat count queens:6 --program 'mine=puzzlesat encode queens:{n}'");
}

TEST(a_busy_start_does_not_shorten_the_audit) {
  write_file("late", "((${1:-0} < 3)) && sleep 0.5; exec habitual queens solve sees-five-rows-back "
                     "argument \"$1\"\n");
  assert_verdict(run(1, "puzzlesat audit queens --input size --no-shrink --json -- bash late"),
                 "fail", "broke-rule");
}

TEST(a_classic_slip_is_named) {
  static const char *const slips[][3] = {
      {"queens", "count one-direction-only", "one of the two diagonals"},
      {"binary", "count no-distinct-lines", "equal lines are not tested"},
      {"queens", "count mirrors-the-middle-too", ""}};
  for (size_t i = 0; i < PSAT_LENGTH(slips); i++) {
    const char *const out =
        run(1, "puzzlesat audit %s --json -- student %s %s", slips[i][0], slips[i][0], slips[i][1]);
    assert_that(*slips[i][2] ? !!strstr(field(out, "likely_slip"), slips[i][2])
                             : !*field(out, "likely_slip"),
                "%s", out);
  }
}

TEST(output_is_shown_as_it_is_and_endless_output_is_named) {
  assert_contains(run(2, "puzzlesat audit queens -- printf 'Größe? ♛\\033[1m'"), "Größe? ♛?[1m");
  assert_contains(run(2, "puzzlesat audit queens --input stdin -- yes"), "endless");
}

TEST(a_program_of_one_size_meets_each_two_signs_in_a_line) {
  assert_contains(run(0, "puzzlesat audit tango -- modern tango six-only"), "only N = 6");
  assert_verdict(run(1, "puzzlesat audit tango --json -- modern tango six-only,sign-pair"), "fail",
                 "broke-rule");
}
