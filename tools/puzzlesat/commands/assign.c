#include "command/command.h"
#include "command/output/console.h"
#include "linux/grading/jobs.h"

static int run(const psat_options *given) {
  psat_text out = {0};
  psat_error error;
  return console_finish(&out, psat_assign_job(given, &out, &error) == PSAT_OK
                                  ? PSAT_EXIT_DONE
                                  : console_fail(&error));
}

const command assign_command = {
    "assign",
    "(KIND | ASSIGNMENT) -o DIR",
    "set an assignment, with a handout and an autograder",
    "KIND is queens, binary, tango or stars, and the task is solve, count or all. DIR gets "
    "assignment.json, which you may edit; handout/, with a "
    "statement, starters and samples for the students; and gradescope.zip.\n"
    "After editing, name the assignment.json in place of KIND to make the rest anew.",
    "binary --sizes 4..8 --points 20 -o lab1",
    "output task sizes stars allow-repeats timeout points seed",
    1,
    1,
    run};
