/* Building a source, and running it or its driver. */
#include "linux/sources/sources.h"

#include <inttypes.h>
#include <string.h>
#include <unistd.h>

typedef struct build {
  psat_source_file *file;
  bool is_driver;
  const char *flags; /* More for the compiler; or null. */
  psat_placeholder *places;
  psat_error *error;
} build;

/* The other sources of its language, but for those that are programs of their own. */
static void add_other_sources(const psat_source_file *file, psat_words *words) {
  const psat_words *const files = &file->space->files;
  for (size_t i = 0; i < files->count; i++) {
    if (psat_language_of(files->list[i]) != file->source.language ||
        strcmp(files->list[i], file->source.name) == 0)
      continue;
    psat_code code = psat_code_in(file->space, files->list[i]);
    if (code.lexemes.count && psat_find_main(&code) == code.lexemes.count &&
        !psat_code_has(&code, "junit")) {
      psat_text_add(&words->text, "./");
      psat_words_add(words, files->list[i], NULL);
    }
    psat_code_free(&code);
  }
}

/* After the system's, so that no header of a submission takes the place of a standard one. */
static void add_header_folders(const psat_source_file *file, psat_words *words) {
  const psat_words *const files = &file->space->files;
  for (size_t i = 0; i < files->count; i++)
    if (psat_has_ending(files->list[i], ".h .hpp .hh")) {
      psat_text_printf(&words->text, "-idirafter./%.*s",
                       (int)(psat_base_name(files->list[i]) - files->list[i]), files->list[i]);
      psat_words_add(words, "", NULL);
    }
}

static psat_status list_build(const build *self, bool with_others, psat_words *words) {
  const psat_source_file *const file = self->file;
  const psat_language *const language = file->source.language;
  const char *const parts[] = {self->is_driver ? language->build_driver : language->build,
                               self->flags, file->is_sanitized ? language->sanitizers : NULL,
                               self->is_driver && language->sanitizers &&
                                       !psat_code_has(&file->source.code, "using")
                                   ? "-DIS_BARE"
                                   : NULL};
  for (size_t i = 0; i < PSAT_LENGTH(parts); i++)
    if (parts[i])
      PSAT_TRY(psat_words_split(words, parts[i], self->places, self->error));
  if (with_others)
    add_other_sources(file, words);
  if (language->sanitizers) {
    add_header_folders(file, words);
    psat_words_add(words, "-lm", NULL);
  }
  return psat_words_finish(words, self->error);
}

/* Alone first, since a folder may hold other exercises that do not build. */
static psat_status compile(const build *self, bool *is_built) {
  psat_status status = PSAT_OK;
  size_t alone = 0;
  for (int with_others = 0; with_others < 2 && status == PSAT_OK && !*is_built; with_others++) {
    psat_words words = {0};
    status = list_build(self, with_others, &words);
    psat_process process = {words.list};
    if (status == PSAT_OK && words.count != alone) {
      status = psat_workspace_run(self->file->space, &process, self->error);
      *is_built = process.ending == PSAT_EXITED && !process.code;
    }
    if (!*is_built && !with_others) {
      psat_text_clear(&self->file->log);
      psat_text_add(&self->file->log,
                    process.errors.count ? process.errors.items : "the build did not end");
    }
    alone = words.count;
    psat_process_free(&process);
    psat_words_free(&words);
  }
  return status;
}

/* Builds the text, unless that has been done, and sets the command that runs it. That is left empty
 * if the build fails. */
