/* Putting one puzzle to someone's program, and judging what it prints. */
#ifndef PSAT_AUDIT_CANDIDATE_H
#define PSAT_AUDIT_CANDIDATE_H

#include "os/process.h"
#include "os/scratch.h"
#include "engines/compare.h"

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
  PSAT_FAULT_TIME_OUT
} psat_fault;

typedef enum psat_header_style {
  PSAT_HEADER_SIZE,
  PSAT_HEADER_NONE,
  PSAT_HEADER_BOTH
} psat_header_style;

typedef struct psat_candidate {
  const char *const *arguments; /* Ends with null. */
  psat_task task;
  double timeout;
  const psat_deadline *deadline;
  psat_header_style header;
  const char *separator; /* These three may be null, for the default. */
  const char *open;
  const char *values; /* Two characters: for 0, and for 1. */
  psat_scratch scratch;
} psat_candidate;

/* All zeros at first. It may be reused until it is freed. */
typedef struct psat_finding {
  psat_fault fault;
  char message[1200];
  psat_board puzzle;
  psat_text input;
  psat_text output;   /* The start of what the program printed. */
  psat_board printed; /* The program's board at fault, if any. */
  psat_violation violation;
  uint64_t expected_count; /* For the task "solve", 0 or 1. */
  psat_board expected;     /* A solution, if there is one: the missed one, for that fault. */
} psat_finding;

extern const char *const psat_fault_names[];

psat_status psat_judge(psat_candidate *candidate, const psat_board *puzzle, psat_finding *finding,
                       psat_error *error);
void psat_finding_free(psat_finding *finding);

#endif
