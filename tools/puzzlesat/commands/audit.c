#include "command/audit_setup.h"
#include "command/output/audit_report.h"
#include "command/output/console.h"
#include "command/output/progress.h"
#include "command/puzzle_loop.h"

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
  if (psat_audit_begin(audit) != PSAT_OK)
    return console_fail(audit->exam.error);
  const int code = has_own_puzzles
                       ? for_each_puzzle(given, given->operands + 1, given->operand_count - 1, 1,
                                         audit_own_puzzle, audit)
                       : EXIT_DONE;
  if ((!has_own_puzzles && psat_audit_series(audit) != PSAT_OK) ||
      (!given->no_shrink && psat_audit_shrink(audit, has_own_puzzles) != PSAT_OK))
    return console_fail(audit->exam.error);
  if (code != EXIT_DONE && !psat_is_accusation(audit->finding.fault))
    return code;
  if (!audit->passed && audit->finding.fault == PSAT_FAULT_NONE)
    return console_refuse("no case fits the sizes that are asked for and that the program takes");
  if (given->json) {
    psat_object object = {0};
    audit_put_json(&object, audit, given);
    psat_object_write(out, &object);
  } else {
    audit_write_text(out, audit, given);
  }
  return worse_exit(code, audit_exit_code(audit));
}

static int run(const options *given) {
  psat_audit audit = {.speaker = {given->program}, .progress = show_progress};
  psat_numbering numbering;
  psat_text out = {0};
  psat_error error;
  if (!given->program || !given->program[0])
    return console_refuse(
        "name the program after '--', as in: puzzlesat audit queens -- python3 solver.py");
  const int code = audit_set_up(&audit, given, &numbering, &error) == PSAT_OK
                       ? examine(&audit, given, &out)
                       : console_fail(&error);
  psat_audit_free(&audit);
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
