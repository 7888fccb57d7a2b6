/* Choosing the entry point from the source alone: the function that the user names; else the
 * program, if it reads a puzzle; else the outermost function that takes one; else a literal. */
#include "audit/connect/connect.h"

#include <string.h>

enum { MOST_FUNCTIONS = 400, LOADING_SECONDS = 20 };

static const char SOLVING[] = "solv|soln|solution|total|count|backtrack";
static const char HELPING[] =
    "safe|valid|check|conflict|attack|print|show|display|draw|plot|visual|render|random|init|creat|"
    "make|generat|empty|copy|parse|read|load|test|time|bench|measure|compar|is_";

typedef struct chooser {
  psat_session *session;
  const psat_code *code;
  json_t *functions;
  size_t count;
  bool reaches[MOST_FUNCTIONS][MOST_FUNCTIONS]; /* By any chain of calls. */
  psat_fit fits[MOST_FUNCTIONS];
} chooser;

static bool mentions(const char *name, const char *parts) {
  char part[16];
  for (; *parts; parts += strlen(part), parts += *parts == '|') {
    psat_print_to(part, sizeof part, "%.*s", (int)strcspn(parts, "|"), parts);
    if (psat_find_part(name, part))
      return true;
  }
  return false;
}

static const char *field_of(const chooser *self, size_t index, const char *key) {
  return psat_get_string(json_array_get(self->functions, index), key);
}

static bool uses(const chooser *self, size_t index, const char *name) {
  const json_t *const names = json_object_get(json_array_get(self->functions, index), "uses");
  for (size_t i = 0; i < json_array_size(names); i++)
    if (strcmp(json_string_value(json_array_get(names, i)), name) == 0)
      return true;
  return false;
}

static void trace_calls(chooser *self) {
  for (size_t from = 0; from < self->count; from++)
    for (size_t to = 0; to < self->count; to++) {
      const char *const name = field_of(self, to, "name");
      const char *const owner = field_of(self, to, "class");
      /* Its own name is recursion, unless it is an overload, or the other's class is named too. */
      self->reaches[from][to] =
          uses(self, from, name) &&
          (strcmp(name, field_of(self, from, "name")) != 0 || uses(self, from, owner) ||
           strcmp(owner, field_of(self, from, "class")) == 0);
    }
  for (size_t via = 0; via < self->count; via++)
    for (size_t from = 0; from < self->count; from++)
      for (size_t to = 0; self->reaches[from][via] && to < self->count; to++)
        self->reaches[from][to] |= self->reaches[via][to];
}

static bool is_constructor(const chooser *self, size_t index) {
  return strcmp(field_of(self, index, "name"), field_of(self, index, "class")) == 0;
}

static const json_t *parameters_of(const chooser *self, size_t index) {
  return json_object_get(json_array_get(self->functions, index), "parameters");
}

static void join(char list[PSAT_LONGEST_NAMES], const json_t *names) {
  *list = '\0';
  for (size_t i = 0; i < json_array_size(names); i++)
    psat_print_to(list + strlen(list), PSAT_LONGEST_NAMES - strlen(list), "%s%s", i ? "," : "",
                  json_string_value(json_array_get(names, i)));
}

static bool is_named_as_solver(const chooser *self, size_t index) {
  const char *const name = field_of(self, index, "name");
  return !is_constructor(self, index) && !mentions(name, HELPING) &&
         (mentions(name, SOLVING) ||
          psat_find_part(name, *self->session->request->kind->title_words));
}

static psat_function function_at(const chooser *self, size_t index) {
  const char *const owner = field_of(self, index, "class");
  const char *const result = field_of(self, index, "result");
  psat_function function = {.seems_solver = is_named_as_solver(self, index)};
  psat_print_to(function.name, sizeof function.name, "%s%s%s", owner,
                !*owner   ? ""
                : *result ? "::"
                          : ".",
                field_of(self, index, "name"));
  if (*result)
    psat_print_to(function.flags, sizeof function.flags, "-DFUNCTION=%s -DRETURNS_%s",
                  function.name, result);
  join(function.parameters[!is_constructor(self, index)], parameters_of(self, index));
  const bool is_bound =
      *owner && !is_constructor(self, index) &&
      !json_is_true(json_object_get(json_array_get(self->functions, index), "is_static"));
  for (size_t other = 0; other < self->count; other++) {
    function.seems_solver |= self->reaches[index][other] && is_named_as_solver(self, other);
    if (is_bound && !*function.parameters[0] && is_constructor(self, other) &&
        strcmp(field_of(self, other, "class"), owner) == 0)
      join(function.parameters[0], parameters_of(self, other));
  }
  return function;
}

