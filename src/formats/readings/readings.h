/* From a draft to its puzzle. */
#ifndef PSAT_FORMATS_READINGS_READINGS_H
#define PSAT_FORMATS_READINGS_READINGS_H

#include "formats/vocabulary.h"

#define PSAT_PLAIN_FORMS                                                                           \
  "A binary puzzle is rows of 0, 1 and '.', a queens board is N rows of Q and '.', and a stars "   \
  "board is N rows of N letters"

/* Some rows of a draft's grid, and the shape in which to take their cells, in reading order. */
typedef struct psat_patch {
  const psat_draft *draft;
  const psat_vocabulary *vocabulary;
  const psat_kind *titled; /* Or null. */
  unsigned counting;
  psat_grid grid; /* A view. */
  int width, height;
  psat_symbols used;
} psat_patch;

/* lists.c: the cells that the entries of lists name. */

/* A counting says what the numbers in a file's lists mean, by these two bits: whether they count
 * from 1, and whether a sign that has only one cell stands before it. */
enum { PSAT_FROM_1 = 1, PSAT_SIGN_BEFORE = 2 };
/* Bit N is set for counting N. */
typedef unsigned psat_countings;
enum { PSAT_ALL_COUNTINGS = 0xf, PSAT_COUNTINGS_FROM_1 = 0xa, PSAT_COUNTINGS_BEFORE = 0xc };

/* Those of the `allowed` that keep each entry on the board. */
psat_countings psat_countings_of(const psat_draft *draft, psat_countings allowed);
/* The bits on which they differ, and which would change the draft's puzzle. */
unsigned psat_open_questions(const psat_draft *draft, psat_countings allowed);
/* `glyphs` is null unless the entries name regions; then it has one for each cell, or 0. */
psat_status psat_put_entries(const psat_patch *patch, const psat_script *script, psat_board *board,
                             psat_glyph *glyphs, psat_error *error);

/* readings.c: the boards that a patch can stand for. */

typedef struct psat_reading {
  const psat_script *script; /* Null stands for a puzzle on each line, each with its own reading. */
  bool is_remote;            /* To be suggested, but not chosen. */
  bool breaks_no_rule;
} psat_reading;

typedef struct psat_readings {
  int count;
  psat_reading items[PSAT_MOST_SCRIPTS + 1];
} psat_readings;

/* Its side is 0 if the row's length is not a square. */
psat_patch psat_row_as_square(psat_patch whole, int row);
psat_position psat_place_of(const psat_patch *patch, int cell);
/* One reading for each different board, among the scripts that have all the patch's symbols and
 * whose kind has such a shape. Regions are read only where nothing else is, or they are named. */
void psat_list_readings(const psat_patch *patch, psat_readings *readings);
/* Says why a patch has no reading. */
psat_status psat_refuse_patch(const psat_patch *patch, psat_error *error);
psat_status psat_read_board(const psat_patch *patch, const psat_script *script, psat_board *board,
                            psat_error *error);
/* The solution that the draft has beside its puzzle. `script` is the puzzle's, and may be null. */
psat_status psat_read_published(const psat_draft *draft, const psat_script *script,
                                psat_puzzle *puzzle, psat_error *error);

/* regions.c: a grid whose symbols name regions. '@' and '#' are cells in none. */

typedef enum psat_likeness { PSAT_UNLIKE, PSAT_NEARLY_REGIONS, PSAT_REGIONS } psat_likeness;

/* `unknown_cells` is how many of its cells the nearest alphabet lacks. */
psat_likeness psat_likeness_to_regions(const psat_patch *patch, int unknown_cells);
psat_status psat_read_regions(const psat_patch *patch, const psat_script *script, psat_board *board,
                              psat_error *error);

/* choice.c: the choice among the readings of a patch, by the rules in docs/formats.md. `script` is
 * that of the last puzzle, or null, and becomes the chosen. With `may_be_lines` that may be null.
 * It fills in the puzzle's doubt, and uses its board as room. */
psat_status psat_choose(const psat_patch *patch, bool may_be_lines, const psat_script **script,
                        psat_puzzle *puzzle, psat_error *error);

/* assembly.c: makes the puzzle of a draft, and holds it against all that the file says of it. */

/* What carries over from one puzzle of a file to the next. Set the first two; the rest is zeros. */
typedef struct psat_assembler {
  const psat_vocabulary *vocabulary;
  psat_countings countings; /* Those that all the lists so far allow. */
  const psat_script *previous;
  const psat_kind *titled; /* Where only a title told the kind. It may speak for the whole file. */
  unsigned stars;          /* Likewise, from the latest title that stated them. */
  bool has_stated_number;  /* By the last puzzle's header. */
  psat_size promised;      /* In `rows`, how many puzzles a header says there are. */
  int next_row;            /* In a draft of a puzzle on each line; 0 when there is no other. */
  bool is_odd;             /* The last puzzle has an unusual shape, and nothing gave its size. */
} psat_assembler;

psat_status psat_assemble(psat_assembler *self, psat_draft *draft, psat_puzzle *puzzle,
                          psat_error *error);

#endif
