/* Filling in a psat_error. Each function returns the status that it stored. */
#ifndef PSAT_BASE_ERROR_H
#define PSAT_BASE_ERROR_H

#include <puzzlesat/error.h>

#include <stdbool.h>
#include <stddef.h>

#define PSAT_PRINTF(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))

/* Returns from the caller on failure, so use it only while the caller owns nothing. */
#define PSAT_TRY(call)                                                                             \
  do {                                                                                             \
    const psat_status tried = (call);                                                              \
    if (tried != PSAT_OK)                                                                          \
      return tried;                                                                                \
  } while (0)

typedef struct psat_position {
  const char *file;
  uint64_t line;   /* 0 when unknown */
  uint64_t column; /* 0 when unknown */
} psat_position;

void psat_describe(psat_error *error, psat_status status, psat_position position,
                   const char *format, ...) PSAT_PRINTF(4);
void psat_describe_errno(psat_error *error, const char *file, const char *action);

/* Macros, so that a reader and the static analyser both see which status comes back. */
#define psat_fail(error, status, ...)                                                              \
  (psat_describe(error, status, (psat_position){NULL, 0, 0}, __VA_ARGS__), (psat_status)(status))
#define psat_fail_at(error, position, ...)                                                         \
  (psat_describe(error, PSAT_BAD_INPUT, position, __VA_ARGS__), (psat_status)PSAT_BAD_INPUT)
#define psat_fail_errno(error, file, action)                                                       \
  (psat_describe_errno(error, file, action), (psat_status)PSAT_IO_ERROR)
#define psat_no_memory(error) psat_fail(error, PSAT_NO_MEMORY, "out of memory")

/* Turns an error that has no place into bad input at `position`. Other failures stay as they are.
 */
psat_status psat_locate(psat_error *error, psat_position position);

/* Whether the status means "a limit left the question open". */
static inline bool psat_is_limit(psat_status status) {
  return status == PSAT_TIMED_OUT || status == PSAT_NO_MEMORY;
}

/* snprintf for messages and labels, where cutting off the end is acceptable. */
void psat_print_to(char *buffer, size_t size, const char *format, ...) PSAT_PRINTF(3);

/* Lengthens the message, as far as there is room. */
void psat_add_to_error(psat_error *error, const char *format, ...) PSAT_PRINTF(2);

#endif
