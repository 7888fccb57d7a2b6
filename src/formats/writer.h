/* Writing puzzles, in forms that read back the same. */
#ifndef PSAT_FORMATS_WRITER_H
#define PSAT_FORMATS_WRITER_H

#include "board/kind.h"

/* `format` is "grid", "csv", "one-line", or one of the kind's own. */
psat_status psat_write_puzzle(psat_text *text, const psat_board *board, const char *format,
                              psat_error *error);
/* One row in the kind's symbols, with `separator` between the cells unless it is '\0'. */
void psat_write_row(psat_text *text, const psat_board *board, int row, const char *symbols,
                    char separator);

#endif
