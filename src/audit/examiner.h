/* How a kind composes the cases of an audit, and the tools that it has for that. */
#ifndef PSAT_AUDIT_EXAMINER_H
#define PSAT_AUDIT_EXAMINER_H

#include "audit/slip.h"
#include "cnf/formula.h"
#include "engines/compare.h"
#include "programs/sizes.h"

/* Which puzzles the audited program claims to handle. */
typedef struct psat_scope {
  psat_sizes sizes;
  int max_size; /* As the user gave it, or 0. */
  bool clues;   /* For a kind that is posed by its size. */
  psat_settings settings;
  bool are_sizes_named; /* Then each gets cases. */
  bool has_one_size;    /* Then that one gets the cases of all. */
  bool broken_clues;    /* Clues that break a rule by themselves. */
} psat_scope;

typedef struct psat_exam psat_exam;
struct psat_exam {
  const psat_kind *kind;
  psat_scope scope;
  bool wants_all; /* The program must find every solution, not one. */
  psat_random random;
  const psat_deadline *deadline;
  psat_error *error;
  /* Puts a case to the program. Any status but PSAT_OK ends the series. */
  psat_status (*ask)(psat_exam *exam, const psat_board *puzzle, const char *aim);
  /* The same for a case that a naive search finds hard. May be null. */
  psat_status (*ask_if_quick)(psat_exam *exam, const psat_board *puzzle, const char *aim);
  bool asks_hard_cases; /* Of `ask`, whatever their size. */
  const char *rule;     /* The one that the current case is aimed at; or null. */
  psat_board work;      /* Scratch for the examiner. */
};

typedef struct psat_examiner {
  int default_max_size;
  uint64_t most_tries; /* A case is left out if the textbook search tries more values than this. */
  bool (*admits)(const psat_scope *scope, int width, int height);

  /* Asks the cases of one admitted size. */
  psat_status (*compose)(psat_exam *exam, int width, int height);
  /* Opens the cells of a full board that would never be given as clues. May be null. */
  void (*keep_clues)(psat_board *board);
  const psat_slip *slips; /* Ends with a null text. */
  void (*search_with_slip)(psat_slipped_search *search);
} psat_examiner;

/* Sets `has_one_size`, if it has only one of middling size and `is_whole` says that those are all.
 */
void psat_scope_narrow_to_one(psat_scope *scope, bool is_whole);
bool psat_exam_admits(const psat_exam *exam, int width, int height);
/* Asks the whole series, smallest first. The cases of a size depend only on the seed. */
psat_status psat_exam_run(psat_exam *exam);
/* Only the cases of one shape. */
psat_status psat_exam_run_size(psat_exam *exam, int width, int height);
/* Whether the program claims to handle this puzzle, and a naive search finds it easy. */
psat_status psat_exam_is_fair(const psat_exam *exam, const psat_board *puzzle, bool *fair);
/* Asks the puzzle if it is fair. */
psat_status psat_exam_offer(psat_exam *exam, const psat_board *puzzle, const char *aim);

/* Asks it if it is fair, or if the program has been quick enough to be worth the try. */
psat_status psat_exam_dare(psat_exam *exam, const psat_board *puzzle, const char *aim);
/* Dares puzzles of a family, as `generate` makes them. */
psat_status psat_exam_ask_generated(psat_exam *exam, const char *family, int size, int level,
                                    int count);
/* Makes `work` an empty board. */
psat_status psat_exam_clear(psat_exam *exam, int width, int height);
/* Frees the formula, after writing a random model of it, if it has one, over `work`. */
psat_status psat_exam_take_model(psat_exam *exam, psat_cnf *cnf, bool *found);
/* Completes the clues in `work` to a random solution, if they have one. */
psat_status psat_exam_complete(psat_exam *exam, bool *found);
/* `work` is a full board that breaks one part of a rule. Opens just enough of it to hide that, the
 * `pick`-th cell at fault first, and asks it: it has no solution unless that part is dropped. */
psat_status psat_exam_ask_flawed(psat_exam *exam, int pick, const char *aim);
/* `work` is a solution. Opens up to `cells` more cells, those that are clues in `feature` first, so
 * that it stays the only one, and asks it: a rule that is too strict finds none. */
psat_status psat_exam_ask_unique(psat_exam *exam, const psat_board *feature, int cells,
                                 const char *aim);
/* Opens random cells of `work`, whatever that does to the number of solutions, and asks it. */
psat_status psat_exam_ask_loosened(psat_exam *exam, int cells, const char *aim);

#endif
