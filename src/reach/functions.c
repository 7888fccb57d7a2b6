#include "reach/functions.h"

#include "base/scan.h"

#include <string.h>

bool psat_read_functions(psat_functions *functions, const char *listing) {
  while (*listing) {
    psat_function function = {{0}};
    char *const fields[] = {function.name, function.parameters[0], function.parameters[1]};
    size_t count = 0;
    for (; count < PSAT_LENGTH(fields) && (!count || listing[-1] == '\t'); count++) {
      const size_t length = strcspn(listing, "\t\n");
      psat_print_to(fields[count], PSAT_LONGEST_NAMES, "%.*s", (int)length, listing);
      listing += length + (listing[length] != '\0');
    }
    if (count == PSAT_LENGTH(fields) && !PSAT_PUSH(*functions, function))
      return false;
  }
  return true;
}

/* The closing bracket of a definition whose name is at `name`; or 0. It counts the parameters. */
static size_t find_definition(const psat_code *code, size_t name, int *parameters) {
  size_t end = name + 2;
  if (psat_lexeme_at(code, name).type != PSAT_NAME ||
      !psat_lexeme_is(psat_lexeme_at(code, name + 1), "(") ||
      psat_lexeme_is(psat_lexeme_at(code, name), "main|if|for|while|switch|catch"))
    return 0;
  for (*parameters = 1;
       end < code->lexemes.count && !psat_lexeme_is(psat_lexeme_at(code, end), "(|)"); end++)
    *parameters += psat_lexeme_is(psat_lexeme_at(code, end), ",");
  return end > name + 3 && psat_lexeme_is(psat_lexeme_at(code, end + 1), "{") ? end : 0;
}

static const char *result_of(const psat_code *code, size_t name, int parameters) {
  const psat_lexeme type = psat_lexeme_at(code, name - 1);
  if (parameters == 3 && psat_lexeme_is(type, "*") &&
      psat_lexeme_is(psat_lexeme_at(code, name - 3), "*"))
    return "BOARDS";
  if (parameters > 1 || psat_lexeme_is(type, "*|:|;|{|}"))
    return NULL;
  return psat_lexeme_is(type, "void")         ? "NOTHING"
         : psat_lexeme_is(type, "bool|_Bool") ? "TRUTH"
                                              : "VALUE";
}

bool psat_find_functions(psat_functions *functions, const psat_code *code) {
  psat_lexeme owner = {PSAT_NAME, ""};
  for (size_t i = 0; i < code->lexemes.count; i++) {
    const psat_lexeme name = code->lexemes.items[i];
    int parameters = 0;
    if (!name.depth && psat_lexeme_is(name, "class|struct|}"))
      owner = *name.start == '}' ? (psat_lexeme){PSAT_NAME, ""} : psat_lexeme_at(code, i + 1);
    const size_t end = name.depth <= (owner.length > 0) ? find_definition(code, i, &parameters) : 0;
    const char *const result = end ? result_of(code, i, parameters) : NULL;
    if (!result)
      continue;
    const psat_lexeme parameter = psat_lexeme_at(code, parameters > 1 ? i + 3 : end - 1);
    psat_function function = {{0}};
    psat_print_to(function.name, sizeof function.name, "%.*s%s%.*s",
                  name.depth ? (int)owner.length : 0, owner.start, name.depth ? "::" : "",
                  (int)name.length, name.start);
    psat_print_to(function.parameters[1], PSAT_LONGEST_NAMES, "%.*s", (int)parameter.length,
                  parameter.start);
    psat_print_to(function.flags, sizeof function.flags, "-DFUNCTION=%s -DRETURNS_%s",
                  function.name, result);
    if (parameter.type == PSAT_NAME && !PSAT_PUSH(*functions, function))
      return false;
  }
  return true;
}

static bool mentions(const char *name, const char *const *words) {
  while (*words && !psat_find_part(name, *words))
    words++;
  return *words != NULL;
}

/* A recursion is started with 0 or 1, so its parameter is no size. */
static bool is_started_at_first_row(const psat_code *code, const char *name) {
  for (size_t i = 0; (i = psat_code_find(code, i, name)) < code->lexemes.count; i++)
    if (psat_lexeme_is(psat_lexeme_at(code, i + 2), "0|1") &&
        psat_lexeme_is(psat_lexeme_at(code, i + 3), ")"))
      return true;
  return false;
}

static const char *own_name(const psat_function *function) {
  const char *name = function->name + strlen(function->name);
  while (name > function->name && !psat_is_one_of(name[-1], ".:"))
    name--;
  return name;
}

static bool is_method_of(const psat_function *function, const char *owner) {
  return strncmp(function->name, owner, strlen(owner)) == 0 &&
         psat_is_one_of(function->name[strlen(owner)], ".:");
}

static int by_rank(const void *first, const void *second) {
  return ((const psat_function *)second)->rank - ((const psat_function *)first)->rank;
}

void psat_rank_functions(psat_functions *functions, const psat_code *code, const psat_kind *kind,
                         const char *wanted) {
  static const char *const solving[] = {"solv",  "soln",      "solution", "total",
                                        "count", "backtrack", NULL};
  static const char *const helping[] = {
      "safe", "valid", "check", "conflict", "attack", "print", "show", "display", "draw", "random",
      "init", "creat", "make",  "generat",  "empty",  "util",  "help", "test",    NULL};
  enum { PLACES = 1000 };
  size_t kept = 0;
  for (size_t i = 0; i < functions->count; i++) {
    psat_function *const each = &functions->items[i];
    const char *const name = own_name(each);
    const bool helps = mentions(name, helping) || is_started_at_first_row(code, name);
    int parameters = *each->parameters[1] != '\0';
    for (const char *at = each->parameters[1]; *at; at++)
      parameters += *at == ',';
    const bool is_named = wanted && (strcmp(wanted, name) == 0 || strcmp(wanted, each->name) == 0);
    each->seems_solver =
        is_named || (!helps && (mentions(name, solving) || mentions(name, kind->title_words)));
    /* Wrappers have fewer parameters than what they wrap, and come after it. */
    each->rank = PLACES * (8 * each->seems_solver - 4 * helps - abs(2 * parameters - 1) / 2) +
                 (int)(i % PLACES);
    if (!wanted || is_named || is_method_of(each, wanted))
      functions->items[kept++] = *each;
  }
  functions->count = kept;
  if (kept)
    qsort(functions->items, kept, sizeof *functions->items, by_rank);
}
