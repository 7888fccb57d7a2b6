/* The one judge: it holds an answer against the checker and our own engines. */
#ifndef PSAT_PROGRAMS_JUDGE_H
#define PSAT_PROGRAMS_JUDGE_H

#include "answers/answer.h"
#include "engines/program.h"

typedef enum psat_fault {
  PSAT_FAULT_NONE,
  PSAT_FAULT_RULE,
  PSAT_FAULT_CLUE,
  PSAT_FAULT_INCOMPLETE,
  PSAT_FAULT_FALSE_UNSOLVABLE,
  PSAT_FAULT_MISSED,
  PSAT_FAULT_DUPLICATE,
  PSAT_FAULT_COUNT,
  PSAT_FAULT_CRASH,
  PSAT_FAULT_DECLINED, /* A fault only where the user has named the size. */
  PSAT_FAULT_TIME_OUT, /* From here on, nobody is accused. */
  PSAT_FAULT_GAVE_UP,
  PSAT_FAULT_TOO_FEW_CASES,
  PSAT_FAULT_UNREADABLE,
  PSAT_FAULT_NO_CONTACT,
  PSAT_FAULT_NO_BUILD,
  PSAT_FAULT_EMPTY
} psat_fault;

extern const char *const psat_fault_names[];

/* All zeros at first. It may be reused until it is freed. */
typedef struct psat_finding {
  psat_reply reply; /* The judge needs only its puzzle and how it ended. */
  psat_answer answer;
  psat_fault fault;
  bool is_void; /* No fault, and no claim either: it did not say that there is no solution. */
  char message[1200];
  uint64_t signature; /* Equal for faults that may have one cause. */
  psat_board printed; /* The board at fault, if any. */
  psat_violation violation;
  bool is_solvable, is_counted;
  uint64_t expected_count; /* Only if it `is_counted`. */
  psat_board expected;     /* A solution, if there is one: the missed one, for that fault. */
} psat_finding;

typedef struct psat_terms {
  psat_duty duty;
  bool is_alone;  /* An answer by itself may list any solutions, but none twice. */
  size_t cap;     /* A list may stop at this many; or 0. */
  double timeout; /* For each search of our own; 0 for none. */
  const psat_deadline *deadline;
} psat_terms;

/* Fills in the finding from its answer. PSAT_TIMED_OUT if we could not find the truth. */
psat_status psat_judge(const psat_terms *terms, psat_finding *finding, psat_error *error);
void psat_finding_set(psat_finding *finding, psat_fault fault, const char *format, ...)
    PSAT_PRINTF(3);
/* Names the fault by the rule that `finding->violation` has. */
psat_status psat_finding_blame_board(psat_finding *finding, const psat_board *board,
                                     const char *place, psat_error *error);
void psat_finding_free(psat_finding *finding);

static inline bool psat_is_accusation(psat_fault fault) {
  return fault != PSAT_FAULT_NONE && fault < PSAT_FAULT_TIME_OUT;
}

#endif
