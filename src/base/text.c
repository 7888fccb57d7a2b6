#include "base/text.h"

#include "base/memory.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

char *psat_text_extend(psat_text *text, size_t size) {
  if (text->failed || !PSAT_RESERVE(*text, size + 1)) {
    text->failed = true;
    return NULL;
  }
  text->count += size;
  text->items[text->count] = '\0';
  return text->items + text->count - size;
}

void psat_text_append(psat_text *text, const char *bytes, size_t size) {
  char *const room = psat_text_extend(text, size);
  if (room && size)
    memcpy(room, bytes, size);
}

void psat_text_add(psat_text *text, const char *string) {
  psat_text_append(text, string, strlen(string));
}

void psat_text_char(psat_text *text, char character) {
  char *const room = psat_text_extend(text, 1);
  if (room)
    *room = character;
}

void psat_text_printf(psat_text *text, const char *format, ...) {
  char small[256];
  va_list arguments;
  va_start(arguments, format);
  const int length = vsnprintf(small, sizeof small, format, arguments);
  va_end(arguments);
  if (length < 0) {
    text->failed = true;
  } else if ((size_t)length < sizeof small) {
    psat_text_append(text, small, (size_t)length);
  } else {
    char *const room = psat_text_extend(text, (size_t)length);
    va_start(arguments, format);
    if (room)
      (void)vsnprintf(room, (size_t)length + 1, format, arguments);
    va_end(arguments);
  }
}

void psat_text_shell_word(psat_text *text, const char *word) {
  static const char plain[] =
      "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+./:,";
  if (*word && !word[strspn(word, plain)]) {
    psat_text_add(text, word);
    return;
  }
  psat_text_char(text, '\'');
  for (; *word; word++) {
    if (*word == '\'')
      psat_text_add(text, "'\\''");
    else
      psat_text_char(text, *word);
  }
  psat_text_char(text, '\'');
}

const char *psat_text_string(const psat_text *text) {
  return text->count ? text->items : "";
}

psat_status psat_text_status(const psat_text *text, psat_error *error) {
  return text->failed ? psat_no_memory(error) : PSAT_OK;
}

void psat_text_clear(psat_text *text) {
  text->count = 0;
}

void psat_text_free(psat_text *text) {
  free(text->items);
  *text = (psat_text){0};
}
