#include "sources/runner.h"

#include "io/output.h"

#include <string.h>

static psat_status call_driver(psat_runner *self, const psat_question *question, const char *flags,
                               const char *request) {
  psat_source_file *const file = self->file;
  char path[PSAT_SCRATCH_PATH];
  psat_deadline deadline;
  psat_request_path(file, path);
  PSAT_TRY(psat_scratch_write(path, request, file->error));
  if (question->afresh)
    psat_process_stop(&self->driver);
  if (!self->driver.warden)
    PSAT_TRY(
        psat_source_file_build(file, (psat_build){true, *flags ? flags : NULL}, &self->command));
  if (!self->command.count) {
    psat_process_free(&self->driver);
    self->driver = (psat_process){.code = 1};
    return PSAT_OK;
  }
  self->driver.arguments = self->command.list;
  psat_command_prepare(&file->space->shell, question, &self->driver, &deadline);
  const psat_status status = (file->language->reflects ? psat_process_take_turn : psat_process_run)(
      &self->driver, file->error);
  self->driver.deadline = NULL;
  return status;
}

static psat_status ask_function(psat_runner *self, const psat_question *question,
                                psat_reply *reply) {
  const psat_binding binding = self->approach.binding;
  const double start = psat_now();
  psat_text request = {0};
  psat_text_clear(&reply->input);
  psat_text_clear(&reply->command);
  psat_write_call(&reply->command, binding, &reply->puzzle, self->sort);
  psat_write_request(&request, binding, &reply->puzzle, self->sort);
  const psat_status status =
      request.failed ? psat_no_memory(self->file->error)
                     : call_driver(self, question, binding.function->flags, request.items);
  psat_text_free(&request);
  reply->time.wall = psat_now() - start;
  psat_reply_of_process(reply, &self->driver);
  if (reply->end == PSAT_REPLY_ENDED && !reply->status)
    psat_print_to(reply->ending, sizeof reply->ending, "returned");
  return status;
}

static psat_status build_program(psat_runner *self, const psat_board *puzzle) {
  const psat_change change = self->approach.change;
  char path[PSAT_SCRATCH_PATH];
  psat_text changed = {0};
  if (self->approach.type != PSAT_BY_CHANGE)
    return psat_source_file_build(self->file, (psat_build){0}, &self->command);
  if (change.type == PSAT_GRID_LITERAL &&
      (puzzle->width != change.size || puzzle->height != change.size))
    return psat_fail(self->file->error, PSAT_IO_ERROR,
                     "only a puzzle of %d x %d can take the place of the one in %s", change.size,
                     change.size, self->file->name);
  psat_scratch_path(&self->file->space->shell.scratch, "puzzle.txt", path);
  psat_write_changed(&changed, &self->file->code, change, puzzle, path);
  const psat_status status =
      psat_source_file_build(self->file, (psat_build){.text = &changed}, &self->command);
  psat_text_free(&changed);
  return status;
}

static psat_status ask_program(psat_runner *self, const psat_question *question,
                               psat_reply *reply) {
  psat_command *const shell = &self->file->space->shell;
  const psat_approach *const approach = &self->approach;
  const bool has_it_within =
      approach->type == PSAT_BY_CHANGE && approach->change.type != PSAT_FILE_LITERAL;
  PSAT_TRY(build_program(self, &reply->puzzle));
  if (!self->command.count) {
    psat_reply_of_process(reply, &(psat_process){.code = 1});
    psat_print_to(reply->ending, sizeof reply->ending, "does not build with that change");
    return PSAT_OK;
  }
  if (has_it_within)
    psat_text_clear(&reply->input);
  shell->arguments = self->command.list;
  PSAT_TRY(shell->subject.ask(&shell->subject, question, reply, self->file->error));
  /* The name of what was built means nothing to its author. */
  const char *const line = psat_text_string(&reply->command);
  const char *const last = strstr(line, self->command.list[self->command.count - 1]);
  psat_text shown = {0};
  psat_text_printf(&shown, "%s%s", self->file->name, last ? last + strcspn(last, " ") : "");
  psat_text_free(&reply->command);
  reply->command = shown;
  return PSAT_OK;
}

static psat_status ask(psat_subject *subject, const psat_question *question, psat_reply *reply,
                       psat_error *error) {
  psat_runner *const self = (psat_runner *)subject;
  self->file->error = error;
  const psat_status status =
      (self->approach.type == PSAT_BY_FUNCTION ? ask_function : ask_program)(self, question, reply);
  self->time_outs += reply->end >= PSAT_REPLY_SLOW;
  return status;
}

void psat_runner_take(psat_runner *runner, psat_approach approach) {
  const bool calls = approach.type == PSAT_BY_FUNCTION;
  const bool changes = approach.type == PSAT_BY_CHANGE;
  runner->approach = approach;
  runner->subject = (psat_subject){ask, calls || changes || runner->file->space->shell.typed,
                                   calls || (changes && approach.change.type != PSAT_FILE_LITERAL),
                                   calls && runner->file->language->reflects};
}

psat_status psat_runner_list_functions(psat_runner *runner, psat_functions *functions,
                                       bool *is_built) {
  enum { LOADING_SECONDS = 20 };
  psat_source_file *const file = runner->file;
  if (!file->language->reflects) {
    PSAT_TRY(psat_source_file_build(file, (psat_build){!file->has_main}, &runner->command));
    *is_built = runner->command.count > 0;
    return psat_find_functions(functions, file) ? PSAT_OK : psat_no_memory(file->error);
  }
  PSAT_TRY(call_driver(runner,
                       &(psat_question){.cpu_seconds = LOADING_SECONDS, .output_bytes = 1 << 20},
                       "", "[0]\n"));
  *is_built =
      runner->command.count && (runner->driver.ending != PSAT_EXITED || !runner->driver.code);
  if (runner->command.count && !*is_built)
    psat_text_add(&file->log, psat_text_string(&runner->driver.errors));
  return psat_read_functions(functions, psat_text_string(&runner->driver.output))
             ? PSAT_OK
             : psat_no_memory(file->error);
}

void psat_runner_describe(const psat_runner *runner, char *text, size_t size) {
  static const char *const literals[] = {"size", "puzzle", "name of its input file"};
  const psat_approach *const approach = &runner->approach;
  const psat_code *const code = &runner->file->code;
  const char *const name = runner->file->name;
  if (approach->type == PSAT_BY_FUNCTION)
    psat_print_to(text, size, "by calling %s in %s", approach->binding.function->name, name);
  else if (approach->type == PSAT_BY_CHANGE)
    psat_print_to(text, size, "by changing the %s on line %d, in a copy of %s",
                  literals[approach->change.type],
                  psat_code_line(code, code->lexemes.items[approach->change.lexeme].start), name);
  else
    psat_print_to(text, size, "by running %s as %s", name,
                  approach->type == PSAT_AS_PROGRAM ? "a program" : "it stands");
}

void psat_runner_close(psat_runner *runner) {
  psat_process_free(&runner->driver);
  psat_words_free(&runner->command);
}
