/* Finds the puzzles in a value, at any depth. */
#ifndef PSAT_FORMATS_VALUES_SEARCH_H
#define PSAT_FORMATS_VALUES_SEARCH_H

#include "formats/title.h"
#include "formats/values/parts.h"

typedef struct psat_find {
  psat_field field; /* A grid, a text, or an object with all the parts of one puzzle. */
  psat_title title; /* What the objects around it say. */
} psat_find;

/* All zeros at first. Free `found.items`. */
typedef struct psat_finds {
  PSAT_ARRAY(psat_find) found;
  size_t next;
  bool have_cells; /* Some find has a grid or a text, and not just entries. */
} psat_finds;

psat_status psat_search_value(psat_finds *finds, const psat_tree *tree, const psat_field *field,
                              psat_kinds kinds, psat_error *error);
/* Adds a label's name and value, as words of a title. */
void psat_title_add_field(psat_title *title, const psat_tree *tree, const psat_field *field,
                          psat_kinds kinds);

#endif
