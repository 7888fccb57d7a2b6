#include "base/io/input.h"

#include "base/io/codec.h"
#include "base/memory.h"
#include "base/system/files.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

enum { LONGEST_MAGIC = 6 };

struct psat_input {
  psat_source source; /* A buffer's `bytes` and `size` advance as it is read. */
  int descriptor;     /* -1 for a buffer */
  bool ended;
  psat_chunk raw; /* Read, and not yet passed on. */
  const psat_codec *codec;
  void *decoder; /* Null between the streams of a concatenated file. */
  uint64_t decompressed;
  uint8_t raw_bytes[PSAT_CHUNK_SIZE];
  uint8_t plain_bytes[PSAT_CHUNK_SIZE];
};

static bool is_standard_input(const psat_source *source) {
  return !source->bytes && strcmp(source->name, "-") == 0;
}

const char *psat_source_name(const psat_source *source) {
  return is_standard_input(source) ? "<stdin>" : source->name;
}

static psat_position whole_file(const psat_input *input) {
  return (psat_position){psat_source_name(&input->source), 0, 0};
}

/* Refills `raw` with at least `least` bytes, unless the input ends first. */
static psat_status refill(psat_input *input, size_t least, psat_error *error) {
  if (input->descriptor < 0) {
    input->raw =
        (psat_chunk){input->source.bytes, PSAT_MIN(input->source.size, (size_t)PSAT_CHUNK_SIZE)};
    input->source.bytes = input->raw.bytes + input->raw.size;
    input->source.size -= input->raw.size;
    input->ended = input->raw.size == 0;
    return PSAT_OK;
  }
  input->raw = (psat_chunk){input->raw_bytes, 0};
  while (input->raw.size < least && !input->ended) {
    PSAT_TRY(psat_deadline_check(input->source.deadline, error));
    const ssize_t got = read(input->descriptor, input->raw_bytes + input->raw.size,
                             (unsigned)(PSAT_CHUNK_SIZE - input->raw.size));
    if (got < 0 && errno != EINTR)
      return psat_fail_errno(error, whole_file(input).file, "read");
    input->ended = got == 0;
    input->raw.size += got > 0 ? (size_t)got : 0;
  }
  return PSAT_OK;
}

bool psat_chunk_starts_with(psat_chunk chunk, const char *magic) {
  return chunk.size >= strlen(magic) && memcmp(chunk.bytes, magic, strlen(magic)) == 0;
}

#define IMAGE "an image, and only text is read; type its cells, a row on each line"

/* By their first bytes: files that show a puzzle, but do not hold it as text. */
static const char *const other_media[][2] = {
    {"PK\3\4", "a zip archive or a workbook; unpack it, or save the sheet as CSV"},
    {"\xd0\xcf\x11\xe0", "a spreadsheet or a document; save the sheet as CSV"},
    {"%PDF-", "a PDF document; copy its text into a file"},
    {"\x28\xb5\x2f\xfd", "compressed by zstd, which is not supported; use gzip, xz or bzip2"},
    {"\x89PNG", IMAGE},
    {"\xff\xd8\xff", IMAGE},
    {"GIF8", IMAGE},
    {"RIFF", IMAGE}};

static psat_status detect_codec(psat_input *input, psat_error *error) {
  static const psat_codec *const codecs[] = {&psat_gzip_decoder, &psat_xz_decoder,
                                             &psat_bzip2_decoder};
  PSAT_TRY(refill(input, LONGEST_MAGIC, error));
  for (size_t i = 0; i < PSAT_LENGTH(codecs); i++)
    if (psat_chunk_starts_with(input->raw, codecs[i]->magic))
      input->codec = codecs[i];
  if (input->codec && !input->codec->open)
    return psat_fail_at(error, whole_file(input), "this build reads no %s; unpack the file first",
                        input->codec->name);
  for (size_t i = 0; i < PSAT_LENGTH(other_media); i++)
    if (psat_chunk_starts_with(input->raw, other_media[i][0]))
      return psat_fail_at(error, whole_file(input), "this is %s", other_media[i][1]);
  return PSAT_OK;
}

