#include "io/decoder.h"

#include "base/memory.h"
#include "base/scan.h"

#include <string.h>

typedef enum encoding { UNDETECTED, UTF8, UTF16_LITTLE, UTF16_BIG, BINARY } encoding;

enum { ESCAPE = 0x1b, DROPPED = 0 };

struct psat_ascii {
  psat_input *input;
  encoding encoding;
  const char *binary_starts;
  uint8_t pending[4]; /* The first bytes of a character; they may span chunks. */
  int pending_count;
  bool after_return;
  bool in_colour_code;
  size_t size;
  uint8_t bytes[PSAT_CHUNK_SIZE + 4];
};

/* What word processors, spreadsheets and terminals put in place of ASCII. The first match wins. */
static const struct {
  uint16_t first, last;
  char plain;
} look_alikes[] = {{0x00a0, 0x00a0, ' '},     {0x2000, 0x200a, ' '},     {0x202f, 0x202f, ' '},
                   {0x3000, 0x3000, ' '},     {0xfeff, 0xfeff, DROPPED}, {0x200b, 0x200f, DROPPED},
                   {0xfe0e, 0xfe0f, DROPPED}, {0x2028, 0x2029, '\n'},    {0x2010, 0x2015, '-'},
                   {0x2212, 0x2212, '-'},     {0x2018, 0x2019, '\''},    {0x201c, 0x201e, '"'},
                   {0x00b7, 0x00b7, '.'},     {0x2022, 0x2022, '.'},     {0x25a1, 0x25a1, '.'},
                   {0x00d7, 0x00d7, 'x'},     {0x2655, 0x2655, 'Q'},     {0x265b, 0x265b, 'Q'},
                   {0x25cb, 0x25cb, 'W'},     {0x25cf, 0x25cf, 'B'},     {0x26aa, 0x26aa, 'W'},
                   {0x26ab, 0x26ab, 'B'},     {0x2500, 0x2501, '-'},     {0x2550, 0x2550, '-'},
                   {0x2502, 0x2503, '|'},     {0x2551, 0x2551, '|'},     {0x2504, 0x257f, '+'}};

static uint8_t fold(uint32_t code) {
  enum { FULLWIDTH_FIRST = 0xff01, FULLWIDTH_LAST = 0xff5e };
  if (code < 0x80)
    return code ? (uint8_t)code : PSAT_FOREIGN;
  if (code >= FULLWIDTH_FIRST && code <= FULLWIDTH_LAST)
    return (uint8_t)(code - FULLWIDTH_FIRST + '!');
  for (size_t i = 0; i < PSAT_LENGTH(look_alikes); i++)
    if (code >= look_alikes[i].first && code <= look_alikes[i].last)
      return (uint8_t)look_alikes[i].plain;
  return PSAT_FOREIGN;
}

static void put(psat_ascii *ascii, uint32_t code) {
  const bool ends_crlf = ascii->after_return && code == '\n';
  ascii->after_return = code == '\r';
  if (code == ESCAPE || (ascii->in_colour_code && code >= ' ')) {
    ascii->in_colour_code = code < 'A' || code == '['; /* A letter ends the code. */
    return;
  }
  ascii->in_colour_code = false;
  const uint8_t plain = code == '\r' || code == '\f' ? '\n' : fold(code);
  if (plain != DROPPED && !ends_crlf)
    ascii->bytes[ascii->size++] = plain;
}

/* Bytes that are not UTF-8 are taken as Latin-1. */
static void flush_pending(psat_ascii *ascii) {
  for (int i = 0; i < ascii->pending_count; i++)
    put(ascii, ascii->pending[i]);
  ascii->pending_count = 0;
}

static void take_utf8(psat_ascii *ascii, uint8_t byte) {
  if ((byte & 0xc0) != 0x80)
    flush_pending(ascii);
  if (!ascii->pending_count && byte < 0xc2) {
    put(ascii, byte);
    return;
  }
  ascii->pending[ascii->pending_count++] = byte;
  const int length = 2 + (ascii->pending[0] >= 0xe0) + (ascii->pending[0] >= 0xf0);
  if (ascii->pending_count < length)
    return;
  uint32_t code = ascii->pending[0] & (0x7fU >> length);
  for (int i = 1; i < length; i++)
    code = code << 6 | (ascii->pending[i] & 0x3fU);
  ascii->pending_count = 0;
  put(ascii, code);
}

static void take_utf16(psat_ascii *ascii, uint8_t byte) {
  ascii->pending[ascii->pending_count++] = byte;
  if (ascii->pending_count < 2)
    return;
  const int high = ascii->encoding == UTF16_LITTLE;
  ascii->pending_count = 0;
  put(ascii, (uint32_t)ascii->pending[high] << 8 | ascii->pending[!high]);
}

/* Without a byte-order mark, UTF-16 shows in the zero half of its first character. */
static encoding detect(const psat_ascii *ascii, psat_chunk chunk) {
  if (chunk.size < 2)
    return UTF8;
  if (ascii->binary_starts && psat_is_one_of((char)chunk.bytes[0], ascii->binary_starts) &&
      memchr(chunk.bytes, 0, chunk.size))
    return BINARY;
  const uint8_t first = chunk.bytes[0];
  const uint8_t second = chunk.bytes[1];
  if ((first == 0xff && second == 0xfe) || (first && !second))
    return UTF16_LITTLE;
  return (first == 0xfe && second == 0xff) || (!first && second) ? UTF16_BIG : UTF8;
}

/* Has no early exit, so that it vectorises. */
static bool is_plain(psat_chunk chunk) {
  uint8_t unusual = 0;
  for (size_t i = 0; i < chunk.size; i++) {
    const uint8_t byte = chunk.bytes[i];
    unusual |= (uint8_t)((byte >= 0x80) | ((byte < ' ') & (byte != '\n') & (byte != '\t')));
  }
  return !unusual;
}

psat_status psat_ascii_read(psat_ascii *ascii, psat_chunk *chunk, psat_error *error) {
  ascii->size = 0;
  do {
    PSAT_TRY(psat_input_read(ascii->input, chunk, error));
    if (ascii->encoding == UNDETECTED)
      ascii->encoding = detect(ascii, *chunk);
    const bool mid_character = ascii->pending_count || ascii->after_return || ascii->in_colour_code;
    if (ascii->encoding == BINARY ||
        (ascii->encoding == UTF8 && !mid_character && is_plain(*chunk)))
      return PSAT_OK;
    for (size_t i = 0; i < chunk->size; i++)
      (ascii->encoding == UTF8 ? take_utf8 : take_utf16)(ascii, chunk->bytes[i]);
    if (!chunk->size)
      flush_pending(ascii);
  } while (chunk->size && !ascii->size);
  *chunk = (psat_chunk){ascii->bytes, ascii->size};
  return PSAT_OK;
}

psat_status psat_ascii_open(const psat_source *source, psat_ascii **ascii, psat_error *error) {
  psat_input *input = NULL;
  *ascii = NULL;
  PSAT_TRY(psat_input_open(source, &input, error));
  *ascii = calloc(1, sizeof **ascii);
  if (!*ascii) {
    psat_input_close(input);
    return psat_no_memory(error);
  }
  (*ascii)->input = input;
  return PSAT_OK;
}

void psat_ascii_allow_binary(psat_ascii *ascii, const char *first_bytes) {
  ascii->binary_starts = first_bytes;
}

bool psat_ascii_is_binary(const psat_ascii *ascii) {
  return ascii->encoding == BINARY;
}

void psat_ascii_close(psat_ascii *ascii) {
  if (ascii)
    psat_input_close(ascii->input);
  free(ascii);
}
