/* Lines of ASCII text, with a few lines of look-ahead. */
#ifndef PSAT_BASE_IO_LINES_H
#define PSAT_BASE_IO_LINES_H

#include "base/io/decoder.h"
#include "base/text.h"

enum { PSAT_MAX_LINE = 16 << 20, PSAT_LOOKAHEAD = 136 };

/* A failure to read looks like the end of the input, and is kept in `failure`. */
typedef struct psat_lines {
  const char *name;
  uint64_t number; /* Of the line that psat_lines_peek(lines, 0) gives. */
  uint64_t filler; /* Bytes read since the owner last reset it; see PSAT_MAX_FILLER. */
  uint64_t offset; /* Where the last line that was looked at ends. */
  psat_error failure;
  psat_decoder *decoder;
  psat_chunk chunk;
  bool ended;
  size_t held;
  psat_text ring[PSAT_LOOKAHEAD];
} psat_lines;

psat_status psat_lines_open(psat_lines *lines, const psat_source *source, psat_error *error);
/* For files that we wrote ourselves, whose bytes are kept as they are. */
psat_status psat_lines_open_raw(psat_lines *lines, const psat_source *source, psat_error *error);
/* The line `ahead` lines on, without trailing spaces. Null at the end, or past the look-ahead.
 * It stays valid until it is dropped. */
const char *psat_lines_peek(psat_lines *lines, size_t ahead);
void psat_lines_drop(psat_lines *lines);
/* Where a whole line lies. */
static inline psat_position psat_lines_place(const psat_lines *lines, uint64_t line) {
  return (psat_position){lines->name, line, 1};
}
/* Where `at` lies, which points into the current line. Null means the whole line. */
psat_position psat_lines_position(psat_lines *lines, const char *at);
/* The failure to read, if there was one, and otherwise `status`. */
psat_status psat_lines_status(const psat_lines *lines, psat_status status, psat_error *error);
void psat_lines_close(psat_lines *lines);

#endif
