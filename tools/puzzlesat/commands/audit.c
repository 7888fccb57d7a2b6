#include "audit/audit.h"

#include "api/kinds.h"
#include "base/suggest.h"
#include "command/output/audit_report.h"
#include "command/output/console.h"
#include "command/output/progress.h"
#include "command/puzzle_loop.h"

#include <inttypes.h>
#include <string.h>

static const double USUAL_SECONDS = 10;

static void show_progress(void *context, const psat_board *puzzle) {
  const psat_audit *const audit = context;
  progress_label("%" PRIu64 " cases passed; now %d x %d", audit->passed, puzzle->width,
                 puzzle->height);
}

static psat_status find_kind(const char *name, const psat_kind **kind, psat_error *error) {
  psat_suggestion suggestion = {.typed = name};
  for (psat_kinds row = psat_all_kinds; (*kind = *row); row++)
    if (psat_suggestion_offer(&suggestion, (*kind)->name))
      return PSAT_OK;
  return psat_suggestion_fail(&suggestion, "kind of puzzle", error);
}

static const char *spelled_out(const char *text) {
  if (text && strcmp(text, "space") == 0)
    return " ";
  return text && has_word("tab \\t", text) ? "\t" : text;
}

static psat_status prepare(psat_audit *audit, const options *given, psat_error *error) {
  static const char *const headers[] = {"size", "none", "both", NULL};
  int header = PSAT_HEADER_SIZE;
  psat_exam *const exam = &audit->exam;
  *exam = (psat_exam){.scope = {(int)given->min_size.value, (int)given->max_size.value,
                                given->settings, given->broken_clues},
                      .random = {given->seed.value},
                      .deadline = console_deadline(),
                      .error = error};
  if (!given->program || !given->program[0])
    return psat_fail(
        error, PSAT_BAD_USAGE,
        "name the program after '--', as in: puzzlesat audit queens -- python3 solver.py");
  if (given->values && strlen(given->values) != 2)
    return psat_fail(error, PSAT_BAD_USAGE, "--values takes two characters, such as OX");
  PSAT_TRY(find_kind(given->operands[0], &exam->kind, error));
  PSAT_TRY(options_task(given, "solve count all", &exam->task, error));
  PSAT_TRY(options_choose(given->header, "header style", headers, &header, error));
  audit->candidate = (psat_candidate){given->program,
                                      exam->task,
                                      given->timeout > 0 ? given->timeout : USUAL_SECONDS,
                                      exam->deadline,
                                      (psat_header_style)header,
                                      spelled_out(given->separator),
                                      spelled_out(given->open),
                                      given->values};
  audit->progress = show_progress;
  audit->context = audit;
  return PSAT_OK;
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
  const int code = has_own_puzzles
                       ? for_each_puzzle(given, given->operands + 1, given->operand_count - 1, 1,
                                         audit_own_puzzle, audit)
                       : EXIT_DONE;
  if ((!has_own_puzzles && psat_audit_series(audit) != PSAT_OK) ||
      (!given->no_shrink && psat_audit_shrink(audit, has_own_puzzles) != PSAT_OK))
    return console_fail(audit->exam.error);
  const psat_fault fault = audit->finding.fault;
  if (code != EXIT_DONE && fault == PSAT_FAULT_NONE)
    return code;
  if (!audit->passed && fault == PSAT_FAULT_NONE)
    return console_refuse("no case fits between --min-size and --max-size");
  (given->json ? audit_write_json : audit_write_text)(out, audit, given);
  return worse_exit(code, fault == PSAT_FAULT_NONE       ? EXIT_DONE
                          : fault == PSAT_FAULT_TIME_OUT ? EXIT_OPEN
                                                         : EXIT_NO);
}

static int run(const options *given) {
  psat_audit audit = {0};
  psat_text out = {0};
  psat_error error;
  const int code = prepare(&audit, given, &error) == PSAT_OK ? examine(&audit, given, &out)
                                                             : console_fail(&error);
  psat_audit_free(&audit);
  return console_finish(&out, code);
}

const command audit_command = {
    "audit",
    "KIND [PUZZLE...] -- PROGRAM ARG...",
    "test someone's solver, and shrink a case on which it fails",
    "Runs PROGRAM on a seeded series of queens or binary puzzles, smallest first, or on the given "
    "puzzles, and judges each answer by the checker and by SAT. The task is solve (the default), "
    "count or all.\n"
    "Standard input has the size on its first line (N, or ROWS COLUMNS), then the rows, in 0, 1 "
    "and '.', or in Q, # and '.'. In an ARG, {n} becomes N and {file} a file with the same text. "
    "The program prints a solution or 'no solution'; for count, a number; for all, every "
    "solution.\n"
    "Exits with 0 on a pass, 1 on a fault, and 3 if the program was only too slow: it has 10 s for "
    "each case, unless --timeout says otherwise.",
    "queens --task count -- python3 nqueens.py {n}",
    "task seed min-size max-size odd rectangles clues broken-clues header separator open values "
    "no-shrink timeout" READING_OPTIONS,
    1,
    SIZE_MAX,
    run};
