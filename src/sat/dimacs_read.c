#include "sat/dimacs.h"

#include "base/io/lines.h"
#include "base/scan.h"
#include "sat/cursor.h"

#include <inttypes.h>
#include <string.h>

enum { MAX_LITERALS = 2000000000 };

typedef struct reader {
  psat_cursor cursor;
  psat_dimacs_options *options;
  psat_cnf *cnf;
  psat_error *error;
  psat_position header; /* Its line is 0 until there is one. */
  uint64_t declared_clauses;
  size_t packed_literals;
  bool in_clause;
  PSAT_ARRAY(size_t) open_line_ends; /* Where a line ended inside a clause; only when lenient. */
} reader;

static psat_status read_header(reader *self) {
  const psat_position here = psat_cursor_position(&self->cursor);
  char line[256];
  uint64_t variables = 0;
  psat_cursor_rest_of_line(&self->cursor, line, sizeof line);
  if (self->header.line || self->cnf->literals.count)
    return psat_fail_at(self->error, here, "a header may stand only once, before the clauses");
  const char *const dialect = psat_skip_blanks(line + 1);
  const char *at = dialect;
  if (!psat_scan_word(&at, "cnf") || (*at && !psat_is_blank(*at)))
    return psat_fail_at(self->error, here, "'p %.*s' is another dialect; only 'p cnf' is read",
                        (int)strcspn(dialect, " \t"), dialect);
  at = psat_skip_blanks(at);
  const bool has_variables = psat_scan_count(&at, &variables);
  at = psat_skip_blanks(at);
  if (!has_variables || !psat_scan_count(&at, &self->declared_clauses) ||
      (*at && *psat_skip_blanks(at) != 'c'))
    return psat_fail_at(self->error, here, "the header must be 'p cnf VARIABLES CLAUSES'");
  if (variables > PSAT_MAX_VARIABLES)
    return psat_fail_at(self->error, here, "%" PRIu64 " variables are past the limit of %d",
                        variables, PSAT_MAX_VARIABLES);
  if (self->declared_clauses > PSAT_MAX_CLAUSES)
    return psat_fail_at(self->error, here, "%" PRIu64 " clauses are past the limit of %d",
                        self->declared_clauses, PSAT_MAX_CLAUSES);
  self->header = (psat_position){here.file, here.line, 0};
  self->cnf->variables = (int32_t)variables;
  return PSAT_OK;
}

static psat_status admit_variable(reader *self, int32_t variable) {
  if (!self->options->lenient)
    return psat_fail_at(
        self->error, psat_cursor_position(&self->cursor),
        "variable %d is above the %d that the header declares; --lenient goes on regardless",
        variable, self->cnf->variables);
  psat_print_to(self->options->warning, sizeof self->options->warning,
                "there are more variables than a header declares");
  self->cnf->variables = variable;
  return PSAT_OK;
}

static psat_status read_literal(reader *self) {
  psat_cnf *const cnf = self->cnf;
  psat_literal literal = 0;
  PSAT_TRY(psat_cursor_literal(&self->cursor, &literal, self->error));
  if (abs(literal) > cnf->variables)
    PSAT_TRY(admit_variable(self, abs(literal)));
  if (!PSAT_PUSH(cnf->literals, literal))
    return psat_no_memory(self->error);
  self->in_clause = literal != 0;
  cnf->clauses += literal == 0;
  if (cnf->clauses > PSAT_MAX_CLAUSES || self->packed_literals + cnf->literals.count > MAX_LITERALS)
    return psat_fail_at(self->error, psat_cursor_position(&self->cursor),
                        "past the limit of %d clauses or %d literals", PSAT_MAX_CLAUSES,
                        MAX_LITERALS);
  return PSAT_OK;
}

/* The common case, kept in registers: a declared variable and a space, or a 0 and a line break. It
 * stops before anything else, and short of the chunk's end, where read_literal checks the limits.
 */
