/* The ways in which programs print a board. A shape says where its parts stand, and a style adds
 * what they mean. */
#ifndef PSAT_AUDIT_ANSWERS_STYLE_H
#define PSAT_AUDIT_ANSWERS_STYLE_H

#include "base/memory.h"
#include "base/text.h"
#include "board/kind.h"
#include "formats/cells.h"
#include "formats/symbols.h"

/* The decoder gives a byte above ASCII for each character that has no look-alike. */
static inline bool psat_is_alphabetic(char character) {
  return psat_is_letter(character) || (unsigned char)character >= 0x7f;
}

/* Moves `rest` past its next word, which is empty at the end. */
static inline psat_span psat_next_word(psat_span *rest) {
  psat_splitter words = {*rest, PSAT_BY_WORDS};
  psat_span word = {rest->end, rest->end};
  (void)psat_next_cell(&words, &word);
  rest->start = word.end;
  return word;
}

/* The cells of one printed row. Their letters are in lower case. */
typedef struct psat_printed_row {
  PSAT_ARRAY(psat_glyph) cells;
  PSAT_ARRAY(const char *) starts;
  bool failed; /* Memory ran out. */
} psat_printed_row;

typedef enum psat_unit {
  PSAT_LINES, /* Grids, by what holds one row. */
  PSAT_BRACKETS,
  PSAT_QUOTES,
  PSAT_WORDS,
  PSAT_NUMBERS, /* The places of the 1s, by what holds one place. */
  PSAT_SQUARES,
  PSAT_DIGITS
} psat_unit;

typedef struct psat_shape {
  psat_unit unit;
  psat_cut cut;
  int numbers;    /* In each record of a place. The last is the column. */
  bool is_flat;   /* One unit holds the whole grid. */
  bool has_row;   /* The one before the last. Otherwise the records come row by row. */
  bool has_spare; /* A record comes first that is no place, as in an array that counts from 1. */
} psat_shape;

extern const psat_shape psat_shapes[];
extern const int psat_shape_count;

/* Text that has a shape. All zeros at first. It may be reused until it is freed. */
typedef struct psat_match {
  const char *start, *end;
  PSAT_ARRAY(psat_glyph) symbols; /* Of a grid, in reading order. */
  PSAT_ARRAY(int) places;         /* Otherwise a row and a column for each. */
  uint64_t inner, between;        /* Hashes of what parts the numbers, and the records. */
  psat_printed_row row;
} psat_match;

enum { PSAT_MOST_SYMBOLS = 12 };

/* In the order of first sight. Once full, it takes no more. */
typedef struct psat_glyph_set {
  int count;
  psat_glyph items[PSAT_MOST_SYMBOLS];
} psat_glyph_set;

/* Adds those of a grid. */
void psat_gather_symbols(psat_glyph_set *set, const psat_match *match);

/* It holds no pointer. */
typedef struct psat_style {
  int shape;
  psat_glyph symbols[2]; /* For 0 and 1. One of them may be 0, for "any other". */
  psat_glyph_set seen;   /* Those that its grids had. */
  uint64_t inner, between;
  int row_base, column_base;
  bool is_transposed, is_flipped;
  bool is_learnt; /* Then a place off the board is a missing 1, and no sign of another style. */
} psat_style;

typedef enum psat_board_state {
  PSAT_ECHOED_PUZZLE,
  PSAT_UNFINISHED_BOARD,
  PSAT_WRONG_BOARD,
  PSAT_RIGHT_BOARD
} psat_board_state;

/* These tell whether a board of the puzzle's size starts at `at`, or in a line there after a
 * prompt. The text ends with a null byte, and at[-1] can be read. When they fail, match->end is the
 * next place that is worth a try. */
bool psat_match_grid(psat_match *match, const psat_shape *shape, const psat_board *puzzle,
                     const char *at);
bool psat_match_places(psat_match *match, const psat_shape *shape, const psat_board *puzzle,
                       const char *at);
bool psat_match_shape(psat_match *match, int shape, const psat_board *puzzle, const char *at);
void psat_match_free(psat_match *match);

/* Fills in `board`, a copy of the puzzle. False if the match is not in this style. */
bool psat_style_apply(const psat_style *style, const psat_match *match, const psat_board *puzzle,
                      psat_board *board);
psat_board_state psat_state_of(const psat_board *board, const psat_board *puzzle);
/* Its open cells, and the 1s that it lacks. Negative if it has too many 1s. */
int psat_cells_lacking(const psat_board *board);

/* Whether it keeps to the clues and regions, whatever else is wrong with it. */
bool psat_follows_puzzle(const psat_board *board, const psat_board *puzzle);

enum { PSAT_MOST_STYLES = 3 };

typedef struct psat_styles {
  int count;
  psat_style items[PSAT_MOST_STYLES];
} psat_styles;

/* Decoded output, which starts with two line breaks. */
typedef struct psat_excerpt {
  const psat_board *puzzle;
  psat_text text;
} psat_excerpt;

/* Chooses the styles that make the most sense of the excerpts, and blanks their boards. `values`
 * are two symbols to try first, or null. Unless it `may_guess`, it keeps to the manual: rows before
 * columns, and symbols that are listed there. */
psat_status psat_choose_styles(psat_styles *styles, psat_excerpt *excerpts, int count,
                               const char *values, bool may_guess, psat_error *error);

#endif
