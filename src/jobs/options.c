#include "jobs/options.h"

#include "base/scan.h"
#include "base/suggest.h"

#include <inttypes.h>
#include <string.h>

psat_status psat_options_choose(const char *text, const char *noun, const char *const *choices,
                                int *index, psat_error *error) {
  psat_suggestion suggestion = {.typed = text};
  for (int i = 0; text && choices[i]; i++)
    if (*choices[i] && psat_suggestion_offer(&suggestion, choices[i])) {
      *index = i;
      return PSAT_OK;
    }
  return text ? psat_suggestion_fail(&suggestion, noun, error) : PSAT_OK;
}

psat_status psat_options_task(const psat_options *given, const char *allowed, psat_task *task,
                              psat_error *error) {
  const char *choices[PSAT_TASK_COUNT + 2] = {NULL};
  int index = (int)*task;
  for (int i = 0; psat_task_names[i]; i++)
    choices[i] = psat_is_listed(allowed, psat_task_names[i]) ? psat_task_names[i] : "";
  PSAT_TRY(psat_options_choose(given->task, "task", choices, &index, error));
  *task = (psat_task)index;
  return PSAT_OK;
}

static psat_status set_names(psat_name_list *list, char *text, psat_error *error) {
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

psat_name_list psat_options_engines(const psat_options *given) {
  psat_name_list usual = {3, {"textbook", "native", "picosat"}};
  for (const psat_program *program = given->programs; program->name; program++)
    usual.names[usual.count++] = program->name;
  return given->engines.count ? given->engines : usual;
}

static psat_status set_number(psat_amount *field, const psat_option *row, const char *text,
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

static psat_status set_seconds(double *field, const psat_option *row, const char *text,
                               psat_error *error) {
  char *end = NULL;
  *field = strtod(text, &end);
  if (end != text && (!*end || strcmp(end, "s") == 0) && *field > 0 && *field <= 1e9)
    return PSAT_OK;
  return psat_fail(error, PSAT_BAD_USAGE, "--%s takes a number of seconds above 0, not '%s'",
                   row->name, text);
}

static psat_status set_share(psat_share *field, const char *text, psat_error *error) {
  const char *at = text;
  if (psat_scan_count(&at, &field->part) && psat_scan_word(&at, "/") &&
      psat_scan_count(&at, &field->parts) && !*at && field->part >= 1 &&
      field->part <= field->parts)
    return PSAT_OK;
  return psat_fail(error, PSAT_BAD_USAGE, "--shard takes K/N, with K from 1 to N, not '%s'", text);
}

static psat_status set_setting(psat_options *parsed, const psat_option *row, const char *text,
                               psat_error *error) {
  psat_amount value = {true, 1};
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

char *psat_options_keep(psat_options *parsed, const char *text) {
  char *const copy = malloc(strlen(text) + 1);
  if (copy && PSAT_PUSH(parsed->owned, copy))
    return memcpy(copy, text, strlen(text) + 1);
  free(copy);
  return NULL;
}

psat_status psat_options_set(psat_options *parsed, const psat_option *row, const char *argument,
                             psat_error *error) {
  void *const field = (char *)parsed + row->offset;
  if (!argument != !row->argument)
    return psat_fail(error, PSAT_BAD_USAGE, "--%s: %s", row->name,
                     argument ? "the option does not take an argument" : "missing argument");
  parsed->given[row - psat_option_table] = true;
  char *const text = argument ? psat_options_keep(parsed, argument) : NULL;
  if ((argument && !text) ||
      !PSAT_PUSH(parsed->typed_options, (struct psat_typed_option){row, text}))
    return psat_no_memory(error);
  if (!argument && row->type != PSAT_SETTING_OPTION) {
    *(bool *)field = true;
    return PSAT_OK;
  }
  if (row->type == PSAT_SETTING_OPTION)
    return set_setting(parsed, row, argument, error);
  switch (row->type) {
  case PSAT_NUMBER_OPTION:
    return set_number(field, row, text, error);
  case PSAT_SECONDS_OPTION:
    return set_seconds(field, row, text, error);
  case PSAT_SHARE_OPTION:
    return set_share(field, text, error);
  case PSAT_NAMES_OPTION:
    return set_names(field, text, error);
  case PSAT_LINE_OPTION:
    return add_line(field, text, error);
  default:
    *(const char **)field = text;
    return PSAT_OK;
  }
}

psat_status psat_find_option(const char *typed, const psat_option **row, psat_error *error) {
  char name[64];
  psat_print_to(name, sizeof name, "%s", typed + strspn(typed, "-"));
  name[strcspn(name, "=")] = '\0';
  psat_suggestion suggestion = {.typed = name};
  for (*row = psat_option_table; (*row)->name; ++*row)
    if (psat_suggestion_offer(&suggestion, (*row)->name))
      return PSAT_OK;
  if (suggestion.nearest && name[0] && name[1])
    return psat_fail(error, PSAT_BAD_USAGE, "unknown option %s; did you mean --%s?", typed,
                     suggestion.nearest);
  return psat_fail(error, PSAT_BAD_USAGE, "unknown option %s; see --help", typed);
}

static psat_choice choice_of(bool yes, bool no) {
  return yes ? PSAT_YES : no ? PSAT_NO : PSAT_DEFAULT;
}

static void show_nothing(const char *format, ...) {
  (void)format;
}

psat_status psat_options_finish(psat_options *parsed, psat_error *error) {
  parsed->operand_count = parsed->words.count;
  if (!PSAT_PUSH(parsed->words, NULL))
    return psat_no_memory(error);
  parsed->operands = parsed->words.items;
  parsed->label = parsed->label ? parsed->label : show_nothing;
  if ((parsed->redundant && parsed->no_redundant) || (parsed->simplify && parsed->no_simplify) ||
      (parsed->shuffle && parsed->no_shuffle))
    return psat_fail(error, PSAT_BAD_USAGE, "an option is given together with its --no- form");
  /* In an audit, the symbols are those of the program. */
  parsed->reading =
      (psat_read_options){parsed->format, parsed->settings, parsed->program ? NULL : parsed->values,
                          parsed->program ? NULL : parsed->open, parsed->field};
  parsed->registry = (psat_registry){
      .solvers = parsed->solvers,
      .programs = parsed->programs,
      .encoders = parsed->encoders,
      .encoding = {parsed->encoding, choice_of(parsed->redundant, parsed->no_redundant),
                   choice_of(parsed->simplify, parsed->no_simplify),
                   choice_of(parsed->break_symmetry, false), .shuffle = parsed->shuffle}};
  return PSAT_OK;
}

void psat_options_free(psat_options *parsed) {
  for (size_t i = 0; i < parsed->owned.count; i++)
    free(parsed->owned.items[i]);
  free(parsed->owned.items);
  free(parsed->words.items);
  free(parsed->typed_options.items);
  psat_text_free(&parsed->typed);
}
