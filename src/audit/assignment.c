#include "audit/assignment.h"

#include "base/io/decoder.h"
#include "base/suggest.h"

#include <string.h>

enum { VERSION = 1, USUAL_SECONDS = 2 };

static const char FORMAT[] = "puzzlesat assignment";

typedef struct reader {
  psat_request *request;
  const psat_text *text;
  json_t *fields;
  const char *file;
  psat_error *error;
} reader;

/* Names the field, and the line on which it stands. `cause` may be the error's own message. */
static psat_status refuse(const reader *self, const char *field, const char *cause) {
  char message[sizeof self->error->message];
  psat_position position = {self->file, 1, 0};
  psat_print_to(message, sizeof message, "\"%s\"", field);
  const char *const found = strstr(self->text->items, message);
  for (const char *at = self->text->items; found && at < found; at++)
    position.line += *at == '\n';
  psat_print_to(message, sizeof message, "%s", cause);
  return psat_fail_at(self->error, position, "the field \"%s\": %s", field, message);
}

static psat_status choose(const reader *self, const char *field, const char *const *names,
                          int count, int *index) {
  psat_suggestion suggestion = {.typed = psat_get_string(self->fields, field)};
  for (*index = 0; *index < count; ++*index)
    if (psat_suggestion_offer(&suggestion, names[*index]))
      return PSAT_OK;
  (void)psat_suggestion_fail(&suggestion, field, self->error);
  return refuse(self, field, self->error->message);
}

static psat_status read_kind(const reader *self, psat_kinds kinds) {
  const char *names[8];
  int count = 0;
  int index = 0;
  for (; kinds[count] && count < (int)PSAT_LENGTH(names); count++)
    names[count] = kinds[count]->name;
  PSAT_TRY(choose(self, "kind", names, count, &index));
  *self->request = psat_plain_request(kinds[index], self->request->deadline);
  PSAT_TRY(choose(self, "task", psat_program_task_names, PSAT_LISTS + 1, &index));
  self->request->task = (psat_program_task)index;
  return PSAT_OK;
}

/* The kind's own option, such as "stars" or "allow-repeats", is a field too. */
static psat_status read_setting(const reader *self) {
  const psat_number *const number = &self->request->kind->number;
  const char *name = NULL;
  json_t *value = NULL;
  json_object_foreach(self->fields, name, value) {
    if (psat_is_listed("format version kind task sizes timeout seed points", name))
      continue;
    if (!number->setting || strcmp(name, number->setting) != 0)
      return refuse(self, name, "an assignment of this kind has no such field");
    if (number->hint ? !json_is_boolean(value)
                     : json_integer_value(value) < 1 || json_integer_value(value) > number->most)
      return refuse(self, name,
                    number->hint ? "it must be true or false"
                                 : "it must be a small whole number above 0");
    if (!json_is_false(value))
      psat_settings_put(&self->request->scope.settings, number->setting,
                        number->hint ? 1 : (int)json_integer_value(value));
  }
  return PSAT_OK;
}

static psat_status read_points(const reader *self) {
  json_t *const points = json_object_get(self->fields, "points");
  const char *name = NULL;
  json_t *value = NULL;
  double sum = 0;
  json_object_foreach(points, name, value) {
    if (!psat_is_group_name(name, self->request->kind))
      return refuse(self, name,
                    "there is no such group of \"points\"; 'puzzlesat assign' writes them all");
    if (!json_is_number(value) || json_number_value(value) < 0)
      return refuse(self, name, "its \"points\" must be a number from 0 up");
    sum += json_number_value(value);
  }
  return sum > 0 ? PSAT_OK
                 : refuse(self, "points",
                          "it must give points to some group, as in {\"small boards\": 30}");
}

static psat_status read_fields(const reader *self, psat_kinds kinds) {
  psat_request *const request = self->request;
  const json_t *const seed = json_object_get(self->fields, "seed");
  if (strcmp(psat_get_string(self->fields, "format"), FORMAT) != 0)
    return refuse(self, "format", "it must be \"puzzlesat assignment\"; is this the right file?");
  if (psat_get_count(self->fields, "version") != VERSION)
    return refuse(self, "version",
                  "this puzzlesat reads version 1; a later one may need an update");
  PSAT_TRY(read_kind(self, kinds));
  PSAT_TRY(read_setting(self));
  request->timeout = json_number_value(json_object_get(self->fields, "timeout"));
  if (request->timeout <= 0)
    return refuse(self, "timeout", "it must be a number of seconds above 0");
  if (!json_is_integer(seed) || json_integer_value(seed) < 0)
    return refuse(self, "seed", "it must be a whole number from 0 up");
  request->seed = (uint64_t)json_integer_value(seed);
  request->stated.sizes = true;
  if (psat_sizes_parse(&request->scope.sizes, psat_get_string(self->fields, "sizes"),
                       self->error) != PSAT_OK)
    return refuse(self, "sizes",
                  "it must be a string of sizes and ranges, such as \"4..12\" or \"4,8,16\"");
  if (psat_assignment_complete(request, self->error) != PSAT_OK)
    return refuse(self, "sizes", self->error->message);
  return read_points(self);
}