psat_status psat_input_open(const psat_source *source, psat_input **input, psat_error *error) {
  psat_input *const opened = calloc(1, sizeof *opened);
  *input = NULL;
  if (!opened)
    return psat_no_memory(error);
  opened->source = *source;
  opened->descriptor = -1;
  if (!source->bytes)
    opened->descriptor = psat_open_for_reading(source->name);
  const psat_status status = !source->bytes && opened->descriptor < 0
                                 ? psat_fail_errno(error, psat_source_name(source), "open")
                                 : detect_codec(opened, error);
  if (status == PSAT_OK)
    *input = opened;
  else
    psat_input_close(opened);
  return status;
}

static psat_status decode_step(psat_input *input, psat_codec_buffers *buffers, psat_error *error) {
  if (!input->decoder)
    input->decoder = input->codec->open();
  if (!input->decoder)
    return psat_no_memory(error);
  const size_t room = buffers->out_size;
  buffers->in = input->raw.bytes;
  buffers->in_size = input->raw.size;
  const psat_codec_result result = input->codec->step(input->decoder, buffers);
  const bool starved = input->raw.size == 0 && buffers->out_size == room;
  input->raw = (psat_chunk){buffers->in, buffers->in_size};
  if (result == PSAT_CODEC_NO_MEMORY)
    return psat_no_memory(error);
  if (result == PSAT_CODEC_END) {
    input->codec->close(input->decoder);
    input->decoder = NULL;
  } else if (result == PSAT_CODEC_CORRUPT || starved) {
    return psat_fail_at(error, whole_file(input), "the %s data is %s", input->codec->name,
                        result == PSAT_CODEC_CORRUPT ? "corrupt" : "truncated");
  }
  return PSAT_OK;
}

/* Tapes, editors and `echo` leave these after a stream. */
static bool is_padding(uint8_t byte) {
  return byte == 0 || byte == '\n' || byte == '\r' || byte == ' ' || byte == '\t';
}

static psat_status decompress(psat_input *input, psat_chunk *chunk, psat_error *error) {
  psat_codec_buffers buffers = {.out = input->plain_bytes, .out_size = PSAT_CHUNK_SIZE};
  while (buffers.out_size) {
    if (!input->raw.size)
      PSAT_TRY(refill(input, 1, error));
    if (!input->decoder && !input->raw.size)
      break;
    if (!input->decoder && is_padding(input->raw.bytes[0]))
      input->raw = (psat_chunk){input->raw.bytes + 1, input->raw.size - 1};
    else
      PSAT_TRY(decode_step(input, &buffers, error));
  }
  *chunk = (psat_chunk){input->plain_bytes, PSAT_CHUNK_SIZE - buffers.out_size};
  input->decompressed += chunk->size;
  if (input->decompressed > PSAT_MAX_DECOMPRESSED)
    return psat_fail_at(error, whole_file(input), "decompresses to more than the limit of %d GiB",
                        (int)(PSAT_MAX_DECOMPRESSED >> 30));
  return PSAT_OK;
}

psat_status psat_input_read(psat_input *input, psat_chunk *chunk, psat_error *error) {
  *chunk = (psat_chunk){input->plain_bytes, 0};
  PSAT_TRY(psat_deadline_check(input->source.deadline, error));
  if (input->codec)
    return decompress(input, chunk, error);
  if (!input->raw.size)
    PSAT_TRY(refill(input, 1, error));
  *chunk = input->raw;
  input->raw.size = 0;
  return PSAT_OK;
}

psat_status psat_input_verify(psat_input *input, psat_error *error) {
  for (psat_chunk chunk = {NULL, 1}; input->codec && chunk.size;)
    PSAT_TRY(psat_input_read(input, &chunk, error));
  return PSAT_OK;
}

void psat_input_close(psat_input *input) {
  if (!input)
    return;
  if (input->decoder)
    input->codec->close(input->decoder);
  if (input->descriptor >= 0)
    (void)close(input->descriptor);
  free(input);
}
