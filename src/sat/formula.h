/* Formulas in conjunctive normal form. */
#ifndef PSAT_SAT_FORMULA_H
#define PSAT_SAT_FORMULA_H

#include "base/deadline.h"
#include "base/memory.h"

#include <puzzlesat/types.h>
#include <stdint.h>

/* packed.c: clauses in a third of the room, for a copy that is read only to be loaded and to verify
 * a model.
 */

enum { PSAT_PACKED_PLACES = 4, PSAT_UNPACKED_BLOCK = 1 << 12 };

/* A variable is stored as its distance from the one in the same place of the clause before. */
typedef struct psat_packing_state {
  size_t offset;
  unsigned place;
  int32_t before[PSAT_PACKED_PLACES];
} psat_packing_state;

/* All zeros is empty. Free `bytes.items` when done. */
typedef struct psat_packed_clauses {
  PSAT_ARRAY(uint8_t) bytes;
  int32_t highest;
  psat_packing_state end;
} psat_packed_clauses;

/* Appends literals and the zeros that end their clauses. False when memory ran out. */
bool psat_pack_literals(psat_packed_clauses *packed, const int32_t *literals, size_t count);
/* Gives the number of the next ones; 0 at the end. `at` starts as all zeros. */
size_t psat_unpack_literals(const psat_packed_clauses *packed, psat_packing_state *at,
                            int32_t literals[PSAT_UNPACKED_BLOCK]);

/* formula.c: a CNF formula under construction. It numbers the variables, folds constants away, and
 * remembers its first failure, so that an encoder is plain loops with one check at the end. */

typedef int32_t psat_literal;

/* Constants may stand wherever a literal may, and negate like one. */
enum { PSAT_TRUE = INT32_MAX, PSAT_FALSE = -INT32_MAX };
enum { PSAT_MAX_VARIABLES = 50000000, PSAT_MAX_CLAUSES = 200000000 };

/* From `least` to `most` of some literals are true. */
typedef struct psat_bound {
  size_t first; /* Among psat_cnf.counted. */
  int count, least, most;
} psat_bound;

struct psat_cnf {
  int32_t variables;
  uint64_t clauses;
  PSAT_ARRAY(psat_literal) literals; /* Each clause ends with 0. */
  /* Clauses that come before those. Only PicoSAT and the check of a model look here. */
  psat_packed_clauses packed;
  /* Only the encoding `linear` makes these, and DIMACS cannot hold them. They are never drained. */
  PSAT_ARRAY(psat_bound) bounds;
  PSAT_ARRAY(psat_literal) counted;
  /* If set, takes the literals whenever there are many, and they are then dropped: streaming. */
  psat_status (*drain)(psat_cnf *cnf);
  void *context;
  const psat_deadline *deadline;
  psat_error *error;
  psat_status status;
};

psat_literal psat_cnf_variable(psat_cnf *cnf);
void psat_cnf_clause(psat_cnf *cnf, const psat_literal *literals, int count);
#define PSAT_CLAUSE(cnf, ...)                                                                      \
  psat_cnf_clause(cnf, (const psat_literal[]){__VA_ARGS__},                                        \
                  (int)(sizeof((const psat_literal[]){__VA_ARGS__}) / sizeof(psat_literal)))

/* The literals are no constants. */
void psat_cnf_bound(psat_cnf *cnf, const psat_literal *literals, int count, int least, int most);

static inline uint64_t psat_cnf_constraints(const psat_cnf *cnf) {
  return cnf->clauses + cnf->bounds.count;
}

/* A clause or a bound. A clause's `most` is its `count`. */
typedef struct psat_constraint {
  const psat_literal *literals;
  int count, least, most;
} psat_constraint;

/* The clauses that are not packed, and then the bounds. `place` starts at 0; false past the last.
 */
bool psat_next_constraint(const psat_cnf *cnf, size_t *place, psat_constraint *constraint);

/* Fails at once if this many more clauses would pass the limit. */
void psat_cnf_expect(psat_cnf *cnf, uint64_t clauses);
/* Working memory for an encoder, to be freed. Null, and a failed formula, when memory ran out. */
psat_literal *psat_cnf_scratch(psat_cnf *cnf, size_t count);
/* Drains what is left, and gives the formula's status. */
psat_status psat_cnf_finish(psat_cnf *cnf);
int32_t psat_cnf_highest_used(const psat_cnf *cnf);
void psat_cnf_free(psat_cnf *cnf);

#endif
