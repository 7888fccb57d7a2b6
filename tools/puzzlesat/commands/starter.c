#include "command/command.h"
#include "command/output/console.h"
#include "jobs/jobs.h"

static int run(const psat_options *given) {
  psat_text out = {0};
  psat_error error;
  return console_finish(&out, psat_starter_job(&out, given, given->operands[0], &error) == PSAT_OK
                                  ? PSAT_EXIT_DONE
                                  : console_fail(&error));
}

const command starter_command = {
    "starter",
    "KIND",
    "print a source to fill in with your own solver",
    "KIND is queens, binary, tango or stars, and the task is solve, count or all. The source "
    "states the rules, reads the puzzle and prints the answer. "
    "You fill in solve, or let it call code that you already have.\n"
    "It keeps the contract. In Python and JavaScript that is the function solve(n) for queens, "
    "solve(grid) for binary, solve(grid, same, opposite) for "
    "tango, and solve(regions, stars) for stars. In other languages it is a program, which reads a "
    "puzzle and prints its answer last.",
    "queens --language java > Solver.java",
    PSAT_STARTER_OPTIONS,
    1,
    1,
    run};
