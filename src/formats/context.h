/* Some lines can be of two classes. Their neighbours decide. */
#ifndef PSAT_FORMATS_CONTEXT_H
#define PSAT_FORMATS_CONTEXT_H

#include "formats/grid/block.h"

/* The class of the current line, below the rows that the block has so far. */
psat_class psat_class_in_context(const psat_block *block, psat_tokens *tokens);

#endif
