/* A stream of puzzles from one source, in whichever forms it holds. Memory does not grow with it.
 */
#ifndef PSAT_FORMATS_READER_H
#define PSAT_FORMATS_READER_H

#include "formats/format.h"

typedef struct psat_reader psat_reader;

/* The source, the kinds and the options must outlive the reader. */
psat_status psat_reader_open(const psat_source *source, psat_kinds kinds,
                             const psat_read_options *options, psat_reader **reader,
                             psat_error *error);
/* An operand is a file if one exists by that name, and otherwise may be a puzzle itself. */
psat_source psat_operand_source(const char *operand, psat_kinds kinds,
                                const psat_deadline *deadline);
/* Sets `found` to false at the end. After a failure it may be called again: it goes on with the
 * next puzzle, or ends if the rest cannot be read. A source with no puzzle at all is a failure. */
psat_status psat_reader_next(psat_reader *reader, psat_puzzle *puzzle, bool *found,
                             psat_error *error);
void psat_reader_close(psat_reader *reader);

#endif
