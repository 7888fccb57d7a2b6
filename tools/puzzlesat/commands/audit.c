#include "command/command.h"
#include "command/output/console.h"
#include "command/output/progress.h"
#include "command/puzzle_loop.h"
#include "linux/grading/jobs.h"

#include <inttypes.h>

static void show_progress(const psat_audit *audit, const psat_board *puzzle) {
  progress_label("%" PRIu64 " cases passed; now %d x %d", audit->passed, puzzle->width,
                 puzzle->height);
}

static void add_own_puzzle(psat_turn *current) {
  psat_error error;
  if (psat_audit_add_puzzle(current->context, &current->puzzle, &error) != PSAT_OK)
    psat_turn_fail(current, &error);
}

static int run(const psat_options *given) {
  const bool has_command = given->program && given->program[0];
  const size_t first = has_command ? 1 : 2;
  psat_handling handling = {0};
  psat_text out = {0};
  psat_error error;
  if (given->operand_count < first)
    return console_refuse(
        "name a source, as in 'puzzlesat audit queens solver.py', or a command after '--'");
  int code = psat_handling_open(&handling, given, !has_command, &error) == PSAT_OK
                 ? PSAT_EXIT_DONE
                 : console_fail(&error);
  if (!code && given->operand_count > first)
    code = for_each_puzzle(given, given->operands + first, given->operand_count - first, 1,
                           add_own_puzzle, &handling.setup);
  progress_label("connecting");
  if (!code && psat_audit_job(&handling, has_command ? NULL : given->operands[1], show_progress,
                              &out, &code, &error) != PSAT_OK)
    code = console_fail(&error);
  psat_handling_free(&handling);
  return console_finish(&out, code);
}

const command audit_command = {
    "audit",
    "KIND (SOURCE [PUZZLE...] | [PUZZLE...] -- PROGRAM ARG...)",
    "test someone's solver, and shrink a case on which it fails",
    "KIND is queens, binary, tango or stars; or an assignment.json, and then you get a score too. "
    "SOURCE is a file in Python, "
    "C, C++, Java or JavaScript, a notebook, or a folder. A PROGRAM may be in any language; in an "
    "ARG, {n} becomes N and {file} a file with the puzzle.\n"
    "A source from 'puzzlesat starter' keeps the contract, so each of its mistakes is a fail. For "
    "other code, a few small puzzles show how it takes a puzzle "
    "and how it answers, and options can state that. With -o DIR, it is marked, and DIR gets "
    "report.txt and results.json.\n"
    "Exits with 0 on a pass and 1 on a fail. Without a verdict, it exits with 2 if the solver "
    "could not be built, reached or read, and with 3 if it was too "
    "slow, gave up, or answered too few cases.",
    "queens solver.py",
    PSAT_AUDIT_OPTIONS "function type like output no-sandbox run-as diagonals format",
    1,
    SIZE_MAX,
    run};
