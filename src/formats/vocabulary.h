/* The alphabets that a grid may be written in, as tables, and what --format, --values and --open
 * leave the reader to choose from. */
#ifndef PSAT_FORMATS_VOCABULARY_H
#define PSAT_FORMATS_VOCABULARY_H

#include "formats/draft.h"

enum { PSAT_NO_VALUE = 3, PSAT_MOST_SCRIPTS = 32 };

/* One alphabet of one kind. */
typedef struct psat_script {
  const psat_kind *kind;
  const psat_alphabet *alphabet;
  psat_symbols all;
  uint8_t values[128]; /* PSAT_NO_VALUE for a symbol that it lacks. */
} psat_script;

typedef struct psat_vocabulary {
  psat_kinds kinds;
  const psat_read_options *options;
  /* As --format names them; or null. */
  const psat_kind *kind;
  const char *alphabet;
  const psat_format *format;
  psat_layout layout;
  const psat_kind *hinted; /* Whose own option was given, as --stars. It outweighs a title. */
  int count;
  psat_script scripts[PSAT_MOST_SCRIPTS];
} psat_vocabulary;

/* The lines are open, and must not have been read yet. */
psat_status psat_vocabulary_init(psat_vocabulary *vocabulary, psat_kinds kinds,
                                 const psat_read_options *options, psat_lines *lines,
                                 psat_error *error);
void psat_script_init(psat_script *script, const psat_kind *kind, const psat_alphabet *alphabet);
/* Whether any script has all the symbols. */
bool psat_vocabulary_has(const psat_vocabulary *vocabulary, psat_symbols symbols);
/* How many of the marks a script lacks. */
int psat_count_unknown_cells(const psat_script *script, const psat_written *marks, int count);

static inline uint8_t psat_value_of(const psat_script *script, psat_glyph glyph) {
  return script->values[(int)psat_character_of(glyph)];
}

#endif
