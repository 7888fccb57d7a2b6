/* Whether a file may be written anew from its puzzles. */
#ifndef PSAT_FORMATS_LOSSES_H
#define PSAT_FORMATS_LOSSES_H

#include "formats/format.h"

/* Bad usage, at the first line that does not come back when its puzzles are written in some form:
 * a title, a comment, a known solution or another field. */
psat_status psat_require_only_puzzles(const psat_source *source, psat_kinds kinds,
                                      const psat_read_options *options, psat_error *error);

#endif
