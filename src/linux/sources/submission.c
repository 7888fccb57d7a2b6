#include "linux/sources/sources.h"

#include "linux/os/files.h"
#include "linux/os/process.h"

#include <dirent.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MOST_IMPORTED = 40 };

static const char *const *command_of(const psat_options *given) {
  return given->program && given->program[0] ? given->program : NULL;
}

psat_status psat_marking_setup_open(psat_marking_setup *handling, const psat_options *given,
                                    bool has_sources, psat_error *error) {
  const char *const temporary = getenv("TMPDIR");
  const char *const others[] = {given->output, temporary,
                                "/usr/src"}; /* Containers keep a project there. */
  handling->given = given;
  if (given->function && command_of(given))
    return psat_fail(error, PSAT_BAD_USAGE,
                     "--function is for a source, not for a command after '--'");
  if (given->run_as.given && geteuid() != 0)
    return psat_fail(error, PSAT_BAD_USAGE, "only root can give --run-as");
  PSAT_TRY(psat_audit_set_up(&handling->setup, given, error));
  /* Wherever the user's own files lie, they are no part of the system. */
  for (size_t i = 0; i < given->operand_count; i++)
    psat_words_add(&handling->hidden, given->operands[i], NULL);
  for (size_t i = 0; i < PSAT_LENGTH(others); i++)
    if (others[i])
      psat_words_add(&handling->hidden, others[i], NULL);
  PSAT_TRY(psat_words_finish(&handling->hidden, error));
  psat_remove_abandoned(temporary ? temporary : "/tmp", "puzzlesat-");
  const psat_status status =
      has_sources && !given->no_sandbox ? psat_confinement_require(error) : PSAT_OK;
  handling->is_confined = !given->no_sandbox && status == PSAT_OK;
  return given->run_as.given ? PSAT_OK : status;
}

void psat_marking_setup_free(psat_marking_setup *handling) {
  psat_audit_setup_free(&handling->setup);
  psat_words_free(&handling->hidden);
}

psat_status psat_submission_open(psat_submission *submission, psat_marking_setup *handling,
                                 psat_error *error) {
  const psat_options *const given = handling->given;
  submission->handling = handling;
  submission->space = (psat_workspace){handling->is_confined, handling->hidden.list,
                                       given->deadline, (uid_t)given->run_as.value};
  submission->audit = psat_audit_of(&handling->setup, given, error);
  return psat_workspace_open(&submission->space, error);
}

psat_status psat_submission_add(psat_submission *submission, const char *path, const char *name) {
  submission->original = submission->original ? submission->original : path;
  return psat_workspace_copy(&submission->space, path, name, submission->audit.session.error);
}

/* A header brings the source of its name. */
static psat_status add_imports_of(psat_submission *self, const char *name, const char *folder,
                                  const psat_language *language) {
  psat_code code = {0};
  char path[PATH_MAX];
  struct stat details;
  psat_workspace_path(&self->space, name, path);
  if (!psat_has_ending(path, language->companions) && !psat_has_ending(path, language->endings))
    return PSAT_OK;
  psat_status status = psat_code_load(&code, psat_file_source(path, NULL), language->comment,
                                      self->audit.session.error);
  DIR *const listing = opendir(folder);
  for (const struct dirent *entry = NULL;
       status == PSAT_OK && listing && (entry = readdir(listing));) {
    psat_workspace_path(&self->space, entry->d_name, path);
    if (psat_is_clutter(entry->d_name) || access(path, F_OK) == 0 ||
        !psat_imports(&code, entry->d_name))
      continue;
    psat_print_to(path, sizeof path, "%s/%s", folder, entry->d_name);
    if (psat_has_ending(path, language->companions) ||
        (stat(path, &details) == 0 && S_ISDIR(details.st_mode)))
      status = psat_submission_add(self, path, entry->d_name);
  }
  if (listing)
    (void)closedir(listing);
  psat_code_free(&code);
  return status;
}

/* Cuts a module's path down to the top folder of its Python package. False if it is in none. */
static bool find_package(char path[PATH_MAX]) {
  for (bool is_found = false;; is_found = true) {
    char marker[PATH_MAX];
    char *const slash = strrchr(path, '/');
    psat_print_to(marker, sizeof marker, "%.*s/__init__.py", (int)(slash - path), path);
    if (slash == path || access(marker, F_OK) != 0)
      return is_found;
    *slash = '\0';
  }
}

psat_status psat_submission_add_source(psat_submission *submission, const char *path) {
  const psat_language *const language = psat_language_of(path);
  const char *const name = psat_base_name(path);
  char folder[PATH_MAX];
  char whole[PATH_MAX];
  submission->original = path;
  if (psat_ends_with(path, ".py") && realpath(path, whole) &&
      find_package(memcpy(folder, whole, sizeof folder))) {
    psat_print_to(submission->chosen, PATH_MAX, "%s", whole + (psat_base_name(folder) - folder));
    return psat_submission_add(submission, folder, psat_base_name(folder));
  }
  psat_print_to(folder, sizeof folder, "%.*s.", (int)(name - path), path);
  psat_print_to(submission->chosen, PATH_MAX, "%s", psat_is_archive(name) ? "" : name);
  PSAT_TRY(psat_submission_add(submission, path, name));
  for (size_t i = 0; language && i < PSAT_MIN(submission->space.files.count, (size_t)MOST_IMPORTED);
       i++)
    PSAT_TRY(add_imports_of(submission, submission->space.files.list[i], folder, language));
  return PSAT_OK;
}

