#include "base/cause.h"

#include "base/error.h"
#include "base/scan.h"

#include <string.h>

const char *psat_find_cause(const char *errors, int *length) {
  const char *cause = "";
  bool names_error = false;
  *length = 0;
  for (const char *at = errors; *(at += strspn(at, "\r\n")); at += strcspn(at, "\n")) {
    char line[201];
    psat_print_to(line, sizeof line, "%.*s", (int)strcspn(at, "\r\n"), at);
    const bool is_named =
        !psat_is_blank(*line) && (strstr(line, "Error") || strstr(line, "Exception"));
    if (is_named || (!names_error && *psat_skip_blanks(line))) {
      cause = at;
      *length = (int)strlen(line);
    }
    names_error |= is_named;
  }
  return cause;
}
