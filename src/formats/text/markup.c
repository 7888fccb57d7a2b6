#include "formats/text/text.h"

#include "base/scan.h"

#include <string.h>

static void blank(char *from, const char *to) {
  memset(from, ' ', (size_t)(to - from));
}

static void blank_latex(char *line) {
  for (char *at = strchr(line, '\\'); at; at = strchr(at, '\\')) {
    const char *end = at + 1;
    if (psat_scan_any(&end, "cellcolor|color|textcolor|cline|begin|end|caption|label|rowcolor"))
      while (*end == '{' && strchr(end, '}'))
        end = strchr(end, '}') + 1;
    else if (psat_scan_any(&end, "cdot|square|bullet"))
      *at++ = '.';
    else if (*end == '\\')
      end++;
    else
      end += strspn(end, "abcdefghijklmnopqrstuvwxyzLH");
    blank(at, end);
  }
  for (char *at = line; (at = strpbrk(at, "{}$~"));)
    *at = ' ';
}

/* **0**, *0* and `0`, alone in a box. */
static void blank_emphasis(char *line) {
  for (char *at = line; (at = strpbrk(at, "*_`"));) {
    const size_t run = strspn(at, (const char[]){*at, '\0'});
    char *const after = at + run + 1;
    const bool is_alone = at > line && psat_is_one_of(at[-1], "| ");
    if (is_alone && run <= 2 && psat_is_word_part(at[run]) && strncmp(at, after, run) == 0 &&
        (run == 2 || *at != '_') && *psat_skip_blanks(after + run) == '|' &&
        strchr(line, '|') < at) {
      blank(at, at + run);
      blank(after, after + run);
    }
    at += run;
  }
}

/* "[Q]" or "[ ]". */
static bool is_bracketed_cell(const char *bracket) {
  const char *const cell = psat_skip_blanks(bracket + 1);
  return *cell == ']' ? cell > bracket + 1
                      : *cell && *cell != '[' && *psat_skip_blanks(cell + 1) == ']';
}

static void blank_cell_brackets(char *line) {
  for (const char *at = line; (at = strchr(at, '[')); at++)
    if (!is_bracketed_cell(at))
      return;
  for (char *at = line; (at = strchr(at, '['));) {
    char *const end = strchr(at, ']');
    if (psat_skip_blanks(at + 1) == end)
      at[1] = '.';
    *at = *end = ' ';
  }
}

void psat_blank_markup(char *line) {
  if (strpbrk(line, "\\&"))
    blank_latex(line);
  if (strchr(line, '|'))
    blank_emphasis(line);
  blank_cell_brackets(line);
}
