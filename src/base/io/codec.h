/* The compression libraries, behind one streaming call. */
#ifndef PSAT_BASE_IO_CODEC_H
#define PSAT_BASE_IO_CODEC_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* A step moves both windows forward. */
typedef struct psat_codec_buffers {
  const uint8_t *in;
  size_t in_size;
  uint8_t *out;
  size_t out_size;
  bool last; /* No input follows this. */
} psat_codec_buffers;

typedef enum psat_codec_result {
  PSAT_CODEC_MORE,
  PSAT_CODEC_END,
  PSAT_CODEC_CORRUPT,
  PSAT_CODEC_NO_MEMORY
} psat_codec_result;

typedef struct psat_codec {
  const char *name;
  const char *magic; /* The first bytes of a compressed stream. */
  void *(*open)(
      void); /* Gives null when memory ran out. It is null if the build lacks the library. */
  psat_codec_result (*step)(void *state, psat_codec_buffers *buffers);
  void (*close)(void *state);
} psat_codec;

extern const psat_codec psat_gzip_decoder, psat_gzip_encoder, psat_xz_decoder, psat_xz_encoder,
    psat_bzip2_decoder;

static inline void psat_codec_advance(psat_codec_buffers *buffers, size_t in_left,
                                      size_t out_left) {
  buffers->in += buffers->in_size - in_left;
  buffers->in_size = in_left;
  buffers->out += buffers->out_size - out_left;
  buffers->out_size = out_left;
}

const char *psat_zlib_version(void);

#endif
