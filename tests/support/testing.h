#ifndef PSAT_TESTS_SUPPORT_TESTING_H
#define PSAT_TESTS_SUPPORT_TESTING_H

/* Defining tests. Each runs in a new folder, in which "source" links to the checkout, and fails if
 * it leaves a temporary file behind. The built programs are on its PATH. */
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

#include "base/memory.h"
#include "base/text.h"

void register_test(const char *name, CMUnitTestFunction function);

/* Registers itself, so that no test can be left out of a list. */
#define TEST(name)                                                                                 \
  static void name(void **state);                                                                  \
  __attribute__((constructor)) static void register_##name(void) {                                 \
    register_test(#name, name);                                                                    \
  }                                                                                                \
  static void name(void **state __attribute__((unused)))

/* NOLINTBEGIN(bugprone-macro-parentheses): a type and a declared name cannot take them. */
#define EACH(type, item, array)                                                                    \
  for (type const *item = (array); item < (array) + PSAT_LENGTH(array); item++)
/* NOLINTEND(bugprone-macro-parentheses) */

/* The error that tests pass to the calls that they make. */
extern psat_error failure;

_Noreturn void fail_at(const char *file, int line, const char *format, ...) PSAT_PRINTF(3);

#define assert_that(holds, ...) ((holds) ? (void)0 : fail_at(__FILE__, __LINE__, __VA_ARGS__))
#define assert_ok(call) assert_that((call) == PSAT_OK, "%s: %s", #call, failure.message)
#define assert_contains(text, part) check_contains(text, part, true, __FILE__, __LINE__)
#define assert_lacks(text, part) check_contains(text, part, false, __FILE__, __LINE__)
#define assert_fails(call, status, part)                                                           \
  (assert_that((call) == (status), "%s is not %s", #call, #status),                                \
   assert_contains(failure.message, part))

void check_contains(const char *text, const char *part, bool wanted, const char *file, int line);

/* Links the shared data as "data", or skips the test. */
void need_shared_data(void);

/* Skips the test unless that program is installed. */
void need_program(const char *name);
/* The path of the puzzlesat that is tested. */
const char *own_program(void);

/* Text that lasts until the test ends. */
const char *format(const char *pattern, ...) PSAT_PRINTF(1);
/* The text with each '/' made a line break. */
const char *lines(const char *text);

#endif
