#include "sat/proofs/checker.h"

#include "base/scan.h"
#include "base/text.h"

#include <inttypes.h>
#include <string.h>

/* Whether the bytes are whole steps, of which an addition has `lists` lists, and then part of one.
 */
static bool parses_as_binary(const uint8_t *at, const uint8_t *end, int lists) {
  while (at < end) {
    if (*at != 'a' && *at != 'd')
      return false;
    for (int left = *at++ == 'a' ? lists : 1; left && at < end; at++)
      left -= !*at;
  }
  return true;
}

/* Comments, PicoSAT's header, a verdict. */
static bool starts_remark(int next) {
  return next == 'c' || next == '%' || next == 's';
}

static void copy_first_step(const psat_cursor *cursor, psat_text *line) {
  for (const uint8_t *at = cursor->at; at < cursor->end; at++) {
    if (psat_is_line_break(*at) && line->count && !starts_remark(*line->items))
      return;
    if (psat_is_line_break(*at))
      psat_text_clear(line);
    else if (line->count || !psat_is_blank(*at))
      psat_text_char(line, (char)(*at == '\t' ? ' ' : *at));
  }
}

/* An LRAT step starts with its number, which is above those of the formula's clauses. */
static const char *name_other_form(psat_steps *self, const char *line, uint64_t clauses) {
  const char *at = line;
  uint64_t id = 0;
  if (psat_scan_word(&at, "pseudo-boolean"))
    return "VeriPB";
  if (psat_scan_word(&at, "p cnf"))
    return "DIMACS, a formula and not a proof";
  if (*line == 'o' || *line == 'a')
    return "FRAT";
  if (*line == 'i' || *line == 'l')
    return "IDRUP";
  if (!psat_scan_count(&at, &id) || !id)
    return NULL;
  const char *const zero = strstr(at, " 0 ");
  const bool has_two_lists = zero && *psat_skip_blanks(zero + 2);
  at = psat_skip_blanks(at);
  self->has_hints = *at == 'd' || (has_two_lists && id > clauses);
  return *at == '*' || (!self->has_hints && *at != '0' && psat_ends_with(line, " 0 0"))
             ? "TraceCheck"
             : NULL;
}

psat_status psat_steps_open(psat_steps *steps, const psat_source *source, const psat_cnf *cnf,
                            psat_error *error) {
  psat_cursor *const cursor = &steps->cursor;
  psat_text line = {0};
  *steps = (psat_steps){0};
  steps->variables = steps->old_variables = psat_cnf_highest_used(cnf);
  PSAT_TRY(psat_cursor_open(cursor, source, false, error));
  const int first = psat_cursor_peek(cursor);
  steps->is_binary =
      (first == 'a' || first == 'd') && memchr(cursor->at, 0, (size_t)(cursor->end - cursor->at));
  steps->has_hints = steps->is_binary && !parses_as_binary(cursor->at, cursor->end, 1) &&
                     parses_as_binary(cursor->at, cursor->end, 2);
  if (!steps->is_binary)
    copy_first_step(cursor, &line);
  const char *const other = name_other_form(steps, psat_text_string(&line), cnf->clauses);
  psat_status status = psat_text_status(&line, error);
  psat_text_free(&line);
  if (other)
    status = psat_fail_at(error, psat_cursor_position(cursor),
                          "this looks like %s; only DRAT and LRAT are checked", other);
  return status == PSAT_OK ? PSAT_OK : psat_steps_close(steps, status, error);
}

static psat_status refuse(const psat_steps *self, const char *cause, psat_error *error) {
  if (!self->is_binary)
    return psat_fail_at(error, psat_cursor_position(&self->cursor), "the proof %s", cause);
  return psat_fail_at(error, ((psat_position){self->cursor.name, 0, 0}),
                      "at byte %" PRIu64 ", the binary proof %s", psat_cursor_offset(&self->cursor),
                      cause);
}

static int skip_to_word(psat_cursor *cursor) {
  for (;;) {
    const int next = psat_cursor_skip_blanks(cursor);
    if (psat_is_line_break(next))
      psat_cursor_newline(cursor);
    else if (starts_remark(next))
      psat_cursor_rest_of_line(cursor, NULL, 0);
    else
      return next == PSAT_DOS_END ? PSAT_END : next;
  }
}

