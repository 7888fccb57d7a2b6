#include "formats/records.h"

#include "base/scan.h"
#include "formats/one_line.h"
#include "formats/structured/columns.h"
#include "formats/structured/list.h"

#include <string.h>

const char *psat_find_solved_pair(const char *line) {
  enum { TELLING_LENGTH = 16 };
  const char *const first = psat_first_field(line);
  const size_t length = strcspn(first, PSAT_FIELD_BREAKS);
  const char *const second = first + length + strspn(first + length, PSAT_FIELD_BREAKS);
  const size_t solved = strspn(second, "01");
  const bool is_pair = solved == length ? psat_exact_root(length) > 1
                                        : solved >= TELLING_LENGTH && length >= TELLING_LENGTH;
  return is_pair && !strchr(line, '|') ? first + length : NULL;
}

/* What --json prints needs no parsing: it starts with the one field that matters. */
const char *psat_start_of_one_line(const char *line) {
  static const char start[] = "{\"puzzle\":\"";
  const bool is_ours = strncmp(line, start, strlen(start)) == 0 && psat_ends_with(line, "}") &&
                       strncmp(line + strlen(start), "psat", 4) == 0;
  return is_ours ? line + strlen(start) : psat_first_field(line);
}

static const psat_form *claim_own(const psat_records *self, size_t ahead) {
  for (psat_kinds kind = self->kinds; *kind && !self->request->grids_only; kind++)
    for (const psat_format *format = (*kind)->formats; format->form.name; format++)
      if (format->claims && format->extent != PSAT_GRID_OF_LINES &&
          format->claims(self->lines, ahead, false))
        return &format->form;
  return NULL;
}

const psat_form *psat_claim_grid(void *context, const psat_kind *titled) {
  const psat_records *const self = context;
  const psat_kind *const named = self->request->kind;
  for (psat_kinds kind = self->kinds; *kind && (named || !self->request->grids_only); kind++)
    for (const psat_format *format = (*kind)->formats; format->form.name; format++)
      if (format->extent == PSAT_GRID_OF_LINES && (!named || named == *kind) &&
          format->claims(self->lines, 0, named || titled == *kind))
        return &format->form;
  return NULL;
}

const psat_form *psat_claim_record(void *context, size_t ahead, const psat_token *token) {
  const psat_records *const self = context;
  const psat_format *const expected = self->request->format ? self->request->format : self->last;
  const char *const line = psat_lines_peek(self->lines, ahead);
  if (!token && psat_one_line_claims(psat_start_of_one_line(line), self->kinds))
    return &psat_common_forms[PSAT_FORM_ONE_LINE];
  if (!token)
    return expected && expected->claims && expected->extent != PSAT_GRID_OF_LINES &&
                   expected->claims(self->lines, ahead, true)
               ? &expected->form
               : NULL;
  if (token->class == PSAT_BLANK || (token->class == PSAT_ROW && !token->strangers &&
                                     token->cells.style == PSAT_COMPACT && !strchr(line, '[')))
    return NULL;
  const psat_form *const own = claim_own(self, ahead);
  if (own)
    return own;
  if (psat_find_list(line))
    return &psat_common_forms[PSAT_FORM_LIST];
  if (token->strangers && token->class != PSAT_COMMENT &&
      psat_columns_begin(&(psat_columns){0}, line))
    return &psat_common_forms[PSAT_FORM_COLUMNS];
  return self->request->shape != PSAT_ONE_GRID && token->class != PSAT_COMMENT &&
                 psat_find_solved_pair(line)
             ? &psat_common_forms[PSAT_FORM_LINES]
             : NULL;
}
