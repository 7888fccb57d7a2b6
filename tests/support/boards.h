#ifndef PSAT_TESTS_SUPPORT_BOARDS_H
#define PSAT_TESTS_SUPPORT_BOARDS_H

/* Making boards, and running engines on them. The caller frees a board. */
#include "base/random.h"
#include "engines/run.h"
#include "jobs/kinds.h"
#include "puzzles/binary/binary.h"
#include "puzzles/queens/queens.h"
#include "puzzles/stars/stars.h"
#include "puzzles/tango/tango.h"
#include "support/testing.h"

/* From rows in the kind's own symbols, parted by '/'. It does not use the readers. */
psat_board board_of(const psat_kind *kind, const char *rows);
void set_repeats(psat_board *board, bool allowed);
const char *rows_of(const psat_board *board);
const char *one_line_of(const psat_board *board);
psat_board empty_board(const psat_kind *kind, int width, int height);
/* Each cell is a 0, or a 1, with the given chance in a hundred. */
psat_board random_board(const psat_kind *kind, int width, int height, int zeros, int ones,
                        psat_random *random);
/* Such as "binary:8:hard". */
psat_board generated(const char *order, uint64_t seed);

/* Every puzzle in the bytes, as "KIND[+repeats] ROWS" or as "error: MESSAGE", a line each. */
const char *read_puzzles(const void *bytes, size_t size, const char *format_names);

psat_engine engine_for(const char *name, const psat_board *puzzle);

typedef struct tally {
  uint64_t count, digest, nodes;
} tally;

/* These must finish. A listing checks each solution; a count does not make them. */
tally run_job(const char *engine, const psat_job *job);
tally list_with(const char *engine, const psat_board *puzzle, uint64_t limit);
uint64_t count_with(const char *engine, const psat_board *puzzle);
psat_board solve_with(const char *engine, const psat_board *puzzle, uint64_t seed);

/* `engine` lists and counts what `reference` lists, with each instruction set if it is native.
 * Gives the number of solutions. */
uint64_t assert_same_solutions(const char *engine, const char *reference, const psat_board *puzzle);

/* Caps the instruction set: 0 is scalar, 1 is portable, and 2 is AVX2. */
enum { INSTRUCTION_SETS = 3 };
void use_instructions(int level);

#endif
