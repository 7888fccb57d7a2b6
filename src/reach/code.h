/* A source as tokens: enough to find its literals and its definitions, and no parser. */
#ifndef PSAT_REACH_CODE_H
#define PSAT_REACH_CODE_H

#include "base/memory.h"
#include "base/text.h"
#include "io/input.h"

typedef enum psat_lexeme_type {
  PSAT_NAME,
  PSAT_NUMERAL,
  PSAT_STRING,
  PSAT_PUNCTUATOR,
  PSAT_END_OF_CODE
} psat_lexeme_type;

typedef struct psat_lexeme {
  psat_lexeme_type type;
  const char *start;
  size_t length;
  int depth; /* In braces. */
} psat_lexeme;

/* All zeros at first. */
typedef struct psat_code {
  psat_text text;
  PSAT_ARRAY(psat_lexeme) lexemes;
} psat_code;

/* Reads it, and leaves out its comments, which start with `comment`. */
psat_status psat_code_load(psat_code *code, psat_source source, const char *comment,
                           psat_error *error);
void psat_code_free(psat_code *code);

/* Past either end, it is PSAT_END_OF_CODE. */
psat_lexeme psat_lexeme_at(const psat_code *code, size_t index);
/* Whether it is one of the `spellings`, which are parted by '|'. */
bool psat_lexeme_is(psat_lexeme lexeme, const char *spellings);
/* The first such from `index` on, or the count. */
size_t psat_code_find(const psat_code *code, size_t index, const char *spellings);
/* Counted from 1. */
int psat_code_line(const psat_code *code, const char *at);

static inline bool psat_code_has(const psat_code *code, const char *spellings) {
  return psat_code_find(code, 0, spellings) < code->lexemes.count;
}

#endif
