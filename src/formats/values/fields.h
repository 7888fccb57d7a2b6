/* Puts each field of a puzzle into its draft, or else makes it the draft's fault. */
#ifndef PSAT_FORMATS_VALUES_FIELDS_H
#define PSAT_FORMATS_VALUES_FIELDS_H

#include "formats/values/search.h"
#include "formats/vocabulary.h"

typedef struct psat_field_taker {
  const psat_value_reader *values;
  psat_draft *draft;
  psat_kinds kinds;
  /* Reads a string as a file is read, into the draft. */
  void (*take_text)(void *context, const psat_field *field, psat_span text, psat_layout layout,
                    bool is_solution);
  void *context;
} psat_field_taker;

/* False, with nothing taken, for a grid or a text when the draft has no use for another. */
bool psat_take_field(const psat_field_taker *taker, const psat_field *field);

#endif
