#include "sources/running.h"

#include "io/output.h"

#include <string.h>

static psat_status call(psat_script *script, const psat_question *question, const char *flags,
                        const char *request, psat_reply *reply) {
  psat_source_file *const file = (psat_source_file *)script;
  char path[PSAT_SCRATCH_PATH];
  psat_deadline deadline;
  psat_request_path(file, path);
  PSAT_TRY(psat_scratch_write(path, request, script->error));
  if (question->afresh)
    psat_process_stop(&file->driver);
  if (!file->driver.warden)
    PSAT_TRY(
        psat_source_file_build(file, (psat_build){true, *flags ? flags : NULL}, &file->command));
  if (!file->command.count) {
    psat_reply_of_process(reply, &(psat_process){.code = 1});
    return PSAT_OK;
  }
  file->driver.arguments = file->command.list;
  psat_command_prepare(&file->space->shell, question, &file->driver, &deadline);
  const psat_status status =
      (script->language->reflects ? psat_process_take_turn : psat_process_run)(&file->driver,
                                                                               script->error);
  file->driver.deadline = NULL;
  psat_reply_of_process(reply, &file->driver);
  return status;
}

static psat_status run(psat_script *script, const psat_question *question, const psat_text *changed,
                       psat_reply *reply) {
  psat_source_file *const file = (psat_source_file *)script;
  psat_command *const shell = &file->space->shell;
  PSAT_TRY(psat_source_file_build(file, (psat_build){.text = changed}, &file->command));
  psat_text_clear(&reply->command);
  if (!file->command.count) {
    psat_reply_of_process(reply, &(psat_process){.code = 1});
    psat_print_to(reply->ending, sizeof reply->ending, "does not build with that change");
    return PSAT_OK;
  }
  shell->arguments = file->command.list;
  PSAT_TRY(shell->subject.ask(&shell->subject, question, reply, script->error));
  /* The name of what was built means nothing to its author. */
  const char *const last =
      strstr(psat_text_string(&reply->command), file->command.list[file->command.count - 1]);
  psat_text arguments = {0};
  psat_text_add(&arguments, last ? last + strcspn(last, " ") : "");
  psat_text_free(&reply->command);
  reply->command = arguments;
  return PSAT_OK;
}

static psat_status build(psat_script *script, bool *is_built) {
  psat_source_file *const file = (psat_source_file *)script;
  PSAT_TRY(psat_source_file_build(file, (psat_build){!script->has_main}, &file->command));
  *is_built = file->command.count > 0;
  return PSAT_OK;
}

psat_source_file psat_source_file_in(psat_workspace *space, const char *name, psat_error *error) {
  return (psat_source_file){{call, run, build, name, .error = error}, space};
}
