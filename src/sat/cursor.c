#include "sat/cursor.h"

#include "base/scan.h"

#include <string.h>

psat_status psat_cursor_open(psat_cursor *cursor, const psat_source *source, bool as_text,
                             psat_error *error) {
  static const uint8_t nothing[1] = {0};
  *cursor =
      (psat_cursor){.at = nothing, .end = nothing, .name = psat_source_name(source), .line = 1};
  PSAT_TRY(psat_decoder_open(source, as_text, &cursor->decoder, error));
  (void)psat_cursor_peek(cursor);
  const psat_chunk first = {cursor->at, (size_t)(cursor->end - cursor->at)};
  if (psat_chunk_starts_with(first, PSAT_UTF8_MARK))
    cursor->at += strlen(PSAT_UTF8_MARK);
  if (!psat_has_utf16_mark(first))
    return PSAT_OK;
  psat_decoder_close(cursor->decoder);
  return psat_fail_at(error, psat_cursor_position(cursor),
                      "this is UTF-16, which no solver reads; save it as ASCII");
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
                  psat_decoder_read(cursor->decoder, &chunk, &cursor->failure) != PSAT_OK ||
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
  for (int next = psat_cursor_peek(cursor); !psat_ends_line(next);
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
  if (next == ' ' || next == '\t' || psat_ends_line(next))
    return psat_fail_at(error, here, "expected a literal, but found no digit");
  return psat_fail_at(error, here, "expected a literal, but found %s (0x%02x)",
                      next < ' ' ? "a control byte" : "a byte that is not ASCII", (unsigned)next);
}

psat_status psat_cursor_close(psat_cursor *cursor, psat_status status, psat_error *error) {
  if (status == PSAT_OK && !cursor->ended)
    status = psat_input_verify(psat_decoder_input(cursor->decoder), error);
  psat_decoder_close(cursor->decoder);
  if (cursor->failure.status == PSAT_OK)
    return status;
  *error = cursor->failure;
  return error->status;
}
