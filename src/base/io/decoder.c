#include "base/io/decoder.h"

#include "base/memory.h"

#include <errno.h>
#include <iconv.h>
#include <string.h>

enum { ESCAPE = 0x1b, DOS_END = 0x1a, NO_CHARACTER = 0xfffd };
enum { LONGEST_CHARACTER = 4, MOST_ADOPTED = 4, ROOM = PSAT_CHUNK_SIZE + LONGEST_CHARACTER };

typedef enum context { ORDINARY, AFTER_RETURN, AFTER_ESCAPE, IN_COLOUR_CODE } context;

struct psat_decoder {
  psat_input *input;
  bool as_text, has_converter, tells_apart;
  iconv_t converter;
  size_t unit; /* How many bytes to pass over where there is no character. */
  context after;
  uint32_t adopted[MOST_ADOPTED]; /* The i-th becomes the byte i + 1. */
  size_t held;                    /* The start of a character that the last chunk cut off. */
  char raw[ROOM];
  uint32_t wide[ROOM];
  uint8_t plain[2 * ROOM];
};

static psat_status open_converter(const char *encoding, iconv_t *converter, psat_error *error) {
  *converter =
      iconv_open(__BYTE_ORDER__ == __ORDER_BIG_ENDIAN__ ? "UTF-32BE" : "UTF-32LE", encoding);
  if ((intptr_t)*converter != -1)
    return PSAT_OK;
  return errno == ENOMEM ? psat_no_memory(error) : psat_fail_errno(error, encoding, "decode");
}

/* Converts what `raw` holds into `wide`, and gives the number of characters. */
static size_t convert(psat_decoder *self, iconv_t converter, bool is_last) {
  char *from = self->raw;
  char *to = (char *)self->wide;
  size_t room = sizeof self->wide;
  while (iconv(converter, &from, &self->held, &to, &room) == (size_t)-1 &&
         (errno == EILSEQ || is_last)) {
    const size_t skipped = PSAT_MIN(self->unit, self->held);
    memcpy(to, &(uint32_t){NO_CHARACTER}, sizeof(uint32_t));
    to += sizeof(uint32_t);
    room -= sizeof(uint32_t);
    from += skipped;
    self->held -= skipped;
  }
  memmove(self->raw, from, self->held);
  return (sizeof self->wide - room) / sizeof(uint32_t);
}

/* Its place among the adopted, or MOST_ADOPTED. */
static int place_of(const psat_decoder *self, uint32_t code) {
  int place = 0;
  while (place < MOST_ADOPTED && self->adopted[place] != code)
    place++;
  return place;
}

static char fold(const psat_decoder *self, uint32_t code) {
  if (code == '\r' || code == '\f' || code == DOS_END)
    return '\n';
  if (code < 0x80)
    return (char)(code >= ' ' || code == '\n' || code == '\t' ? code : PSAT_FOREIGN);
  const int place = place_of(self, code);
  const char plain = (char)(place < MOST_ADOPTED ? place + 1 : psat_look_alike(code));
  return (char)(plain == PSAT_FOREIGN && self->tells_apart ? 0x80 + (int)(code % 0x7f) : plain);
}

static uint8_t *put(psat_decoder *self, uint32_t code, uint8_t *to) {
  const context before = self->after;
  self->after = code == '\r' ? AFTER_RETURN : code == ESCAPE ? AFTER_ESCAPE : ORDINARY;
  if ((before == AFTER_ESCAPE && code == '[') ||
      (before == IN_COLOUR_CODE && code >= ' ' && code <= '~')) {
    self->after = before == AFTER_ESCAPE || code < '@' ? IN_COLOUR_CODE : ORDINARY;
    return to;
  }
  if (before == AFTER_ESCAPE)
    *to++ = PSAT_FOREIGN;
  *to = (uint8_t)fold(self, code);
  return to + (*to && code != ESCAPE && !(before == AFTER_RETURN && code == '\n'));
}

