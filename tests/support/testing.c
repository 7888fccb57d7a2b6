#include "support/testing.h"

#include <glob.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/system/scratch.h"
#include "linux/os/process.h"

enum { MOST_TESTS = 64, ALL_SKIPPED = 77 };

psat_error failure;
static struct CMUnitTest tests[MOST_TESTS];
static size_t test_count, skipped_count;
static psat_scratch folder;
static PSAT_ARRAY(char *) texts;

void fail_at(const char *file, int line, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  (void)vfprintf(stderr, format, arguments);
  va_end(arguments);
  (void)fputc('\n', stderr);
  _fail(file, line);
  abort();
}

void check_contains(const char *text, const char *part, bool wanted, const char *file, int line) {
  if (!text || (strstr(text, part) != NULL) != wanted)
    fail_at(file, line, "expected %s'%s' in:\n%.3000s", wanted ? "" : "no ", part,
            text ? text : "(null)");
}

static char *keep(psat_text text) {
  psat_text_add(&text, "");
  if (text.failed || !PSAT_PUSH(texts, text.items))
    abort();
  return text.items;
}

const char *format(const char *pattern, ...) {
  psat_text text = {0};
  va_list arguments;
  va_start(arguments, pattern);
  const size_t length = (size_t)vsnprintf(NULL, 0, pattern, arguments);
  va_end(arguments);
  va_start(arguments, pattern);
  (void)vsnprintf(psat_text_extend(&text, length), length + 1, pattern, arguments);
  va_end(arguments);
  return keep(text);
}

const char *lines(const char *text) {
  psat_text changed = {0};
  for (; *text; text++)
    psat_text_append(&changed, *text == '/' ? "\n" : text, 1);
  return keep(changed);
}

void need_shared_data(void) {
  if (symlink(SOURCE_FOLDER "/../shared/data", "data") == 0 && access("data/dimacs", F_OK) == 0)
    return;
  print_message("skipped: ../shared/data is absent\n");
  skipped_count++;
  skip();
}

void need_program(const char *name) {
  if (psat_program_exists(name))
    return;
  print_message("skipped: %s is not installed\n", name);
  skipped_count++;
  skip();
}

const char *own_program(void) {
  return BUILD_FOLDER "/puzzlesat";
}

static int enter_folder(void **state) {
  (void)state;
  return unsetenv("TMPDIR") || unsetenv("PUZZLESAT_CPU") ||
         psat_scratch_open(&folder, &failure) != PSAT_OK || chdir(folder.folder) ||
         symlink(SOURCE_FOLDER, "source") || mkdir("tmp", 0700) ||
         setenv("TMPDIR", format("%s/tmp", folder.folder), 1);
}

static int leave_folder(void **state) {
  glob_t found = {0};
  (void)state;
  const bool is_littered = glob("{tmp/*,.psat-*,*/.psat-*}", GLOB_BRACE, NULL, &found) == 0;
  if (is_littered)
    print_error("left behind: %s\n", found.gl_pathv[0]);
  globfree(&found);
  psat_scratch_close(&folder);
  while (texts.count)
    free(texts.items[--texts.count]);
  return is_littered;
}

void register_test(const char *name, CMUnitTestFunction function) {
  if (test_count == MOST_TESTS)
    abort();
  tests[test_count++] = (struct CMUnitTest){name, function, enter_folder, leave_folder, NULL};
}

/* An argument, such as "*odd*", selects tests by name. */
int main(int argc, char **argv) {
  if (argc > 1)
    cmocka_set_test_filter(argv[1]);
  if (setenv("PATH", format(BUILD_FOLDER ":" BUILD_FOLDER "/tests/subjects:%s", getenv("PATH")), 1))
    return EXIT_FAILURE;
  if (_cmocka_run_group_tests(argv[0], tests, test_count, NULL, NULL))
    return EXIT_FAILURE;
  return skipped_count == test_count ? ALL_SKIPPED : EXIT_SUCCESS;
}