static psat_status read_text_number(psat_steps *self, int64_t *number, psat_error *error) {
  psat_cursor *const cursor = &self->cursor;
  int next = skip_to_word(cursor);
  const int sign = next == '-' ? -1 : 1;
  int64_t value = -1;
  if (next == PSAT_END)
    return refuse(self, "ends in the middle of a step", error);
  cursor->at += next == '-' || next == '+';
  for (; psat_is_digit(next = psat_cursor_peek(cursor)); cursor->at++) {
    if (value >= INT64_MAX / 10)
      return refuse(self, "has a number past the limit", error);
    value = PSAT_MAX(value, 0) * 10 + (next - '0');
  }
  if (value < 0 || !(psat_is_blank(next) || psat_ends_line(next) || next == PSAT_DOS_END))
    return psat_cursor_refuse_literal(cursor, next, error);
  *number = sign * value;
  return PSAT_OK;
}

/* Twice its size, plus 1 if negative, in groups of seven bits from the lowest. */
static psat_status read_binary_number(psat_steps *self, int64_t *number, psat_error *error) {
  enum { LAST_SHIFT = 56 };
  uint64_t code = 0;
  for (int shift = 0, byte = 0x80; byte & 0x80; shift += 7) {
    byte = psat_cursor_peek(&self->cursor);
    if (byte == PSAT_END || shift > LAST_SHIFT)
      return refuse(
          self, byte == PSAT_END ? "ends in the middle of a step" : "has a number past the limit",
          error);
    self->cursor.at++;
    code |= (uint64_t)(byte & 0x7f) << shift;
  }
  *number = (int64_t)(code / 2) * (code % 2 ? -1 : 1);
  return PSAT_OK;
}

static psat_status read_number(psat_steps *self, int64_t *number, psat_error *error) {
  self->cursor.literals++;
  return self->is_binary ? read_binary_number(self, number, error)
                         : read_text_number(self, number, error);
}

static psat_status add_literal(psat_steps *self, int64_t literal, psat_error *error) {
  uint64_t variable = (uint64_t)llabs(literal);
  if (variable > PSAT_MAX_VARIABLES)
    return refuse(self, "has a variable past the limit", error);
  if (variable > (uint64_t)self->old_variables) {
    uint64_t *const known = psat_hash_map_place(&self->new_variables, variable);
    if (!known)
      return psat_no_memory(error);
    variable = *known = *known ? *known : (uint64_t)++self->variables;
  }
  return PSAT_PUSH(self->literals, 2 * (psat_code)variable + (literal < 0)) ? PSAT_OK
                                                                            : psat_no_memory(error);
}

static psat_status read_list(psat_steps *self, bool of_hints, psat_error *error) {
  for (int64_t number = 0;;) {
    PSAT_TRY(read_number(self, &number, error));
    if (!number)
      return PSAT_OK;
    if (of_hints && self->deletes && number < 0)
      return refuse(self, "deletes a clause whose number is negative", error);
    if (!of_hints)
      PSAT_TRY(add_literal(self, number, error));
    else if (!PSAT_PUSH(self->hints, number))
      return psat_no_memory(error);
  }
}

static psat_status read_opening(psat_steps *self, int first, psat_error *error) {
  psat_cursor *const cursor = &self->cursor;
  if (self->is_binary && first != 'a' && first != 'd')
    return refuse(self, "has a step that is neither 'a' nor 'd'", error);
  if (self->has_hints && !self->is_binary) {
    PSAT_TRY(read_number(self, &self->id, error));
    first = skip_to_word(cursor);
  }
  self->deletes = first == 'd';
  cursor->at += self->deletes || self->is_binary;
  if (self->has_hints && self->is_binary && !self->deletes)
    PSAT_TRY(read_number(self, &self->id, error));
  return self->has_hints && !self->deletes && self->id <= 0
             ? refuse(self, "has a clause whose number is not above 0", error)
             : PSAT_OK;
}

psat_status psat_steps_next(psat_steps *steps, psat_error *error) {
  const int first =
      steps->is_binary ? psat_cursor_peek(&steps->cursor) : skip_to_word(&steps->cursor);
  steps->literals.count = steps->hints.count = 0;
  steps->line = steps->cursor.line;
  steps->has_ended = first == PSAT_END;
  if (steps->has_ended)
    return PSAT_OK;
  PSAT_TRY(read_opening(steps, first, error));
  if (!steps->has_hints || !steps->deletes)
    PSAT_TRY(read_list(steps, false, error));
  return steps->has_hints ? read_list(steps, true, error) : PSAT_OK;
}

psat_status psat_steps_close(psat_steps *steps, psat_status status, psat_error *error) {
  free(steps->literals.items);
  free(steps->hints.items);
  free(steps->new_variables.slots);
  return psat_cursor_close(&steps->cursor, status, error);
}
