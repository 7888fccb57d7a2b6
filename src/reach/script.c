#include "reach/script.h"

#include "base/scan.h"

#include <string.h>

const char *psat_base_name(const char *path) {
  return strrchr(path, '/') ? strrchr(path, '/') + 1 : path;
}

/* In a notebook, lines are counted within a cell. */
static void describe_line(const psat_script *script, int line, char *place, size_t size) {
  const char *at = psat_text_string(&script->code.text);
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
    psat_print_to(place, size, "%s, cell %d, line %d: %.*s", script->name, cell, line - first,
                  length, at);
  else
    psat_print_to(place, size, "%s, line %d: %.*s", script->name, line, length, at);
}

void psat_locate_crash(const psat_script *script, const char *errors, char *place, size_t size) {
  const char *const alone[] = {script->name, NULL};
  const bool is_innermost_last = strstr(errors, "most recent call last") != NULL;
  const char *best = NULL;
  *place = '\0';
  for (const char *const *file = script->files ? script->files : alone; *file; file++) {
    const bool is_own = strcmp(*file, script->name) == 0;
    const char *const name = psat_base_name(is_own ? script->built_name : *file);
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
        describe_line(script, line, place, size);
      else
        psat_print_to(place, size, "%s, line %d", *file, line);
    }
  }
}
