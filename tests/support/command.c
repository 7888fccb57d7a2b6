#include "support/command.h"

#include <stdio.h>
#include <unistd.h>

#include "base/io/input.h"
#include "base/io/json.h"
#include "linux/os/process.h"
#include "linux/os/words.h"

enum { SIGNALLED = 128, PATIENCE_SECONDS = 600, OUTPUT_LIMIT = 256 << 20 };

static const char *last_errors;

static const char *take(psat_text *text) {
  const char *const kept = format("%s", psat_text_string(text));
  psat_text_free(text);
  return kept;
}

void write_bytes(const char *path, const void *bytes, size_t size) {
  FILE *const file = fopen(path, "wb");
  assert_that(file && fwrite(bytes, 1, size, file) == size && fclose(file) == 0, "cannot write %s",
              path);
}

void write_file(const char *path, const char *text) {
  write_bytes(path, text, strlen(text));
}

const char *read_file(const char *path) {
  const psat_source source = psat_file_source(path, NULL);
  psat_input *input = NULL;
  psat_text text = {0};
  assert_ok(psat_input_open(&source, &input, &failure));
  for (psat_chunk chunk = {NULL, 1}; chunk.size;
       psat_text_append(&text, (const char *)chunk.bytes, chunk.size))
    assert_ok(psat_input_read(input, &chunk, &failure));
  psat_input_close(input);
  return take(&text);
}

bool exists(const char *path) {
  return access(path, F_OK) == 0;
}

const char *run_at(const char *file, int line, int status, bool in_shell, const char *command) {
  const psat_deadline deadline = psat_deadline_within(NULL, PATIENCE_SECONDS);
  psat_words words = {0};
  if (strstr(command, "cadical")) /* Some systems have no package of it. */
    need_program("cadical");
  assert_ok(psat_words_split(&words, in_shell ? "bash -o pipefail -c" : command, NULL, &failure));
  if (in_shell)
    psat_words_add(&words, command, NULL);
  assert_ok(psat_words_finish(&words, &failure));
  psat_process process = {
      .arguments = words.list, .deadline = &deadline, .output_limit = OUTPUT_LIMIT};
  assert_ok(psat_process_run(&process, &failure));
  psat_words_free(&words);
  const char *const output = take(&process.output);
  const int actual = process.code + (process.ending == PSAT_EXITED ? 0 : SIGNALLED);
  last_errors = take(&process.errors);
  /* A sanitizer exits with 1, which is also an answer. */
  if (actual != status || strstr(last_errors, "Sanitizer") || strstr(last_errors, "runtime error"))
    fail_at(file, line, "%s\nended with %d, not %d:\n%.2000s%s", command, actual, status, output,
            last_errors);
  return output;
}

const char *standard_error(void) {
  return last_errors;
}

size_t occurrences(const char *text, const char *part) {
  const size_t length = strlen(part);
  size_t count = 0;
  for (; *text; text++)
    count += *text == *part && strncmp(text, part, length) == 0;
  return count;
}

const char *next_line(const char *text) {
  text = strchrnul(text, '\n');
  return text + (*text != '\0');
}

const char *field(const char *text, const char *key) {
  json_t *const object = json_loadb(text, (size_t)(next_line(text) - text), 0, NULL);
  psat_text value = {0};
  assert_that(json_is_object(object), "not a line of JSON: %.500s", text);
  psat_json_write(&value, json_incref(json_object_get(object, key)));
  json_decref(object);
  return take(&value);
}

double number(const char *text, const char *key) {
  char *end = NULL;
  const char *const value = field(text, key);
  const double parsed = strtod(value, &end);
  assert_that(end != value, "no number '%s' in: %.500s", key, text);
  return parsed;
}

const char *string(const char *text, const char *key) {
  json_t *const value = json_loads(field(text, key), JSON_DECODE_ANY, NULL);
  assert_that(json_is_string(value), "no string '%s' in: %.500s", key, text);
  const char *const kept = format("%s", json_string_value(value));
  json_decref(value);
  return kept;
}
