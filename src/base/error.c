#include "base/error.h"

#include <errno.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void psat_print_to(char *buffer, size_t size, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  (void)vsnprintf(buffer, size, format, arguments);
  va_end(arguments);
}

void psat_describe(psat_error *error, psat_status status, psat_position position,
                   const char *format, ...) {
  /* The cause goes through a copy because it may quote the message that it replaces. */
  char cause[sizeof error->message];
  va_list arguments;
  va_start(arguments, format);
  (void)vsnprintf(cause, sizeof cause, format, arguments);
  va_end(arguments);

  char place[48] = "";
  if (position.column)
    psat_print_to(place, sizeof place, ":%" PRIu64 ":%" PRIu64, position.line, position.column);
  else if (position.line)
    psat_print_to(place, sizeof place, ":%" PRIu64, position.line);
  if (position.file)
    psat_print_to(error->message, sizeof error->message, "%.500s%s: %s", position.file, place,
                  cause);
  else
    memcpy(error->message, cause, strlen(cause) + 1);
  error->status = status;
  error->line = position.line;
  error->column = position.column;
}

void psat_describe_errno(psat_error *error, const char *file, const char *action) {
  char reason[128] = "unknown error";
#ifdef _WIN32
  (void)strerror_s(reason, sizeof reason, errno);
#else
  (void)!strerror_r(errno, reason, sizeof reason);
#endif
  psat_describe(error, PSAT_IO_ERROR, (psat_position){file, 0, 0}, "cannot %s: %s", action, reason);
}

psat_status psat_locate(psat_error *error, psat_position position) {
  if (error->line || (error->status != PSAT_BAD_INPUT && error->status != PSAT_BAD_USAGE))
    return error->status;
  return psat_fail_at(error, position, "%s", error->message);
}

void psat_add_to_error(psat_error *error, const char *format, ...) {
  const size_t used = strlen(error->message);
  va_list arguments;
  va_start(arguments, format);
  (void)vsnprintf(error->message + used, sizeof error->message - used, format, arguments);
  va_end(arguments);
}