static psat_status prepare(build self, const char *text, const char *request_path) {
  psat_source_file *const file = self.file;
  const psat_language *const language = file->source.language;
  const uint64_t hash = psat_hash_string(0, text);
  const uint64_t key = psat_hash_string(hash + 2U * self.is_driver + file->is_sanitized,
                                        self.flags ? self.flags : "");
  char out[32];
  char driver[PSAT_SCRATCH_PATH];
  char cue[16];
  psat_print_to(out, sizeof out, "./built-%016" PRIx64, key);
  psat_print_to(cue, sizeof cue, "%d", PSAT_CUE);
  psat_scratch_path(&file->space->shell.scratch, language->driver_name, driver);
  self.places = (psat_placeholder[]){{"{source}", file->path},
                                     {"{out}", out},
                                     {"{main}", file->main_name},
                                     {"{driver}", driver},
                                     {"{request}", request_path},
                                     {"{cue}", cue},
                                     {NULL}};
  bool is_built = !language->build || psat_hash_set_has(&file->built, key);
  psat_words_free(&file->command);
  if (hash != file->saved)
    PSAT_TRY(psat_source_file_save(file, text, self.error));
  if (!is_built)
    PSAT_TRY(compile(&self, &is_built));
  if (!is_built)
    return PSAT_OK;
  PSAT_TRY(psat_hash_set_add(&file->built, key, self.error));
  const bool is_module = !language->build && *file->main_name;
  PSAT_TRY(psat_words_split(&file->command,
                            self.is_driver ? language->run_driver
                            : is_module    ? "python3 -m {main}"
                                           : language->run,
                            self.places, self.error));
  return psat_words_finish(&file->command, self.error);
}

static psat_status call_driver(psat_source_file *file, const psat_question *question,
                               psat_reply *reply, psat_error *error) {
  psat_deadline deadline;
  file->driver.arguments = file->command.list;
  psat_command_prepare(&file->space->shell, question, &file->driver, &deadline);
  const double start = psat_now();
  const psat_status status =
      (file->source.language->sanitizers ? psat_process_run : psat_process_take_turn)(&file->driver,
                                                                                      error);
  reply->time.wall = psat_now() - start;
  file->driver.deadline = NULL;
  psat_reply_of_process(reply, &file->driver);
  return status;
}

/* To start a JVM takes far longer than most puzzles do, so the driver runs main in one. */
static bool shares_process(const psat_source_file *file, const psat_question *question) {
  const psat_code *const code = &file->source.code;
  return !question->request && question->may_share_process &&
         strstr(file->source.language->run, "{main}") && !psat_code_has(code, "FileDescriptor") &&
         psat_find_main(code) < code->lexemes.count;
}

psat_status psat_source_file_ask(psat_subject *subject, const psat_question *question,
                                 psat_reply *reply, psat_error *error) {
  psat_source_file *const file = (psat_source_file *)subject;
  psat_command *const shell = &file->space->shell;
  const bool is_shared = shares_process(file, question);
  char path[PSAT_SCRATCH_PATH] = "";
  char request[2 * PATH_MAX];
  if (is_shared) {
    PSAT_TRY(psat_workspace_provide(file->space, "puzzle.txt", question->input, path, error));
    psat_print_to(request, sizeof request, "[0, \"%s\", \"%s\"]", file->main_name, path);
  }
  if (question->request || is_shared)
    PSAT_TRY(psat_workspace_provide(file->space, "request.json",
                                    is_shared ? request : question->request, path, error));
  if (!file->driver.reaper || !*path)
    PSAT_TRY(prepare(
        (build){file, *path, question->flags && *question->flags ? question->flags : NULL,
                .error = error},
        question->program ? question->program : psat_text_string(&file->source.code.text), path));
  shell->arguments = file->command.list;
  if (!file->command.count) {
    reply->end = PSAT_REPLY_NOT_BUILT;
    psat_text_add(&reply->errors, psat_text_string(&file->log));
    psat_print_to(reply->ending, sizeof reply->ending, "does not build");
  } else {
    PSAT_TRY(*path ? call_driver(file, question, reply, error)
                   : shell->subject.ask(&shell->subject, question, reply, error));
  }
  if (question->request)
    return PSAT_OK;
  /* The name of what was built means nothing to its author. */
  psat_text_clear(&reply->call);
  psat_text_add(&reply->call, file->source.name);
  if (question->argument && strcmp(question->argument, "{n}") == 0)
    psat_text_printf(&reply->call, " %d", question->size);
  else if (question->argument)
    psat_text_printf(&reply->call, " %s", question->argument);
  return PSAT_OK;
}
