#include "os/words.h"

#include "base/scan.h"

#include <string.h>

void psat_words_add(psat_words *words, const char *word, psat_placeholder *placeholders) {
  while (*word) {
    psat_placeholder *match = placeholders;
    while (match && match->name && strncmp(word, match->name, strlen(match->name)) != 0)
      match++;
    if (match && match->name) {
      match->used = true;
      psat_text_add(&words->text, match->value);
      word += strlen(match->name);
    } else {
      psat_text_char(&words->text, *word++);
    }
  }
  psat_text_char(&words->text, '\0');
  words->count++;
}

psat_status psat_words_split(psat_words *words, const char *command, psat_placeholder *placeholders,
                             psat_error *error) {
  psat_text word = {0};
  char quote = '\0';
  for (const char *at = psat_skip_blanks(command); *at; at = psat_skip_blanks(at)) {
    psat_text_clear(&word);
    for (; *at && (quote || !psat_is_blank(*at)); at++) {
      if (*at == quote)
        quote = '\0';
      else if (!quote && psat_is_one_of(*at, "'\""))
        quote = *at;
      else
        psat_text_char(&word, *at);
    }
    psat_words_add(words, psat_text_string(&word), placeholders);
  }
  words->text.failed |= word.failed;
  psat_text_free(&word);
  if (quote || !words->count)
    return psat_fail(error, PSAT_BAD_USAGE, "the command '%s' %s", command,
                     quote ? "has an open quote" : "is empty");
  return PSAT_OK;
}

psat_status psat_words_finish(psat_words *words, psat_error *error) {
  PSAT_TRY(psat_text_status(&words->text, error));
  free(words->list);
  words->list = PSAT_NEW(const char *, words->count);
  if (!words->list)
    return psat_no_memory(error);
  const char *word = words->text.items;
  for (size_t i = 0; i < words->count; i++, word += strlen(word) + 1)
    words->list[i] = word;
  return PSAT_OK;
}

void psat_words_free(psat_words *words) {
  psat_text_free(&words->text);
  free(words->list);
  *words = (psat_words){0};
}
