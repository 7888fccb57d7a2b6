/* What a value could be to a puzzle, by its shape and its name. */
#ifndef PSAT_FORMATS_VALUES_PARTS_H
#define PSAT_FORMATS_VALUES_PARTS_H

#include "formats/entries.h"
#include "formats/values/statements.h"

typedef enum psat_part {
  PSAT_LABEL, /* A number or some words. It may give the size, or offer a number. */
  PSAT_SOLUTION,
  PSAT_NEST, /* Other values. */
  PSAT_DATA, /* Numbers of no known use. */
  PSAT_GRID,
  PSAT_TEXT, /* A string, or a list of rows as strings, to be read as a file is. */
  PSAT_ENTRIES,
  PSAT_GROUPS /* The cells of each region. */
} psat_part;

/* A name that a format of one kind fixes. */
typedef struct psat_known_name {
  const psat_kind *kind;
  const psat_format *format;
  const psat_list_name *list; /* Null if there is none. */
} psat_known_name;

#define PSAT_SIZE_NAMES                                                                            \
  "n|size|side|dim|dimension|dimensions|shape|grid size|board size|puzzle size|gridsize|boardsize"

psat_known_name psat_look_up_name(const psat_field *field, psat_kinds kinds);
/* Three numbers are an entry only on a board whose `side` is known, and is larger. */
psat_part psat_part_of(const psat_tree *tree, const psat_field *field, int side, psat_kinds kinds);
/* An item of an object, as a field. An item of a list has the list's name. */
psat_field psat_field_at(const psat_tree *tree, const psat_field *owner, psat_node item);
/* Also from the item's key, if that has a cell. */
bool psat_entry_at(const psat_tree *tree, psat_node item, const psat_entry_terms *heading,
                   bool with_triples, psat_entry *entry);
/* A value without a name may be a puzzle too. */
bool psat_names_puzzle(const psat_field *field);

#endif
