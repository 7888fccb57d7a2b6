/* A byte-by-byte reader for formulas, models and proofs, whose lines may be of any length. */
#ifndef PSAT_SAT_CURSOR_H
#define PSAT_SAT_CURSOR_H

#include "base/io/decoder.h"
#include "sat/formula.h"

enum { PSAT_END = -1, PSAT_DOS_END = 0x1a };

/* A failure to read looks like the end of the input, and is kept in `failure`. */
typedef struct psat_cursor {
  const uint8_t *at, *end;
  const char *name;
  uint64_t line;
  uint64_t line_start; /* Offsets into the whole input. */
  uint64_t end_offset; /* Of `end`. */
  uint64_t literals;   /* Counted by the owner, to show progress: see PSAT_MAX_FILLER. */
  uint64_t literals_seen, filler;
  bool ended;
  psat_decoder *decoder;
  psat_error failure;
} psat_cursor;

/* Formulas and proofs are bytes. Only what a solver printed is read `as_text`. */
psat_status psat_cursor_open(psat_cursor *cursor, const psat_source *source, bool as_text,
                             psat_error *error);
int psat_cursor_refill(psat_cursor *cursor);
/* Gives the failure to read, if there was one, and otherwise `status`. After a success it first
 * reads to the end, where a checksum may fail. */
psat_status psat_cursor_close(psat_cursor *cursor, psat_status status, psat_error *error);

static inline int psat_cursor_peek(psat_cursor *cursor) {
  return cursor->at < cursor->end ? *cursor->at : psat_cursor_refill(cursor);
}

static inline uint64_t psat_cursor_offset(const psat_cursor *cursor) {
  return cursor->end_offset - (uint64_t)(cursor->end - cursor->at);
}

static inline psat_position psat_cursor_position(const psat_cursor *cursor) {
  return (psat_position){cursor->name, cursor->line,
                         psat_cursor_offset(cursor) - cursor->line_start + 1};
}

static inline bool psat_is_line_break(int next) {
  return next == '\n' || next == '\r';
}

static inline bool psat_ends_line(int next) {
  return psat_is_line_break(next) || next == PSAT_END;
}

/* Steps over spaces and tabs, and peeks at what follows. */
static inline int psat_cursor_skip_blanks(psat_cursor *cursor) {
  int next = psat_cursor_peek(cursor);
  for (; next == ' ' || next == '\t'; next = psat_cursor_peek(cursor))
    cursor->at++;
  return next;
}

/* Steps over the line break that was just peeked at: LF, CR, or both. */
static inline void psat_cursor_newline(psat_cursor *cursor) {
  if (*cursor->at++ == '\r' && psat_cursor_peek(cursor) == '\n')
    cursor->at++;
  cursor->line++;
  cursor->line_start = psat_cursor_offset(cursor);
}

/* Reads up to the end of the line, and keeps as much as fits in `buffer`. */
void psat_cursor_rest_of_line(psat_cursor *cursor, char *buffer, size_t size);
psat_status psat_cursor_refuse_literal(const psat_cursor *cursor, int next, psat_error *error);

/* Reads a literal, or 0, that ends at white space. */
static inline psat_status psat_cursor_literal(psat_cursor *cursor, psat_literal *literal,
                                              psat_error *error) {
  int next = psat_cursor_peek(cursor);
  const int sign = next == '-' ? -1 : 1;
  int32_t variable = -1;
  if (next == '-' || next == '+') {
    cursor->at++;
    next = psat_cursor_peek(cursor);
  }
  for (; next >= '0' && next <= '9'; next = psat_cursor_peek(cursor)) {
    variable = PSAT_MAX(variable, 0) * 10 + (next - '0');
    if (variable > PSAT_MAX_VARIABLES)
      return psat_cursor_refuse_literal(cursor, next, error);
    cursor->at++;
  }
  if (variable < 0 ||
      !(next == ' ' || next == '\t' || psat_ends_line(next) || next == PSAT_DOS_END))
    return psat_cursor_refuse_literal(cursor, next, error);
  *literal = sign * variable;
  cursor->literals++;
  return PSAT_OK;
}

#endif
