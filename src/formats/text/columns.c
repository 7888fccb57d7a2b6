#include "formats/text/text.h"

#include <string.h>

static const char *after_field(const char *field, char delimiter) {
  const char *const end = strchr(field, delimiter);
  return end ? end + 1 : NULL;
}

bool psat_columns_begin(psat_columns *columns, const char *line) {
  const char *const delimiter = strpbrk(line, ",;\t");
  psat_columns found = {.puzzle = -1, .solution = -1};
  int named = 0;
  for (const char *at = line; delimiter && at; at = after_field(at, *delimiter), found.count++) {
    const char *name = at + strspn(at, " \"'");
    named += psat_is_letter(*name);
    int *const place = psat_scan_any(&name, PSAT_PUZZLE_NAMES)     ? &found.puzzle
                       : psat_scan_any(&name, PSAT_SOLUTION_NAMES) ? &found.solution
                                                                   : NULL;
    name += strspn(name, " \"'");
    if (place && *place < 0 && (!*name || *name == *delimiter))
      *place = found.count;
  }
  if (found.puzzle < 0 || named < 2 ||
      (found.solution < 0 && (named < found.count || strchr(line, ' '))))
    return false;
  found.delimiter = *delimiter;
  *columns = found;
  return true;
}

/* Gives the end of the field, or null if the file ends inside its quotes. */
static const char *take_field(psat_lines *lines, const char *at, char delimiter, psat_text *kept) {
  bool is_quoted = false;
  while (at && (is_quoted || (*at && *at != delimiter))) {
    const bool is_quote = *at == '"' && !(is_quoted && at[1] == '"');
    at += *at == '"' && !is_quote;
    is_quoted ^= is_quote;
    if (kept && !is_quote)
      psat_text_char(kept, (char)(*at ? *at : '\n'));
    if (*at++)
      continue;
    psat_lines_drop(lines);
    at = psat_lines_peek(lines, 0);
  }
  return at;
}

psat_status psat_columns_take(const psat_columns *columns, psat_lines *lines, psat_text fields[2],
                              psat_error *error) {
  const char *at = psat_lines_peek(lines, 0);
  int count = 0;
  const psat_position start = psat_lines_place(lines, lines->number);
  do {
    psat_text *const kept = count == columns->puzzle     ? &fields[0]
                            : count == columns->solution ? &fields[1]
                                                         : NULL;
    at = take_field(lines, at, columns->delimiter, kept);
    count++;
  } while (at && *at++);
  psat_lines_drop(lines);
  if (!at)
    return psat_fail_at(error, start, "the file ends inside the quotes of a field");
  if (count != columns->count)
    return psat_fail_at(error, start, "this row has %d fields, but the heading has %d", count,
                        columns->count);
  return PSAT_OK;
}
