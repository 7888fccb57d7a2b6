/* The alphabets that a grid may be written in, as tables. */
#ifndef PSAT_FORMATS_GRID_VOCABULARY_H
#define PSAT_FORMATS_GRID_VOCABULARY_H

#include "formats/format.h"
#include "formats/grid/cells.h"

enum { PSAT_NO_VALUE = 3, PSAT_MOST_SCRIPTS = 32 };

/* One alphabet of one kind. */
typedef struct psat_script {
  const psat_kind *kind;
  const psat_alphabet *alphabet;
  psat_symbols all, needs;
  uint8_t values[128]; /* PSAT_NO_VALUE for a symbol that it lacks. */
} psat_script;

/* All zeros is empty. */
typedef struct psat_vocabulary {
  int count;
  psat_script scripts[PSAT_MOST_SCRIPTS];
} psat_vocabulary;

void psat_vocabulary_add(psat_vocabulary *vocabulary, const psat_kind *kind,
                         const psat_alphabet *alphabet);
/* Puts the options' `values` first, as an alphabet of `kind`, and makes their `open` mean that in
 * all. The lines must not have been read yet. */
psat_status psat_vocabulary_extend(psat_vocabulary *vocabulary, const psat_kind *kind,
                                   const psat_read_options *options, psat_lines *lines,
                                   psat_error *error);

/* The script that lacks the fewest of the marks, and how many it lacks. */
const psat_script *psat_nearest_script(const psat_vocabulary *vocabulary, const psat_mark *marks,
                                       size_t count, int *strangers);
/* Whether any script has all the symbols. */
bool psat_vocabulary_has(const psat_vocabulary *vocabulary, psat_symbols symbols);

static inline uint8_t psat_value_of(const psat_script *script, psat_mark mark) {
  return script->values[mark.symbol & 127];
}

#endif
