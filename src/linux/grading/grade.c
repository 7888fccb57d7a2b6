/* Auditing one submission, and marking a whole class. */
#include "linux/grading/grading.h"

#include "base/system/pipeline.h"
#include "jobs/jobs.h"
#include "linux/os/machine.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>
#include <sys/stat.h>

/* A report that goes to a student names nothing on the teacher's machine. */
static psat_audit_report report_for_student(const psat_submission *submission) {
  return (psat_audit_report){&submission->audit, submission->handling->given,
                             &submission->handling->setup, submission->chosen, "puzzlesat"};
}

/* One that cannot be unpacked or started still gets a verdict, and does not stop the class. */
static psat_status audit_if_whole(psat_submission *submission, psat_status status) {
  psat_audit *const audit = &submission->audit;
  if (status == PSAT_OK)
    status = psat_submission_audit(submission);
  if (status != PSAT_IO_ERROR && status != PSAT_TIMED_OUT && status != PSAT_BAD_INPUT)
    return status;
  psat_audit_refuse(audit, PSAT_FAULT_NO_CONTACT, audit->session.error->message);
  return PSAT_OK;
}

static psat_status audit_one(psat_submission *submission, const char *source) {
  psat_audit *const audit = &submission->audit;
  struct stat details;
  if (!source) {
    psat_command_set_arguments(&submission->space.shell, submission->handling->given->program);
    submission->space.shell.place.folder = NULL;
    audit->session.subject = &submission->space.shell.subject;
    return psat_audit_run(audit);
  }
  if (stat(source, &details) != 0)
    return psat_fail(audit->session.error, PSAT_IO_ERROR,
                     "%s: cannot open: %s; a command goes after '--'", source, strerror(errno));
  const psat_status status = S_ISDIR(details.st_mode)
                                 ? psat_submission_add(submission, source, "")
                                 : psat_submission_add_source(submission, source);
  return audit->goes_on      ? audit_if_whole(submission, status)
         : status == PSAT_OK ? psat_submission_audit(submission)
                             : status;
}

static void show_case(const psat_audit *audit, const psat_board *puzzle, const void *options) {
  ((const psat_options *)options)
      ->label("%" PRIu64 " cases passed; now %d x %d", audit->passed, puzzle->width,
              puzzle->height);
}

/* `source` is null for a command. */
static psat_status audit_and_report(psat_marking_setup *handling, const char *source,
                                    psat_turn *turn, psat_error *error) {
  const psat_options *const given = handling->given;
  psat_audit_setup *const setup = &handling->setup;
  const double start = psat_now();
  psat_folder folder = {0};
  if (given->output && setup->cases.is_own)
    return psat_fail(error, PSAT_BAD_USAGE,
                     "-o writes marks, and those are not given for puzzles of your own");
  if ((given->output || setup->assignment) && !setup->cases.is_own)
    PSAT_TRY(psat_audit_plan_marks(setup, 1, error));
  psat_submission *const submission = PSAT_NEW(psat_submission, 0);
  psat_status status =
      submission ? psat_submission_open(submission, handling, error) : psat_no_memory(error);
  if (status == PSAT_OK && given->output)
    status = psat_folder_open(&folder, given->output, "marks", NULL, error);
  if (status == PSAT_OK) {
    submission->audit.progress = show_case;
    submission->audit.context = given;
    status = audit_one(submission, source);
  }
  if (status == PSAT_OK) {
    const psat_audit_report report = {&submission->audit, given, setup, source, given->own_path};
    psat_audit_write(&turn->out, &report);
    turn->code = psat_audit_exit_code(&submission->audit);
    if (given->output)
      status =
          psat_save_grade(&folder,
                          &(psat_grade){.report = source ? report_for_student(submission) : report,
                                        psat_now() - start},
                          "report.txt", "results.json", error);
  }
  if (submission)
    psat_submission_close(submission);
  free(submission);
  return psat_folder_close(&folder, status, error);
}

static void add_own_puzzle(psat_turn *current) {
  psat_error error;
  if (psat_audit_add_puzzle(current->context, &current->puzzle, &error) != PSAT_OK)
    psat_turn_fail(current, &error);
}

psat_status psat_audit_source_job(psat_turn *turn, psat_error *error) {
  const psat_options *const given = turn->given;
  const bool has_command = given->program && given->program[0];
  const size_t first_puzzle = has_command ? 1 : 2;
  psat_marking_setup handling = {0};
  if (given->operand_count < first_puzzle)
    return psat_fail(
        error, PSAT_BAD_USAGE,
        "name a source, as in 'puzzlesat audit queens solver.py', or a command after '--'");
  psat_status status = psat_marking_setup_open(&handling, given, !has_command, error);
  turn->context = &handling.setup;
  if (status == PSAT_OK && given->operand_count > first_puzzle)
    status = psat_each_puzzle(turn, first_puzzle, 1, add_own_puzzle, error);
  turn->context = NULL;
  given->label("connecting");
  if (status == PSAT_OK && !turn->code)
    status = audit_and_report(&handling, has_command ? NULL : given->operands[1], turn, error);
  psat_marking_setup_free(&handling);
  return status;
}

