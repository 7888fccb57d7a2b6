/* Readying a source for its tools. */
#include "linux/sources/sources.h"

#include "base/io/output.h"
#include "linux_files.h"

#include <string.h>
#include <unistd.h>

/* The program may have put a link in the file's place. */
psat_status psat_source_file_save(psat_source_file *file, const char *text, psat_error *error) {
  char path[PATH_MAX];
  psat_workspace_path(file->space, file->path, path);
  (void)unlink(path);
  file->saved = psat_hash_string(0, text);
  return psat_scratch_write(path, text, error);
}

static psat_status load(psat_source_file *file, psat_error *error) {
  char path[PATH_MAX];
  psat_workspace_path(file->space, file->path, path);
  PSAT_TRY(psat_code_load(&file->source.code, psat_file_source(path, NULL),
                          file->source.language->comment, error));
  file->saved = psat_hash_string(0, psat_text_string(&file->source.code.text));
  return PSAT_OK;
}

psat_code psat_code_in(const psat_workspace *space, const char *name) {
  const psat_language *const language = psat_language_of(name);
  psat_code code = {0};
  char path[PATH_MAX];
  psat_workspace_path(space, name, path);
  if (language && psat_code_load(&code, psat_file_source(path, NULL), language->comment,
                                 &(psat_error){0}) != PSAT_OK)
    psat_code_free(&code);
  return code;
}

static psat_status convert_notebook(psat_source_file *file, psat_error *error) {
  char script[PSAT_SCRATCH_PATH];
  psat_print_to(file->path, sizeof file->path, "./%s.py", file->source.name);
  PSAT_TRY(psat_workspace_provide(file->space, "notebook.py", notebook_py, script, error));
  psat_process process = {(const char *const[]){file->source.language->tool, script,
                                                file->source.name, file->path, NULL}};
  psat_status status = psat_workspace_run(file->space, &process, error);
  if (status == PSAT_OK && (process.ending || process.code))
    status = psat_fail(error, PSAT_BAD_INPUT, "%s", psat_text_string(&process.errors));
  psat_text_add(&file->source.remark, psat_text_string(&process.output));
  psat_process_free(&process);
  return status;
}

/* A module of a package is imported from the folder that holds the package. */
static void find_package(psat_source_file *file) {
  char *const folder = file->space->import_folder;
  char path[PATH_MAX];
  bool is_in_package = false;
  psat_print_to(folder, PATH_MAX, "%s", file->source.name);
  for (char *slash = NULL;; is_in_package = true) {
    slash = strrchr(folder, '/');
    *(slash ? slash : folder) = '\0';
    psat_print_to(path, sizeof path, "%s/%s/__init__.py", file->space->work.folder, folder);
    if (!slash || access(path, F_OK) != 0)
      break;
  }
  if (!is_in_package || !psat_ends_with(file->source.name, ".py"))
    return;
  const char *const module = file->source.name + strlen(folder) + (*folder != '\0');
  psat_print_to(file->main_name, sizeof file->main_name, "%.*s",
                (int)(strlen(module) - strlen(".py")), module);
  for (char *slash = file->main_name; (slash = strchr(slash, '/'));)
    *slash = '.';
}

static void name_main_class(psat_source_file *file) {
  const psat_code *const code = &file->source.code;
  psat_text name = {0};
  for (size_t i = 1; psat_code_is(code, 0, "package") && i < psat_code_find(code, 0, ";"); i++)
    psat_text_append(&name, code->lexemes.items[i].start, code->lexemes.items[i].length);
  size_t owner = psat_find_main(code);
  while (owner &&
         !(psat_lexeme_at(code, owner).depth == 0 && psat_code_is(code, owner - 1, "class")))
    owner--;
  psat_print_to(file->main_name, sizeof file->main_name, "%s%s%.*s", psat_text_string(&name),
                name.count ? "." : "", (int)psat_lexeme_at(code, owner).length,
                psat_lexeme_at(code, owner).start);
  psat_text_free(&name);
}

/* Java wants a file named after its public class, but upload sites rename files. Coding sites
 * provide java.util. */
static psat_status suit_java(psat_source_file *file, psat_error *error) {
  const psat_code *const code = &file->source.code;
  const char *const text = psat_text_string(&code->text);
  char old[PATH_MAX];
  psat_text changed = {0};
  size_t first = 0;
  while ((first = psat_code_find(code, first, "public")) < code->lexemes.count &&
         psat_lexeme_at(code, first).depth)
    first++;
  const psat_lexeme name =
      psat_lexeme_at(code, psat_code_find(code, first, "class|interface|enum|record") + 1);
  psat_workspace_path(file->space, file->path, old);
  (void)unlink(old);
  const size_t folder = (size_t)(psat_base_name(file->path) - file->path);
  if (name.type == PSAT_NAME)
    psat_print_to(file->path + folder, sizeof file->path - folder, "%.*s.java", (int)name.length,
                  name.start);
  psat_text_add(&changed, psat_code_has(code, "import|package") ? "" : "import java.util.*; ");
  psat_text_add(&changed, text + (strncmp(text, PSAT_UTF8_MARK, 3) == 0 ? 3 : 0));
  const psat_status status =
      changed.failed ? psat_no_memory(error) : psat_source_file_save(file, changed.items, error);
  psat_text_free(&changed);
  PSAT_TRY(status);
  PSAT_TRY(load(file, error));
  name_main_class(file);
  return PSAT_OK;
}

psat_status psat_source_file_open(psat_source_file *file, psat_workspace *space, const char *name,
                                  psat_error *error) {
  const psat_language *const language = psat_language_of(name);
  char driver[PSAT_SCRATCH_PATH];
  file->subject =
      (psat_subject){psat_source_file_ask, space->shell.puzzle_path, .source = &file->source};
  file->source = (psat_solver_source){name, file->path, space->files.list, language};
  file->space = space;
  psat_print_to(file->path, sizeof file->path, "./%s", name);
  find_package(file);
  PSAT_TRY(psat_workspace_equip(space, language->tool, (const char *const[]){NULL}, error));
  if (psat_ends_with(name, ".ipynb"))
    PSAT_TRY(convert_notebook(file, error));
  PSAT_TRY(load(file, error));
  if (strstr(language->run, "{main}"))
    PSAT_TRY(suit_java(file, error));
  return psat_workspace_provide(space, language->driver_name, language->driver, driver, error);
}

void psat_source_file_close(psat_source_file *file) {
  psat_code_free(&file->source.code);
  psat_text_free(&file->source.remark);
  psat_text_free(&file->log);
  psat_process_free(&file->driver);
  psat_words_free(&file->command);
  free(file->built.slots);
}
