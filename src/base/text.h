/* A growing string. A failed allocation is remembered, so a writer checks once, at the end. */
#ifndef PSAT_BASE_TEXT_H
#define PSAT_BASE_TEXT_H

#include "base/error.h"

/* All zeros is empty. */
typedef struct psat_text {
  char *items;
  size_t count, capacity;
  bool failed;
} psat_text;

void psat_text_append(psat_text *text, const char *bytes, size_t size);
void psat_text_add(psat_text *text, const char *string);
void psat_text_char(psat_text *text, char character);
void psat_text_printf(psat_text *text, const char *format, ...) PSAT_PRINTF(2);
/* Lengthens the text by `size` bytes for the caller to fill. Null when memory ran out. */
char *psat_text_extend(psat_text *text, size_t size);
/* Adds `word` so that a POSIX shell would read it back as one word. */
void psat_text_shell_word(psat_text *text, const char *word);

const char *psat_text_string(const psat_text *text);
psat_status psat_text_status(const psat_text *text, psat_error *error);
void psat_text_clear(psat_text *text);
void psat_text_free(psat_text *text);

#endif
