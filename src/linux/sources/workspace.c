#include "linux/sources/sources.h"

#include "base/io/output.h"
#include "base/scan.h"
#include "linux/os/files.h"
#include "linux/os/process.h"
#include "linux_files.h"

#include <dirent.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MOST_DEPTH = 16, BUILD_SECONDS = 60, BUILD_OUTPUT_BYTES = 16 << 20 };

bool psat_is_clutter(const char *name) {
  const char *at = name;
  return *name == '.' ||
         (psat_scan_any(
              &at, "__macosx|__pycache__|node_modules|venv|site-packages|thumbs.db|desktop.ini") &&
          !*at);
}

void psat_workspace_path(const psat_workspace *space, const char *name, char path[PATH_MAX]) {
  psat_print_to(path, PATH_MAX, "%s/%s", space->work.folder, name);
}

psat_status psat_workspace_open(psat_workspace *space, psat_error *error) {
  static const char *const nothing[] = {NULL};
  PSAT_TRY(psat_command_open(&space->shell, nothing, space->deadline, error));
  space->claims[0] = psat_claim_folder(space->shell.scratch.folder);
  PSAT_TRY(psat_scratch_open(&space->work, error));
  space->claims[1] = psat_claim_folder(space->work.folder);
  space->shell.place.folder = space->work.folder;
  space->shell.place.user = space->user;
  if (space->user && (chmod(space->shell.scratch.folder, 0755) != 0 ||
                      chown(space->work.folder, space->user, space->user) != 0))
    return psat_fail_errno(error, space->work.folder, "give another user");
  return PSAT_OK;
}

psat_status psat_workspace_provide(const psat_workspace *space, const char *name, const char *text,
                                   char path[PSAT_SCRATCH_PATH], psat_error *error) {
  psat_scratch_path(&space->shell.scratch, name, path);
  return psat_scratch_write(path, text, error);
}

static psat_status copy_file(psat_workspace *space, const char *path, const char *name,
                             const struct stat *details, psat_error *error) {
  char target[PATH_MAX];
  char bytes[1 << 14];
  ssize_t got = 0;
  space->bytes += (uint64_t)details->st_size;
  if (space->bytes > (uint64_t)PSAT_MOST_COPIED_MEGABYTES << 20 ||
      space->files.count >= PSAT_MOST_COPIED_FILES)
    return psat_fail(error, PSAT_BAD_INPUT, "it is past the limit of %d MiB or %d files",
                     PSAT_MOST_COPIED_MEGABYTES, PSAT_MOST_COPIED_FILES);
  psat_workspace_path(space, name, target);
  const int from = open(path, O_RDONLY | O_CLOEXEC);
  const int to = from < 0 ? -1
                          : open(target, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC,
                                 details->st_mode & S_IXUSR ? 0700 : 0600);
  while (to >= 0 && (got = read(from, bytes, sizeof bytes)) > 0 &&
         psat_write_fully(to, bytes, (size_t)got))
    continue;
  const psat_status status = to < 0 || got ? psat_fail_errno(error, path, "copy") : PSAT_OK;
  if (space->user)
    (void)!fchown(to, space->user, space->user);
  (void)close(from);
  (void)close(to);
  psat_words_add(&space->files, name, NULL);
  return status;
}

static psat_status copy(psat_workspace *space, const char *path, const char *name, int depth,
                        psat_error *error) {
  struct stat details;
  struct dirent **entries = NULL;
  char inner[2][PATH_MAX];
  if ((depth ? lstat : stat)(path, &details) != 0)
    return psat_fail_errno(error, path, "open");
  if (S_ISREG(details.st_mode))
    return copy_file(space, path, name, &details, error);
  if (!S_ISDIR(details.st_mode) || depth == MOST_DEPTH)
    return PSAT_OK;
  psat_workspace_path(space, name, inner[0]);
  PSAT_TRY(psat_make_folder(inner[0], error));
  if (space->user)
    (void)!chown(inner[0], space->user, space->user);
  const int count = scandir(path, &entries, NULL, alphasort);
  psat_status status = count < 0 ? psat_fail_errno(error, path, "read") : PSAT_OK;
  for (int i = 0; i < count; i++) {
    psat_print_to(inner[0], PATH_MAX, "%s/%s", path, entries[i]->d_name);
    psat_print_to(inner[1], PATH_MAX, "%s%s%s", name, *name ? "/" : "", entries[i]->d_name);
    if (status == PSAT_OK && !psat_is_clutter(entries[i]->d_name))
      status = copy(space, inner[0], inner[1], depth + 1, error);
    free(entries[i]);
  }
  free(entries);
  return status;
}

psat_status psat_workspace_copy(psat_workspace *space, const char *path, const char *name,
                                psat_error *error) {
  PSAT_TRY(copy(space, path, name, 0, error));
  return psat_words_finish(&space->files, error);
}

static void cut_last_part(char *path) {
  char *const slash = strrchr(path, '/');
  *(slash ? slash : path) = '\0';
}

/* The parts that an installation has. Its own folder may be a home folder, with much else in it. */
static void add_installation(psat_words *readable, const char *prefix) {
  static const char *const parts[] = {"bin",     "lib",  "lib64",   "libexec",
                                      "include", "conf", "release", "pyvenv.cfg"};
  for (size_t i = 0; i < PSAT_LENGTH(parts); i++) {
    psat_text_printf(&readable->text, "%s/", prefix);
    psat_words_add(readable, parts[i], NULL);
  }
}

