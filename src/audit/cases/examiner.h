/* What the cases of an audit are made with. */
#ifndef PSAT_AUDIT_CASES_EXAMINER_H
#define PSAT_AUDIT_CASES_EXAMINER_H

#include "audit/cases/slip.h"
#include "board/kind.h"
#include "engines/compare.h"
#include "sat/formula.h"

/* sizes.c: a set of sides of boards, written as "4..19" or "4,8,16". */

/* All zeros is empty. */
typedef struct psat_sizes {
  uint64_t bits[PSAT_MAX_ORDINARY_SIDE / 64 + 1];
} psat_sizes;

psat_sizes psat_sizes_between(int first, int last);
psat_status psat_sizes_parse(psat_sizes *sizes, const char *text, psat_error *error);
void psat_sizes_set(psat_sizes *sizes, int size, bool is_member);
bool psat_sizes_have(const psat_sizes *sizes, int size);
/* The least member above `size`, or 0. */
int psat_sizes_next(const psat_sizes *sizes, int size);
/* As psat_sizes_parse takes it, or for people: "4 to 16 in steps of 2, and 32". */
void psat_sizes_write(psat_text *text, const psat_sizes *sizes, bool for_people);

/* examiner.c: how a kind composes the cases of an audit, and the tools that it has for that. */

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

/* The making of one series of cases. */
typedef struct psat_exam psat_exam;
struct psat_exam {
  const psat_kind *kind;
  psat_scope scope;
  psat_random random;
  const psat_deadline *deadline;
  psat_error *error;
  /* Gets each case. Unless it `may_be_hard`, it is of use only if a naive search finds it easy. */
  psat_status (*take)(psat_exam *exam, const psat_board *puzzle, const char *aim, bool may_be_hard);
  const char *rule; /* The one that the current case is aimed at; or null. */
  psat_board work;  /* Scratch for the examiner. */
};

typedef struct psat_examiner {
  const char *title;
  const char *statement;   /* The rules for a student, in short lines. */
  const char *strict_rule; /* One more line, which the kind's flag turns off; or null. */
  const char *rules;       /* The checker's names for those that cases are aimed at. */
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

bool psat_exam_admits(const psat_exam *exam, int width, int height);

/* Offers a case. `aim` says why it was chosen. */
psat_status psat_exam_offer(psat_exam *exam, const psat_board *puzzle, const char *aim);

/* The same for one that a quick solver should get even if a naive search finds it hard. */
psat_status psat_exam_offer_hard(psat_exam *exam, const psat_board *puzzle, const char *aim);

/* Offers puzzles of a family, as `generate` makes them. */
psat_status psat_exam_ask_generated(psat_exam *exam, const char *family, int size, int level,
                                    int count);

/* Makes `work` an empty board. */
psat_status psat_exam_clear(psat_exam *exam, int width, int height);
/* Frees the formula, after writing a random model of it, if it has one, over `work`. */
psat_status psat_exam_take_model(psat_exam *exam, psat_cnf *cnf, bool *found);
/* Completes the clues in `work` to a random solution, if they have one. */
psat_status psat_exam_complete(psat_exam *exam, bool *found);
/* Tests that a rule is not dropped. `work` is a full board that breaks it in one place. Cells there
 * are opened, the `pick`-th first, until the clues break no rule. The puzzle that is left has no
 * solution, but a solver that lacks the rule fills it in. */
psat_status psat_exam_ask_flawed(psat_exam *exam, int pick, const char *aim);
/* Tests that no rule is too strict. `work` is a solution. The clues of `feature`, if any, and up to
 * `cells` others are opened, as long as that solution stays the only one. */
psat_status psat_exam_ask_unique(psat_exam *exam, const psat_board *feature, int cells,
                                 const char *aim);
/* Opens random cells of `work`, whatever that does to the number of solutions, and asks it. */
psat_status psat_exam_ask_loosened(psat_exam *exam, int cells, const char *aim);

#endif
