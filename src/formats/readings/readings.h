/* From a draft to its puzzle. */
#ifndef PSAT_FORMATS_READINGS_READINGS_H
#define PSAT_FORMATS_READINGS_READINGS_H

#include "formats/vocabulary.h"

/* readings.c: the boards that a draft can stand for. */

/* A counting says what the numbers in a file's lists mean, by these two bits: whether they count
 * from 1, and whether a sign that has only one cell stands before it. */
enum { PSAT_FROM_1 = 1, PSAT_SIGN_BEFORE = 2, PSAT_COUNTINGS = 4 };
/* Bit N is set for counting N. */
typedef unsigned psat_countings;

/* All of them, unless --base is given. */
psat_countings psat_countings_allowed(const psat_settings *settings);
/* Those that keep each entry on the board. `matters` gets the bits that would change the puzzle. */
psat_countings psat_countings_of(const psat_draft *draft, unsigned *matters);
/* The bits on which they differ. --base leaves none: where both sides fit, a sign follows its cell.
 */
unsigned psat_open_questions(psat_countings countings, const psat_settings *settings);
unsigned psat_first_counting(psat_countings countings);
/* False if the entry is off the board. */
bool psat_locate_entry(const psat_entry *entry, unsigned counting, int height, int width,
                       int cells[2]);

#define PSAT_PLAIN_FORMS                                                                           \
  "A binary puzzle is rows of 0, 1 and '.', a queens board is N rows of Q and '.', and a stars "   \
  "board is N rows of N letters"

/* Some rows of a draft's grid, and the shape in which to take their cells, in reading order. */
typedef struct psat_patch {
  const psat_draft *draft;
  const psat_vocabulary *vocabulary;
  const psat_grid *grid;
  const psat_kind *titled; /* Or null. */
  int first_row, row_count;
  int width, height;
  unsigned counting;
} psat_patch;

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
psat_position psat_place_of(const psat_patch *patch, int row, uint32_t column);
/* One reading for each different board, among the scripts that have all the patch's symbols and
 * whose kind has such a shape. Regions are read only where nothing else is, or they are named. */
void psat_list_readings(const psat_patch *patch, psat_readings *readings);
/* Says why a patch has no reading. */
psat_status psat_refuse_patch(const psat_patch *patch, psat_error *error);
/* The cells of the grid alone. */
psat_status psat_read_cells(const psat_patch *patch, const psat_script *script, psat_board *board,
                            psat_error *error);
psat_status psat_read_board(const psat_patch *patch, const psat_reading *reading, psat_board *board,
                            psat_error *error);

/* regions.c: a grid whose symbols name regions. '@' and '#' are cells in none. */

/* N names in N rows of N. `unknown_cells` is how many of its cells the nearest alphabet lacks. */
bool psat_are_regions(const psat_patch *patch, int unknown_cells);
/* So much like them that a fault is best told in their terms. */
bool psat_are_nearly_regions(const psat_patch *patch, int unknown_cells);
/* `glyphs` has one for each cell, or 0. Gives the first cell that has no region, or -1. */
int psat_name_regions(const psat_glyph *glyphs, int area, int *regions);
/* False if the patch has more cells than a board with regions. */
bool psat_copy_glyphs(const psat_patch *patch, psat_glyph glyphs[PSAT_MOST_REGION_CELLS]);

/* choice.c: the choice among the readings of a patch, by the rules in docs/formats.md. */

/* `previous` is the script of the last puzzle, or null. With `may_be_lines`, the chosen script may
 * be null: a puzzle on each line. Fills in the puzzle's doubt, and uses its board as room. */
psat_status psat_choose(const psat_patch *patch, const psat_script *previous, bool may_be_lines,
                        psat_puzzle *puzzle, psat_reading *chosen, psat_error *error);

/* published.c: a solution that a file gives beside its puzzle, as a grid. */

/* `script` is the puzzle's, and may be null. */
psat_status psat_take_published(const psat_draft *draft, const psat_script *script,
                                psat_puzzle *puzzle, psat_error *error);

/* assembly.c: makes the puzzle of a draft, and holds it against all that the file says of it. */

/* What carries over from one puzzle of a file to the next. Set the first; the rest is zeros. */
typedef struct psat_assembler {
  const psat_vocabulary *vocabulary;
  unsigned counting;
  const psat_script *previous;
  const psat_kind *titled; /* Where only a title told the kind. It may speak for the whole file. */
  psat_digits stars;       /* Likewise, from the latest title that stated them. */
  bool has_stated_number;  /* By the last puzzle's header. */
  psat_size promised;      /* In `rows`, how many puzzles a header says there are. */
  int next_row;            /* In a draft of a puzzle on each line; 0 when there is no other. */
  bool is_odd;             /* The last puzzle has an unusual shape, and nothing gave its size. */
} psat_assembler;

psat_status psat_assemble(psat_assembler *assembler, const psat_draft *draft, psat_puzzle *puzzle,
                          psat_error *error);

#endif
