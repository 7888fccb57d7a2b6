#include "sources/source_file.h"

#include "base/random.h"
#include "base/scan.h"
#include "io/input.h"
#include "io/output.h"
#include "sources/notebook.h"

#include <inttypes.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static psat_status save(const psat_source_file *file, const psat_text *text) {
  char path[PATH_MAX];
  psat_workspace_path(file->space, file->path, path);
  PSAT_TRY(psat_text_status(text, file->script.error));
  return psat_scratch_write(path, psat_text_string(text), file->script.error);
}

static psat_status load(psat_source_file *file) {
  char path[PATH_MAX];
  psat_workspace_path(file->space, file->path, path);
  return psat_code_load(&file->script.code, psat_file_source(path, NULL),
                        file->script.language->comment, file->script.error);
}

static psat_status convert_notebook(psat_source_file *file) {
  char path[PATH_MAX];
  psat_text python = {0};
  psat_workspace_path(file->space, file->script.name, path);
  psat_print_to(file->path, sizeof file->path, "./%s.py", file->script.name);
  psat_status status = psat_notebook_to_python(&python, path, file->script.error);
  if (status == PSAT_OK)
    status = save(file, &python);
  psat_text_free(&python);
  return status;
}

static void name_main_class(psat_source_file *file) {
  const psat_code *const code = &file->script.code;
  psat_text name = {0};
  for (size_t i = 1;
       psat_lexeme_is(psat_lexeme_at(code, 0), "package") && i < psat_code_find(code, 0, ";"); i++)
    psat_text_append(&name, code->lexemes.items[i].start, code->lexemes.items[i].length);
  size_t owner = psat_code_find(code, 0, "main");
  while (owner && !(psat_lexeme_at(code, owner).depth == 0 &&
                    psat_lexeme_is(psat_lexeme_at(code, owner - 1), "class")))
    owner--;
  psat_print_to(file->main_class, sizeof file->main_class, "%s%s%.*s", psat_text_string(&name),
                name.count ? "." : "", (int)psat_lexeme_at(code, owner).length,
                psat_lexeme_at(code, owner).start);
  psat_text_free(&name);
}

/* Java wants a file named after its public class, but upload sites rename files. Coding sites
 * provide java.util. */
static psat_status suit_java(psat_source_file *file) {
  const psat_code *const code = &file->script.code;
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
  const psat_status status = save(file, &changed);
  psat_text_free(&changed);
  PSAT_TRY(status);
  PSAT_TRY(load(file));
  name_main_class(file);
  return PSAT_OK;
}

static bool defines_main(const psat_code *code) {
  for (size_t i = 0; (i = psat_code_find(code, i, "main")) < code->lexemes.count; i++)
    if (psat_lexeme_is(psat_lexeme_at(code, i + 1), "("))
      return true;
  return false;
}

psat_status psat_source_file_open(psat_source_file *file) {
  const psat_language *const language = file->script.language = psat_language_of(file->script.name);
  char path[PSAT_SCRATCH_PATH];
  psat_text driver = {0};
  psat_print_to(file->path, sizeof file->path, "./%s", file->script.name);
  file->script.built_name = file->path;
  PSAT_TRY(psat_workspace_equip(file->space, language->tool, (const char *const[]){NULL},
                                file->script.error));
  psat_scratch_path(&file->space->shell.scratch, "puzzle.txt", file->puzzle_path);
  file->script.puzzle_path = file->puzzle_path;
  file->script.files = file->space->files.list;
  file->script.is_typed_to = file->space->shell.typed != NULL;
  if (psat_ends_with(file->script.name, ".ipynb"))
    PSAT_TRY(convert_notebook(file));
  PSAT_TRY(load(file));
  if (strstr(language->run, "{main}"))
    PSAT_TRY(suit_java(file));
  file->script.has_main = !language->build || defines_main(&file->script.code);
  psat_scratch_path(&file->space->shell.scratch, language->driver_name, path);
  psat_text_append(&driver, (const char *)language->driver, language->driver_size);
  const psat_status status = driver.failed
                                 ? psat_no_memory(file->script.error)
                                 : psat_scratch_write(path, driver.items, file->script.error);
  psat_text_free(&driver);
  return status;
}

void psat_source_file_close(psat_source_file *file) {
  psat_code_free(&file->script.code);
  psat_text_free(&file->script.log);
  psat_process_free(&file->driver);
  psat_words_free(&file->command);
  free(file->built.slots);
}

void psat_request_path(const psat_source_file *file, char path[PSAT_SCRATCH_PATH]) {
  psat_scratch_path(&file->space->shell.scratch, "request.json", path);
}

