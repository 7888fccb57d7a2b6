/* From bytes to plain text. */
#ifndef PSAT_BASE_IO_DECODER_H
#define PSAT_BASE_IO_DECODER_H

#include "base/io/input.h"
#include "base/text.h"

#include <stdint.h>

/* decoder.c: text as plain ASCII with '\n' for line ends, from UTF-8, or from UTF-16 with its
 * byte-order mark. Each character becomes one byte, so columns stay true. Colour codes are left
 * out. */

/* Stands for a character that has no ASCII look-alike, and for a byte that is no character. */
#define PSAT_FOREIGN '\x7f'

typedef struct psat_decoder psat_decoder;

/* With `as_text` false, the bytes pass through as they are. */
psat_status psat_decoder_open(const psat_source *source, bool as_text, psat_decoder **decoder,
                              psat_error *error);
/* Before reading: makes a character with no look-alike a byte above ASCII, which few others share.
 */
void psat_decoder_tell_apart(psat_decoder *decoder);
/* Before reading: gives each of the UTF-8 `symbols` a byte of its own, even those with no
 * look-alike, and writes those bytes to `plain`. */
psat_status psat_decoder_adopt(psat_decoder *decoder, const char *symbols, char *plain, size_t size,
                               psat_error *error);
/* The chunk is valid until the next call, and empty at the end. */
psat_status psat_decoder_read(psat_decoder *decoder, psat_chunk *chunk, psat_error *error);
/* Adds the whole of a small source. Bad input if it has more than `most` bytes. */
psat_status psat_decode_whole(const psat_source *source, size_t most, psat_text *text,
                              psat_error *error);
psat_input *psat_decoder_input(const psat_decoder *decoder);
void psat_decoder_close(psat_decoder *decoder);

/* look_alikes.c: what word processors, spreadsheets, terminals and chats put in place of ASCII. */

/* '\0' for a character that takes no room, and PSAT_FOREIGN for one that is like nothing. */
char psat_look_alike(uint32_t code);

#endif
