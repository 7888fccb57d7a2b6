/* The functions of a source in C, C++, Java or JavaScript, and the names that each one uses. */
#include "audit/connect/source.h"

#include <string.h>

static json_t *name_at(const psat_code *code, size_t at) {
  const psat_lexeme lexeme = psat_lexeme_at(code, at);
  return json_stringn(lexeme.start, lexeme.length);
}

/* Where the brackets that open at `at` close. */
static size_t skip_group(const psat_code *code, size_t at) {
  for (int depth = 0; at < code->lexemes.count; at++) {
    depth += psat_code_is(code, at, "(|[|{") - psat_code_is(code, at, ")|]|}");
    if (depth <= 0)
      break;
  }
  return at;
}

/* Those that are needed; or else the first, such as the n of solve(n = 8). */
static json_t *parameters_in(const psat_code *code, size_t open) {
  const size_t close = psat_code_is(code, open, "(") ? skip_group(code, open) : open + 1;
  json_t *names = json_array();
  size_t name = 0;
  int angles = 0;
  for (size_t at = open + psat_code_is(code, open, "("); at <= close; at++) {
    angles += psat_code_is(code, at, "<") - psat_code_is(code, at, ">");
    const bool is_optional = at < close && psat_code_is(code, at, "=");
    if (at == close || is_optional || (!angles && psat_code_is(code, at, ","))) {
      if (name && !(is_optional && json_array_size(names)))
        names = psat_json_append(names, name_at(code, name));
      if (is_optional)
        break;
      name = 0;
    } else if (psat_lexeme_at(code, at).type == PSAT_NAME && !psat_code_is(code, at, "void")) {
      name = at;
    } else if (psat_code_is(code, at, "[|(|{")) {
      at = skip_group(code, at);
    }
  }
  return names;
}

/* Where the parameters start, if a function is defined by the name at `at`; or 0. Also gives its
 * body. */
static size_t find_definition(const psat_code *code, size_t at, size_t *body) {
  const bool is_value = psat_code_is(code, at + 1, "=");
  size_t open = at + 1 + is_value;
  if (psat_lexeme_at(code, at).type != PSAT_NAME ||
      psat_code_is(code, at, "if|for|while|switch|catch|function") ||
      psat_code_is(code, at - 1, "new|.|,"))
    return 0;
  open += is_value && psat_code_is(code, open, "async");
  const bool has_keyword = is_value && psat_code_is(code, open, "function");
  while (has_keyword && open < code->lexemes.count && !psat_code_is(code, open, "("))
    open++;
  *body = skip_group(code, open) + 1;
  if (is_value && !has_keyword)
    return psat_code_is(code, *body, "=") && psat_code_is(code, *body + 1, ">") ? (*body += 2, open)
                                                                                : 0;
  /* What may come between: const, throws, or the initialisers of a constructor. */
  if (psat_code_is(code, *body, "const|noexcept|override|throws|:"))
    *body = psat_code_find(code, *body, "{|;");
  return psat_code_is(code, open, "(") && psat_code_is(code, *body, "{") ? open : 0;
}

/* How driver.c takes its result; null if it cannot. */
static const char *result_of(const psat_code *code, size_t name, size_t parameters) {
  if (parameters == 3 && psat_code_is(code, name - 1, "*") && psat_code_is(code, name - 3, "*"))
    return "BOARDS";
  if (parameters != 1 || psat_code_is(code, name - 1, "*|:|;|{|}"))
    return NULL;
  return psat_code_is(code, name - 1, "void")         ? "NOTHING"
         : psat_code_is(code, name - 1, "bool|_Bool") ? "TRUTH"
                                                      : "VALUE";
}

/* The function at `at`, which it passes. Null if there is none, or memory ran out. */
static json_t *take_function(const psat_code *code, size_t *at, size_t owner, bool is_native) {
  const size_t name = *at;
  size_t body = 0;
  const size_t open = find_definition(code, name, &body);
  if (!open)
    return NULL;
  json_t *const parameters = parameters_in(code, open);
  json_t *uses = json_array();
  size_t end = body;
  while (end < code->lexemes.count &&
         !psat_code_is(code, end, psat_code_is(code, body, "{") ? "{" : ";|const|let|function"))
    end = skip_group(code, end) + 1;
  for (*at = psat_code_is(code, body, "{") ? skip_group(code, body) : end - 1; body <= *at; body++)
    if (psat_lexeme_at(code, body).type == PSAT_NAME)
      uses = psat_json_append(uses, name_at(code, body));
  bool is_static = false;
  for (size_t before = name - 1; before < name && !psat_code_is(code, before, ";|{|}"); before--)
    is_static |= psat_code_is(code, before, "static");
  const char *const result = is_native ? result_of(code, name, json_array_size(parameters)) : "";
  /* The other two of that signature are for its results. */
  while (result && *result == 'B' && json_array_remove(parameters, 1) == 0)
    continue;
  return json_pack(
      "{so* so so so sb ss*}", "class", owner ? name_at(code, owner) : NULL, "name",
      psat_code_is(code, name, "constructor") ? name_at(code, owner) : name_at(code, name),
      "parameters", parameters, "uses", uses, "is_static", is_static, "result", result);
}

json_t *psat_list_functions(const psat_code *code, bool is_native) {
  json_t *functions = json_array();
  size_t owner = 0;
  for (size_t at = 0; at < code->lexemes.count; at++) {
    const int depth = code->lexemes.items[at].depth;
    if (!depth && psat_code_is(code, at, "class|struct|}"))
      owner = psat_code_is(code, at, "}") ? 0 : at + 1;
    json_t *const found =
        depth <= (owner > 0) ? take_function(code, &at, depth ? owner : 0, is_native) : NULL;
    if (found)
      functions = psat_json_append(functions, found);
  }
  return functions;
}