/* The user's own files among the words stay readable, and are found from the other folder. */
static psat_status write_command(psat_submission *self, const char *name, psat_words *readable) {
  const bool is_in_place = !self->handling->is_confined && !self->space.user &&
                           self->space.files.count == 1 && psat_ends_with(self->original, name);
  const char *const *const command = command_of(self->handling->given);
  char program[PATH_MAX];
  char path[PATH_MAX];
  struct stat details;
  psat_workspace_path(&self->space, name, program);
  if (is_in_place && !realpath(self->original, program))
    return psat_fail_errno(self->audit.session.error, self->original, "open");
  psat_placeholder placeholders[] = {{"{program}", program, false}, {NULL, NULL, false}};
  for (const char *const *word = command; word && *word; word++) {
    const bool is_file = stat(*word, &details) == 0 && S_ISREG(details.st_mode) &&
                         (word > command || strchr(*word, '/')) && getcwd(path, sizeof path);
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
  PSAT_TRY(psat_words_finish(readable, self->audit.session.error));
  return psat_words_finish(&self->command, self->audit.session.error);
}

static psat_status open_command(psat_submission *self) {
  psat_words readable = {0};
  psat_status status = write_command(self, self->chosen, &readable);
  if (status == PSAT_OK && (self->handling->is_confined || self->space.user))
    status = psat_workspace_equip(&self->space, self->command.list[0], readable.list,
                                  self->audit.session.error);
  psat_words_free(&readable);
  PSAT_TRY(status);
  psat_command_set_arguments(&self->space.shell, self->command.list);
  return PSAT_OK;
}

/* Its files go where it lay. An archive within it stays shut. */
static psat_status unpack(psat_submission *self, size_t index) {
  psat_error *const error = self->audit.session.error;
  const char *const name = self->space.files.list[index];
  psat_scratch unpacked = {{0}};
  char path[PATH_MAX];
  char place[PATH_MAX];
  psat_workspace_path(&self->space, name, path);
  psat_print_to(place, sizeof place, "%.*s", (int)PSAT_MAX(psat_base_name(name) - name - 1, 0),
                name);
  PSAT_TRY(psat_scratch_open(&unpacked, error));
  const int claim = psat_claim_folder(unpacked.folder);
  psat_status status = psat_unpack(path, unpacked.folder, PSAT_MOST_COPIED_MEGABYTES, error);
  if (status == PSAT_OK)
    status = psat_workspace_copy(&self->space, unpacked.folder, place, error);
  psat_scratch_close(&unpacked);
  (void)close(claim);
  return status;
}

static psat_status choose_file(psat_submission *self) {
  const psat_words *const files = &self->space.files;
  psat_finding *const finding = &self->audit.finding;
  const size_t outer = files->count;
  for (size_t i = 0; i < outer; i++)
    if (psat_is_archive(files->list[i]))
      PSAT_TRY(unpack(self, i));
  const char *const name = psat_choose_file(&self->space, self->audit.session.request,
                                            command_of(self->handling->given), finding);
  psat_print_to(self->chosen, sizeof self->chosen, "%s", name ? name : "");
  for (size_t i = outer; i < files->count && finding->fault == PSAT_FAULT_EMPTY; i++)
    if (psat_is_archive(files->list[i]))
      psat_finding_set(finding, PSAT_FAULT_NO_CONTACT,
                       "%s is an archive within an archive, and was not opened", files->list[i]);
  return PSAT_OK;
}

static psat_status sanitize(psat_submission *self) {
  enum { SECONDS = 20 };
  psat_reply reply = {0};
  self->file.is_sanitized = true;
  psat_status status =
      psat_board_copy(&reply.puzzle, &self->audit.finding.reply.puzzle, self->audit.session.error);
  if (status == PSAT_OK)
    status = psat_ask(&self->audit.session, SECONDS, 64 << 20, &reply);
  const char *const errors = psat_text_string(&reply.errors);
  const char *found = strstr(errors, "runtime error: ");
  found = found ? found : strstr(errors, "AddressSanitizer: ");
  if (found) {
    found = strstr(found, ": ") + 2;
    const char *const address = strstr(found, " on ");
    psat_print_to(
        self->audit.sanitizer, sizeof self->audit.sanitizer, "%.*s",
        (int)PSAT_MIN(strcspn(found, "\n"), address ? (size_t)(address - found) : SIZE_MAX), found);
    psat_locate_crash(&self->file.source, errors, self->audit.crash_place,
                      sizeof self->audit.crash_place);
  }
  psat_reply_free(&reply);
  return status;
}

psat_status psat_submission_audit(psat_submission *submission) {
  psat_audit *const audit = &submission->audit;
  const psat_finding *const finding = &audit->finding;
  if (!*submission->chosen)
    PSAT_TRY(choose_file(submission));
  if (finding->fault)
    return PSAT_OK;
  const psat_language *const language =
      command_of(submission->handling->given) ? NULL : psat_language_of(submission->chosen);
  const psat_status status = language
                                 ? psat_source_file_open(&submission->file, &submission->space,
                                                         submission->chosen, audit->session.error)
                                 : open_command(submission);
  if (status == PSAT_BAD_INPUT) {
    psat_note_failed_build(&audit->session, audit->session.error->message);
    psat_audit_refuse(audit, PSAT_FAULT_NO_BUILD, audit->session.obstacle.message);
    return PSAT_OK;
  }
  PSAT_TRY(status);
  audit->session.subject = language ? &submission->file.subject : &submission->space.shell.subject;
  PSAT_TRY(psat_audit_run(audit));
  return language && language->sanitizers && finding->reply.puzzle.cells &&
                 (psat_is_failure(finding->fault) || finding->reply.end == PSAT_REPLY_SIGNALLED)
             ? sanitize(submission)
             : PSAT_OK;
}

void psat_submission_close(psat_submission *submission) {
  psat_audit_free(&submission->audit);
  psat_source_file_close(&submission->file);
  psat_words_free(&submission->command);
  psat_workspace_close(&submission->space);
}
