/* Which file of a submission holds the solver. No file is run to find out. */
#include "linux/sources/sources.h"

#include <string.h>
#include <unistd.h>

/* What speaks for a file, the weightiest first. */
enum {
  HAS_CODE,
  HAS_MARK,
  IS_NO_TEST,
  DEFINES_ENTRY,
  IS_NOT_IMPORTED,
  SHALLOWNESS,
  NAMES_KIND,
  NAMES_SOLVER,
  MENTIONS_KIND,
  MERITS
};

/* Whether it names the file, as a whole word. In a string, that must be the last part of a path. */
static bool spells(psat_lexeme lexeme, const char *stem, size_t length) {
  if (lexeme.type != PSAT_STRING)
    return lexeme.length == length && memcmp(lexeme.start, stem, length) == 0;
  const char *const found = memmem(lexeme.start, lexeme.length, stem, length);
  return found && found > lexeme.start && psat_is_one_of(found[-1], "\"'/") &&
         psat_is_one_of(found[length], "./\"'");
}

bool psat_imports(const psat_code *code, const char *name) {
  const size_t length = strcspn(name, ".");
  const bool is_class = psat_ends_with(name, ".java");
  bool is_imported = false;
  for (size_t at = 0, keyword = SIZE_MAX; at < code->lexemes.count; at++) {
    const psat_lexeme lexeme = code->lexemes.items[at];
    keyword = psat_code_is(code, at, "import|from|require|include") ? at : keyword;
    if (!spells(lexeme, name, length))
      continue;
    if (psat_code_is(code, at - 1, "class") && is_class)
      return false;
    /* A source may be named in full as a string, and a Java package where it is used. */
    is_imported |= lexeme.type == PSAT_STRING
                       ? name[length] && lexeme.length == strlen(name) + 2 &&
                             strncmp(lexeme.start + 1, name, strlen(name)) == 0
                       : psat_code_is(code, at - 1, "new") && psat_code_is(code, at + 1, ".");
    const char *const start = keyword < at ? code->lexemes.items[keyword].start : NULL;
    is_imported |= is_class ? lexeme.type == PSAT_NAME && psat_code_has(code, "class")
                            : start && !memchr(start, '\n', (size_t)(lexeme.start - start)) &&
                                  !psat_code_is(code, at - 1, "<|as");
  }
  return is_imported;
}

static bool mentions_kind(const char *text, const psat_kind *kind) {
  for (const char *const *word = kind->title_words; *word; word++)
    if (psat_find_part(text, *word))
      return true;
  return psat_find_part(text, kind->name) != NULL;
}

/* A compiled program needs its main. A script needs the function that will be called, if we know
 * it. */
static bool defines_entry(const psat_code *code, const psat_language *language,
                          const psat_request *request) {
  const char *name = request->function                          ? request->function
                     : request->is_contract && !language->build ? "solve"
                                                                : NULL;
  if (!name)
    return !language->build || psat_find_main(code) < code->lexemes.count;
  name = strrchr(name, '.') ? strrchr(name, '.') + 1 : name;
  for (size_t at = 0; (at = psat_code_find(code, at, name)) < code->lexemes.count; at++)
    if (language->build || psat_code_is(code, at - 1, "def|class|function|const|let|var"))
      return true;
  return false;
}

static void rate(int merits[MERITS], const psat_workspace *space, const psat_code *codes,
                 size_t index, const psat_request *request, bool takes_any) {
  const char *const name = space->files.list[index];
  const psat_language *const language = psat_language_of(name);
  const psat_code *const code = &codes[index];
  char path[PATH_MAX];
  psat_workspace_path(space, name, path);
  merits[HAS_CODE] = code->lexemes.count                    ? 2
                     : access(path, X_OK) == 0 && !language ? 1
                                                            : takes_any && space->files.count == 1;
  merits[HAS_MARK] =
      psat_contract_mark(code) && !strstr(psat_text_string(&code->text), "Your code goes here") ? 1
                                                                                                : 0;
  merits[IS_NO_TEST] = !psat_find_any(name, "test*") && !psat_find_part(name, "test.") &&
                       strcmp(psat_base_name(name), "__init__.py") != 0;
  merits[DEFINES_ENTRY] = language && defines_entry(code, language, request);
  merits[IS_NOT_IMPORTED] = true;
  for (size_t other = 0; other < space->files.count; other++)
    if (other != index && !psat_find_part(space->files.list[other], "test") &&
        !psat_find_part(space->files.list[other], "__init__"))
      merits[IS_NOT_IMPORTED] &= !psat_imports(&codes[other], psat_base_name(name));
  merits[SHALLOWNESS] = 0;
  for (const char *at = name; *at; at++)
    merits[SHALLOWNESS] -= *at == '/';
  merits[NAMES_KIND] = mentions_kind(name, request->kind);
  merits[NAMES_SOLVER] =
      psat_find_part(psat_base_name(name), "main") || psat_find_part(psat_base_name(name), "sol");
  merits[MENTIONS_KIND] = mentions_kind(psat_text_string(&code->text), request->kind);
}

const char *psat_choose_file(const psat_workspace *space, const psat_request *request,
                             bool takes_any, psat_finding *obstacle) {
  const psat_words *const files = &space->files;
  psat_code *const codes = PSAT_NEW(psat_code, files->count);
  int best[MERITS] = {1, -1};
  const char *chosen[2] = {NULL, NULL};
  for (size_t i = 0; codes && i < files->count; i++)
    codes[i] = psat_code_in(space, files->list[i]);
  for (size_t i = 0; codes && i < files->count; i++) {
    int merits[MERITS];
    int place = 0;
    rate(merits, space, codes, i, request, takes_any);
    while (place < MERITS && merits[place] == best[place])
      place++;
    if (place == MERITS) {
      chosen[1] = files->list[i];
    } else if (merits[place] > best[place]) {
      memcpy(best, merits, sizeof best);
      chosen[0] = files->list[i];
      chosen[1] = NULL;
    }
  }
  for (size_t i = 0; codes && i < files->count; i++)
    psat_code_free(&codes[i]);
  free(codes);
  if (chosen[1])
    psat_finding_set(
        obstacle, PSAT_FAULT_NO_CONTACT,
        "more than one file could be the solver, such as %s and %s; audit the one that is meant",
        chosen[0], chosen[1]);
  else if (!chosen[0])
    psat_finding_set(
        obstacle, PSAT_FAULT_EMPTY,
        files->count
            ? "it has no source in Python, C, C++, Java or JavaScript, no notebook and no program"
            : "nothing was handed in");
  return chosen[1] ? NULL : chosen[0];
}