typedef struct marking {
  size_t first_part;
  psat_submission submission;
  psat_grade grade;
  psat_status status;
  psat_error error;
} marking;

typedef struct grading {
  psat_marking_setup handling;
  psat_roster roster;
  size_t next_part;
  psat_grade_book book;
  int code;
  psat_error error;
} grading;

static void release(void *job) {
  marking *const work = job;
  if (work->submission.handling)
    psat_submission_close(&work->submission);
  memset(work, 0, sizeof *work);
}

static bool take_next(void *context, void *job) {
  grading *const self = context;
  if (self->next_part == self->roster.parts.count)
    return false;
  ((marking *)job)->first_part = self->next_part;
  self->next_part = psat_roster_next(&self->roster, self->next_part);
  return true;
}

static void mark(void *context, void *job) {
  grading *const self = context;
  marking *const work = job;
  psat_submission *const submission = &work->submission;
  const psat_part *const part = &self->roster.parts.items[work->first_part];
  const double start = psat_now();
  work->status = psat_submission_open(submission, &self->handling, &work->error);
  if (work->status == PSAT_OK)
    work->status = audit_if_whole(submission,
                                  psat_roster_hand_in(&self->roster, work->first_part, submission));
  work->grade =
      (psat_grade){part->student, part->id, report_for_student(submission), psat_now() - start};
  if (!self->handling.setup.assignment && !*self->roster.unpacked.folder && !*part->id) {
    work->grade.report.source = part->path;
    work->grade.report.own_path = self->handling.given->own_path;
  }
}

/* A class takes minutes, so a log gets a line for each student. */
static void show_progress(const grading *self, const char *student) {
  const psat_options *const given = self->handling.given;
  const size_t done = self->book.count;
  char line[200];
  psat_print_to(line, sizeof line,
                done ? "%zu of %zu marked: %s" : "%zu of %zu marked; the layout is %s", done,
                self->roster.students, student);
  given->label("%zu of %zu marked", done, self->roster.students);
  if (given->progress)
    given->progress(NULL, (double)done / (double)self->roster.students);
  else
    given->complain(line);
}

static bool record(void *context, void *job) {
  grading *const self = context;
  const psat_options *const given = self->handling.given;
  marking *const done = job;
  psat_object object = {0};
  psat_text out = {0};
  if (done->status != PSAT_OK ||
      psat_grade_book_add(&self->book, &done->grade, &done->error) != PSAT_OK) {
    self->error = done->error;
    return false;
  }
  self->code = psat_worse_exit(self->code, psat_audit_exit_code(&done->submission.audit));
  show_progress(self, done->grade.student);
  if (given->json) {
    psat_put_string(&object, "program", done->grade.student);
    psat_put_string(&object, "id", done->grade.id);
    psat_put_string(&object, "layout", self->roster.layout);
    psat_audit_put_json(&object, &done->grade.report);
    psat_object_write(&out, &object);
  }
  release(job);
  const bool goes_on = given->print(&out);
  psat_text_free(&out);
  return goes_on;
}

static psat_status grade_all(grading *self, const psat_options *given, psat_error *error) {
  const psat_pipeline pipeline = {
      (int)psat_amount_or(given->jobs,
                          (uint64_t)PSAT_MIN(psat_processors(), (int)PSAT_MAX_THREADS)),
      sizeof(marking),
      self,
      take_next,
      mark,
      record,
      release};
  PSAT_TRY(psat_marking_setup_open(&self->handling, given, true, error));
  PSAT_TRY(psat_roster_read(&self->roster, given->operands + 1, given->operand_count - 1, error));
  PSAT_TRY(psat_grade_book_open(&self->book, given->output, self->roster.layout, error));
  show_progress(self, self->roster.layout);
  PSAT_TRY(psat_audit_plan_marks(&self->handling.setup, 1, error));
  PSAT_TRY(psat_pipeline_run(&pipeline, error));
  if (self->error.status)
    return (*error = self->error).status;
  return self->book.count < self->roster.students ? psat_fail(error, PSAT_CANCELLED, "interrupted")
                                                  : PSAT_OK;
}

psat_status psat_grade_job(psat_turn *turn, psat_error *error) {
  const psat_options *const given = turn->given;
  grading self = {0};
  psat_status status = grade_all(&self, given, error);
  if (status == PSAT_OK && !given->json)
    psat_grade_book_summarise(&self.book, &turn->out);
  status = psat_grade_book_close(&self.book, status, error);
  turn->code = self.code;
  psat_roster_free(&self.roster);
  psat_marking_setup_free(&self.handling);
  return status;
}
