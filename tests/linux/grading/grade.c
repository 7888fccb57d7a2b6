/* A whole class at once. */
#include "support/command.h"

#define SOLVER(test)                                                                               \
  "import itertools\ndef count(n):\n"                                                              \
  "    return sum(n == len({c + r for r, c in enumerate(p)}) == len({c - r for r, c in "           \
  "enumerate(p)}) " test "\n"                                                                      \
  "               for p in itertools.permutations(range(n)))\n"
#define GRADE "puzzlesat grade queens --max-size 7 "

static void hand_in(const char *path, const char *text) {
  shell(0, "mkdir -p \"$(dirname '%s')\"", path);
  write_file(path, text);
}

static const char *zip(const char *name, const char *folder) {
  shell(0, "cd '%s' && python3 -m zipfile -c \"$OLDPWD/%s\" *", folder, name);
  return name;
}

TEST(a_moodle_zip_gives_a_row_and_files_for_each_student) {
  static const char *const rows[][3] = {
      {"=Ann <&>", "pass", ""},           {"Bo", "fail", "wrong-count"},
      {"Cy", "unknown", "too-few-cases"}, {"Di", "unknown", "no-build"},
      {"Ed", "unknown", "empty"},         {"Zoë", "pass", ""}};
  double scores[PSAT_LENGTH(rows)];
  hand_in("class/=Ann <&>_1_assignsubmission_file_/queens.py", SOLVER(""));
  hand_in("class/=Ann <&>_1_assignsubmission_onlinetext_/onlinetext.html", "Hello");
  hand_in("class/Bo_2_assignsubmission_file_/a.py", SOLVER("and p[0] != 6"));
  hand_in("class/Cy_3_assignsubmission_file_/a.py", "print('.Q..\\n...Q\\nQ...\\n..Q.')\n");
  hand_in("class/Di_4_assignsubmission_file_/a.c", "int main( {\n");
  hand_in("class/Ed_5_assignsubmission_file_/essay.pdf", "%PDF");
  hand_in("inner/project/solver.py", SOLVER(""));
  shell(0, "mkdir class/Zoë_6_assignsubmission_file_ && mv %s class/Zoë_6_*",
        zip("work.zip", "inner"));
  const char *out = run(2, GRADE "%s --json -o marks", zip("class.zip", "class"));
  for (size_t i = 0; i < PSAT_LENGTH(rows); i++, out = next_line(out)) {
    assert_string_equal(string(out, "program"), rows[i][0]);
    assert_string_equal(string(out, "verdict"), rows[i][1]);
    assert_contains(field(out, "fault"), rows[i][2]);
    assert_field(out, "review", i == 2 || i == 3 ? "true" : "false");
    scores[i] = number(out, "score");
  }
  assert_string_equal(out, "");
  assert_true(scores[0] == 1 && scores[1] < 1 && scores[1] > scores[2] && scores[2] > 0 &&
              scores[3] == 0 && scores[4] == 0);
  assert_contains(read_file("marks/grades.csv"), "'=Ann <&>");
  assert_contains(read_file("marks/grades.csv"), ",queens --task count --function count,");
  assert_contains(read_file("marks/index.html"), "=Ann &lt;&amp;&gt;");
  assert_contains(read_file("marks/002-Bo.txt"), "small boards");
  assert_true(number(read_file("marks/002-Bo/results.json"), "score") == scores[1]);
  assert_string_equal(
      run(0, "python3 -c \"import xml.etree.ElementTree as t; print([c[0].tag for c in "
             "t.parse('marks/junit.xml').iter('testcase')][:3])\""),
      "['system-out', 'failure', 'error']\n");
}

TEST(canvas_files_are_grouped_and_get_their_names_back) {
  hand_in("class/leeann_12_345_main-1.py", "import helper\nprint(helper.count(int(input())))\n");
  hand_in("class/leeann_12_346_helper.py", SOLVER(""));
  hand_in("class/ngbo_LATE_13_347_a.py", SOLVER(""));
  const char *const out = run(0, GRADE "class --json");
  assert_string_equal(string(out, "program"), "leeann");
  assert_contains(string(out, "reached"), "main.py as a program");
  assert_string_equal(string(next_line(out), "program"), "ngbo");
  assert_string_equal(next_line(next_line(out)), "");
}

TEST(a_link_to_a_neighbour_hands_in_nothing) {
  hand_in("class/ann/a.py", SOLVER(""));
  shell(0, "mkdir -p class/bo/.git && ln -s \"$PWD/class/ann/a.py\" class/bo/a.py");
  assert_field(next_line(run(2, GRADE "class --json")), "fault", "\"empty\"");
}

TEST(an_archive_stays_within_its_folder_and_its_limit) {
  run(0, "python3 -c \"import zipfile; zipfile.ZipFile('out.zip', 'w').writestr('a/../../b.py', "
         "'')\"");
  assert_refused("leads out of its folder", GRADE "out.zip");
  run(0, "python3 -c \"import tarfile; e = tarfile.TarInfo('a.py'); e.size = 2 << 30; "
         "open('big.tar', 'wb').write(e.tobuf())\"");
  assert_refused("limit of 1024 MiB", GRADE "big.tar");
}