/* The other sources of its language, but for those that are programs of their own. */
static psat_status add_others(const psat_source_file *file, psat_words *words) {
  const psat_words *const files = &file->space->files;
  psat_code code = {0};
  psat_status status = PSAT_OK;
  for (size_t i = 0; i < files->count && status == PSAT_OK; i++) {
    char path[PATH_MAX];
    psat_workspace_path(file->space, files->list[i], path);
    if (psat_language_of(path) != file->script.language ||
        strcmp(files->list[i], file->script.name) == 0 || access(path, F_OK) != 0)
      continue;
    status = psat_code_load(&code, psat_file_source(path, NULL), file->script.language->comment,
                            file->script.error);
    if (status == PSAT_OK && !defines_main(&code) && !psat_code_has(&code, "junit")) {
      psat_text_add(&words->text, "./");
      psat_words_add(words, files->list[i], NULL);
    }
  }
  psat_code_free(&code);
  return status;
}

static psat_status list_build(const psat_source_file *file, psat_build build, bool with_others,
                              psat_placeholder *places, psat_words *words) {
  const psat_language *const language = file->script.language;
  const char *const parts[] = {build.is_driver ? language->build_driver : language->build,
                               build.flags, file->is_sanitized ? language->sanitizers : NULL,
                               build.is_driver && language->sanitizers &&
                                       !psat_code_has(&file->script.code, "using")
                                   ? "-DIS_BARE"
                                   : NULL};
  for (size_t i = 0; i < PSAT_LENGTH(parts); i++)
    if (parts[i])
      PSAT_TRY(psat_words_split(words, parts[i], places, file->script.error));
  if (with_others)
    PSAT_TRY(add_others(file, words));
  if (language->libraries)
    psat_words_add(words, language->libraries, NULL);
  return psat_words_finish(words, file->script.error);
}

/* Alone first, since a folder may hold other exercises that do not build. */
static psat_status compile(psat_source_file *file, psat_build build, psat_placeholder *places,
                           bool *is_built) {
  psat_status status = PSAT_OK;
  size_t alone = 0;
  *is_built = false;
  for (int with_others = 0; with_others < 2 && status == PSAT_OK && !*is_built; with_others++) {
    psat_words words = {0};
    status = list_build(file, build, with_others, places, &words);
    psat_process process = {words.list};
    if (status == PSAT_OK && words.count != alone) {
      status = psat_workspace_run(file->space, &process, file->script.error);
      *is_built = process.ending == PSAT_EXITED && !process.code;
    }
    if (!*is_built && !with_others) {
      psat_text_clear(&file->script.log);
      psat_text_add(&file->script.log,
                    process.errors.count ? process.errors.items : "the build did not end");
    }
    alone = words.count;
    psat_process_free(&process);
    psat_words_free(&words);
  }
  return status;
}

psat_status psat_source_file_build(psat_source_file *file, psat_build build, psat_words *command) {
  const psat_language *const language = file->script.language;
  const psat_text *const text = build.text ? build.text : &file->script.code.text;
  char out[32];
  char made[PATH_MAX];
  char driver[PSAT_SCRATCH_PATH];
  char request[PSAT_SCRATCH_PATH];
  char cue[16];
  const uint64_t key = psat_hash_string(
      psat_hash_string(2U * build.is_driver + file->is_sanitized, psat_text_string(text)),
      build.flags ? build.flags : "");
  psat_print_to(out, sizeof out, "./built-%016" PRIx64, key);
  psat_print_to(cue, sizeof cue, "%d", PSAT_CUE);
  psat_workspace_path(file->space, out, made);
  psat_scratch_path(&file->space->shell.scratch, language->driver_name, driver);
  psat_request_path(file, request);
  psat_placeholder places[] = {{"{source}", file->path},
                               {"{out}", out},
                               {"{main}", file->main_class},
                               {"{driver}", driver},
                               {"{request}", request},
                               {"{cue}", cue},
                               {NULL}};
  bool is_built = !language->build || psat_hash_set_has(&file->built, key);
  psat_words_free(command);
  PSAT_TRY(save(file, text));
  if (!is_built)
    PSAT_TRY(compile(file, build, places, &is_built));
  if (!is_built)
    return PSAT_OK;
  PSAT_TRY(psat_hash_set_add(&file->built, key, file->script.error));
  (void)chmod(made, S_IRWXU); /* A confined linker cannot. */
  PSAT_TRY(psat_words_split(command, build.is_driver ? language->run_driver : language->run, places,
                            file->script.error));
  return psat_words_finish(command, file->script.error);
}
