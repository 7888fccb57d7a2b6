/* What a kind of puzzle provides. All of src/ works through this, and knows no particular puzzle.
 */
#ifndef PSAT_BOARD_KIND_H
#define PSAT_BOARD_KIND_H

#include "base/random.h"
#include "base/text.h"
#include "board/check.h"
#include "board/search.h"
#include "board/settings.h"
#include "io/json.h"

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
  const char *parameter; /* What it counts, if it has no levels. */
} psat_family;

/* A rule that a flag turns off. */
typedef struct psat_relaxation {
  const char *setting;
  const char *hint; /* What to say of a puzzle that has a solution only so. */
  bool (*holds)(const psat_board *board);
  psat_status (*apply)(psat_board *board, psat_error *error);
} psat_relaxation;

/* How the cells of a grid are written. */
typedef struct psat_spelling {
  const char *values; /* The symbols of 0 and 1. */
  const char *open, *separator;
} psat_spelling;

/* A way to write a board whose rules are more than its cells show. */
typedef struct psat_notation {
  const char *name; /* As --form takes it. */
  void (*write)(psat_text *text, const psat_board *board, const psat_spelling *spelling);
  const char *separator; /* The one that it needs; or null if any will do. */
  bool has_own_header;
} psat_notation;

enum { PSAT_NO_REGION = -1, PSAT_ANY_REGION = -2 };
enum { PSAT_PART_VARIANTS = 4 };

/* All that src/ may do with a board's psat_rules. Only the first four hooks are needed. */
typedef struct psat_rule_hooks {
  /* Their part of the one-line form, which follows the size. It may be empty. */
  psat_status (*parse)(psat_board *board, const char **cursor, psat_error *error);
  void (*print)(psat_text *text, const psat_board *board);
  void (*describe)(psat_text *text, const psat_board *board); /* For people. */
  /* Gives `part` what is left of the rules of `whole`, from which it was cut. */
  psat_status (*crop)(psat_board *part, const psat_board *whole, psat_rectangle cut,
                      psat_error *error);
  /* Takes the numbers that follow the size in a grid's header. */
  psat_status (*read_header)(psat_board *board, const int *numbers, int count, psat_error *error);
  const psat_relaxation *relaxations;
  /* Takes the settings that have a value. */
  psat_status (*take_settings)(psat_board *board, const psat_settings *settings, psat_error *error);

  /* What is drawn. A sign is a character, or 0, between a cell and the one right of it or below. A
   * cell of PSAT_NO_REGION is shut, and one of PSAT_ANY_REGION counts for none. */
  char (*sign_after)(const psat_board *board, int cell, bool below);
  int (*region_of)(const psat_board *board, int cell);

  /* Rules that can be dropped one at a time, as clues can. Those before `index` keep theirs. */
  const char *part_name;
  int (*count_parts)(const psat_board *board);
  psat_status (*drop_part)(psat_board *board, int index, psat_error *error);
  /* Adds one, of a variant below PSAT_PART_VARIANTS, that `solution` keeps or breaks, and opens one
   * of the cells that it is about. */
  psat_status (*add_part)(psat_board *board, const psat_board *solution, int variant, bool is_kept,
                          psat_random *random, psat_error *error);

  const psat_notation *notations;                /* The first is the one for grids. */
  int (*header_number)(const psat_board *board); /* It follows the size; 1 goes without saying. */
  const char *header_setting;                    /* The one that gives that number. */
  /* For a kind whose notations have no place for clues: gives an empty board rules under which it
   * has no solution, one, or several, as `solutions` is 0, 1 or 2; or as near as it can. */
  psat_status (*draw_up)(psat_board *board, int solutions, psat_recipe *recipe, psat_error *error);
} psat_rule_hooks;

/* The second bounds what is put to a user's program, and what gets a variable for every cell. */
enum { PSAT_MAX_SIDE = 10000, PSAT_MAX_ORDINARY_SIDE = 1000 };

/* Each table ends with a row whose name is null. */
struct psat_kind {
  const char *name;
  const char *summary;
  const char *const *title_words; /* Words in a file's title that name this kind. */
  int max_size;
  bool square;
  bool posed_by_size; /* Whether its usual puzzle is the empty board. */
  bool needs_naming;  /* A plain grid is of this kind only if --format says so. */

  bool one_a_line; /* Whether collections hold such puzzles as one line of cells each. */

  const char *symbols;          /* How a clue of 0, a clue of 1 and an open cell are written. */
  const char *answer_symbols;   /* The same in a solution. */
  const psat_rule_hooks *rules; /* Null if its boards are only cells. */
  /* A solution in a shorter form than its rows, for people and as JSON. These may be null. */
  void (*write_pairs)(psat_text *text, const psat_board *solution);
  json_t *(*solution_as_json)(const psat_board *solution);

  /* How many 1s a solution has, where a 0 is only the lack of a 1. May be null. */
  int (*ones_wanted)(const psat_board *puzzle);

  /* Whether the cells that are set break no rule. If they do, fills in `violation`. */
  bool (*check)(const psat_board *board, psat_violation *violation);
  const psat_backtracker *backtrackers;
  const struct psat_encoder *encoder;
  const struct psat_alphabet *alphabets;
  const struct psat_alphabet *answer_alphabets;
  const struct psat_format *formats;
  /* What a line that no form takes seems to be, such as a relative of this kind; or null. May be
   * null. */
  const char *(*name_stray)(const char *line);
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
/* Never null, though any hook may be. */
const psat_rule_hooks *psat_hooks_of(const psat_kind *kind);
/* Ends with a null setting. */
const psat_relaxation *psat_relaxations_of(const psat_kind *kind);
/* Sets the rules as the settings say; with null settings, turns off all that can be. */
psat_status psat_relax(psat_board *board, const psat_settings *settings, psat_error *error);
const psat_backtracker *psat_find_backtracker(const psat_kind *kind, const char *name);
/* Also gives the kind that the family belongs to. */
const psat_family *psat_find_family(psat_kinds kinds, const char *name, size_t length,
                                    const psat_kind **kind);

#endif
