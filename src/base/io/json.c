#include "base/io/json.h"

#include "base/memory.h"

#include <string.h>

void psat_put(psat_object *object, const char *key, json_t *value) {
  if (!object->json)
    object->json = json_object();
  object->failed |= json_object_set_new(object->json, key, value) != 0;
}

/* The length of the UTF-8 character at `bytes`, by Jansson's own test; 0 if there is none. */
static size_t character_length(const char *bytes, size_t size) {
  enum { LONGEST = 4 };
  for (size_t length = 2; length <= PSAT_MIN(size, (size_t)LONGEST); length++) {
    json_t *const valid = json_stringn(bytes, length);
    json_decref(valid);
    if (valid)
      return length;
  }
  return 0;
}

void psat_text_printable(psat_text *text, const char *bytes, size_t size) {
  for (size_t i = 0, length = 0; i < size; i += PSAT_MAX(length, 1U)) {
    const unsigned char first = (unsigned char)bytes[i];
    length = first >= 0x80 ? character_length(bytes + i, size - i)
                           : first == '\n' || first == '\t' || (first >= ' ' && first <= '~');
    const bool is_control = length == 2 && first == 0xc2 && (unsigned char)bytes[i + 1] < 0xa0;
    if (first != '\r')
      psat_text_append(text, length && !is_control ? bytes + i : "?",
                       length && !is_control ? length : 1);
  }
}

json_t *psat_json_string(const char *text) {
  json_t *string = json_string(text);
  if (!string) {
    psat_text plain = {0};
    psat_text_printable(&plain, text, strlen(text));
    string = plain.failed ? NULL : json_string(psat_text_string(&plain));
    psat_text_free(&plain);
  }
  return string;
}

void psat_put_string(psat_object *object, const char *key, const char *text) {
  psat_put(object, key, psat_json_string(text));
}

void psat_put_count(psat_object *object, const char *key, uint64_t count) {
  psat_put(object, key,
           count > INT64_MAX ? json_real((double)count) : json_integer((json_int_t)count));
}

void psat_put_real(psat_object *object, const char *key, double value) {
  psat_put(object, key, json_real(value));
}

void psat_put_bool(psat_object *object, const char *key, bool value) {
  psat_put(object, key, json_boolean(value));
}

json_t *psat_object_take(psat_object *object) {
  json_t *const json = object->json || object->failed ? object->json : json_object();
  const bool failed = object->failed;
  *object = (psat_object){0};
  if (failed)
    json_decref(json);
  return failed ? NULL : json;
}

json_t *psat_json_append(json_t *array, json_t *item) {
  if (json_array_append_new(array, item) == 0)
    return array;
  json_decref(array);
  return NULL;
}

static int append_dump(const char *bytes, size_t size, void *text) {
  psat_text_append(text, bytes, size);
  return 0;
}

void psat_json_write(psat_text *out, json_t *value) {
  if (!value || json_dump_callback(value, append_dump, out,
                                   JSON_COMPACT | JSON_ENCODE_ANY | JSON_REAL_PRECISION(9)) != 0)
    out->failed = true;
  json_decref(value);
}

void psat_object_write(psat_text *out, psat_object *object) {
  psat_json_write(out, psat_object_take(object));
  psat_text_char(out, '\n');
}

const char *psat_get_string(const json_t *object, const char *key) {
  const char *const text = json_string_value(json_object_get(object, key));
  return text ? text : "";
}

double psat_get_real(const json_t *object, const char *key) {
  return json_number_value(json_object_get(object, key));
}

uint64_t psat_get_count(const json_t *object, const char *key) {
  return (uint64_t)json_integer_value(json_object_get(object, key));
}
