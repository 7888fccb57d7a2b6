/* What --format, --values and --open leave the reader to choose from. */
#ifndef PSAT_FORMATS_REQUEST_H
#define PSAT_FORMATS_REQUEST_H

#include "formats/grid/block.h"

typedef struct psat_request {
  psat_shape shape;
  const psat_format *format; /* Or null. */
  const psat_kind *kind;     /* Likewise. */
  bool grids_only;
} psat_request;

/* Also fills in the vocabulary of the tokens, whose lines are open and unread. */
psat_status psat_request_parse(psat_request *request, const psat_read_options *options,
                               psat_kinds kinds, psat_tokens *tokens, psat_error *error);

#endif