static void add_program(psat_words *readable, const char *program) {
  char path[PATH_MAX];
  if (!realpath(program, path))
    return;
  psat_words_add(readable, path, NULL);
  cut_last_part(path);
  if (psat_ends_with(path, "/bin")) {
    cut_last_part(path);
    add_installation(readable, path);
  }
}

/* Asks the tool itself, since what is on PATH may be a version manager's stand-in. */
static psat_status ask_where(const psat_workspace *space, const char *command,
                             char program[PATH_MAX], psat_words *readable, char user_base[PATH_MAX],
                             psat_error *error) {
  psat_words words = {0};
  psat_status status = psat_words_split(&words, command, NULL, error);
  if (status == PSAT_OK)
    status = psat_words_finish(&words, error);
  psat_process process = {words.list, NULL, space->shell.scratch.folder, space->deadline,
                          PATH_MAX * 8UL};
  if (status == PSAT_OK)
    status = psat_process_run(&process, error);
  char *rest = NULL;
  for (char *line = process.output.count ? strtok_r(process.output.items, "\n", &rest) : NULL; line;
       line = strtok_r(NULL, "\n", &rest)) {
    psat_print_to(line == process.output.items ? program : user_base, PATH_MAX, "%s", line);
    if (line != process.output.items)
      add_installation(readable, line);
  }
  psat_process_free(&process);
  psat_words_free(&words);
  return status;
}

static psat_status set_environment(psat_workspace *space, char *program, const char *user_base,
                                   psat_error *error) {
  static const char *const settings[] = {
      "LANG=C.UTF-8",           "TERM=dumb",
      "MPLBACKEND=Agg",         "OMP_NUM_THREADS=2",
      "OPENBLAS_NUM_THREADS=1", "PYTHONDONTWRITEBYTECODE=1",
      "PYTHONHASHSEED=0",       "ASAN_OPTIONS=detect_leaks=0:print_legend=0"};
  psat_words *const words = &space->environment;
  cut_last_part(program);
  psat_placeholder places[] = {{"{tools}", program},
                               {"{work}", space->work.folder},
                               {"{base}", user_base},
                               {"{provided}", space->shell.scratch.folder},
                               {"{imports}", space->import_folder},
                               {NULL}};
  psat_words_free(words);
  for (size_t i = 0; i < PSAT_LENGTH(settings); i++)
    psat_words_add(words, settings[i], NULL);
  psat_words_add(words, "PATH={tools}:/usr/local/bin:/usr/bin:/bin", places);
  psat_words_add(words, "HOME={work}", places);
  psat_words_add(words, "TMPDIR={work}", places);
  psat_words_add(words, "PYTHONUSERBASE={base}", places);
  psat_words_add(words, "PYTHONPATH={work}/{imports}:{provided}", places);
  PSAT_TRY(psat_words_finish(words, error));
  space->shell.place.environment = words->list;
  return PSAT_OK;
}

static void drop_rules(psat_workspace *space) {
  if (space->shell.place.rules)
    (void)close(space->shell.place.rules);
  space->shell.place.rules = 0;
}

static psat_status equip(psat_workspace *space, const char *tool, psat_words *readable,
                         psat_error *error) {
  const psat_language *language = psat_languages;
  char program[PATH_MAX];
  char user_base[PATH_MAX] = "";
  while (language->name && strcmp(language->tool, tool) != 0)
    language++;
  if (!psat_locate_program(tool, program))
    return language->name ? psat_fail(error, PSAT_BAD_INPUT,
                                      "%s needs %s, which is not installed; on Debian or Ubuntu: "
                                      "sudo apt-get install %s",
                                      language->name, tool, language->package)
                          : psat_fail(error, PSAT_IO_ERROR,
                                      "%s: cannot start: there is no such program", tool);
  if (language->locate)
    PSAT_TRY(ask_where(space, language->locate, program, readable, user_base, error));
  add_program(readable, program);
  psat_words_add(readable, space->shell.scratch.folder, NULL);
  PSAT_TRY(psat_words_finish(readable, error));
  PSAT_TRY(set_environment(space, program, user_base, error));
  if (space->is_confined)
    PSAT_TRY(psat_workspace_provide(space, "sitecustomize.py", sitecustomize_py, program, error));
  drop_rules(space);
  return space->is_confined ? psat_confinement_make(
                                  &(psat_bounds){space->work.folder, readable->list, space->hidden},
                                  &space->shell.place.rules, error)
                            : PSAT_OK;
}

psat_status psat_workspace_equip(psat_workspace *space, const char *tool,
                                 const char *const *readable, psat_error *error) {
  psat_words all = {0};
  for (; *readable; readable++)
    psat_words_add(&all, *readable, NULL);
  const psat_status status = equip(space, tool, &all, error);
  psat_words_free(&all);
  return status;
}

psat_status psat_workspace_run(const psat_workspace *space, psat_process *process,
                               psat_error *error) {
  psat_deadline deadline;
  psat_command_prepare(
      &space->shell,
      &(psat_question){.cpu_seconds = BUILD_SECONDS, .output_bytes = BUILD_OUTPUT_BYTES}, process,
      &deadline);
  const psat_status status = psat_process_run(process, error);
  process->deadline = NULL;
  return status;
}

void psat_workspace_close(psat_workspace *space) {
  drop_rules(space);
  psat_command_close(&space->shell);
  psat_scratch_close(&space->work);
  for (size_t i = 0; i < PSAT_LENGTH(space->claims); i++)
    if (space->claims[i] > 0)
      (void)close(space->claims[i]);
  psat_words_free(&space->files);
  psat_words_free(&space->environment);
}
