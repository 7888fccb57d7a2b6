/* The puzzles that a solver gets: a few probes to connect with it, and then the cases. */
#ifndef PSAT_AUDIT_CASES_CASES_H
#define PSAT_AUDIT_CASES_CASES_H

#include "audit/answers/answer.h"
#include "audit/cases/examiner.h"

/* Each sign, in each direction. */
enum { PSAT_SIGN_VARIANTS = 4 };

typedef enum psat_probe_type {
  PSAT_PROBE_EMPTY,
  PSAT_PROBE_SOLVED,
  PSAT_PROBE_ONE,       /* A few cells are open, and they do not all have one value. */
  PSAT_PROBE_MANY,      /* It has a few solutions; how many depends on its variant. */
  PSAT_PROBE_NONE,      /* If none can be made, its count says so. */
  PSAT_PROBE_FALSE_SIGN /* It would have one solution but for a sign. */
} psat_probe_type;

typedef struct psat_probe {
  psat_probe_type type;
  int size, variant;
} psat_probe;

/* Sets the sample's puzzle and counts. The puzzle has the rules that `settings` give. */
psat_status psat_probe_make(psat_sample *sample, psat_probe probe, const psat_kind *kind,
                            const psat_settings *settings, const psat_deadline *deadline,
                            psat_error *error);

typedef struct psat_case {
  psat_board puzzle;
  char aim[160];    /* Why it was chosen. */
  const char *rule; /* The one that it is aimed at; or null. */
  /* The values that the textbook search tries to find one solution, and all. It stops just past
   * the examiner's `most_tries`, and then the case is hard. */
  uint64_t tries[2];
  bool may_be_hard, is_solvable;
  bool needs_undo; /* The textbook search takes a value back before it finds a solution. */
} psat_case;

/* The cases, smallest first. Those of a size are made when they are first needed, and depend only
 * on the scope and the seed. Set the exam's first five fields; the rest starts as zeros. */
typedef struct psat_case_list {
  psat_exam exam; /* First, as its callback finds the list by it. */
  PSAT_ARRAY(psat_case) cases;
  psat_hash_set seen;
  int made_size;
  bool is_own; /* They are the user's puzzles, and no others are made. */
} psat_case_list;

/* Gives null past the end. A case stays valid until the next call that makes more. Once all are
 * made, threads may share the list. */
psat_status psat_case_at(psat_case_list *list, size_t index, const psat_case **found);
psat_status psat_add_own_case(psat_case_list *list, const psat_board *puzzle, const char *aim);
void psat_case_list_free(psat_case_list *list);

/* Fills in what the searches tell of its puzzle. */
psat_status psat_measure_case(psat_case *each, const psat_exam *exam);

static inline bool psat_is_easy(const psat_case *each, psat_program_task task) {
  return each->tries[task != PSAT_SOLVES] <= each->puzzle.kind->examiner->most_tries;
}

/* Whether every solver must answer it: it is easy, or is the empty board of a size that was asked
 * for. */
static inline bool psat_is_required(const psat_case *each, psat_program_task task,
                                    const psat_scope *scope) {
  return psat_is_easy(each, task) ||
         (scope->max_size && each->puzzle.kind->posed_by_size && !psat_has_clues(&each->puzzle));
}

#endif
