#include "command/audit_setup.h"
#include "command/command.h"
#include "command/output/audit_report.h"
#include "command/output/console.h"
#include "command/output/grade_book.h"
#include "command/output/progress.h"
#include "host/command.h"
#include "os/files.h"
#include "os/pipeline.h"
#include "os/words.h"

#include <string.h>

typedef struct submission {
  const char *file;
  psat_words words;
  psat_audit audit;
  psat_command command;
  psat_audit_request request;
  psat_numbering numbering;
  double seconds;
  psat_status status;
  psat_error error;
} submission;

typedef struct grading {
  const options *given;
  size_t next;
  grade_book book;
  int code;
} grading;

static void release(void *job) {
  submission *const work = job;
  psat_audit_free(&work->audit);
  psat_command_close(&work->command);
  psat_words_free(&work->words);
  memset(work, 0, sizeof *work);
}

static bool take_next(void *context, void *job) {
  grading *const self = context;
  if (self->next == self->given->operand_count)
    return false;
  ((submission *)job)->file = self->given->operands[self->next++];
  return true;
}

/* A bare name would be looked up on PATH, and one that starts with '-' taken for an option. */
static psat_status write_command(submission *work, const options *given) {
  char path[PATH_MAX];
  psat_print_to(path, sizeof path, "%s%s",
                strchr(work->file, '/') && *work->file != '-' ? "" : "./", work->file);
  psat_placeholder placeholders[] = {{"{program}", path, false}, {NULL, NULL, false}};
  for (const char *const *word = given->program; word && *word; word++)
    psat_words_add(&work->words, *word, placeholders);
  if (!placeholders[0].used)
    psat_words_add(&work->words, path, NULL);
  return psat_words_finish(&work->words, &work->error);
}

static psat_status audit_one(submission *work, const options *given) {
  psat_audit *const audit = &work->audit;
  PSAT_TRY(audit_set_up(&work->request, given, &work->numbering, &work->error));
  PSAT_TRY(write_command(work, given));
  psat_command_init(&work->command, work->words.list, given->deadline);
  psat_audit_init(audit, &work->request, &work->command.subject, &work->error);
  PSAT_TRY(psat_audit_series(audit));
  PSAT_TRY(psat_audit_conclude(audit));
  return given->no_shrink ? PSAT_OK : psat_audit_shrink(audit);
}

static void examine(void *context, void *job) {
  submission *const work = job;
  psat_finding *const finding = &work->audit.finding;
  const double start = psat_now();
  work->status = audit_one(work, ((const grading *)context)->given);
  work->seconds = psat_now() - start;
  if (work->status != PSAT_IO_ERROR && work->status != PSAT_TIMED_OUT)
    return;
  /* One that cannot be started does not stop the class. */
  finding->fault = work->status == PSAT_IO_ERROR ? PSAT_FAULT_NO_CONTACT : PSAT_FAULT_TIME_OUT;
  psat_print_to(finding->message, sizeof finding->message, "%s", work->error.message);
  work->audit.contact.is_made = false;
  work->status = PSAT_OK;
}

static bool record(void *context, void *job) {
  grading *const self = context;
  submission *const done = job;
  psat_text out = {0};
  if (done->status != PSAT_OK ||
      grade_book_add(&self->book, done->file,
                     &(audit_report){&done->audit, self->given, done->words.list}, done->seconds,
                     &done->error) != PSAT_OK) {
    self->code = worse_exit(self->code, console_fail(&done->error));
    return false;
  }
  self->code = worse_exit(self->code, audit_exit_code(&done->audit));
  progress_advance(NULL, (double)self->book.count / (double)(self->given->operand_count - 1));
  if (self->given->json) {
    psat_object object = {0};
    psat_put_string(&object, "program", done->file);
    audit_put_json(&object, &(audit_report){&done->audit, self->given, done->words.list});
    psat_object_write(&out, &object);
  }
  release(job);
  return console_finish(&out, EXIT_DONE) == EXIT_DONE;
}

static int run(const options *given) {
  grading self = {given, 1, {given}};
  const psat_pipeline pipeline = {(int)number_or(given->jobs, 1),
                                  sizeof(submission),
                                  &self,
                                  take_next,
                                  examine,
                                  record,
                                  release};
  psat_text out = {0};
  psat_error error;
  (void)fputs("This is no sandbox: each program runs with your rights.\n", stderr);
  progress_label("grading");
  if ((given->output && psat_make_folder(given->output, &error) != PSAT_OK) ||
      psat_pipeline_run(&pipeline, &error) != PSAT_OK ||
      (self.book.count && grade_book_save(&self.book, &error) != PSAT_OK))
    self.code = console_fail(&error);
  else if (self.book.count && !given->json)
    grade_book_summarise(&self.book, &out);
  grade_book_free(&self.book);
  return console_finish(&out, self.code);
}

const command grade_command = {
    "grade",
    "KIND FILE... [-o DIR] [-- COMMAND {program}]",
    "audit many programs at once",
    "Audits each FILE as 'audit' does, making contact with each by itself, and goes on past "
    "failures. {program} in COMMAND stands for the FILE; without COMMAND, each FILE is run itself. "
    "DIR gets grades.csv, junit.xml and a report for each author. The exit status is the worst of "
    "the audits.\n"
    "This is no sandbox. Each program runs with your rights, and can read, change or delete "
    "whatever you can. Run programs that you do not trust in a container or a virtual machine.",
    "queens submissions/*.py -o grades --jobs 4 -- python3 {program}",
    AUDIT_OPTIONS "output jobs",
    2,
    SIZE_MAX,
    run};
