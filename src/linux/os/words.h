/* An argument list for a program, built without a shell. */
#ifndef PSAT_LINUX_OS_WORDS_H
#define PSAT_LINUX_OS_WORDS_H

#include "base/memory.h"
#include "base/text.h"

typedef struct psat_placeholder {
  const char *name; /* Such as "{file}"; null ends a list. */
  const char *value;
  bool used; /* Set when it is replaced. */
} psat_placeholder;

/* All zeros is empty. */
typedef struct psat_words {
  psat_text text; /* The words, each with its terminator. */
  size_t count;
  const char **list;
} psat_words;

/* Adds one word, with its placeholders replaced. `placeholders` may be null. */
void psat_words_add(psat_words *words, const char *word, psat_placeholder *placeholders);
/* Adds the words of `command`. Blanks part them, quotes group them, and a backslash escapes. */
psat_status psat_words_split(psat_words *words, const char *command, psat_placeholder *placeholders,
                             psat_error *error);
/* Fills in `list`, which ends with null. */
psat_status psat_words_finish(psat_words *words, psat_error *error);
void psat_words_free(psat_words *words);

#endif
