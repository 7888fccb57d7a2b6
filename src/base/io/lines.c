#include "base/io/lines.h"

#include <string.h>

/* Charged to `filler` for each line, as a line costs more to handle than a byte does. */
enum { LINE_COST = 64 };

static psat_status open_lines(psat_lines *lines, const psat_source *source, bool as_text,
                              psat_error *error) {
  *lines = (psat_lines){.name = psat_source_name(source), .number = 1};
  return psat_decoder_open(source, as_text, &lines->decoder, error);
}

psat_status psat_lines_open(psat_lines *lines, const psat_source *source, psat_error *error) {
  return open_lines(lines, source, true, error);
}

psat_status psat_lines_open_raw(psat_lines *lines, const psat_source *source, psat_error *error) {
  return open_lines(lines, source, false, error);
}

static psat_status read_line(psat_lines *lines, psat_text *line, psat_error *error) {
  const psat_position here = {lines->name, lines->number + lines->held, 0};
  const uint8_t *end = NULL;
  psat_text_clear(line);
  while (!end) {
    if (!lines->chunk.size)
      PSAT_TRY(psat_decoder_read(lines->decoder, &lines->chunk, error));
    lines->ended = !lines->chunk.size;
    if (lines->ended)
      break;
    end = memchr(lines->chunk.bytes, '\n', lines->chunk.size);
    const size_t size = end ? (size_t)(end - lines->chunk.bytes) : lines->chunk.size;
    if (line->count + size > PSAT_MAX_LINE)
      return psat_fail_at(error, here, "the line is longer than the limit of %d MiB",
                          PSAT_MAX_LINE >> 20);
    psat_text_append(line, (const char *)lines->chunk.bytes, size);
    PSAT_TRY(psat_text_status(line, error));
    lines->chunk.bytes += size + (end != NULL);
    lines->chunk.size -= size + (end != NULL);
    lines->offset += size + (end != NULL);
  }
  lines->filler += line->count + LINE_COST;
  if (lines->filler > 2 * PSAT_MAX_FILLER)
    return psat_fail_at(
        error, here,
        "too much text without a puzzle or an answer: the limit is 128 MiB or 2 million lines");
  lines->held += end || line->count;
  while (line->count && line->items[line->count - 1] == ' ')
    line->items[--line->count] = '\0';
  return PSAT_OK;
}

const char *psat_lines_peek(psat_lines *lines, size_t ahead) {
  while (ahead < PSAT_LOOKAHEAD && lines->held <= ahead && !lines->ended) {
    psat_text *const line = &lines->ring[(lines->number + lines->held) % PSAT_LOOKAHEAD];
    if (read_line(lines, line, &lines->failure) != PSAT_OK)
      lines->ended = true;
  }
  return ahead < lines->held
             ? psat_text_string(&lines->ring[(lines->number + ahead) % PSAT_LOOKAHEAD])
             : NULL;
}

void psat_lines_drop(psat_lines *lines) {
  if (psat_lines_peek(lines, 0)) {
    psat_text *const line = &lines->ring[lines->number++ % PSAT_LOOKAHEAD];
    if (line->capacity > PSAT_CHUNK_SIZE) /* Or each place would keep room for the longest line. */
      psat_text_free(line);
    lines->held--;
  }
}

psat_position psat_lines_position(psat_lines *lines, const char *at) {
  const char *const line = at ? psat_lines_peek(lines, 0) : NULL;
  return (psat_position){lines->name, lines->number, line ? (uint64_t)(at - line) + 1 : 0};
}

psat_status psat_lines_status(const psat_lines *lines, psat_status status, psat_error *error) {
  if (lines->failure.status == PSAT_OK)
    return status;
  *error = lines->failure;
  return error->status;
}

void psat_lines_close(psat_lines *lines) {
  for (size_t i = 0; i < PSAT_LOOKAHEAD; i++)
    psat_text_free(&lines->ring[i]);
  psat_decoder_close(lines->decoder);
  lines->decoder = NULL;
}
