#ifndef PSAT_QUEENS_FORMATS_FORMATS_H
#define PSAT_QUEENS_FORMATS_FORMATS_H

#include "base/memory.h"
#include "formats/format.h"
#include "puzzles/queens/queens.h"

extern const psat_alphabet psat_queens_alphabets[], psat_queens_answer_alphabets[];
extern const psat_format psat_queens_formats[];

/* The forms that list coordinates gather them first, as the size may come last. */
typedef enum psat_listed { PSAT_LISTED_BLOCK, PSAT_LISTED_QUEEN, PSAT_LISTED_DIAGONAL } psat_listed;

typedef struct psat_listed_pair {
  psat_listed type;
  int base;
  int first, second;
  uint32_t column;
  uint64_t line;
} psat_listed_pair;

typedef struct psat_listing {
  int size; /* 0 until it is given. */
  PSAT_ARRAY(psat_listed_pair) pairs;
} psat_listing;

psat_status psat_listing_add(psat_listing *listing, psat_listed_pair pair, psat_position position,
                             psat_error *error);
/* Makes the board if `status` is PSAT_OK, and frees the listing either way. */
psat_status psat_listing_finish(psat_listing *listing, psat_status status,
                                const psat_read_options *options, psat_puzzle *puzzle,
                                psat_error *error);
/* [k, 1] is the diagonal r + c = k, and [k, 0] is r - c + n - 1 = k. Gives its column in a row. */
int psat_diagonal_column(int size, int diagonal, bool rising, int row);

void psat_queens_write_pairs(psat_text *text, const psat_board *solution);
json_t *psat_queens_columns_as_json(const psat_board *solution);

bool psat_csplib_claims(psat_lines *lines, size_t ahead, bool expected);
psat_status psat_csplib_read(psat_lines *lines, const psat_read_options *options,
                             psat_puzzle *puzzle, psat_error *error);
psat_status psat_csplib_write(psat_text *text, const psat_board *board, psat_error *error);
bool psat_pycsp3_claims(const json_t *object);
psat_status psat_pycsp3_read(json_t *object, const psat_read_options *options, psat_puzzle *puzzle,
                             psat_error *error);
bool psat_asp_claims(psat_lines *lines, size_t ahead, bool expected);
psat_status psat_asp_read(psat_lines *lines, const psat_read_options *options, psat_puzzle *puzzle,
                          psat_error *error);

#endif
