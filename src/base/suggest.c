#include "base/suggest.h"

#include "base/memory.h"
#include "base/scan.h"

#include <string.h>

enum { LONGEST = 40, NEAR = 2 };

static size_t edit_distance(const char *first, const char *second) {
  const size_t length = strnlen(second, LONGEST);
  size_t row[LONGEST + 1];
  for (size_t j = 0; j <= length; j++)
    row[j] = j;
  for (; *first; first++) {
    size_t diagonal = row[0]++;
    for (size_t j = 1; j <= length; j++) {
      const size_t replaced = diagonal + (psat_lower(*first) != second[j - 1]);
      diagonal = row[j];
      row[j] = PSAT_MIN(replaced, PSAT_MIN(row[j], row[j - 1]) + 1);
    }
  }
  return row[length];
}

bool psat_suggestion_offer(psat_suggestion *suggestion, const char *name) {
  const size_t typed_length = strlen(suggestion->typed);
  const size_t used = strlen(suggestion->known);
  const bool is_prefix = typed_length > NEAR && strncmp(name, suggestion->typed, typed_length) == 0;
  const size_t distance = is_prefix ? 1 : edit_distance(suggestion->typed, name);
  if (distance <= NEAR && (!suggestion->nearest || distance < suggestion->distance)) {
    suggestion->nearest = name;
    suggestion->distance = distance;
  }
  psat_print_to(suggestion->known + used, sizeof suggestion->known - used, "%s%s", used ? ", " : "",
                name);
  return strcmp(name, suggestion->typed) == 0;
}

psat_status psat_suggestion_fail(const psat_suggestion *suggestion, const char *noun,
                                 psat_error *error) {
  if (suggestion->nearest)
    return psat_fail(error, PSAT_BAD_USAGE, "unknown %s '%s'; did you mean '%s'?", noun,
                     suggestion->typed, suggestion->nearest);
  return psat_fail(error, PSAT_BAD_USAGE, "unknown %s '%s'; choose from %s", noun,
                   suggestion->typed, suggestion->known);
}
