/* A thin layer over Jansson for building an object field by field, with one check at the end. */
#ifndef PSAT_BASE_IO_JSON_H
#define PSAT_BASE_IO_JSON_H

#include "base/text.h"

#include <jansson.h>

/* All zeros is an empty object. */
typedef struct psat_object {
  json_t *json;
  bool failed;
} psat_object;

/* Takes over `value`, which is null when its allocation failed. */
void psat_put(psat_object *object, const char *key, json_t *value);
void psat_put_string(psat_object *object, const char *key, const char *text);
void psat_put_count(psat_object *object, const char *key, uint64_t count);
void psat_put_real(psat_object *object, const char *key, double value);
void psat_put_bool(psat_object *object, const char *key, bool value);
/* Gives up the object's value, or null if building it failed. */
json_t *psat_object_take(psat_object *object);

/* Adds untrusted bytes for display. Control characters, and what is not UTF-8, become '?'. */
void psat_text_printable(psat_text *text, const char *bytes, size_t size);
/* A string, in which bytes that are not UTF-8 become '?'. */
json_t *psat_json_string(const char *text);
/* Takes over both, and gives the array; or null, if either is null or memory runs out. */
json_t *psat_json_append(json_t *array, json_t *item);
/* Writes the value without white space, and releases it. */
void psat_json_write(psat_text *out, json_t *value);
/* Writes the object as one line, and releases it. */
void psat_object_write(psat_text *out, psat_object *object);

/* A field of a parsed object, or "" or 0 where it is missing or of another type. */
const char *psat_get_string(const json_t *object, const char *key);
double psat_get_real(const json_t *object, const char *key);
uint64_t psat_get_count(const json_t *object, const char *key);

#endif
