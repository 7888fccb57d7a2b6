#include "base/io/codec.h"

#define MAGIC "\3757zXZ"

#ifndef PSAT_HAS_XZ
const psat_codec psat_xz_decoder = {"xz", MAGIC};
const psat_codec psat_xz_encoder = {"xz", MAGIC};
#else
#include <lzma.h>
#include <stdlib.h>

/* Room for the largest dictionary that xz writes, 1.5 GiB. Only what the data fills is touched. */
#define MEMORY_LIMIT (UINT64_C(1600) << 20)

enum { XZ_LEVEL = 1 };

static void *open_decoder(void) {
  lzma_stream *const stream = calloc(1, sizeof *stream);
  if (stream && lzma_stream_decoder(stream, MEMORY_LIMIT, 0) == LZMA_OK)
    return stream;
  free(stream);
  return NULL;
}

static void *open_encoder(void) {
  lzma_stream *const stream = calloc(1, sizeof *stream);
  if (stream && lzma_easy_encoder(stream, XZ_LEVEL, LZMA_CHECK_CRC64) == LZMA_OK)
    return stream;
  free(stream);
  return NULL;
}

static psat_codec_result step(void *state, psat_codec_buffers *buffers) {
  lzma_stream *const stream = state;
  stream->next_in = buffers->in;
  stream->avail_in = buffers->in_size;
  stream->next_out = buffers->out;
  stream->avail_out = buffers->out_size;
  const lzma_ret code = lzma_code(stream, buffers->last ? LZMA_FINISH : LZMA_RUN);
  psat_codec_advance(buffers, stream->avail_in, stream->avail_out);
  switch (code) {
  case LZMA_OK:
  case LZMA_BUF_ERROR:
    return PSAT_CODEC_MORE;
  case LZMA_STREAM_END:
    return PSAT_CODEC_END;
  case LZMA_MEM_ERROR:
  case LZMA_MEMLIMIT_ERROR:
    return PSAT_CODEC_NO_MEMORY;
  default:
    return PSAT_CODEC_CORRUPT;
  }
}

static void close_stream(void *state) {
  lzma_end(state);
  free(state);
}

const psat_codec psat_xz_decoder = {"xz", MAGIC, open_decoder, step, close_stream};
const psat_codec psat_xz_encoder = {"xz", MAGIC, open_encoder, step, close_stream};
#endif
