/* Text as plain ASCII, however it was saved: UTF-8, UTF-16 or Latin-1, with or without a byte-order
 * mark, with any line ending. Each character becomes one byte, so columns stay true. */
#ifndef PSAT_IO_DECODER_H
#define PSAT_IO_DECODER_H

#include "io/input.h"

/* Stands for a character that has no ASCII look-alike. */
#define PSAT_FOREIGN '\x1a'

typedef struct psat_ascii psat_ascii;

psat_status psat_ascii_open(const psat_source *source, psat_ascii **ascii, psat_error *error);
/* Lines end in '\n' alone. The chunk is valid until the next call, and empty at the end. */
psat_status psat_ascii_read(psat_ascii *ascii, psat_chunk *chunk, psat_error *error);
/* For formats with a binary form, which starts with one of `first_bytes` and soon has a zero byte.
 * Call it before reading. If the input is of that form, its bytes pass through unchanged. */
void psat_ascii_allow_binary(psat_ascii *ascii, const char *first_bytes);
bool psat_ascii_is_binary(const psat_ascii *ascii);
void psat_ascii_close(psat_ascii *ascii);

#endif
