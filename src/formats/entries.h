/* The entries of a list of clues, blocked squares or signs: one or two cells, and a symbol. Lines,
 * facts, parameters and JSON all hand in their numbers and words as terms. */
#ifndef PSAT_FORMATS_ENTRIES_H
#define PSAT_FORMATS_ENTRIES_H

#include "formats/format.h"

enum { PSAT_UNKNOWN_BASE = -1 };

typedef struct psat_entry {
  int count; /* Of its cells. */
  int rows[2], columns[2];
  int base;
  psat_glyph glyph;
  uint32_t column;
  uint64_t line;
  const psat_list_name *list; /* Or null. */
  bool has_named_axes;
  bool has_guessed_direction;
} psat_entry;

/* What the name of a term says that it is. */
typedef enum psat_term_role {
  PSAT_ROW_TERM,
  PSAT_COLUMN_TERM,
  PSAT_ANY_TERM,
  PSAT_VALUE_TERM, /* A number is a symbol here. */
  PSAT_NAME_TERM   /* And here, any text. */
} psat_term_role;

typedef enum psat_direction { PSAT_NO_DIRECTION, PSAT_ACROSS, PSAT_DOWN } psat_direction;

/* All zeros is none. */
typedef struct psat_entry_terms {
  int numbers[PSAT_VALUE_TERM][5], counts[PSAT_VALUE_TERM]; /* By role. */
  psat_glyph glyph;
  psat_direction direction;
  bool is_broken;
} psat_entry_terms;

psat_term_role psat_role_of_name(const char *name);
void psat_terms_add(psat_entry_terms *terms, psat_span text, psat_term_role role);
/* What a list's name or heading says of all its entries: a symbol, a direction, or both. */
psat_entry_terms psat_terms_of_heading(const char *heading);
/* Three numbers are a cell and its value only `with_triples`. The entry gets no position. */
bool psat_entry_of(const psat_entry_terms *terms, const psat_entry_terms *heading,
                   bool with_triples, psat_entry *entry);

#endif
