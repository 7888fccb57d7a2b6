/* The one-line form, "psat1:KIND:WxH[+RULES][:CLUES]", and the short "KIND:N" and "KIND:WxH". */
#ifndef PSAT_FORMATS_ONE_LINE_H
#define PSAT_FORMATS_ONE_LINE_H

#include "base/io/json.h"
#include "board/kind.h"

enum { PSAT_ONE_LINE_VERSION = 1 };

bool psat_one_line_claims(const char *text, psat_kinds kinds);
/* `start` is where the text begins; its column may be 0. */
psat_status psat_one_line_read(const char *text, psat_position start, psat_kinds kinds,
                               psat_board *board, psat_error *error);
void psat_one_line_write(psat_text *text, const psat_board *board);

/* Sets the field "puzzle". */
void psat_put_puzzle(psat_object *object, const psat_board *puzzle);

/* Reads "N" or "WxH". */
bool psat_scan_size(const char **cursor, int *width, int *height);
/* Run-length clues: '0' and '1' are clues, and 'a' to 'z' are 1 to 26 open cells. Gives the number
 * of cells, and moves the cursor to the first other character. Writes up to `room` of them. */
size_t psat_scan_clues(const char **cursor, uint8_t *cells, size_t room);
void psat_write_clues(psat_text *text, const uint8_t *cells, size_t area);

#endif
