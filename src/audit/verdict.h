/* Comparing a program's reply with what the checker and the engines say. */
#ifndef PSAT_AUDIT_VERDICT_H
#define PSAT_AUDIT_VERDICT_H

#include "audit/numbering.h"
#include "programs/reply.h"

typedef enum psat_fault {
  PSAT_FAULT_NONE,
  PSAT_FAULT_RULE,
  PSAT_FAULT_CLUE,
  PSAT_FAULT_INCOMPLETE,
  PSAT_FAULT_FALSE_UNSOLVABLE,
  PSAT_FAULT_MISSED,
  PSAT_FAULT_DUPLICATE,
  PSAT_FAULT_COUNT,
  PSAT_FAULT_UNREADABLE,
  PSAT_FAULT_CRASH,
  PSAT_FAULT_TIME_OUT, /* These two accuse nobody. */
  PSAT_FAULT_NO_CONTACT
} psat_fault;

extern const char *const psat_fault_names[];

/* All zeros at first. It may be reused until it is freed. */
typedef struct psat_finding {
  psat_reply reply;
  psat_fault fault;
  char message[1200];
  uint64_t signature; /* Equal for faults that may have one cause. */
  psat_board printed; /* The program's board at fault, if any. */
  psat_violation violation;
  uint64_t expected_count; /* Where one solution is asked for, 0 or 1. */
  psat_board expected;     /* A solution, if there is one: the missed one, for that fault. */
} psat_finding;

typedef struct psat_court {
  const psat_protocol *protocol;
  const psat_numbering *numbering; /* Of a formula's cells; null to find it. */
  double timeout;                  /* For the program, and for our own search. */
  const psat_deadline *deadline;
} psat_court;

/* Fills in the finding from its reply. */
psat_status psat_judge(const psat_court *court, psat_finding *finding, psat_error *error);
void psat_finding_free(psat_finding *finding);

static inline bool psat_is_accusation(psat_fault fault) {
  return fault != PSAT_FAULT_NONE && fault < PSAT_FAULT_TIME_OUT;
}

#endif
