#include "command/command.h"
#include "command/output/console.h"
#include "command/output/progress.h"
#include "linux/grading/jobs.h"

/* A class takes minutes, so a log gets a line for each student. */
static void show_progress(size_t done, size_t count, const char *student) {
  char line[200];
  psat_print_to(line, sizeof line,
                done ? "%zu of %zu marked: %s" : "%zu of %zu marked; the layout is %s", done, count,
                student);
  progress_label("%zu of %zu marked", done, count);
  progress_advance(NULL, (double)done / (double)count);
  if (!progress_is_shown())
    console_complain("", line);
}

static int run(const psat_options *given) {
  psat_text out = {0};
  psat_error error;
  int code = PSAT_EXIT_DONE;
  if (psat_grade_job(given, show_progress, &out, &code, &error) != PSAT_OK)
    code = console_fail(&error);
  return console_finish(&out, code);
}

const command grade_command = {
    "grade",
    "(ASSIGNMENT | KIND) INPUT... [-o DIR] [-- COMMAND {program}]",
    "audit and mark a whole class",
    "ASSIGNMENT is the assignment.json that 'puzzlesat assign' wrote. A lone zip or folder is the "
    "class, as Moodle, Canvas, Blackboard or a folder of "
    "clones has it. Otherwise each INPUT is one submission. All get the same cases, and are marked "
    "past their first fault. With COMMAND, that runs each, as {program}.\n"
    "DIR gets index.html, grades.csv, junit.xml, and for each student a report and Gradescope's "
    "results.json. The exit status is the worst of the audits.\n"
    "Each submission is built and run in a copy, and can read only that and the system. It has no "
    "network.",
    "lab1/assignment.json class.zip -o marks",
    PSAT_AUDIT_OPTIONS "function type like no-sandbox run-as output jobs",
    2,
    SIZE_MAX,
    run};
