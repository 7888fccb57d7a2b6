/* Telling the lines that start a form with a parser of its own. */
#ifndef PSAT_FORMATS_RECORDS_H
#define PSAT_FORMATS_RECORDS_H

#include "formats/request.h"

typedef struct psat_records {
  psat_kinds kinds;
  const psat_request *request;
  psat_lines *lines;
  const psat_format *last; /* The form of the last puzzle, if it was a kind's own. */
} psat_records;

/* For psat_tokens.claim, with the records as context. The form is one of psat_common_forms, where
 * "lines" is a puzzle with its solution; or else the start of a psat_format. */
const psat_form *psat_claim_record(void *context, size_t ahead, const psat_token *token);
const psat_form *psat_claim_grid(void *context, const psat_kind *titled);
/* Where the one-line form would start in the line. */
const char *psat_start_of_one_line(const char *line);
/* Of two fields of equal and square length, the second all 0s and 1s: the first's end. Or null. */
const char *psat_find_solved_pair(const char *line);

#endif