TEST(a_second_run_replaces_our_files_and_no_others) {
  hand_in("a.py", SOLVER(""));
  hand_in("b.py", SOLVER(""));
  run(0, GRADE "a.py b.py -o marks");
  write_file("marks/notes.txt", "mine");
  run(0, GRADE "b.py -o marks");
  assert_string_equal(run(0, "ls marks"),
                      "001-b.py\n001-b.py.txt\ngrades.csv\nindex.html\njunit.xml\nnotes.txt\n");
  write_file("marks/grades.csv", "my own marks");
  assert_refused("grades.csv has been changed", GRADE "b.py -o marks");
  assert_string_equal(read_file("marks/grades.csv"), "my own marks");
}

TEST(a_command_runs_each_file) {
  write_file("a.sh", "read n _; set -- 1 0 0 2 10 4 40 92; shift $((n - 1)); echo $1\n");
  write_file("b.sh", "student queens count mirrors-the-middle-too\n");
  assert_field(next_line(run(2, GRADE "a.sh b.sh --json -- sh {program}")), "fault",
               "\"no-contact\"");
  const char *const out = run(1, GRADE "a.sh b.sh --json --no-sandbox -- sh {program}");
  assert_field(out, "verdict", "\"pass\"");
  assert_contains(shell(1, "%s", string(next_line(out), "replay")), "FAIL (wrong-count)");
}

/* The students' names, with their ids, each followed by a space. */
static const char *rows_of_class(const char *const *files, const char *layout) {
  const char *rows = "";
  shell(0, "rm -rf class");
  for (; *files; files++)
    hand_in(format("class/%s", *files), "");
  for (const char *out = run(2, GRADE "class --json"); *out; out = next_line(out))
    rows = format("%s%s:%s ", rows, string(out, "program"), string(out, "id"));
  assert_contains(standard_error(), layout);
  return rows;
}

TEST(one_layout_is_chosen_for_the_whole_class) {
  assert_string_equal(
      rows_of_class((const char *const[]){"Lab_3_1001_attempt_2026-01-02-10-00-00_a.py",
                                          "Lab_3_1001_attempt_2026-01-02-10-00-00.txt",
                                          "Lab_3_1002_attempt_2026-01-02-11-00-00_a.py",
                                          "Lab_3_a_b_attempt_2026-01-02-11-00-00_a.py", NULL},
                    "Blackboard"),
      "1001:1001 1002:1002 a_b:a_b ");
  assert_string_equal(
      rows_of_class((const char *const[]){"anon_Xy3zA_501_a.py", "anon_Xy3zA_502_b.py",
                                          "LATE_anon_12345_503_a.py", NULL},
                    "Canvas"),
      "anon_12345:anon_12345 anon_Xy3zA:anon_Xy3zA ");
  assert_string_equal(
      rows_of_class((const char *const[]){"de_la_cruz_LATE_7_501_my_1_2_a.py",
                                          "de_la_cruz_LATE_7_502_b.py", "ng_8_text.html", NULL},
                    "Canvas"),
      "de_la_cruz:7 ng:8 ");
  assert_string_equal(
      rows_of_class((const char *const[]){"hw_1_2_ann.py", "hw_1_2_bo.py", "cy.py", NULL},
                    "one entry for each"),
      "cy.py: hw_1_2_ann.py: hw_1_2_bo.py: ");
}

TEST(no_file_of_a_student_replaces_another) {
  hand_in("class/ann_1_11_queens-1.py", SOLVER(""));
  hand_in("class/ann_1_12_queens-2.py", SOLVER("and 0"));
  const char *const out = run(2, GRADE "class --json");
  assert_contains(string(out, "message"), "queens-1.py and queens-2.py");
  assert_field(out, "review", "true");
}

TEST(one_students_folder_is_no_class) {
  hand_in("ann/main.py", "import helper\nprint(helper.count(int(input())))\n");
  hand_in("ann/helper.py", SOLVER(""));
  assert_refused("puzzlesat audit KIND ann -o DIR", GRADE "ann");
  run(0, "puzzlesat audit queens --max-size 7 ann -o marks");
  assert_true(number(read_file("marks/results.json"), "score") == 1);
}

TEST(clutter_does_not_count_and_a_shut_archive_is_reviewed) {
  hand_in("inner/a.py", SOLVER(""));
  shell(0,
        "mkdir -p outer inner/.venv class/Zoë class/bo; mv %s outer; truncate -s 100M "
        "inner/.venv/big; "
        "cd inner; python3 -m zipfile -c ../class/Zoë/work.zip .venv a.py",
        zip("twice.zip", "inner"));
  shell(0, "mv %s class/bo", zip("once.zip", "outer"));
  const char *const out = run(2, GRADE "class --json -o marks");
  assert_field(out, "verdict", "\"pass\"");
  assert_true(exists("marks/001-Zoë.txt"));
  assert_contains(string(next_line(out), "message"), "twice.zip is an archive within an archive");
  assert_field(next_line(out), "review", "true");
}

TEST(what_a_killed_run_left_behind_is_removed) {
  hand_in("a.py", SOLVER(""));
  hand_in("b.py", "import time\ninput('') and time.sleep(60)\n");
  shell(0,
        "mkdir own; export TMPDIR=$PWD/own; " GRADE
        "b.py -o marks & until ls own/*/b.py &>/dev/null; do sleep 0.05; done; kill -9 $!; wait; "
        "ls -d marks/.psat-* && " GRADE "a.py -o marks && ! ls -d marks/.psat-* && rmdir own");
}
