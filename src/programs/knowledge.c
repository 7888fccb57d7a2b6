#include "programs/knowledge.h"

#include <string.h>

typedef enum type { WHOLE, REAL, TEXT, RECORD } type;

typedef struct field {
  const char *name;
  type type;
  size_t offset, size; /* Of one item. */
  size_t count;        /* 0 unless it is an array. */
  const struct field *members;
} field;

/* clang-format off */
#define MEMBER(owner, name) (((owner *)NULL)->name)
#define ONE(owner, name, type, members) {#name, type, offsetof(owner, name), sizeof MEMBER(owner, name), 0, members}
#define MANY(owner, name, type, members) {#name, type, offsetof(owner, name), sizeof *MEMBER(owner, name), PSAT_LENGTH(MEMBER(owner, name)), members}
#define NUMBER(owner, name) ONE(owner, name, WHOLE, NULL)
#define NUMBERS(owner, name) MANY(owner, name, WHOLE, NULL)

static const field style[] = {
    NUMBER(psat_style, shape), NUMBERS(psat_style, symbols), NUMBER(psat_style, seen.count),
    NUMBERS(psat_style, seen.items), NUMBER(psat_style, inner), NUMBER(psat_style, between),
    NUMBER(psat_style, row_base), NUMBER(psat_style, column_base), NUMBER(psat_style, is_transposed),
    NUMBER(psat_style, is_flipped), NUMBER(psat_style, is_habit), {NULL}};

static const field margin[] = {NUMBER(psat_margin, size), NUMBER(psat_margin, hash), {NULL}};

static const field place[] = {
    NUMBER(psat_number_place, role), NUMBER(psat_number_place, slot),
    NUMBER(psat_number_place, count), NUMBER(psat_number_place, index), {NULL}};

#define HABIT(name) NUMBER(psat_habits, name)
static const field habits[] = {
    HABIT(frame.styles.count), MANY(psat_habits, frame.styles.items, RECORD, style),
    NUMBERS(psat_habits, frame.items.bits), NUMBERS(psat_habits, frame.slots.bits),
    MANY(psat_habits, margins, RECORD, margin), NUMBERS(psat_habits, usual.bits), HABIT(statements),
    ONE(psat_habits, total, RECORD, place), ONE(psat_habits, size, RECORD, place),
    NUMBERS(psat_habits, step_headings), HABIT(none_signature), HABIT(none_marks),
    HABIT(none_meaning), HABIT(none_is_silent), HABIT(none_is_error), HABIT(words_are_none),
    HABIT(silence_is_none), HABIT(error_is_none), HABIT(is_alone), HABIT(status_matters),
    HABIT(echoes), HABIT(has_preamble), HABIT(has_stock_data), HABIT(shows_unfinished),
    HABIT(may_show_steps), HABIT(repeats_apart), HABIT(is_opaque), {NULL}};

#define KNOWN(name) NUMBER(psat_knowledge, name)
#define WORDS(name) ONE(psat_knowledge, name, TEXT, NULL)
static const field knowledge[] = {
    WORDS(sort.kind), KNOWN(sort.with_clues), KNOWN(sort.number), KNOWN(protocol.delivery),
    KNOWN(protocol.header), WORDS(protocol.form), WORDS(protocol.separator), WORDS(protocol.open),
    WORDS(protocol.values), KNOWN(protocol.duty), KNOWN(protocol.none),
    ONE(psat_knowledge, habits, RECORD, habits), ONE(psat_knowledge, startup.wall, REAL, NULL),
    ONE(psat_knowledge, startup.cpu, REAL, NULL), NUMBERS(psat_knowledge, answered.bits),
    KNOWN(is_picky), KNOWN(troubled_size), KNOWN(asked), KNOWN(right), KNOWN(probe.type),
    KNOWN(probe.size), KNOWN(probe.variant), KNOWN(digest), KNOWN(cap), KNOWN(is_random),
    KNOWN(leaks_state), KNOWN(numbering_rule), {NULL}};
/* clang-format on */

/* Each member starts at its first byte, so `size` bytes of it are the member of that size. */
typedef union scalar {
  uint8_t byte;
  int32_t word;
  int64_t wide;
  double real;
} scalar;

static json_t *write_record(const field *fields, const char *record);

static json_t *write_item(const field *own, const char *at) {
  scalar value = {.wide = 0};
  if (own->type >= TEXT)
    return own->type == TEXT ? psat_json_string(at) : write_record(own->members, at);
  memcpy(&value, at, own->size);
  return own->type == REAL ? json_real(value.real)
                           : json_integer(own->size == sizeof value.byte   ? value.byte
                                          : own->size == sizeof value.word ? value.word
                                                                           : value.wide);
}

static json_t *write_record(const field *fields, const char *record) {
  psat_object object = {0};
  for (const field *own = fields; own->name; own++) {
    json_t *value = own->count ? json_array() : write_item(own, record + own->offset);
    for (size_t i = 0; i < own->count; i++)
      value = psat_json_append(value, write_item(own, record + own->offset + i * own->size));
    psat_put(&object, own->name, value);
  }
  return psat_object_take(&object);
}

static bool read_record(const field *fields, const json_t *json, char *record);

static bool read_item(const field *own, const json_t *json, char *at) {
  scalar value = {.wide = json_integer_value(json)};
  if (own->type == RECORD)
    return read_record(own->members, json, at);
  if (own->type == TEXT) {
    psat_print_to(at, own->size, "%s", json_is_string(json) ? json_string_value(json) : "");
    return json_is_string(json);
  }
  if (own->type == REAL)
    value.real = json_number_value(json);
  else if (own->size == sizeof value.byte)
    value.byte = value.wide != 0;
  else if (own->size == sizeof value.word)
    value.word = (int32_t)json_integer_value(json);
  memcpy(at, &value, own->size);
  return json_is_number(json);
}

static bool read_record(const field *fields, const json_t *json, char *record) {
  bool is_whole = true;
  for (const field *own = fields; own->name; own++) {
    const json_t *const value = json_object_get(json, own->name);
    for (size_t i = 0; i < PSAT_MAX(own->count, 1U); i++)
      is_whole &= read_item(own, own->count ? json_array_get(value, i) : value,
                            record + own->offset + i * own->size);
  }
  return is_whole;
}

json_t *psat_knowledge_as_json(const psat_knowledge *known) {
  return write_record(knowledge, (const char *)known);
}

bool psat_knowledge_from_json(psat_knowledge *known, const json_t *json) {
  return read_record(knowledge, json, (char *)known);
}
