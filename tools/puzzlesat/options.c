#include "command/options.h"

#include "base/scan.h"
#include "base/suggest.h"
#include "host/program.h"

#include <getopt.h>
#include <inttypes.h>
#include <string.h>

bool has_word(const char *words, const char *word) {
  for (size_t length = 0; *words; words += length + (words[length] != '\0')) {
    length = strcspn(words, " ");
    if (length == strlen(word) && strncmp(words, word, length) == 0)
      return true;
  }
  return false;
}

psat_status options_choose(const char *text, const char *noun, const char *const *choices,
                           int *index, psat_error *error) {
  psat_suggestion suggestion = {.typed = text};
  for (int i = 0; text && choices[i]; i++)
    if (*choices[i] && psat_suggestion_offer(&suggestion, choices[i])) {
      *index = i;
      return PSAT_OK;
    }
  return text ? psat_suggestion_fail(&suggestion, noun, error) : PSAT_OK;
}

psat_status options_task(const options *given, const char *allowed, psat_task *task,
                         psat_error *error) {
  const char *choices[PSAT_TASK_COUNT + 2] = {NULL};
  int index = (int)*task;
  for (int i = 0; psat_task_names[i]; i++)
    choices[i] = has_word(allowed, psat_task_names[i]) ? psat_task_names[i] : "";
  PSAT_TRY(options_choose(given->task, "task", choices, &index, error));
  *task = (psat_task)index;
  return PSAT_OK;
}

static psat_status set_names(name_list *list, char *text, psat_error *error) {
  for (char *rest = NULL, *name = strtok_r(text, ", ", &rest); name;
       name = strtok_r(NULL, ", ", &rest)) {
    for (size_t i = 0; i < list->count; i++)
      if (strcmp(list->names[i], name) == 0)
        return psat_fail(error, PSAT_BAD_USAGE, "--engines names %s twice", name);
    if (list->count == PSAT_MAX_ENGINES)
      return psat_fail(error, PSAT_BAD_USAGE, "--engines takes at most %d", PSAT_MAX_ENGINES);
    list->names[list->count++] = name;
  }
  return list->count
             ? PSAT_OK
             : psat_fail(error, PSAT_BAD_USAGE, "--engines needs a list, such as native,picosat");
}

/* Cuts 'NAME=COMMAND' in two. `count` says how many such are defined already. */
static psat_status split_definition(char *text, const option *row, size_t count,
                                    const char **command, psat_error *error) {
  const size_t length = strcspn(text, "=/, ");
  if (!length || text[length] != '=' || count == MAX_SOLVERS)
    return psat_fail(error, PSAT_BAD_USAGE,
                     "--%s takes %s, with no '/', ',' or space in the name, up to %d times",
                     row->name, row->argument, MAX_SOLVERS);
  text[length] = '\0';
  *command = text + length + 1;
  if (has_word("textbook native picosat", text))
    return psat_fail(error, PSAT_BAD_USAGE, "%s is built in; give your %s another name", text,
                     row->name);
  return PSAT_OK;
}

static psat_status add_solver(options *parsed, const option *row, char *text, psat_error *error) {
  psat_solver_spec *spec = parsed->solvers;
  while (spec->name)
    spec++;
  PSAT_TRY(split_definition(text, row, (size_t)(spec - parsed->solvers), &spec->command, error));
  spec->name = text;
  return PSAT_OK;
}

static psat_status add_program(options *parsed, const option *row, char *text, psat_error *error) {
  psat_program *program = parsed->programs;
  const char *command = NULL;
  while (program->name)
    program++;
  PSAT_TRY(split_definition(text, row, (size_t)(program - parsed->programs), &command, error));
  return psat_program_open(program, text, command, parsed->deadline, error);
}

name_list options_engines(const options *given) {
  name_list usual = {3, {"textbook", "native", "picosat"}};
  for (const psat_program *program = given->programs; program->name; program++)
    usual.names[usual.count++] = program->name;
  return given->engines.count ? given->engines : usual;
}