static psat_status read_plain_literals(reader *self) {
  enum { MOST_DIGITS = 8, LONGEST = MOST_DIGITS + 2 };
  psat_cursor *const cursor = &self->cursor;
  psat_cnf *const cnf = self->cnf;
  const uint8_t *const end = cursor->end;
  const int32_t variables = cnf->variables;
  const uint8_t *at = cursor->at;
  if (end - at <= LONGEST || *at++ != ' ')
    return PSAT_OK;
  if (!PSAT_RESERVE(cnf->literals, (size_t)(end - at) / 2 + 1))
    return psat_no_memory(self->error);
  psat_literal *const literals = cnf->literals.items + cnf->literals.count;
  size_t count = 0;
  while (end - at > LONGEST) {
    const uint8_t *const digits = at + (*at == '-');
    const uint8_t *after = digits;
    int32_t variable = 0;
    for (; after - digits < MOST_DIGITS && psat_is_digit(*after); after++)
      variable = 10 * variable + (*after - '0');
    if (after == digits || variable > variables || *after != (variable ? ' ' : '\n'))
      break;
    literals[count++] = digits == at ? variable : -variable;
    at = after + 1;
    if (!variable) {
      cnf->clauses++;
      cursor->at = after;
      psat_cursor_newline(cursor);
    }
  }
  cursor->at = at;
  cursor->literals += count;
  cnf->literals.count += count;
  self->in_clause = count ? literals[count - 1] != 0 : self->in_clause;
  return PSAT_OK;
}

static void read_comment(reader *self) {
  char text[128];
  psat_cursor_rest_of_line(&self->cursor, text, sizeof text);
  if (self->options->comment)
    self->options->comment(self->options->context, psat_skip_blanks(text + 1));
}

static psat_status read_other(reader *self, int next) {
  const psat_position here = psat_cursor_position(&self->cursor);
  if (next == 'c' || next == 'C' || next == '#') {
    read_comment(self);
    return PSAT_OK;
  }
  if (next == PSAT_DOS_END) { /* Harmless as the last byte only. */
    self->cursor.at++;
    return psat_cursor_peek(&self->cursor) == PSAT_END
               ? PSAT_OK
               : psat_fail_at(self->error, here, "a control byte (0x1a); is this a DIMACS file?");
  }
  if (next == 'p' || next == 'P')
    return read_header(self);
  if (here.column == 1 && psat_is_one_of((char)next, self->header.line ? "xae" : "h"))
    return psat_fail_at(
        self->error, here,
        "a line that starts with '%c' is another dialect (%s); only plain CNF is read", next,
        next == 'x'   ? "XOR clauses"
        : next == 'h' ? "wcnf"
                      : "QDIMACS");
  if (!self->header.line && !self->options->lenient)
    return psat_fail_at(
        self->error, here,
        "expected the header 'p cnf VARIABLES CLAUSES', or a comment that starts with 'c'");
  return read_literal(self);
}

static psat_status note_open_line_end(reader *self) {
  const size_t noted = self->open_line_ends.count;
  if (noted && self->open_line_ends.items[noted - 1] == self->cnf->literals.count)
    return PSAT_OK;
  return PSAT_PUSH(self->open_line_ends, self->cnf->literals.count) ? PSAT_OK
                                                                    : psat_no_memory(self->error);
}

/* Only a 0 may follow SATLIB's '%': dropping real clauses would change the answer. */
static psat_status read_trailer(reader *self) {
  self->cursor.at++;
  for (int next = 0; (next = psat_cursor_skip_blanks(&self->cursor)) != PSAT_END;) {
    if (psat_is_line_break(next))
      psat_cursor_newline(&self->cursor);
    else if (next == 'c')
      read_comment(self);
    else if (next == '0' || next == PSAT_DOS_END)
      self->cursor.at++;
    else
      return psat_fail_at(self->error, psat_cursor_position(&self->cursor),
                          "text follows the '%%' that ends the formula");
  }
  return PSAT_OK;
}

/* The last literals stay, as the end of the file is judged by them. */
static psat_status pack_older_literals(reader *self) {
  enum { KEPT = 2, WORTH_PACKING = 1 << 12 };
  psat_cnf *const cnf = self->cnf;
  if (!self->options->packs || self->options->lenient || cnf->literals.count < WORTH_PACKING)
    return PSAT_OK;
  const size_t count = cnf->literals.count - KEPT;
  if (!psat_pack_literals(&cnf->packed, cnf->literals.items, count))
    return psat_no_memory(self->error);
  memcpy(cnf->literals.items, cnf->literals.items + count, KEPT * sizeof(psat_literal));
  cnf->literals.count = KEPT;
  self->packed_literals += count;
  return PSAT_OK;
}

static psat_status read_body(reader *self) {
  for (;;) {
    const int next = psat_cursor_skip_blanks(&self->cursor);
    if ((psat_is_digit(next) || next == '-') && self->header.line) {
      PSAT_TRY(pack_older_literals(self));
      PSAT_TRY(read_literal(self));
      PSAT_TRY(read_plain_literals(self));
    } else if (psat_ends_line(next) || next == '%') {
      if (self->in_clause && self->options->lenient)
        PSAT_TRY(note_open_line_end(self));
      if (!psat_is_line_break(next))
        return next == '%' ? read_trailer(self) : PSAT_OK;
      psat_cursor_newline(&self->cursor);
    } else {
      PSAT_TRY(read_other(self, next));
    }
  }
}

