#include "base/io/output.h"

#include "base/io/codec.h"
#include "base/io/input.h"
#include "base/memory.h"
#include "base/scan.h"
#include "base/system/destination.h"

#include <string.h>

enum { BUFFER_SIZE = 1 << 16 };

struct psat_output {
  psat_destination file;
  const psat_codec *codec;
  void *encoder;
  const psat_deadline *deadline;
  size_t used;

  uint8_t plain[BUFFER_SIZE];
  uint8_t packed[BUFFER_SIZE];
};

static const psat_codec *encoder_for(const char *path) {
  if (psat_ends_with(path, ".xz"))
    return &psat_xz_encoder;
  return psat_ends_with(path, ".gz") ? &psat_gzip_encoder : NULL;
}

bool psat_names_archive(const char *path) {
  static const char *const endings[] = {
      ".gz", ".xz", ".bz2", ".bz",  ".zip", ".zst", ".zstd", ".lzma", ".lz",   ".lz4", ".lzo",
      ".br", ".z",  ".7z",  ".rar", ".tar", ".tgz", ".txz",  ".tbz2", ".xlsx", ".xls", ".ods"};
  for (size_t i = 0; i < PSAT_LENGTH(endings); i++)
    if (psat_ends_with(path, endings[i]))
      return true;
  return false;
}

psat_status psat_output_open(const char *path, psat_output **output, psat_error *error) {
  const psat_codec *const codec = encoder_for(path);
  *output = NULL;
  if (!codec && psat_names_archive(path))
    return psat_fail(error, PSAT_BAD_USAGE,
                     "%s: only gzip and xz are written; end the name in .gz or .xz", path);
  if (codec && !codec->open)
    return psat_fail(error, PSAT_BAD_USAGE, "%s: this build writes no %s; end the name in .gz",
                     path, codec->name);
  psat_output *const opened = calloc(1, sizeof *opened);
  if (!opened)
    return psat_no_memory(error);
  if (psat_destination_open(&opened->file, path, error) != PSAT_OK) {
    free(opened);
    return PSAT_IO_ERROR;
  }
  opened->codec = codec;
  if (codec && !(opened->encoder = codec->open())) {
    (void)psat_output_close(opened, PSAT_NO_MEMORY, error);
    return psat_no_memory(error);
  }
  *output = opened;
  return PSAT_OK;
}

void psat_output_skip_sync(psat_output *output) {
  output->file.skip_sync = true;
}

void psat_output_set_deadline(psat_output *output, const psat_deadline *deadline) {
  output->deadline = deadline;
}

static bool flush(psat_output *output, bool last) {
  psat_codec_buffers buffers = {.in = output->plain, .in_size = output->used, .last = last};
  output->used = 0;
  if (!output->codec)
    return psat_write_fully(output->file.descriptor, buffers.in, buffers.in_size);
  psat_codec_result result = PSAT_CODEC_MORE;
  while (result == PSAT_CODEC_MORE && (last || buffers.in_size)) {
    buffers.out = output->packed;
    buffers.out_size = BUFFER_SIZE;
    result = output->codec->step(output->encoder, &buffers);
    if (!psat_write_fully(output->file.descriptor, output->packed, BUFFER_SIZE - buffers.out_size))
      return false;
  }
  return result == PSAT_CODEC_MORE || result == PSAT_CODEC_END;
}

psat_status psat_output_write(psat_output *output, const void *bytes, size_t size,
                              psat_error *error) {
  for (const char *at = bytes; size;) {
    const size_t part = PSAT_MIN(size, BUFFER_SIZE - output->used);
    memcpy(output->plain + output->used, at, part);
    output->used += part;
    at += part;
    size -= part;
    if (output->used < BUFFER_SIZE)
      break;
    PSAT_TRY(psat_deadline_check(output->deadline, error));
    if (!flush(output, false))
      return psat_fail_errno(error, output->file.path, "write");
  }
  return PSAT_OK;
}

psat_status psat_output_close(psat_output *output, psat_status status, psat_error *error) {
  if (!output)
    return status;
  if (status == PSAT_OK && !flush(output, true))
    status = psat_fail_errno(error, output->file.path, "write");
  status = psat_destination_close(&output->file, status, error);
  if (output->encoder)
    output->codec->close(output->encoder);
  free(output);
  return status;
}

psat_status psat_write_file(const char *path, const psat_text *text, psat_error *error) {
  psat_output *output = NULL;
  PSAT_TRY(psat_text_status(text, error));
  PSAT_TRY(psat_output_open(path, &output, error));
  return psat_output_close(output, psat_output_write(output, text->items, text->count, error),
                           error);
}

psat_status psat_scratch_write(const char *path, const char *text, psat_error *error) {
  psat_output *output = NULL;
  PSAT_TRY(psat_output_open(path, &output, error));
  psat_output_skip_sync(output);
  return psat_output_close(output, psat_output_write(output, text, strlen(text), error), error);
}

psat_status psat_output_copy_file(psat_output *output, const char *path, psat_error *error) {
  const psat_source source = psat_file_source(path, output->deadline);
  psat_input *input = NULL;
  psat_chunk chunk = {NULL, 0};
  psat_status status = psat_input_open(&source, &input, error);
  while (status == PSAT_OK && (status = psat_input_read(input, &chunk, error)) == PSAT_OK &&
         chunk.size)
    status = psat_output_write(output, chunk.bytes, chunk.size, error);
  psat_input_close(input);
  return status;
}
