/* Many submissions at once. */
#include "support/command.h"

static void submit(const char *name, const char *command) {
  write_file(name, format("#!/bin/sh\nexec %s \"$@\"\n", command));
  shell(0, "chmod +x -- '%s'", name);
}

TEST(each_submission_gets_its_own_contact_and_verdict) {
  submit("right", "habitual queens all none argument,refuses-small");
  submit("=wrong<&>", "habitual queens solve no-diagonals prompt");
  submit("mute", "true");
  write_file("not-a-program", "");
  const char *out = run(2, "puzzlesat grade queens ./right '=wrong<&>' mute not-a-program "
                           "--max-size 7 --jobs 3 --json -o out");
  assert_field(out, "program", "\"./right\"");
  assert_field(out, "verdict", "\"pass\"");
  out = next_line(out);
  assert_field(out, "verdict", "\"fail\"");
  assert_field(out, "fault", "\"broke-rule\"");
  for (int i = 0; i < 2; i++) {
    out = next_line(out);
    assert_field(out, "verdict", "\"unknown\"");
    assert_field(out, "fault", "\"no-contact\"");
  }
  assert_contains(read_file("out/grades.csv"), "'=wrong<&>");
  assert_string_equal(
      run(0, "python3 -c \"import xml.etree.ElementTree as t; print([(c.get('name'), c[0].tag) for "
             "c in t.parse('out/junit.xml').iter('testcase')][:3])\""),
      "[('./right', 'system-out'), ('=wrong<&>', 'failure'), ('mute', 'error')]\n");
  assert_contains(shell(0, "cat out/002-*"), "share a diagonal");
}

TEST(a_command_runs_each_file_and_the_table_warns) {
  write_file("a.sh", "student queens count\n");
  write_file("b.sh", "student queens count mirrors-the-middle-too\n");
  const char *const out = run(1, "puzzlesat grade queens a.sh b.sh --max-size 7 -- sh {program}");
  assert_contains(out, "wrong-count");
  assert_contains(format("%s%s", out, complaints()), "no sandbox");
  run(0, "puzzlesat grade queens a.sh --max-size 7 -- sh {program}");
}
