#include "sources/submission.h"

#include "base/scan.h"
#include "sources/running.h"

#include <dirent.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MOST_FILES_TRIED = 4, MOST_IMPORTED = 40 };

psat_status psat_submission_open(psat_submission *submission, const psat_handling *handling,
                                 psat_error *error) {
  submission->handling = handling;
  submission->space =
      (psat_workspace){handling->is_confined, handling->hidden, handling->request->deadline};
  psat_audit_init(&submission->audit, handling->request, NULL, error);
  PSAT_TRY(psat_workspace_open(&submission->space, error));
  submission->space.shell.typed = handling->typed;
  return PSAT_OK;
}

psat_status psat_submission_add(psat_submission *submission, const char *path, const char *name) {
  submission->original = submission->original ? submission->original : path;
  return psat_workspace_copy(&submission->space, path, name, submission->audit.exam.error);
}

/* Whether the code has the file's name without its ending, as a name or within a string. */
static bool has_name_of(const psat_code *code, const char *file) {
  const size_t stem = strcspn(file, ".");
  for (const psat_lexeme *each = code->lexemes.items;
       each < code->lexemes.items + code->lexemes.count; each++) {
    const char *const found = memmem(each->start, each->length, file, stem);
    if (found && (each->type == PSAT_STRING
                      ? psat_is_one_of(found[-1], "\"'/") && psat_is_one_of(found[stem], ".\"'")
                      : each->length == stem))
      return true;
  }
  return false;
}

static bool has_file(const psat_workspace *space, const char *name) {
  char path[PATH_MAX];
  psat_workspace_path(space, name, path);
  return access(path, F_OK) == 0;
}

/* A folder that the code imports from or includes from. */
static bool is_package(const char *path, const psat_code *code, const char *name) {
  struct stat details;
  for (size_t i = 0;
       (i = psat_code_find(code, i, "import|from|require|include")) < code->lexemes.count; i++) {
    const psat_lexeme named =
        psat_lexeme_at(code, i + 1 + psat_lexeme_is(psat_lexeme_at(code, i + 1), "("));
    const char *const start = named.start + strspn(named.start, "\"'./");
    if (strncmp(start, name, strlen(name)) == 0 && !psat_is_word_part(start[strlen(name)]))
      return stat(path, &details) == 0 && S_ISDIR(details.st_mode);
  }
  return false;
}

static psat_status add_named_by(psat_submission *self, size_t index, const char *folder,
                                const psat_language *language) {
  psat_code code = {0};
  char path[PATH_MAX];
  psat_workspace_path(&self->space, self->space.files.list[index], path);
  if (!psat_has_ending(path, language->companions))
    return PSAT_OK;
  psat_status status = psat_code_load(&code, psat_file_source(path, NULL), language->comment,
                                      self->audit.exam.error);
  DIR *const listing = opendir(folder);
  for (const struct dirent *entry = NULL;
       status == PSAT_OK && listing && (entry = readdir(listing));) {
    psat_print_to(path, sizeof path, "%s/%s", folder, entry->d_name);
    if (!psat_is_clutter(entry->d_name) &&
        ((psat_has_ending(path, language->companions) && has_name_of(&code, entry->d_name)) ||
         is_package(path, &code, entry->d_name)) &&
        !has_file(&self->space, entry->d_name))
      status = psat_submission_add(self, path, entry->d_name);
  }
  if (listing)
    (void)closedir(listing);
  psat_code_free(&code);
  return status;
}

psat_status psat_submission_add_source(psat_submission *submission, const char *path) {
  const char *const slash = strrchr(path, '/');
  const psat_language *const language = psat_language_of(path);
  char folder[PATH_MAX];
  psat_print_to(folder, sizeof folder, "%.*s.", slash ? (int)(slash + 1 - path) : 0, path);
  submission->only_file = slash ? slash + 1 : path;
  PSAT_TRY(psat_submission_add(submission, path, submission->only_file));
  for (size_t i = 0; language && i < PSAT_MIN(submission->space.files.count, (size_t)MOST_IMPORTED);
       i++)
    PSAT_TRY(add_named_by(submission, i, folder, language));
  return PSAT_OK;
}

