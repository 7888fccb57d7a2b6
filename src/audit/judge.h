/* The one judge: it holds an answer against the checker and our own engines. Its finding depends
 * only on the puzzle, the task and the answer, and nothing changes it afterwards. */
#ifndef PSAT_AUDIT_JUDGE_H
#define PSAT_AUDIT_JUDGE_H

#include "audit/answers/answer.h"
#include "audit/formulas/formulas.h"

typedef enum psat_fault {
  PSAT_FAULT_NONE,
  PSAT_FAULT_RULE,
  PSAT_FAULT_CLUE,
  PSAT_FAULT_INCOMPLETE,
  PSAT_FAULT_FALSE_UNSOLVABLE,
  PSAT_FAULT_MISSED,
  PSAT_FAULT_DUPLICATE,
  PSAT_FAULT_COUNT,
  PSAT_FAULT_BAD_FORMAT,
  PSAT_FAULT_CRASH,
  PSAT_FAULT_DECLINED, /* It counts only where the size is required. */
  PSAT_FAULT_TIME_OUT, /* From here on, the verdict is "unknown". */
  PSAT_FAULT_GAVE_UP,
  PSAT_FAULT_TOO_FEW_CASES,
  PSAT_FAULT_UNREADABLE,
  PSAT_FAULT_NO_CONTACT,
  PSAT_FAULT_NO_BUILD,
  PSAT_FAULT_EMPTY
} psat_fault;

extern const char *const psat_fault_names[];

static inline bool psat_is_failure(psat_fault fault) {
  return fault != PSAT_FAULT_NONE && fault < PSAT_FAULT_TIME_OUT;
}

/* All zeros at first. It may be reused until it is freed. */
typedef struct psat_finding {
  psat_reply reply; /* The judge needs only its puzzle, and a formula's text. */
  psat_answer answer;

  psat_fault fault;
  bool is_void; /* It made no claim, but there was nothing to find either. That counts for nothing.
                 */
  char message[1200];
  psat_board printed; /* The board at fault, if any. */
  psat_violation violation;
  bool is_solvable, is_counted;
  uint64_t expected_count; /* Only if it `is_counted`. */
  psat_board expected;     /* A solution, if there is one: the missed one, for that fault. */
  int numbering_rule;      /* From 1, if a formula showed which one it follows. */
} psat_finding;

typedef struct psat_terms {
  psat_program_task task;
  const char *who;                 /* The subject of the message, such as "your solver". */
  const psat_numbering *numbering; /* May be null. */
  double timeout;                  /* For each search of our own; 0 for none. */
  const psat_deadline *deadline;
  bool
      takes_size; /* It answers other puzzles of this size, so to decline this one is to give up. */
} psat_terms;

/* Fills in the finding from its answer. PSAT_TIMED_OUT if we could not find the truth. */
psat_status psat_judge(const psat_terms *terms, psat_finding *finding, psat_error *error);

void psat_finding_set(psat_finding *finding, psat_fault fault, const char *format, ...)
    PSAT_PRINTF(3);
void psat_finding_free(psat_finding *finding);

#endif
