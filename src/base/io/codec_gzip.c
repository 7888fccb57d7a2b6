/* Uses inflate and deflate directly: the gz* calls hide truncation and late write errors. */
#include "base/io/codec.h"

#include <stdlib.h>
#define ZLIB_CONST
#include <zlib.h>

enum {
  GZIP_WINDOW = 15 + 16, /* The largest window, in a gzip wrapper with no name and no time. */
  GZIP_LEVEL = 1,        /* Higher levels take several times as long on CNF and gain little. */
  GZIP_MEMORY_LEVEL = 8
};

static void *open_decoder(void) {
  z_stream *const stream = calloc(1, sizeof *stream);
  if (stream && inflateInit2(stream, GZIP_WINDOW) == Z_OK)
    return stream;
  free(stream);
  return NULL;
}

static void *open_encoder(void) {
  z_stream *const stream = calloc(1, sizeof *stream);
  if (stream && deflateInit2(stream, GZIP_LEVEL, Z_DEFLATED, GZIP_WINDOW, GZIP_MEMORY_LEVEL,
                             Z_DEFAULT_STRATEGY) == Z_OK)
    return stream;
  free(stream);
  return NULL;
}

static psat_codec_result step(z_stream *stream, psat_codec_buffers *buffers,
                              int (*transform)(z_stream *, int), int flush) {
  stream->next_in = buffers->in;
  stream->avail_in = (uInt)buffers->in_size;
  stream->next_out = buffers->out;
  stream->avail_out = (uInt)buffers->out_size;
  const int code = transform(stream, flush);
  psat_codec_advance(buffers, stream->avail_in, stream->avail_out);
  if (code == Z_OK || code == Z_BUF_ERROR)
    return PSAT_CODEC_MORE;
  if (code == Z_STREAM_END)
    return PSAT_CODEC_END;
  return code == Z_MEM_ERROR ? PSAT_CODEC_NO_MEMORY : PSAT_CODEC_CORRUPT;
}

static psat_codec_result decode(void *state, psat_codec_buffers *buffers) {
  return step(state, buffers, inflate, Z_NO_FLUSH);
}

static psat_codec_result encode(void *state, psat_codec_buffers *buffers) {
  return step(state, buffers, deflate, buffers->last ? Z_FINISH : Z_NO_FLUSH);
}

static void close_decoder(void *state) {
  (void)inflateEnd(state);
  free(state);
}

static void close_encoder(void *state) {
  (void)deflateEnd(state);
  free(state);
}

const psat_codec psat_gzip_decoder = {"gzip", "\x1f\x8b", open_decoder, decode, close_decoder};
const psat_codec psat_gzip_encoder = {"gzip", "\x1f\x8b", open_encoder, encode, close_encoder};

const char *psat_zlib_version(void) {
  return zlibVersion();
}