static bool mentions_kind(const char *text, const psat_kind *kind) {
  for (const char *const *word = kind->title_words; *word; word++)
    if (psat_find_part(text, *word))
      return true;
  return psat_find_part(text, kind->name) != NULL;
}

/* How likely the file is to be the solver; 0 if it cannot be. */
static int likelihood(const psat_submission *self, const char *name) {
  const psat_language *const language = psat_language_of(name);
  const psat_kind *const kind = self->handling->request->kind;
  psat_code code = {0};
  char path[PATH_MAX];
  psat_error ignored;
  psat_workspace_path(&self->space, name, path);
  if (self->only_file && strcmp(self->only_file, name) != 0)
    return 0;
  if (!language)
    return access(path, X_OK) == 0 || (self->handling->command && self->space.files.count == 1);
  const bool is_empty =
      psat_code_load(&code, psat_file_source(path, NULL), language->comment, &ignored) == PSAT_OK &&
      !code.lexemes.count;
  const int score =
      8 + 4 * mentions_kind(name, kind) + 2 * mentions_kind(psat_text_string(&code.text), kind) +
      3 * (psat_find_part(name, "main") || psat_find_part(name, "sol")) +
      psat_code_has(&code, "main|__name__") - 6 * (psat_find_part(name, "test") != NULL);
  psat_code_free(&code);
  return is_empty && !self->handling->command ? 0 : score;
}

static int rank_files(const psat_submission *self, const char *best[MOST_FILES_TRIED]) {
  int scores[MOST_FILES_TRIED + 1] = {0};
  const char *names[MOST_FILES_TRIED + 1];
  int count = 0;
  for (size_t i = 0; i < self->space.files.count; i++) {
    const int score = likelihood(self, self->space.files.list[i]);
    int place = count;
    for (; place && scores[place - 1] < score; place--) {
      scores[place] = scores[place - 1];
      names[place] = names[place - 1];
    }
    scores[place] = score;
    names[place] = self->space.files.list[i];
    count += score && count < MOST_FILES_TRIED;
  }
  memcpy(best, names, (size_t)count * sizeof *names);
  return count;
}

/* The user's own files among the words stay readable, and are found from the other folder. */
static psat_status write_command(psat_submission *self, const char *name, psat_words *readable) {
  const bool is_in_place = !self->handling->is_confined && self->space.files.count == 1 &&
                           psat_ends_with(self->original, name);
  char program[PATH_MAX];
  char path[PATH_MAX];
  struct stat details;
  psat_workspace_path(&self->space, name, program);
  if (is_in_place && !realpath(self->original, program))
    return psat_fail_errno(self->audit.exam.error, self->original, "open");
  psat_placeholder placeholders[] = {{"{program}", program, false}, {NULL, NULL, false}};
  for (const char *const *word = self->handling->command; word && *word; word++) {
    const bool is_file = stat(*word, &details) == 0 && S_ISREG(details.st_mode) &&
                         (word > self->handling->command || strchr(*word, '/')) &&
                         getcwd(path, sizeof path);
    psat_text_printf(&self->command.text, "%s%s", is_file && **word != '/' ? path : "",
                     is_file && **word != '/' ? "/" : "");
    psat_words_add(&self->command, *word, placeholders);
    if (is_file)
      psat_words_add(readable, *word, NULL);
  }
  if (!placeholders[0].used)
    psat_words_add(&self->command, program, NULL);
  if (is_in_place)
    self->space.shell.place.folder = NULL;
  PSAT_TRY(psat_words_finish(readable, self->audit.exam.error));
  return psat_words_finish(&self->command, self->audit.exam.error);
}