psat_status psat_assignment_read(psat_request *request, json_t **points, const psat_source *source,
                                 psat_kinds kinds, psat_error *error) {
  psat_text text = {0};
  json_error_t problem;
  reader self = {request, &text, NULL, psat_source_name(source), error};
  psat_status status = psat_decode_whole(source, 1 << 20, &text, error);
  if (status == PSAT_OK &&
      !(self.fields = json_loads(psat_text_string(&text), JSON_REJECT_DUPLICATES, &problem)))
    status =
        psat_fail_at(error, ((psat_position){self.file, (uint64_t)PSAT_MAX(problem.line, 1), 0}),
                     "this is no assignment: %s", problem.text);
  if (status == PSAT_OK)
    status = read_fields(&self, kinds);
  *points = status == PSAT_OK ? json_incref(json_object_get(self.fields, "points")) : NULL;
  json_decref(self.fields);
  psat_text_free(&text);
  return status;
}

psat_status psat_assignment_complete(psat_request *request, psat_error *error) {
  const psat_kind *const kind = request->kind;
  psat_scope *const scope = &request->scope;
  int stars = 1;
  if (kind->has_regions && !psat_setting(&scope->settings, kind->number.setting, &stars))
    psat_settings_put(&scope->settings, kind->number.setting, stars);
  /* A textbook solver in Python does these well within the time limit. */
  if (!request->stated.sizes)
    scope->sizes =
        kind->posed_by_size
            ? psat_sizes_between(1, request->task == PSAT_SOLVES ? 12 : 8)
            : psat_sizes_between(4 * stars, kind->has_signs ? 8 : 4 * stars + (stars > 1 ? 2 : 6));
  scope->max_size = 0;
  for (int size = 0; (size = psat_sizes_next(&scope->sizes, size));) {
    const bool is_admitted = size <= kind->max_size && kind->examiner->admits(scope, size, size);
    psat_sizes_set(&scope->sizes, size, is_admitted);
    scope->max_size = is_admitted ? size : scope->max_size;
  }
  request->timeout = request->timeout > 0 ? request->timeout : USUAL_SECONDS;
  request->is_contract = request->stated.task = request->stated.sizes = scope->are_sizes_named =
      true;
  if (scope->max_size > PSAT_LARGEST_ASSIGNED)
    return psat_fail(error, PSAT_BAD_USAGE, "an assignment has sizes up to %d",
                     PSAT_LARGEST_ASSIGNED);
  return scope->max_size >= PSAT_LEAST_CLEAR_SIDE
             ? PSAT_OK
             : psat_fail(error, PSAT_BAD_USAGE,
                         "an assignment needs a size above 3 that %s puzzles can have", kind->name);
}

psat_status psat_assignment_weigh(psat_marks *scheme, json_t *points, const char *file,
                                  psat_error *error) {
  const char *name = NULL;
  json_t *value = NULL;
  double used = 0;
  scheme->points = 0;
  json_object_foreach(points, name, value) scheme->points += json_number_value(value);
  for (psat_group *group = scheme->groups; group < scheme->groups + scheme->count; group++)
    used += group->points =
        group->cases ? json_number_value(json_object_get(points, group->name)) : 0;
  if (used <= 0)
    return psat_fail_at(error, ((psat_position){file, 1, 0}),
                        "the field \"points\": no group that has points has a case at these sizes");
  for (psat_group *group = scheme->groups; group < scheme->groups + scheme->count; group++)
    group->points *= scheme->points / used;
  return PSAT_OK;
}

void psat_assignment_write(psat_text *out, const psat_request *request, const psat_marks *scheme) {
  const psat_number *const number = &request->kind->number;
  const char *separator = "";
  int value = 0;
  psat_text_printf(out, "{\n  \"format\": \"%s\",\n  \"version\": %d,\n  \"kind\": \"%s\",\n",
                   FORMAT, VERSION, request->kind->name);
  if (number->setting && psat_setting(&request->scope.settings, number->setting, &value))
    psat_text_printf(out, number->hint ? "  \"%s\": true,\n" : "  \"%s\": %d,\n", number->setting,
                     value);
  psat_text_printf(out, "  \"task\": \"%s\",\n  \"sizes\": \"",
                   psat_program_task_names[request->task]);
  psat_sizes_write(out, &request->scope.sizes, false);
  psat_text_printf(out, "\",\n  \"timeout\": %g,\n  \"seed\": %llu,\n  \"points\": {",
                   request->timeout, (unsigned long long)request->seed);
  for (const psat_group *group = scheme->groups; group < scheme->groups + scheme->count; group++)
    if (group->cases) {
      psat_text_printf(out, "%s\n    \"%s\": %g", separator, group->name, group->points);
      separator = ",";
    }
  psat_text_add(out, "\n  }\n}\n");
}
