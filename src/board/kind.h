/* What a kind of puzzle provides. All of src/ works through this, and knows no particular puzzle.
 */
#ifndef PSAT_BOARD_KIND_H
#define PSAT_BOARD_KIND_H

#include "base/io/json.h"
#include "base/random.h"
#include "base/text.h"
#include "board/board.h"
#include "board/search.h"

#include <stdbool.h>

/* check.c: judging an answer: the part that is the same for every kind, then the kind's own
 * checker. */

enum { PSAT_MAX_MARKED = 128 };

typedef struct psat_violation {
  const char *rule;  /* A short name that scripts can rely on. */
  char message[200]; /* Rows and columns are counted from 1. */
  int cell_count;
  int cells[PSAT_MAX_MARKED]; /* The cells at fault; the first ones, if there are more. */
} psat_violation;

/* Whether `answer` is complete, keeps the clues, and obeys the puzzle's rules. */
bool psat_check_answer(const psat_board *puzzle, const psat_board *answer,
                       psat_violation *violation);

void psat_violate(psat_violation *violation, const char *rule, const char *format, ...)
    PSAT_PRINTF(3);
void psat_violation_mark(psat_violation *violation, int cell);

/* settings.c: options that only some kind understands, passed through by name. */

enum { PSAT_MAX_SETTINGS = 8 };

/* All zeros is none. A flag has the value 1. */
typedef struct psat_settings {
  int count;
  struct {
    const char
        *name; /* As on the command line, without the dashes. It must outlive the settings. */
    int value;
  } items[PSAT_MAX_SETTINGS];
} psat_settings;

void psat_settings_put(psat_settings *settings, const char *name, int value);
/* Whether it is given. `value` may be null. */
bool psat_setting(const psat_settings *settings, const char *name, int *value);

/* kind.c: what a kind of puzzle provides. All of src/ works through this, and knows no particular
 * puzzle.
 */

typedef struct psat_backtracker {
  const char *name;
  const char *summary;
  /* A classroom method. It counts placements, and `compare` gives it less time. */
  bool naive;
  bool traces;
  bool finds_only_one; /* And never says that there is none. */
  psat_search_function *search;
  const char *node_unit; /* What its nodes are, if other backtrackers count the same. */
  /* For an engine that splits a full count best by itself: the number of parts, of which
   * psat_search.part selects one. 0, or a null function, leaves the splitting to the caller. */
  uint64_t (*count_parts)(const psat_board *puzzle);
  /* Whether a part of a full count would take it about as long as the whole. May be null. */
  bool (*counts_at_once)(const psat_board *puzzle);
} psat_backtracker;

typedef struct psat_recipe {
  int parameter; /* Negative for the family's default. */
  psat_random random;
  const psat_deadline *deadline;
  void (*progress)(void *context, double fraction_done); /* Of a slow puzzle. May be null. */
  void *context;
} psat_recipe;

/* Among the levels of any family, this is "medium". */
enum { PSAT_USUAL_LEVEL = 1 };

typedef struct psat_family {
  const char *name;
  const char *summary;
  const char *const *levels; /* Names for the parameter's values, ending with null; or null. */
  /* `puzzle` arrives empty, with its size and rules. */
  psat_status (*generate)(psat_recipe *recipe, psat_board *puzzle, psat_error *error);
  const char *parameter; /* What it counts, if it has no levels. */
} psat_family;

/* What a board's number means. A kind without a setting for it always has the usual one. */
typedef struct psat_number {
  const char *setting; /* Its option, without the dashes. */
  const char *name;    /* What it counts, or allows. */
  int usual, most;
  /* For a flag that turns a rule off: how its two values are described, and what to say of a
   * puzzle that has a solution only with it. Otherwise null. */
  const char *off, *on, *hint;
  int side_for_each; /* Above the usual number, a board needs this much side for each. */
} psat_number;

typedef struct psat_rule {
  const char *name; /* As in a violation, or a step of the textbook search. */
  const char *sentence;
} psat_rule;

/* The second bounds what is put to a user's program, and what gets a variable for every cell. */
enum { PSAT_MAX_SIDE = 10000, PSAT_MAX_ORDINARY_SIDE = 1000 };

/* Each table ends with a row whose name is null. */
struct psat_kind {
  const char *name, *summary;
  const char *const *title_words; /* Words in a file's title that name this kind. */
  int max_size;
  bool square, has_signs, has_regions;
  bool places_ones;   /* A 0 is only the lack of a 1, and each row has `number` of those. */
  bool posed_by_size; /* Whether its usual puzzle is the empty board. */
  psat_number number;
  const psat_rule *rules;

  /* The three witnesses. `check` tells whether the cells that are set break no rule. */
  bool (*check)(const psat_board *board, psat_violation *violation);
  const psat_backtracker *backtrackers;
  const struct psat_csp_rules *constraints; /* For `forward` and `mrv`. */
  const struct psat_encoder *encoder;

  const char *symbols;        /* How a clue of 0, a clue of 1 and an open cell are written. */
  const char *answer_symbols; /* The same in a solution. */
  const struct psat_alphabet *alphabets, *answer_alphabets;
  const struct psat_format *formats;
  const psat_family *families;
  const struct psat_examiner *examiner;

  /* Up to PSAT_MAX_SIDE open cells on which a search divides evenly. Only a hint: see split.h. */
  int (*split_cells)(const psat_board *puzzle, int *cells);
  /* The number of solutions up to the board's symmetries, given their `total`. May be null. */
  psat_status (*count_classes)(psat_search *search, uint64_t total, uint64_t *classes);
  /* If it has regions: draws some that leave 0, 1 or several (2) solutions, as near as it can. */
  psat_status (*draw_up)(psat_board *board, int solutions, psat_recipe *recipe, psat_error *error);
};

/* A list of kinds ends with null. */
typedef const psat_kind *const *psat_kinds;

const psat_kind *psat_find_kind(psat_kinds kinds, const char *name, size_t length);
const psat_backtracker *psat_find_backtracker(const psat_kind *kind, const char *name);
/* Also gives the kind that the family belongs to. */
const psat_family *psat_find_family(psat_kinds kinds, const char *name, size_t length,
                                    const psat_kind **kind);
/* Sets the board's number, if the settings give it. */
psat_status psat_apply_settings(psat_board *board, const psat_settings *settings,
                                psat_error *error);

/* A view of the board with the rule turned off that its kind has a flag for, if any. */
static inline psat_board psat_relaxed(const psat_board *board) {
  psat_board relaxed = *board;
  relaxed.number |= board->kind->number.hint != NULL;
  return relaxed;
}

/* The number that follows the size in a header, or 0. */
static inline int psat_header_number(const psat_board *board) {
  return board->regions ? board->number : 0;
}

static inline int psat_ones_wanted(const psat_board *puzzle) {
  return puzzle->height * puzzle->number;
}

#endif
