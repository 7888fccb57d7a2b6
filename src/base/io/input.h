/* The bytes of a file, of standard input or of a buffer, decompressed if their content says so. */
#ifndef PSAT_BASE_IO_INPUT_H
#define PSAT_BASE_IO_INPUT_H

#include "base/deadline.h"

#define PSAT_MAX_DECOMPRESSED (UINT64_C(16) << 30)
/* The most text that may pass without a puzzle or a literal. It ends a decompression bomb early. */
#define PSAT_MAX_FILLER (UINT64_C(64) << 20)

enum { PSAT_CHUNK_SIZE = 1 << 16 };

/* Where input comes from. What it points to must outlive the reader. */
typedef struct psat_source {
  const char *name;  /* A path, "-" for standard input, or a label for `bytes`. */
  const void *bytes; /* Null to read the file. */
  size_t size;
  const psat_deadline *deadline;
} psat_source;

typedef struct psat_chunk {
  const uint8_t *bytes;
  size_t size; /* 0 at the end of the input; at most PSAT_CHUNK_SIZE from psat_input_read */
} psat_chunk;

typedef struct psat_input psat_input;

static inline psat_source psat_file_source(const char *path, const psat_deadline *deadline) {
  return (psat_source){path, NULL, 0, deadline};
}

#define PSAT_UTF8_MARK "\xef\xbb\xbf"

bool psat_chunk_starts_with(psat_chunk chunk, const char *magic);

static inline bool psat_has_utf16_mark(psat_chunk first) {
  return psat_chunk_starts_with(first, "\xff\xfe") || psat_chunk_starts_with(first, "\xfe\xff");
}

/* The name to show in messages. */
const char *psat_source_name(const psat_source *source);

psat_status psat_input_open(const psat_source *source, psat_input **input, psat_error *error);
/* The chunk is valid until the next call. A truncated or corrupt stream is an error, so a reader
 * must go on to the end before it trusts what it has. */
psat_status psat_input_read(psat_input *input, psat_chunk *chunk, psat_error *error);
/* For a reader that stops early: passes over the rest of a compressed stream, to its checksum. */
psat_status psat_input_verify(psat_input *input, psat_error *error);
void psat_input_close(psat_input *input);

#endif