/* A recursion is started with 0 or 1, so its one parameter is no size. */
static bool is_started_at_first_row(const psat_code *code, const char *name) {
  for (size_t i = 0; (i = psat_code_find(code, i, name)) < code->lexemes.count; i++)
    if (psat_code_is(code, i + 2, "0|1") && psat_code_is(code, i + 3, ")"))
      return true;
  return false;
}

static psat_fit best_fit(const chooser *self, size_t index) {
  const psat_session *const session = self->session;
  const char *const wanted = session->request->function;
  const char *const name = field_of(self, index, "name");
  psat_function function = function_at(self, index);
  psat_fit best = PSAT_UNFIT;
  const bool is_named = wanted && (strcmp(wanted, function.name) == 0 ||
                                   (strcmp(wanted, name) == 0 && !is_constructor(self, index)));
  const bool helps = is_constructor(self, index)
                         ? !function.seems_solver
                         : mentions(name, HELPING) || is_started_at_first_row(self->code, name);
  if ((session->subject->source->language->sanitizers && !*function.flags) ||
      (strcmp(name, "main") == 0 && session->subject->source->language->build) ||
      (!is_named && (helps || (wanted && strcmp(wanted, field_of(self, index, "class")) != 0))))
    return best;
  for (psat_fit fit;
       (fit = psat_fit_of(&function, session->request->kind, session->connection.variant));
       function.arguments++)
    best = PSAT_MAX(best, fit);
  return best;
}

/* Of those that no other candidate calls; 0 for the rest. */
static int rank_of(const chooser *self, size_t index, psat_fit least) {
  for (size_t other = 0; other < self->count; other++)
    if (self->fits[other] >= least && self->reaches[other][index] && !self->reaches[index][other])
      return 0;
  return self->fits[index] < least ? 0
                                   : 1 + 2 * function_at(self, index).seems_solver +
                                         (self->fits[index] == PSAT_PLAIN_FIT);
}

/* Takes the first of the best candidates, lists them all, and gives their number. */
static int choose_function(const chooser *self, psat_fit least, char *names, size_t size) {
  int best = 1;
  int count = 0;
  for (size_t i = 0; i < self->count; i++) {
    const int rank = rank_of(self, i, least);
    if (rank < best)
      continue;
    count = rank > best ? 0 : count;
    best = rank;
    const psat_function function = function_at(self, i);
    const size_t used = count ? strlen(names) : 0;
    psat_print_to(names + used, size - used, "%s%s", count ? ", " : "", function.name);
    if (!count++)
      self->session->connection.function = function;
  }
  return count;
}

/* A call whose result is dropped only waits for a key. */
static bool reads_input(const psat_solver_source *source) {
  const psat_code *const code = &source->code;
  const char *const words = source->language->input_words;
  for (size_t at = 0; (at = psat_code_find(code, at, words)) < code->lexemes.count; at++) {
    const char *before = code->lexemes.items[at].start;
    while (before > code->text.items && psat_is_blank(before[-1]))
      before--;
    const bool starts_line = before == code->text.items || psat_is_one_of(before[-1], "\n;");
    if (!psat_code_is(code, at, "input|getchar|cin") ||
        (psat_code_is(code, at + 1, "(|.") ? !starts_line : !psat_code_is(code, at, "input")))
      return true;
  }
  for (size_t at = 0; (at = psat_code_find(code, at, "readFileSync")) < code->lexemes.count; at++)
    if (psat_code_is(code, at + 2, "0"))
      return true;
  /* The last parameter of main holds the arguments, whatever its name. */
  size_t last = psat_code_find(code, psat_find_main(code), ")");
  while (psat_code_is(code, last, ")|[|]"))
    last--;
  char name[PSAT_LONGEST_NAMES];
  psat_print_to(name, sizeof name, "%.*s", (int)psat_lexeme_at(code, last).length,
                psat_lexeme_at(code, last).start);
  return source->language->build && !psat_code_is(code, last, "(|void") &&
         psat_code_find(code, last + 1, name) < code->lexemes.count;
}

