/* What a kind of puzzle provides. All of src/ works through this, and knows no particular puzzle.
 */
#ifndef PSAT_BOARD_KIND_H
#define PSAT_BOARD_KIND_H

#include "base/random.h"
#include "base/text.h"
#include "board/check.h"
#include "board/search.h"

typedef struct psat_backtracker {
  const char *name;
  const char *summary;
  bool naive; /* Exponential on ordinary puzzles, so `compare` gives it less time. */
  bool traces;
  psat_search_function *search;
  /* For an engine that splits a full count best by itself: the number of parts, of which
   * psat_search.part selects one. 0, or a null function, leaves the splitting to the caller. */
  uint64_t (*count_parts)(const psat_board *puzzle);
} psat_backtracker;

typedef struct psat_recipe {
  int parameter; /* Negative for the family's default. */
  psat_random random;
  const psat_deadline *deadline;
} psat_recipe;

typedef struct psat_family {
  const char *name;
  const char *summary;
  const char *const *levels; /* Names for the parameter's values, ending with null; or null. */
  /* `puzzle` arrives empty, with its size and rules. */
  psat_status (*generate)(psat_recipe *recipe, psat_board *puzzle, psat_error *error);
} psat_family;

enum { PSAT_MAX_SIDE = 1000 };

/* Each table ends with a row whose name is null. */
struct psat_kind {
  const char *name;
  const char *summary;
  const char *const *title_words; /* Words in a file's title that name this kind. */
  int max_size;
  bool square;
  bool has_repeat_rule;
  bool one_a_line;     /* Whether collections hold such puzzles as one line of cells each. */
  bool one_per_row;    /* Whether a solution can be given as each row's column. */
  const char *symbols; /* How a clue of 0, a clue of 1 and an open cell are written. */

  /* Whether the cells that are set break no rule. If they do, fills in `violation`. */
  bool (*check)(const psat_board *board, psat_violation *violation);
  const psat_backtracker *backtrackers;
  const struct psat_encoder *encoder;
  const struct psat_alphabet *alphabets;
  const struct psat_alphabet *answer_alphabets;
  const struct psat_format *formats;
  const psat_family *families;
  const struct psat_examiner *examiner;

  /* Up to PSAT_MAX_SIDE open cells on which a search divides evenly. Only a hint: see split.h. */
  int (*split_cells)(const psat_board *puzzle, int *cells);
  /* The number of solutions up to the board's symmetries, given their `total`. May be null. */
  psat_status (*count_classes)(psat_search *search, uint64_t total, uint64_t *classes);
};

/* A list of kinds ends with null. */
typedef const psat_kind *const *psat_kinds;

const psat_kind *psat_find_kind(psat_kinds kinds, const char *name, size_t length);
const psat_backtracker *psat_find_backtracker(const psat_kind *kind, const char *name);
/* Also gives the kind that the family belongs to. */
const psat_family *psat_find_family(psat_kinds kinds, const char *name, size_t length,
                                    const psat_kind **kind);

#endif
