/* From a puzzle to its formula. */
#ifndef PSAT_SAT_ENCODER_H
#define PSAT_SAT_ENCODER_H

#include "board/board.h"
#include "board/kind.h"
#include "sat/model.h"
#include "sat/syntax.h"

/* cell_map.c: which variable stands for which cell. */

typedef PSAT_ARRAY(int32_t) psat_cell_list;

/* Variable i + 1 is cell i, unless the map is sparse: then it is the i-th of the listed cells, and
 * every other cell is 0. All zeros is a map of no cells. */
typedef struct psat_cell_map {
  int count;
  bool is_sparse;
  bool is_foreign;       /* Of someone else's formula, which may not keep the clues or the rules. */
  psat_cell_list listed; /* In reading order. */
  psat_literal
      *literals; /* For an encoder: each one's variable or, when simplifying, a constant. */
} psat_cell_map;

static inline int psat_mapped_cell(const psat_cell_map *map, int index) {
  return map->is_sparse ? map->listed.items[index] : index;
}

/* Writes the model over the board's cells. */
void psat_cell_map_decode(const psat_cell_map *map, const psat_model *model, psat_board *board);
void psat_cell_map_free(psat_cell_map *map);

/* encoder.c: how a kind of puzzle becomes a formula. The cells have the first variables; see
 * cell_map.h. */

/* One of the ways in which an encoder can work. The rest of it is the encoder's own. */
typedef struct psat_encoding {
  const char *name;
  const char *summary;
} psat_encoding;

#define PSAT_LINEAR_ENCODING "linear"

/* Whether it makes bounds. */
bool psat_is_linear(const psat_encoding *encoding);

typedef enum psat_choice { PSAT_DEFAULT, PSAT_NO, PSAT_YES } psat_choice;

/* What the user asked for. All zeros leaves everything to the defaults. */
typedef struct psat_encoding_request {
  const char *name;
  psat_choice redundant, simplify, break_symmetry, lazy;
  bool shuffle;
  /* For clauses alone, and for `linear`, which is the default where the first is not DIMACS. */
  psat_cnf_syntax syntax, linear_syntax;
  const char *usual; /* In place of the encoder's default, if the puzzle has it. May be null. */
} psat_encoding_request;

typedef struct psat_encoding_plan {
  const psat_encoding *encoding;
  bool redundant, simplify, break_symmetry;
  bool lazy;    /* Leaves out the clauses that psat_encoder.refine can add. */
  bool shuffle; /* By the seed of the search, or of the export. */
  psat_cnf_syntax syntax;
} psat_encoding_plan;

typedef struct psat_encoder {
  /* The one after `previous`, or the first if that is null. Null after the last. */
  const psat_encoding *(*next_encoding)(const psat_encoding *previous);
  bool (*applies)(const psat_encoding *encoding, const psat_board *puzzle); /* Null if all do. */
  const char *(*default_encoding)(const psat_board *puzzle);
  bool redundant_by_default;
  /* For a kind whose boards can be too large for a variable in each cell: lists the cells that may
   * be 1, unless the formula fails. Only such a kind gets a sparse map. */
  void (*list_candidates)(psat_cnf *cnf, const psat_board *puzzle, psat_cell_list *listed);
  void (*encode)(psat_cnf *cnf, const psat_board *puzzle, const psat_cell_map *map,
                 const psat_encoding_plan *plan);
  /* Adds the left-out clauses that `model` breaks, and tells whether it did. May be null. */
  bool (*refine)(psat_cnf *cnf, const psat_board *model, const psat_literal *cells,
                 const psat_encoding_plan *plan);
  /* False, with nothing added, when the clues lack the symmetry. May be null. */
  bool (*break_symmetry)(psat_cnf *cnf, const psat_board *puzzle);
  /* Whether all solutions have equally many ones, so that the ones alone identify each. */
  bool (*ones_identify)(const psat_board *puzzle);
} psat_encoder;

/* The request's name is "ENCODING+OPTION+...", where any part may be missing. */
psat_status psat_plan_encoding(const psat_board *puzzle, const psat_encoding_request *request,
                               bool simplify_by_default, psat_encoding_plan *plan,
                               psat_error *error);
/* The same for an export to a file of that name, or in that form. `name` may be null. */
psat_status psat_plan_export(const psat_board *puzzle, psat_encoding_request request,
                             const char *name, psat_encoding_plan *plan, psat_error *error);
/* A name that gives the same clauses back, once all that are lazy have been added. */
void psat_plan_name(const psat_encoding_plan *plan, char *buffer, size_t size);

/* Encodes into an empty formula. Replaces `map`, unless that is null. */
psat_status psat_encode(psat_cnf *cnf, const psat_board *puzzle, const psat_encoding_plan *plan,
                        psat_cell_map *map);
/* Tells formulas apart, in any order of variables and clauses that a shuffle then gives them. */
psat_status psat_hash_encoding(const psat_board *puzzle, const psat_encoding_plan *plan,
                               uint64_t *hash, psat_error *error);
/* Forbids one solution, by its cell variables only. */
void psat_block_solution(psat_cnf *cnf, const psat_board *puzzle, const psat_cell_map *map,
                         const uint8_t *solution);

#endif
