#include "formats/structured/objects.h"

#include "base/scan.h"
#include "formats/grid/block.h"
#include "formats/one_line.h"

#include <string.h>

static bool is_named(const char *key, const char *names) {
  return psat_scan_any(&key, names) && !*key;
}

static bool is_solution_key(const char *key) {
  return is_named(key, PSAT_SOLUTION_FIELDS) || strcasestr(key, "solution");
}

static bool is_one_line(const json_t *value, psat_kinds kinds) {
  return json_is_string(value) && strncmp(json_string_value(value), "psat", 4) == 0 &&
         psat_one_line_claims(json_string_value(value), kinds);
}

static bool holds_objects(const json_t *value) {
  return json_is_object(value) || (json_is_array(value) && holds_objects(json_array_get(value, 0)));
}

/* Such a string is a cell or a sign, so its list is one row. */
static bool has_lone_character(const json_t *list) {
  for (size_t i = 0; i < json_array_size(list); i++)
    if (json_string_length(json_array_get(list, i)) == 1)
      return true;
  return false;
}

/* Rows as lists of values, or as strings of one length that are not words. */
static bool is_grid(const json_t *value) {
  const json_t *const first = json_array_get(value, 0);
  const char *const text = json_string_value(first);
  if (text)
    return json_array_size(value) > 1 && !has_lone_character(value) && strpbrk(text, "01.-_") &&
           !strchr(text, '\n') && strlen(text) == json_string_length(json_array_get(value, 1));
  return json_is_array(first) && !holds_objects(first) &&
         !json_is_array(json_array_get(first, 0)) && !is_grid(first);
}

static bool is_list_of_puzzles(const json_t *value) {
  const json_t *const first = json_array_get(value, 0);
  return is_grid(first) || json_is_array(json_array_get(first, 0)) ||
         (json_is_string(first) && strchr(json_string_value(first), '\n'));
}

static const char *find_puzzle_key(json_t *object, psat_kinds kinds) {
  const char *found = NULL;
  const char *key = NULL;
  json_t *value = NULL;
  json_object_foreach(object, key, value) {
    if (is_one_line(value, kinds))
      return key;
    const bool has_cells =
        json_is_string(value)
            ? strpbrk(json_string_value(value), "012.-_?") &&
                  !is_named(json_string_value(value), "solve|unique|all|count")
            : json_array_size(value) && !holds_objects(value) && !is_list_of_puzzles(value);
    if (!found && has_cells && is_named(key, PSAT_PUZZLE_FIELDS))
      found = key;
  }
  return found;
}

static const psat_format *find_format(const json_t *object, psat_kinds kinds) {
  for (; *kinds; kinds++)
    for (const psat_format *format = (*kinds)->formats; format->form.name; format++)
      if (format->claims_object && format->claims_object(object))
        return format;
  return NULL;
}

static bool search(psat_objects *objects, json_t *owner, const char *key, json_t *value,
                   psat_kinds kinds) {
  if (is_grid(value) || (json_is_string(value) && (is_one_line(value, kinds) ||
                                                   (!owner && is_named(key, PSAT_PUZZLE_FIELDS)))))
    return PSAT_PUSH(objects->finds, (psat_find){owner, key, value, NULL});
  for (size_t i = 0; i < json_array_size(value); i++)
    if (!search(objects, NULL, key, json_array_get(value, i), kinds))
      return false;
  if (!json_is_object(value))
    return true;
  const char *const puzzle = find_puzzle_key(value, kinds);
  const psat_format *const format = puzzle ? NULL : find_format(value, kinds);
  if (puzzle || format)
    return PSAT_PUSH(objects->finds,
                     (psat_find){value, puzzle ? puzzle : key,
                                 puzzle ? json_object_get(value, puzzle) : NULL, format});
  json_t *member = NULL;
  json_object_foreach(value, key, member) {
    if (!is_solution_key(key) && !search(objects, value, key, member, kinds))
      return false;
  }
  return true;
}

psat_status psat_objects_search(psat_objects *objects, json_t *root, psat_position start,
                                psat_kinds kinds, psat_error *error) {
  json_decref(objects->root);
  objects->root = root;
  objects->start = start;
  objects->finds.count = objects->next = 0;
  return search(objects, NULL, "", root, kinds) ? PSAT_OK : psat_no_memory(error);
}

static void spell(psat_text *text, json_t *value) {
  if (json_is_string(value))
    psat_text_add(text, json_string_value(value));
  else
    psat_json_write(text, json_incref(value));
}

/* A list of words is tags. Any other list beside a puzzle may be a rule of it. */
static bool looks_like_data(json_t *value) {
  const json_t *const first = json_array_get(value, 0);
  if (json_is_object(value))
    return looks_like_data(json_object_iter_value(json_object_iter(value)));
  return first && (!json_is_string(first) || strpbrk(json_string_value(first), "=("));
}

static void note_size(psat_entry *entry, const char *key, const json_t *value) {
  const int number = (int)PSAT_MIN(json_integer_value(value), INT32_MAX);
  if (json_is_integer(value) && is_named(key, "n|size|side|rows|height"))
    entry->rows = number;
  if (json_is_integer(value) && is_named(key, "n|size|side|cols|columns|width"))
    entry->columns = number;
}

static psat_offers offers_of_field(const char *key, json_t *value, psat_kinds kinds) {
  psat_text text = {0};
  psat_text_printf(&text, "%s ", is_named(key, "k") ? "stars" : key);
  if (json_is_string(value) || json_is_number(value))
    spell(&text, value);
  const psat_offers offers = psat_offers_in(psat_text_string(&text), kinds);
  psat_text_free(&text);
  return offers;
}

psat_status psat_objects_entry(const psat_objects *objects, const psat_find *find, psat_kinds kinds,
                               psat_entry *entry, psat_error *error) {
  const char *key = NULL;
  json_t *value = NULL;
  entry->position = objects->start;
  psat_print_to(entry->name, sizeof entry->name, "\"%.40s\" of puzzle %zu", find->key,
                (size_t)(find - objects->finds.items) + 1);
  spell(&entry->puzzle, find->puzzle);
  if (!find->owner || is_one_line(find->puzzle, kinds)) /* Our own output says all in that field. */
    return PSAT_OK;
  json_object_foreach(find->owner, key, value) {
    char name[200];
    note_size(entry, key, value);
    entry->offers |= value == find->puzzle ? 0 : offers_of_field(key, value, kinds);
    if (is_solution_key(key) && (json_string_length(value) || json_array_size(value)) &&
        !entry->solution.count) {
      spell(&entry->solution, is_list_of_puzzles(value) ? json_array_get(value, 0) : value);
    } else if (value != find->puzzle && looks_like_data(value) &&
               !is_named(key, "size|shape|dimensions") &&
               (is_named(find->key, PSAT_PUZZLE_FIELDS) || !is_grid(value))) {
      psat_name_stray(kinds, key, name, sizeof name);
      return psat_fail_at(
          error, entry->position,
          "the field \"%.40s\", beside %s, looks like part of the puzzle but cannot be used%s", key,
          entry->name, name);
    }
  }
  return PSAT_OK;
}

void psat_objects_free(psat_objects *objects) {
  json_decref(objects->root);
  free(objects->finds.items);
}