static bool take_literal(const chooser *self, psat_literal_type type) {
  psat_connection *const connection = &self->session->connection;
  if (!psat_find_change(&connection->change, self->code, self->session->request->kind, type, 0))
    return false;
  connection->entry = PSAT_BY_CHANGE;
  return true;
}

static void choose(chooser *self, bool runs) {
  psat_session *const session = self->session;
  psat_connection *const connection = &session->connection;
  const psat_request *const request = session->request;
  const bool with_clues = connection->variant.with_clues;
  char names[600] = "";
  trace_calls(self);
  for (size_t i = 0; i < self->count; i++)
    self->fits[i] = best_fit(self, i);
  int count = choose_function(self, PSAT_GUESSED, names, sizeof names);
  if (runs && !request->function) {
    if (request->typed || request->dialect || request->stated.delivery ||
        reads_input(session->subject->source) ||
        (with_clues && take_literal(self, PSAT_FILE_LITERAL)))
      return;
    if (!count && !(with_clues && request->kind->posed_by_size) &&
        take_literal(self, with_clues ? PSAT_GRID_LITERAL : PSAT_SIZE_LITERAL))
      return;
  }
  count = count ? count : choose_function(self, PSAT_WITHOUT_SIZE, names, sizeof names);
  connection->entry = count ? PSAT_AS_FUNCTION : PSAT_AS_PROGRAM;
  if (count > 1) {
    psat_finding_set(&session->obstacle, PSAT_FAULT_NO_CONTACT,
                     "more than one function could be the solver: %s", names);
    psat_print_to(session->next, sizeof session->next, "--function %s", connection->function.name);
  } else if (!count && request->function) {
    psat_finding_set(&session->obstacle, PSAT_FAULT_NO_CONTACT,
                     "it has no function %s that we can pass a puzzle to", request->function);
  } else if (!count && !runs) {
    psat_finding_set(&session->obstacle, PSAT_FAULT_NO_CONTACT,
                     "it reads no input, and has no function that takes a puzzle");
  }
}

psat_status psat_choose_entry(psat_session *session) {
  const psat_solver_source *const source = session->subject->source;
  const psat_language *const language = source->language;
  const bool is_python = *language->comment == '#';
  psat_reply reply = {0};
  chooser *const self = PSAT_NEW(chooser, 0);
  psat_status status = self ? PSAT_OK : psat_no_memory(session->error);
  if (status == PSAT_OK &&
      !language->build) /* To load it is its build. [0] loads it as the contract does. */
    status = psat_ask_driver(
        session,
        &(psat_question){session->connection.format.is_contract ? "[0]\n" : "[]\n", .input = "",
                         .file = "", .cpu_seconds = LOADING_SECONDS, .output_bytes = 1 << 24},
        &reply);
  if (status == PSAT_OK && reply.end) {
    psat_note_failed_build(session, reply.errors.count ? reply.errors.items : reply.ending);
  } else if (status == PSAT_OK && !session->connection.format.is_contract) {
    self->session = session;
    self->code = &source->code;
    self->functions = is_python ? json_incref(json_object_get(reply.values, "functions"))
                                : psat_list_functions(&source->code, language->sanitizers);
    self->count = PSAT_MIN(json_array_size(self->functions), (size_t)MOST_FUNCTIONS);
    choose(self, language->build ? psat_find_main(&source->code) < source->code.lexemes.count
                                 : json_is_true(json_object_get(reply.values, "runs")));
    json_decref(self->functions);
  }
  psat_reply_free(&reply);
  free(self);
  return status;
}
