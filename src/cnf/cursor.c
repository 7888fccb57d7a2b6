#include "cnf/cursor.h"

#include "base/scan.h"

psat_status psat_cursor_open(psat_cursor *cursor, const psat_source *source, psat_error *error) {
  static const uint8_t nothing[1] = {0};
  *cursor =
      (psat_cursor){.at = nothing, .end = nothing, .name = psat_source_name(source), .line = 1};
  return psat_ascii_open(source, &cursor->ascii, error);
}

int psat_cursor_refill(psat_cursor *cursor) {
  psat_chunk chunk = {NULL, 0};
  if (cursor->literals != cursor->literals_seen)
    cursor->filler = 0;
  cursor->literals_seen = cursor->literals;
  if (cursor->filler > PSAT_MAX_FILLER && !cursor->ended)
    (void)psat_fail_at(&cursor->failure, psat_cursor_position(cursor),
                       "more than the limit of %d MiB of text without a literal",
                       (int)(PSAT_MAX_FILLER >> 20));
  cursor->ended = cursor->ended || cursor->failure.status != PSAT_OK ||
                  psat_ascii_read(cursor->ascii, &chunk, &cursor->failure) != PSAT_OK ||
                  !chunk.size;
  if (cursor->ended)
    return PSAT_END;
  cursor->at = chunk.bytes;
  cursor->end = chunk.bytes + chunk.size;
  cursor->end_offset += chunk.size;
  cursor->filler += chunk.size;
  return *cursor->at;
}

void psat_cursor_rest_of_line(psat_cursor *cursor, char *buffer, size_t size) {
  size_t length = 0;
  for (int next = psat_cursor_peek(cursor); next != '\n' && next != PSAT_END;
       next = psat_cursor_peek(cursor)) {
    if (length + 1 < size)
      buffer[length++] = (char)next;
    cursor->at++;
  }
  while (length && psat_is_blank(buffer[length - 1]))
    length--;
  if (size)
    buffer[length] = '\0';
}

psat_status psat_cursor_refuse_literal(const psat_cursor *cursor, int next, psat_error *error) {
  const psat_position here = psat_cursor_position(cursor);
  if (psat_is_digit(next))
    return psat_fail_at(error, here, "this variable is past the limit of %d", PSAT_MAX_VARIABLES);
  if (next > ' ' && next <= '~')
    return psat_fail_at(error, here, "expected a literal, but found '%c'", next);
  return psat_fail_at(error, here, "expected a literal, but found %s",
                      next == PSAT_FOREIGN ? "a character that is not ASCII" : "no digit");
}

psat_status psat_cursor_close(psat_cursor *cursor, psat_status status, psat_error *error) {
  while (status == PSAT_OK && psat_cursor_peek(cursor) != PSAT_END) {
    cursor->at = cursor->end;
    cursor->literals++;
  }
  psat_ascii_close(cursor->ascii);
  if (cursor->failure.status == PSAT_OK)
    return status;
  *error = cursor->failure;
  return error->status;
}
