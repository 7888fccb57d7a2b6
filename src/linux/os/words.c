#include "linux/os/words.h"

#include <popt.h>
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
  static const char last[] = "end";
  psat_text closed = {0};
  const char **list = NULL;
  int count = 0;
  /* popt lets a quote stay open, which then swallows this last word. */
  psat_text_printf(&closed, "%s %s", command, last);
  const bool is_split = !closed.failed && poptParseArgvString(closed.items, &count, &list) == 0;
  const bool is_closed = is_split && strcmp(list[count - 1], last) == 0;
  for (int i = 0; is_closed && i + 1 < count; i++)
    psat_words_add(words, list[i], placeholders);
  free(list);
  psat_text_free(&closed);
  if (!is_split)
    return psat_no_memory(error);
  if (!is_closed || !words->count)
    return psat_fail(error, PSAT_BAD_USAGE, "the command '%s' %s", command,
                     is_closed ? "is empty" : "has an open quote");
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
