#include "command/audit_setup.h"
#include "command/output/audit_report.h"
#include "command/output/console.h"
#include "command/output/progress.h"
#include "command/puzzle_loop.h"
#include "host/command.h"

#include <inttypes.h>

static void show_progress(const psat_audit *audit, const psat_board *puzzle) {
  progress_label("%" PRIu64 " cases passed; now %d x %d", audit->passed, puzzle->width,
                 puzzle->height);
}

static void audit_own_puzzle(turn *current) {
  psat_audit *const audit = current->context;
  const psat_puzzle *const puzzle = &current->puzzle;
  char aim[200];
  psat_print_to(aim, sizeof aim, "it is from %s:%" PRIu64, puzzle->position.file,
                puzzle->position.line);
  psat_status status = PSAT_OK;
  if (puzzle->board.kind != audit->exam.kind)
    status = psat_fail_at(audit->exam.error, puzzle->position,
                          "this is a %s puzzle, but the audit is of %s", puzzle->board.kind->name,
                          audit->exam.kind->name);
  else
    status = psat_audit_puzzle(audit, &puzzle->board, aim);
  if (status != PSAT_OK)
    turn_fail(current, audit->exam.error);
  current->is_last |= status == PSAT_IO_ERROR || psat_audit_is_over(audit);
}

static int examine(psat_audit *audit, const options *given, psat_text *out) {
  const bool has_own_puzzles = given->operand_count > 1;
  progress_label("making contact");
  const int code = has_own_puzzles
                       ? for_each_puzzle(given, given->operands + 1, given->operand_count - 1, 1,
                                         audit_own_puzzle, audit)
                       : EXIT_DONE;
  if (code != EXIT_DONE && !psat_is_accusation(audit->finding.fault))
    return code;
  if ((!has_own_puzzles && psat_audit_series(audit) != PSAT_OK) ||
      psat_audit_conclude(audit) != PSAT_OK ||
      (!given->no_shrink && psat_audit_shrink(audit) != PSAT_OK))
    return console_fail(audit->exam.error);
  const audit_report report = {audit, given, given->program};
  if (given->json) {
    psat_object object = {0};
    audit_put_json(&object, &report);
    psat_object_write(out, &object);
  } else {
    audit_write_text(out, &report);
  }
  return worse_exit(code, audit_exit_code(audit));
}

static int run(const options *given) {
  psat_audit_request request;
  psat_numbering numbering;
  psat_command program;
  psat_audit audit;
  psat_text out = {0};
  psat_error error;
  if (!given->program || !given->program[0])
    return console_refuse(
        "name the program after '--', as in: puzzlesat audit queens -- python3 solver.py");
  if (audit_set_up(&request, given, &numbering, &error) != PSAT_OK)
    return console_fail(&error);
  psat_command_init(&program, given->program, given->deadline);
  psat_audit_init(&audit, &request, &program.subject, &error);
  audit.progress = show_progress;
  const int code = examine(&audit, given, &out);
  psat_audit_free(&audit);
  psat_command_close(&program);
  return console_finish(&out, code);
}

const command audit_command = {
    "audit",
    "KIND [PUZZLE...] -- PROGRAM ARG...",
    "test someone's solver, and shrink a case on which it fails",
    "First finds out how to talk to PROGRAM: how it takes a puzzle, which task it does (solve, "
    "count, all or encode), which sizes it takes, and how it says that there is no solution. "
    "Options settle any of that; with both --input and --task, nothing is tried. In an ARG, {n} "
    "becomes N and {file} a file with the puzzle.\n"
    "Then runs it on a seeded series of queens, binary, tango or stars puzzles, smallest first, or "
    "on the given "
    "puzzles, and judges each answer by the checker and by our engines.\n"
    "Exits with 0 on a pass, 1 on a fault, 2 if there was no contact, and 3 if the program was "
    "only too slow: it has 10 s for each case, unless --timeout says otherwise.",
    "queens -- python3 nqueens.py",
    AUDIT_OPTIONS "diagonals format",
    1,
    SIZE_MAX,
    run};
