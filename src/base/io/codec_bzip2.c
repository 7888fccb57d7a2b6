#include "base/io/codec.h"

#define MAGIC "BZh"

#ifndef PSAT_HAS_BZIP2
const psat_codec psat_bzip2_decoder = {"bzip2", MAGIC};
#else
#include <bzlib.h>
#include <stdlib.h>
#include <string.h>

static void *open_decoder(void) {
  bz_stream *const stream = calloc(1, sizeof *stream);
  if (stream && BZ2_bzDecompressInit(stream, 0, 0) == BZ_OK)
    return stream;
  free(stream);
  return NULL;
}

static psat_codec_result decode(void *state, psat_codec_buffers *buffers) {
  bz_stream *const stream = state;
  /* libbz2 only reads its input, but does not declare it const. */
  memcpy(&stream->next_in, &buffers->in, sizeof stream->next_in);
  stream->avail_in = (unsigned)buffers->in_size;
  stream->next_out = (char *)buffers->out;
  stream->avail_out = (unsigned)buffers->out_size;
  const int code = BZ2_bzDecompress(stream);
  psat_codec_advance(buffers, stream->avail_in, stream->avail_out);
  if (code == BZ_OK || code == BZ_STREAM_END)
    return code == BZ_OK ? PSAT_CODEC_MORE : PSAT_CODEC_END;
  return code == BZ_MEM_ERROR ? PSAT_CODEC_NO_MEMORY : PSAT_CODEC_CORRUPT;
}

static void close_decoder(void *state) {
  (void)BZ2_bzDecompressEnd(state);
  free(state);
}

const psat_codec psat_bzip2_decoder = {"bzip2", MAGIC, open_decoder, decode, close_decoder};
#endif
