#include "command/audit_setup.h"
#include "command/command.h"
#include "command/output/console.h"
#include "command/output/grade_book.h"
#include "command/output/progress.h"
#include "grading/roster.h"
#include "os/machine.h"
#include "system/pipeline.h"

#include <string.h>

typedef struct marking {
  size_t first_part;
  psat_submission submission;
  grade grade;
  psat_status status;
  psat_error error;
} marking;

typedef struct grading {
  const psat_options *given;
  audit_setup setup;
  psat_syllabus syllabus;
  psat_roster roster;
  size_t next_part;
  grade_book book;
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

static psat_status audit_one(const grading *self, marking *work) {
  psat_submission *const submission = &work->submission;
  PSAT_TRY(psat_roster_hand_in(&self->roster, work->first_part, submission));
  PSAT_TRY(psat_submission_reach(submission, NULL));
  PSAT_TRY(psat_audit_finish(&submission->audit, self->given));
  return psat_submission_explain(submission);
}

static void examine(void *context, void *job) {
  const grading *const self = context;
  marking *const work = job;
  psat_audit *const audit = &work->submission.audit;
  const psat_part *const part = &self->roster.parts.items[work->first_part];
  const double start = psat_now();
  work->status = psat_submission_open(&work->submission, &self->setup.handling, &work->error);
  const psat_status status = work->status == PSAT_OK ? audit_one(self, work) : PSAT_OK;
  /* One that cannot be unpacked or started does not stop the class. */
  if (status == PSAT_IO_ERROR || status == PSAT_TIMED_OUT || status == PSAT_BAD_INPUT)
    psat_audit_give_up(audit,
                       status == PSAT_TIMED_OUT ? PSAT_FAULT_TIME_OUT : PSAT_FAULT_NO_CONTACT,
                       work->error.message);
  else if (status != PSAT_OK)
    work->status = status;
  work->grade = (grade){
      part->pupil,
      {audit, self->given, .reach = &work->submission.reach,
       .source = self->roster.unpacked.folder[0] ? strrchr(part->path, '/') + 1 : part->path},
      psat_mark(&self->syllabus, audit),
      psat_now() - start};
}

static bool record(void *context, void *job) {
  grading *const self = context;
  marking *const done = job;
  psat_text out = {0};
  if (done->status != PSAT_OK ||
      grade_book_add(&self->book, &done->grade, &done->error) != PSAT_OK) {
    self->error = done->error;
    return false;
  }
  self->code = psat_worse_exit(self->code, psat_audit_exit_code(&done->submission.audit));
  progress_label("%zu of %zu graded", self->book.count, self->roster.pupils);
  progress_advance(NULL, (double)self->book.count / (double)self->roster.pupils);
  if (self->given->json) {
    psat_object object = {0};
    grade_put_json(&object, &done->grade);
    psat_object_write(&out, &object);
  }
  release(job);
  return console_finish(&out, PSAT_EXIT_DONE) == PSAT_EXIT_DONE;
}

static psat_status grade_all(grading *self) {
  const psat_options *const given = self->given;
  const psat_pipeline pipeline = {
      (int)psat_amount_or(given->jobs,
                          (uint64_t)PSAT_MIN(psat_processors(), (int)PSAT_MAX_THREADS)),
      sizeof(marking),
      self,
      take_next,
      examine,
      record,
      release};
  psat_error error;
  PSAT_TRY(audit_set_up(&self->setup, given, true, &self->error));
  self->setup.asked.request.goes_on = true;
  PSAT_TRY(
      psat_roster_read(&self->roster, given->operands + 1, given->operand_count - 1, &self->error));
  PSAT_TRY(grade_book_open(&self->book, given->output, &self->error));
  PSAT_TRY(psat_syllabus_make(&self->syllabus, &self->setup.asked.request, &self->error));
  progress_label("0 of %zu graded", self->roster.pupils);
  self->error.status = PSAT_OK;
  if (psat_pipeline_run(&pipeline, &error) != PSAT_OK)
    self->error = error;
  if (!self->error.status && self->book.count < self->roster.pupils)
    return psat_fail(&self->error, PSAT_CANCELLED, "interrupted");
  return self->error.status;
}

static int run(const psat_options *given) {
  grading self = {given};
  psat_text out = {0};
  const psat_status status = grade_all(&self);
  if (status == PSAT_OK && !given->json)
    grade_book_summarise(&self.book, given->output, &out);
  if (grade_book_close(&self.book, status, &self.error) != PSAT_OK)
    self.code = console_fail(&self.error);
  psat_syllabus_free(&self.syllabus);
  psat_roster_free(&self.roster);
  audit_setup_free(&self.setup);
  return console_finish(&out, self.code);
}

const command grade_command = {
    "grade",
    "KIND INPUT... [-o DIR] [-- COMMAND {program}]",
    "audit and score a whole class",
    "A lone zip or folder is the class, as Moodle, Canvas or a folder of clones has it. Otherwise "
    "each "
    "INPUT is one submission. Each is audited as a source is by 'audit', on the same cases and "
    "past its "
    "first fault, and gets a score from 0 to 1. With COMMAND, that runs each, as {program}.\n"
    "DIR gets index.html, grades.csv, junit.xml, and for each pupil a report and Gradescope's "
    "results.json. The exit status is the worst of the audits.\n"
    "Each submission is built and run in a copy, and can read only that and the system. It has no "
    "network.",
    "queens class.zip -o marks",
    PSAT_AUDIT_OPTIONS "function type no-sandbox output jobs",
    2,
    SIZE_MAX,
    run};
