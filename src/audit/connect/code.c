/* A source as tokens: enough to find its literals and its definitions, and no parser. */
#include "audit/connect/source.h"

#include "base/scan.h"

#include <string.h>

enum { LONGEST_SOURCE = 16 << 20 };

static bool is_name_part(char character) {
  return psat_is_word_part(character) || character == '_' || character == '$' ||
         (unsigned char)character > 0x7f;
}

static const char *end_of_string(const char *at) {
  const bool is_long = at[1] == *at && at[2] == *at;
  const size_t quotes = is_long ? 3 : 1;
  const char *end = at + quotes;
  while (*end && strncmp(end, at, quotes) != 0 && (*end != '\n' || is_long || *at == '`'))
    end += 1 + (*end == '\\' && end[1]);
  return *end == *at ? end + quotes : end;
}

static const char *skip_comments(const char *at, const char *comment) {
  for (;;) {
    at += strspn(at, " \t\r\n");
    if (strncmp(at, comment, strlen(comment)) == 0)
      at += strcspn(at, "\n");
    else if (*comment == '/' && strncmp(at, "/*", 2) == 0)
      at = strstr(at + 2, "*/") ? strstr(at + 2, "*/") + 2 : at + strlen(at);
    else
      return at;
  }
}

static bool split(psat_code *code, const char *comment) {
  int depth = 0;
  for (const char *at = psat_text_string(&code->text); *(at = skip_comments(at, comment));) {
    psat_lexeme lexeme = {PSAT_PUNCTUATOR, at, 1, depth -= *at == '}'};
    if (psat_is_one_of(*at, "\"'`")) {
      lexeme.type = PSAT_STRING;
      at = end_of_string(at);
    } else if (is_name_part(*at)) {
      lexeme.type = psat_is_digit(*at) ? PSAT_NUMERAL : PSAT_NAME;
      while (is_name_part(*at) || (lexeme.type == PSAT_NUMERAL && *at == '.'))
        at++;
    } else {
      depth += *at++ == '{';
    }
    lexeme.length = (size_t)(at - lexeme.start);
    if (!PSAT_PUSH(code->lexemes, lexeme))
      return false;
  }
  return true;
}

psat_status psat_code_load(psat_code *code, psat_source source, const char *comment,
                           psat_error *error) {
  psat_input *input = NULL;
  psat_chunk chunk = {NULL, 1};
  psat_code_free(code);
  psat_status status = psat_input_open(&source, &input, error);
  while (status == PSAT_OK && chunk.size &&
         (status = psat_input_read(input, &chunk, error)) == PSAT_OK) {
    psat_text_append(&code->text, (const char *)chunk.bytes, chunk.size);
    if (code->text.count > LONGEST_SOURCE)
      status = psat_fail(error, PSAT_BAD_INPUT, "%s is past the limit of %d MiB for a source",
                         source.name, LONGEST_SOURCE >> 20);
  }
  psat_input_close(input);
  return status == PSAT_OK && (code->text.failed || !split(code, comment)) ? psat_no_memory(error)
                                                                           : status;
}

void psat_code_free(psat_code *code) {
  psat_text_free(&code->text);
  free(code->lexemes.items);
  *code = (psat_code){0};
}

psat_lexeme psat_lexeme_at(const psat_code *code, size_t index) {
  return index < code->lexemes.count ? code->lexemes.items[index]
                                     : (psat_lexeme){PSAT_END_OF_CODE, ""};
}

bool psat_code_is(const psat_code *code, size_t index, const char *spellings) {
  const psat_lexeme lexeme = psat_lexeme_at(code, index);
  for (size_t length = 0; *spellings; spellings += length + (spellings[length] == '|')) {
    length = strcspn(spellings, "|");
    if (length == lexeme.length && memcmp(spellings, lexeme.start, length) == 0)
      return true;
  }
  return false;
}

size_t psat_code_find(const psat_code *code, size_t index, const char *spellings) {
  while (index < code->lexemes.count && !psat_code_is(code, index, spellings))
    index++;
  return PSAT_MIN(index, code->lexemes.count);
}

int psat_code_line(const psat_code *code, const char *at) {
  int line = 1;
  for (const char *each = code->text.items; each < at; each++)
    line += *each == '\n';
  return line;
}

size_t psat_find_main(const psat_code *code) {
  size_t at = 0;
  while ((at = psat_code_find(code, at, "main")) < code->lexemes.count &&
         (!psat_code_is(code, at + 1, "(") || psat_code_is(code, at - 1, ".")))
    at++;
  return at;
}

const char *psat_contract_mark(const psat_code *code) {
  static const char MARK[] = "puzzlesat contract";
  const char *const text = psat_text_string(&code->text);
  const char *const found = strstr(text, MARK);
  return found && found < text + strcspn(text, "\n") ? found + strlen(MARK) : NULL;
}

/* In a notebook, lines are counted within a cell. */
static void describe_line(const psat_solver_source *source, int line, char *place, size_t size) {
  const char *at = psat_text_string(&source->code.text);
  int cell = 0;
  int first = 0;
  for (int number = 1; number < line && *at; number++, at += *at != '\0') {
    if (psat_scan_word(&at, PSAT_CELL_MARK) && psat_scan_int(&at, &cell))
      first = number;
    at += strcspn(at, "\n");
  }
  at = psat_skip_blanks(at);
  const int length = (int)PSAT_MIN(strcspn(at, "\r\n"), (size_t)120);
  if (cell)
    psat_print_to(place, size, "%s, cell %d, line %d: %.*s", source->name, cell, line - first,
                  length, at);
  else
    psat_print_to(place, size, "%s, line %d: %.*s", source->name, line, length, at);
}

void psat_locate_crash(const psat_solver_source *source, const char *errors, char *place,
                       size_t size) {
  const char *const alone[] = {source->name, NULL};
  const bool is_innermost_last = strstr(errors, "most recent call last") != NULL;
  const char *best = NULL;
  *place = '\0';
  for (const char *const *file = source->files ? source->files : alone; *file; file++) {
    const bool is_own = strcmp(*file, source->name) == 0;
    const char *const name = psat_base_name(is_own ? source->built_name : *file);
    for (const char *found = errors; (found = strstr(found, name)); found++) {
      const char *at = found + strlen(name);
      int line = 0;
      if ((found > errors && psat_is_word_part(found[-1])) ||
          (best && (found > best) != is_innermost_last) ||
          !(psat_scan_word(&at, ":") || psat_scan_word(&at, "\", line ")) ||
          !psat_scan_int(&at, &line))
        continue;
      best = found;
      if (is_own)
        describe_line(source, line, place, size);
      else
        psat_print_to(place, size, "%s, line %d", *file, line);
    }
  }
}
