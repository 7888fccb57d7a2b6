#ifndef PSAT_TESTS_SUPPORT_COMMAND_H
#define PSAT_TESTS_SUPPORT_COMMAND_H

/* Files, and running programs. The texts that these give last until the test ends. */
#include "support/testing.h"

void write_bytes(const char *path, const void *bytes, size_t size);
void write_file(const char *path, const char *text);
/* Decompressed, if need be. */
const char *read_file(const char *path);
bool exists(const char *path);

/* Runs a command line, in which quotes group words, and gives its standard output. It must exit
 * with `status`; a signal counts as 128 more than its number, as in a shell. */
#define run(status, ...) run_at(__FILE__, __LINE__, status, false, format(__VA_ARGS__))
/* The same for a bash script, which fails if any part of a pipeline does. */
#define shell(status, ...) run_at(__FILE__, __LINE__, status, true, format(__VA_ARGS__))
const char *run_at(const char *file, int line, int status, bool in_shell, const char *command);

/* The standard error of the last command. */
const char *standard_error(void);
/* The command must exit with 2, print nothing, and complain of this. */
#define assert_refused(part, ...)                                                                  \
  (assert_string_equal(run(2, __VA_ARGS__), ""), assert_contains(standard_error(), part))

size_t occurrences(const char *text, const char *part);
/* What follows the first line. */
const char *next_line(const char *text);

/* A field of the object on the first line, as compact JSON; "" if there is none. */
const char *field(const char *text, const char *key);
double number(const char *text, const char *key);
/* A string field, without its quotes. */
const char *string(const char *text, const char *key);
#define assert_field(text, key, json) assert_string_equal(field(text, key), json)

#endif
