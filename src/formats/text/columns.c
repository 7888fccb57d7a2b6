#include "formats/gather.h"

#include <string.h>

psat_columns psat_columns_of(const psat_token *token) {
  psat_splitter splitter = psat_split_line(token->text);
  psat_columns found = {.puzzle = -1, .solution = -1};
  int named = 0;
  for (psat_span name; psat_is_spreadsheet(splitter.cut) && psat_next_cell(&splitter, &name);
       found.count++) {
    name = psat_bare(name);
    named += psat_is_letter(*name.start);
    int *const place = psat_scan_any(&name.start, PSAT_PUZZLE_NAMES)     ? &found.puzzle
                       : psat_scan_any(&name.start, PSAT_SOLUTION_NAMES) ? &found.solution
                                                                         : NULL;
    if (place && *place < 0 && name.start == name.end)
      *place = found.count;
  }
  if (found.puzzle >= 0 && named >= 2 &&
      (found.solution >= 0 || (named == found.count && !strchr(token->text.start, ' '))))
    found.delimiter = ",;\t"[splitter.cut - PSAT_BY_COMMAS];
  return found;
}

/* Gives the end of the field, or null if the file ends inside its quotes. */
static const char *take_field(psat_gatherer *self, const char *at, psat_text *kept) {
  bool is_quoted = false;
  while (at && (is_quoted || (*at && *at != self->columns.delimiter))) {
    const bool is_quote = *at == '"' && !(is_quoted && at[1] == '"');
    at += *at == '"' && !is_quote;
    is_quoted ^= is_quote;
    if (!is_quote)
      psat_text_char(kept, (char)(*at ? *at : '\n'));
    if (*at++)
      continue;
    psat_lines_drop(&self->lines);
    at = psat_lines_peek(&self->lines, 0);
  }
  return at;
}

void psat_take_table_row(psat_gatherer *self) {
  const psat_columns columns = self->columns;
  const char *at = psat_lines_peek(&self->lines, 0);
  psat_field field = {.place = psat_lines_place(&self->lines, self->lines.number)};
  psat_text texts[3] = {{0}}; /* The puzzle, its solution, and the rest. */
  int count = 0;
  for (; at && (!count || *at++); count++)
    at = take_field(self, at,
                    &texts[count == columns.puzzle     ? 0
                           : count == columns.solution ? 1
                                                       : 2]);
  psat_lines_drop(&self->lines);
  if (!at)
    psat_refuse(self->draft, field.place, "the file ends inside the quotes of a field");
  if (count != columns.count)
    psat_refuse(self->draft, field.place, "this row has %d fields, but the heading has %d", count,
                columns.count);
  for (int i = 0; i < 3; i++) {
    psat_print_to(field.name.words, sizeof field.name.words, "column %d",
                  1 + (i ? columns.solution : columns.puzzle));
    if (psat_text_status(&texts[i], &self->draft->fault) == PSAT_OK &&
        self->draft->fault.status == PSAT_OK && (!i || (i == 1 && texts[i].count)))
      psat_take_text(self, &field, psat_text_string(&texts[i]), NULL, i);
    psat_text_free(&texts[i]);
  }
  self->draft->said.form = &psat_common_forms[PSAT_FORM_COLUMNS];
}