static psat_status reach_by_command(psat_submission *self, const char *name,
                                    const psat_board *puzzle) {
  psat_command *const shell = &self->space.shell;
  psat_words readable = {0};
  psat_status status = write_command(self, name, &readable);
  if (status == PSAT_OK && self->handling->is_confined)
    status = psat_workspace_equip(&self->space, self->command.list[0], readable.list,
                                  self->audit.exam.error);
  psat_words_free(&readable);
  PSAT_TRY(status);
  psat_command_set_arguments(shell, self->command.list);
  psat_audit_restart(&self->audit, self->handling->request, &shell->subject);
  return psat_audit_meet(&self->audit, puzzle);
}

static psat_status reach_file(psat_submission *self, const char *name, const psat_board *puzzle) {
  psat_audit_restart(&self->audit, self->handling->request, NULL);
  psat_reach_close(&self->reach);
  psat_source_file_close(&self->file);
  self->file = psat_source_file_in(&self->space, name, self->audit.exam.error);
  psat_words_free(&self->command);
  if (self->handling->command || !psat_language_of(name))
    return reach_by_command(self, name, puzzle);
  self->reach = (psat_reach){&self->audit, self->handling->request, self->handling->function,
                             &self->file.script};
  const psat_status status = psat_source_file_open(&self->file);
  if (status != PSAT_BAD_INPUT)
    return status == PSAT_OK ? psat_reach_source(&self->reach, puzzle) : status;
  psat_audit_give_up_on_build(&self->audit, self->audit.exam.error->message);
  return PSAT_OK;
}

psat_status psat_submission_reach(psat_submission *submission, const psat_board *puzzle) {
  const char *files[MOST_FILES_TRIED];
  const int count = rank_files(submission, files);
  if (!count)
    psat_audit_give_up(
        &submission->audit, PSAT_FAULT_EMPTY,
        submission->space.files.count
            ? "it has no source in Python, C, C++, Java or JavaScript, no notebook and no program"
            : "nothing was handed in");
  for (int i = 0; i < count && !submission->audit.contact.is_made; i++)
    PSAT_TRY(reach_file(submission, files[i], puzzle));
  /* If none will do, the likeliest says why. */
  return count > 1 && !submission->audit.contact.is_made ? reach_file(submission, files[0], puzzle)
                                                         : PSAT_OK;
}

static psat_status sanitize(psat_submission *self) {
  enum { SECONDS = 20 };
  psat_reply reply = {0};
  self->file.is_sanitized = true;
  psat_status status =
      psat_board_copy(&reply.puzzle, &self->audit.finding.reply.puzzle, self->audit.exam.error);
  if (status == PSAT_OK)
    status =
        psat_ask(&self->audit.contact,
                 (psat_question){.cpu_seconds = SECONDS, .output_bytes = 64 << 20}, "", &reply);
  const char *const errors = psat_text_string(&reply.errors);
  const char *found = strstr(errors, "runtime error: ");
  found = found ? found : strstr(errors, "AddressSanitizer: ");
  if (found) {
    found = strstr(found, ": ") + 2;
    const char *const address = strstr(found, " on ");
    psat_print_to(
        self->reach.sanitizer, sizeof self->reach.sanitizer, "%.*s",
        (int)PSAT_MIN(strcspn(found, "\n"), address ? (size_t)(address - found) : SIZE_MAX), found);
    psat_locate_crash(&self->file.script, errors, self->reach.crash_place,
                      sizeof self->reach.crash_place);
  }
  psat_reply_free(&reply);
  return status;
}

psat_status psat_submission_explain(psat_submission *submission) {
  const psat_finding *const finding = &submission->audit.finding;
  const psat_language *const language = submission->file.script.language;
  if (!language)
    return PSAT_OK;
  psat_reach_explain(&submission->reach);
  return language->sanitizers && finding->fault && finding->reply.puzzle.cells &&
                 (psat_is_accusation(finding->fault) || finding->reply.end == PSAT_REPLY_SIGNALLED)
             ? sanitize(submission)
             : PSAT_OK;
}

void psat_submission_close(psat_submission *submission) {
  psat_audit_free(&submission->audit);
  psat_reach_close(&submission->reach);
  psat_source_file_close(&submission->file);
  psat_words_free(&submission->command);
  psat_workspace_close(&submission->space);
}
