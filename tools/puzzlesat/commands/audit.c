#include "command/audit_setup.h"
#include "command/output/console.h"
#include "command/output/progress.h"
#include "command/puzzle_loop.h"
#include "jobs/output/audit_report.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>
#include <sys/stat.h>

static void show_progress(const psat_audit *audit, const psat_board *puzzle) {
  progress_label("%" PRIu64 " cases passed; now %d x %d", audit->passed, puzzle->width,
                 puzzle->height);
}

typedef struct session {
  const psat_options *given;
  audit_setup setup;
  psat_command command;
  psat_submission submission; /* Its audit serves a command too. */
  const char *source;         /* Null for a command. */
  psat_error error;
} session;

static psat_status reach(session *self, const psat_board *puzzle) {
  return self->source && !self->submission.audit.has_met
             ? psat_submission_reach(&self->submission, puzzle)
             : PSAT_OK;
}

static void audit_own_puzzle(psat_turn *current) {
  session *const self = current->context;
  psat_audit *const audit = &self->submission.audit;
  const psat_puzzle *const puzzle = &current->puzzle;
  char aim[200];
  psat_print_to(aim, sizeof aim, "it is from %s:%" PRIu64, puzzle->position.file,
                puzzle->position.line);
  psat_status status = puzzle->board.kind == audit->exam.kind
                           ? reach(self, &puzzle->board)
                           : psat_fail_at(&self->error, puzzle->position,
                                          "this is a %s puzzle, but the audit is of %s",
                                          puzzle->board.kind->name, audit->exam.kind->name);
  if (status == PSAT_OK)
    status = psat_audit_puzzle(audit, &puzzle->board, aim);
  if (status != PSAT_OK)
    psat_turn_fail(current, &self->error);
  current->is_last |= status == PSAT_IO_ERROR || psat_audit_is_over(audit);
}

static psat_status finish(session *self, bool has_own_puzzles) {
  psat_audit *const audit = &self->submission.audit;
  if (!has_own_puzzles)
    PSAT_TRY(reach(self, NULL));
  PSAT_TRY(psat_audit_finish(audit, self->given));
  return psat_submission_explain(&self->submission);
}

static int examine(session *self, psat_text *out) {
  const psat_options *const given = self->given;
  psat_audit *const audit = &self->submission.audit;
  const size_t first = self->source ? 2 : 1;
  const size_t count = given->operand_count - first;
  audit->progress = show_progress;
  progress_label("making contact");
  const int code =
      count ? for_each_puzzle(given, given->operands + first, count, 1, audit_own_puzzle, self)
            : PSAT_EXIT_DONE;
  if (code != PSAT_EXIT_DONE && !psat_is_accusation(audit->finding.fault))
    return code;
  if (finish(self, count > 0) != PSAT_OK)
    return console_fail(&self->error);
  const psat_audit_report report = {audit, given, self->source ? &self->submission.reach : NULL,
                                    self->source};
  psat_audit_write(out, &report);
  return psat_worse_exit(code, psat_audit_exit_code(audit));
}

static psat_status open_session(session *self) {
  const psat_options *const given = self->given;
  struct stat details;
  PSAT_TRY(audit_set_up(&self->setup, given, self->source, &self->error));
  if (!self->source) {
    psat_command_init(&self->command, given->program, self->setup.handling.typed, given->deadline);
    psat_audit_init(&self->submission.audit, &self->setup.asked.request, &self->command.subject,
                    &self->error);
    return PSAT_OK;
  }
  if (stat(self->source, &details) != 0)
    return psat_fail(&self->error, PSAT_IO_ERROR, "%s: cannot open: %s; a command goes after '--'",
                     self->source, strerror(errno));
  PSAT_TRY(psat_submission_open(&self->submission, &self->setup.handling, &self->error));
  return S_ISDIR(details.st_mode) ? psat_submission_add(&self->submission, self->source, "")
                                  : psat_submission_add_source(&self->submission, self->source);
}

static int run(const psat_options *given) {
  const bool has_command = given->program && given->program[0];
  psat_text out = {0};
  if (!has_command && given->operand_count < 2)
    return console_refuse(
        "name a source, as in 'puzzlesat audit queens solver.py', or a command after '--'");
  session self = {given, .source = has_command ? NULL : given->operands[1]};
  const int code =
      open_session(&self) == PSAT_OK ? examine(&self, &out) : console_fail(&self.error);
  psat_submission_close(&self.submission);
  psat_command_close(&self.command);
  audit_setup_free(&self.setup);
  return console_finish(&out, code);
}

const command audit_command = {"audit",
                               "KIND (SOURCE [PUZZLE...] | [PUZZLE...] -- PROGRAM ARG...)",
                               "test someone's solver, and shrink a case on which it fails",
                               "SOURCE is a file in Python, C, C++, Java or JavaScript, a "
                               "notebook, or a folder. A copy of it is "
                               "built and confined, and is run as a program, called as a function, "
                               "or has its fixed size or puzzle "
                               "changed. A PROGRAM in any language is run as it is; in an ARG, {n} "
                               "becomes N and {file} a file with "
                               "the puzzle.\n"
                               "A few small puzzles show how it takes a puzzle, which task it does "
                               "(solve, count, all or encode), and "
                               "how it replies. Options settle any of that. Then it gets a seeded "
                               "series of queens, binary, tango or "
                               "stars puzzles, smallest first, or the given puzzles.\n"
                               "Exits with 0 on a pass and 1 on a fault. Without a verdict, it "
                               "exits with 2 if the program could not "
                               "be built, reached or read, and with 3 if it was too slow, gave up, "
                               "or answered too few cases. It has "
                               "10 s of CPU time for each case, unless --timeout says otherwise.",
                               "queens solver.py",
                               PSAT_AUDIT_OPTIONS "function type no-sandbox diagonals format",
                               1,
                               SIZE_MAX,
                               run};