static psat_status set_number(number *field, const option *row, const char *text,
                              psat_error *error) {
  const char *at = text;
  field->given = true;
  if (psat_scan_count(&at, &field->value) && !*at && field->value >= row->least &&
      field->value <= row->most)
    return PSAT_OK;
  return psat_fail(error, PSAT_BAD_USAGE,
                   "--%s takes a whole number from %" PRIu64 " to %" PRIu64 ", not '%s'", row->name,
                   row->least, row->most, text);
}

static psat_status set_seconds(double *field, const option *row, const char *text,
                               psat_error *error) {
  char *end = NULL;
  *field = strtod(text, &end);
  if (end != text && (!*end || strcmp(end, "s") == 0) && *field > 0 && *field <= 1e9)
    return PSAT_OK;
  return psat_fail(error, PSAT_BAD_USAGE, "--%s takes a number of seconds above 0, not '%s'",
                   row->name, text);
}

static psat_status set_share(share *field, const char *text, psat_error *error) {
  const char *at = text;
  if (psat_scan_count(&at, &field->part) && psat_scan_word(&at, "/") &&
      psat_scan_count(&at, &field->parts) && !*at && field->part >= 1 &&
      field->part <= field->parts)
    return PSAT_OK;
  return psat_fail(error, PSAT_BAD_USAGE, "--shard takes K/N, with K from 1 to N, not '%s'", text);
}

static psat_status set_setting(options *parsed, const option *row, const char *text,
                               psat_error *error) {
  number value = {true, 1};
  const char *end = text;
  psat_series sweep;
  if (text && psat_scan_series(&end, &sweep) && !*end) {
    parsed->sweep = sweep;
    parsed->swept = row->name;
    return PSAT_OK;
  }
  if (row->argument)
    PSAT_TRY(set_number(&value, row, text, error));
  psat_settings_put(&parsed->settings, row->name, (int)value.value);
  return PSAT_OK;
}

static psat_status add_line(psat_text *lines, const char *text, psat_error *error) {
  for (const char *end = NULL; (end = strstr(text, "\\n")); text = end + 2)
    psat_text_printf(lines, "%.*s\n", (int)(end - text), text);
  psat_text_printf(lines, "%s\n", text);
  return psat_text_status(lines, error);
}

static psat_status set_option(options *parsed, const option *row, const char *argument,
                              psat_error *error) {
  void *const field = (char *)parsed + row->offset;
  if (!argument && row->type != SETTING) {
    *(bool *)field = true;
    return PSAT_OK;
  }
  if (row->type == SETTING)
    return set_setting(parsed, row, argument, error);
  char *const text = strdup(argument);
  if (!text || !PSAT_PUSH(parsed->owned, text)) {
    free(text);
    return psat_no_memory(error);
  }
  switch (row->type) {
  case NUMBER:
    return set_number(field, row, text, error);
  case SECONDS:
    return set_seconds(field, row, text, error);
  case SHARE:
    return set_share(field, text, error);
  case NAMES:
    return set_names(field, text, error);
  case LINE:
    return add_line(field, text, error);
  case SOLVER:
    return add_solver(parsed, row, text, error);
  case PROGRAM:
    return add_program(parsed, row, text, error);
  default:
    *(const char **)field = text;
    return PSAT_OK;
  }
}

static psat_status refuse_option(const char *word, psat_error *error) {
  char name[64];
  psat_print_to(name, sizeof name, "%s", word + strspn(word, "-"));
  name[strcspn(name, "=")] = '\0';
  psat_suggestion suggestion = {.typed = name};
  for (const option *row = option_table; row->name; row++)
    if (psat_suggestion_offer(&suggestion, row->name) && word[1] == '-')
      return psat_fail(error, PSAT_BAD_USAGE, "%s: the option does not take an argument", word);
  if (suggestion.nearest && name[0] && name[1])
    return psat_fail(error, PSAT_BAD_USAGE, "unknown option %s; did you mean --%s?", word,
                     suggestion.nearest);
  return psat_fail(error, PSAT_BAD_USAGE, "unknown option %s; see --help", word);
}