static size_t fold_all(psat_decoder *self, size_t count) {
  uint8_t *to = self->plain;
  for (size_t i = 0; i < count; i++) {
    for (; self->after == ORDINARY && i + 1 < count && self->wide[i] >= ' ' && self->wide[i] <= '~';
         i++)
      *to++ = (uint8_t)self->wide[i];
    to = put(self, self->wide[i], to);
  }
  return (size_t)(to - self->plain);
}

void psat_decoder_tell_apart(psat_decoder *decoder) {
  decoder->tells_apart = true;
}

psat_status psat_decoder_adopt(psat_decoder *decoder, const char *symbols, char *plain, size_t size,
                               psat_error *error) {
  iconv_t converter = NULL;
  size_t length = 0;
  PSAT_TRY(open_converter("UTF-8", &converter, error));
  decoder->held = strnlen(symbols, PSAT_CHUNK_SIZE);
  memcpy(decoder->raw, symbols, decoder->held);
  const size_t count = convert(decoder, converter, true);
  (void)iconv_close(converter);
  for (size_t i = 0; i < count && length + 1 < size; i++) {
    const int vacant = place_of(decoder, 0);
    if (vacant < MOST_ADOPTED && fold(decoder, decoder->wide[i]) == PSAT_FOREIGN)
      decoder->adopted[vacant] = decoder->wide[i];
    plain[length] = fold(decoder, decoder->wide[i]);
    length += plain[length] != '\0';
  }
  plain[length] = '\0';
  return PSAT_OK;
}

static psat_status start(psat_decoder *self, psat_chunk first, psat_error *error) {
  const bool is_utf16 = psat_has_utf16_mark(first);
  PSAT_TRY(open_converter(is_utf16 ? "UTF-16" : "UTF-8", &self->converter, error));
  self->has_converter = true;
  self->unit = is_utf16 ? 2 : 1;
  return PSAT_OK;
}

psat_status psat_decoder_read(psat_decoder *decoder, psat_chunk *chunk, psat_error *error) {
  size_t size = 0;
  do {
    PSAT_TRY(psat_input_read(decoder->input, chunk, error));
    if (!decoder->as_text)
      return PSAT_OK;
    if (!decoder->has_converter)
      PSAT_TRY(start(decoder, *chunk, error));
    memcpy(decoder->raw + decoder->held, chunk->bytes, chunk->size);
    decoder->held += chunk->size;
    size = fold_all(decoder, convert(decoder, decoder->converter, !chunk->size));
  } while (chunk->size && !size);
  *chunk = (psat_chunk){decoder->plain, size};
  return PSAT_OK;
}

psat_status psat_decoder_open(const psat_source *source, bool as_text, psat_decoder **decoder,
                              psat_error *error) {
  psat_input *input = NULL;
  *decoder = NULL;
  PSAT_TRY(psat_input_open(source, &input, error));
  psat_decoder *const self = malloc(sizeof *self);
  if (!self) {
    psat_input_close(input);
    return psat_no_memory(error);
  }
  memset(self, 0, offsetof(psat_decoder, raw));
  self->input = input;
  self->as_text = as_text;
  self->unit = 1;
  *decoder = self;
  return PSAT_OK;
}

psat_input *psat_decoder_input(const psat_decoder *decoder) {
  return decoder->input;
}

void psat_decoder_close(psat_decoder *decoder) {
  if (!decoder)
    return;
  if (decoder->has_converter)
    (void)iconv_close(decoder->converter);
  psat_input_close(decoder->input);
  free(decoder);
}

psat_status psat_decode_whole(const psat_source *source, size_t most, psat_text *text,
                              psat_error *error) {
  psat_decoder *decoder = NULL;
  psat_chunk chunk = {NULL, 1};
  psat_status status = psat_decoder_open(source, true, &decoder, error);
  while (status == PSAT_OK && chunk.size &&
         (status = psat_decoder_read(decoder, &chunk, error)) == PSAT_OK) {
    psat_text_append(text, (const char *)chunk.bytes, chunk.size);
    if (text->count > most)
      status = psat_fail(error, PSAT_BAD_INPUT, "%s is past the limit of %zu KiB for such a file",
                         psat_source_name(source), most >> 10);
  }
  psat_decoder_close(decoder);
  return status == PSAT_OK ? psat_text_status(text, error) : status;
}