/* Ends a clause at each of the noted line ends from `first` on, moving the literals up to fit. */
static psat_status close_lines(reader *self, size_t first) {
  psat_cnf *const cnf = self->cnf;
  size_t missing = self->open_line_ends.count - first;
  size_t end = cnf->literals.count;
  if (!PSAT_RESERVE(cnf->literals, missing))
    return psat_no_memory(self->error);
  cnf->literals.count += missing;
  cnf->clauses += missing;
  for (; missing; missing--) {
    const size_t start = self->open_line_ends.items[first + missing - 1];
    memmove(cnf->literals.items + start + missing, cnf->literals.items + start,
            (end - start) * sizeof(psat_literal));
    cnf->literals.items[start + missing - 1] = 0;
    end = start;
  }
  return PSAT_OK;
}

static void drop_stray_zero(reader *self) {
  psat_cnf *const cnf = self->cnf;
  const size_t count = cnf->literals.count;
  if (self->header.line && cnf->clauses == self->declared_clauses + 1 && !self->in_clause &&
      (count == 1 || cnf->literals.items[count - 2] == 0)) {
    cnf->literals.count--;
    cnf->clauses--;
  }
}

static psat_status reconcile(reader *self) {
  psat_cnf *const cnf = self->cnf;
  char *const warning = self->options->warning;
  const size_t open_lines = self->open_line_ends.count;
  if (!self->header.line && !cnf->literals.count)
    return psat_fail_at(self->error, self->header, "no 'p cnf' header and no clauses");
  drop_stray_zero(self);
  if (cnf->clauses == self->declared_clauses && !self->in_clause)
    return PSAT_OK;
  if (!self->options->lenient && self->in_clause)
    return psat_fail_at(self->error, psat_cursor_position(&self->cursor),
                        "the last clause does not end in 0, so the file may be cut short; "
                        "--lenient goes on regardless");
  if (!self->options->lenient)
    return psat_fail_at(self->error, self->header,
                        "the header declares %" PRIu64 " clauses, but the file has %" PRIu64
                        "; --lenient goes on regardless",
                        self->declared_clauses, cnf->clauses);
  if (cnf->clauses + open_lines == self->declared_clauses) {
    psat_print_to(warning, sizeof self->options->warning,
                  "%zu lines lack their closing 0; adding it gives the declared %" PRIu64
                  " clauses",
                  open_lines, self->declared_clauses);
    return close_lines(self, 0);
  }
  psat_print_to(warning, sizeof self->options->warning,
                "the header declares %" PRIu64 " clauses; going on with the %" PRIu64 " found",
                self->declared_clauses, cnf->clauses + self->in_clause);
  return close_lines(self, open_lines - self->in_clause);
}

psat_status psat_dimacs_read(const psat_source *source, psat_dimacs_options *options, psat_cnf *cnf,
                             psat_error *error) {
  psat_cursor cursor;
  *cnf = (psat_cnf){0};
  options->warning[0] = '\0';
  PSAT_TRY(psat_cursor_open(&cursor, source, false, error));
  return psat_dimacs_read_on(&cursor, options, cnf, error);
}

psat_status psat_dimacs_read_on(const psat_cursor *cursor, psat_dimacs_options *options,
                                psat_cnf *cnf, psat_error *error) {
  reader self = {*cursor, options, cnf, error, {cursor->name, 0, 0}};
  *cnf = (psat_cnf){0};
  psat_status status = read_body(&self);
  if (status == PSAT_OK)
    status = reconcile(&self);
  free(self.open_line_ends.items);
  return psat_cursor_close(&self.cursor, status, error);
}

bool psat_is_dimacs(const psat_source *source) {
  psat_lines lines;
  psat_error ignored;
  const char *line = NULL;
  for (bool is_open = psat_lines_open_raw(&lines, source, &ignored) == PSAT_OK;
       is_open && (line = psat_lines_peek(&lines, 0)); psat_lines_drop(&lines)) {
    line += strspn(line, PSAT_UTF8_MARK " \t\r");
    if (*line && *line != 'c')
      break;
  }
  const bool has_header = line && psat_scan_any(&line, "p") && psat_find_any(line, "cnf|wcnf");
  psat_lines_close(&lines);
  return has_header;
}