static psat_choice choice_of(bool yes, bool no) {
  return yes ? PSAT_YES : no ? PSAT_NO : PSAT_DEFAULT;
}

static psat_status derive(options *parsed, psat_error *error) {
  parsed->operand_count = parsed->words.count;
  if (!PSAT_PUSH(parsed->words, NULL))
    return psat_no_memory(error);
  parsed->operands = parsed->words.items;
  if ((parsed->redundant && parsed->no_redundant) || (parsed->simplify && parsed->no_simplify))
    return psat_fail(error, PSAT_BAD_USAGE, "an option is given together with its --no- form");
  /* In an audit, the symbols are those of the program. */
  parsed->reading =
      (psat_read_options){parsed->format, parsed->settings, parsed->program ? NULL : parsed->values,
                          parsed->program ? NULL : parsed->open};
  parsed->registry = (psat_registry){
      .solvers = parsed->solvers,
      .programs = parsed->programs,
      .encoding = {parsed->encoding, choice_of(parsed->redundant, parsed->no_redundant),
                   choice_of(parsed->simplify, parsed->no_simplify),
                   choice_of(parsed->break_symmetry, false), .shuffle = parsed->shuffle}};
  return PSAT_OK;
}

/* After "--", an audit has a program; the other commands have more operands. */
static psat_status take_rest(options *parsed, char **rest, psat_error *error) {
  if (parsed->words.count && has_word("audit grade", parsed->words.items[0])) {
    parsed->program = (const char *const *)rest;
    return PSAT_OK;
  }
  for (; *rest; rest++)
    if (!PSAT_PUSH(parsed->words, *rest))
      return psat_no_memory(error);
  return PSAT_OK;
}

/* getopt_long takes any unique start of a name, which a later option could make ambiguous. */
static psat_status take_option(options *parsed, int code, int index, const char *word,
                               psat_error *error) {
  const bool is_long = word[1] == '-';
  if (code == ':')
    return psat_fail(error, PSAT_BAD_USAGE, "%s: missing argument", word);
  if (code == '?' || (is_long && strcspn(word + 2, "=") != strlen(option_table[index].name)))
    return refuse_option(word, error);
  while (!is_long && option_table[index].letter != code)
    index++;
  parsed->given[index] = true;
  const bool has_equals_sign = !is_long && optarg && word[2] == '=';
  return set_option(parsed, &option_table[index], has_equals_sign ? optarg + 1 : optarg, error);
}

psat_status options_parse(options *parsed, int argc, char **argv, const psat_deadline *deadline,
                          psat_error *error) {
  enum { OPERAND = 1 };
  struct option table[MAX_OPTIONS] = {{NULL}};
  /* The '-' keeps operands and options in order, whatever POSIXLY_CORRECT says. */
  char letters[2 * MAX_OPTIONS] = "-:";
  *parsed = (options){.own_path = argv[0], .deadline = deadline};
  for (int i = 0; option_table[i].name; i++) {
    const option *const row = &option_table[i];
    table[i] = (struct option){row->name, row->argument ? required_argument : no_argument, NULL, 0};
    if (row->letter)
      psat_print_to(letters + strlen(letters), 3, "%c%s", row->letter, row->argument ? ":" : "");
  }
  for (;;) {
    const char *const word = argv[optind];
    int index = 0;
    const int code = getopt_long(argc, argv, letters, table, &index);
    if (code == -1)
      break;
    if (code != OPERAND)
      PSAT_TRY(take_option(parsed, code, index, word, error));
    else if (!PSAT_PUSH(parsed->words, optarg))
      return psat_no_memory(error);
  }
  PSAT_TRY(take_rest(parsed, argv + optind, error));
  return derive(parsed, error);
}

void options_free(options *parsed) {
  for (psat_program *program = parsed->programs; program->name; program++)
    psat_program_close(program);
  for (size_t i = 0; i < parsed->owned.count; i++)
    free(parsed->owned.items[i]);
  free(parsed->owned.items);
  free(parsed->words.items);
  psat_text_free(&parsed->typed);
}
