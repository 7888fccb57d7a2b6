/* The handles and constants of the puzzlesat library. */
#ifndef PSAT_TYPES_H
#define PSAT_TYPES_H

#include <stdint.h>

/* A puzzle or a solution: a rectangle of cells, in reading order. */
typedef struct psat_board psat_board;
/* A formula in conjunctive normal form. */
typedef struct psat_cnf psat_cnf;

/* A cell. For stars, 1 is a star. For queens, 1 is a queen, and 0 an empty square or, as a clue, a
 * blocked one. */
enum { PSAT_ZERO = 0, PSAT_ONE = 1, PSAT_OPEN = 2 };

typedef enum psat_task {
  PSAT_TASK_SOLVE = 0,  /* Find one solution. */
  PSAT_TASK_UNIQUE = 1, /* Find up to two. */
  PSAT_TASK_ALL = 2,    /* List them all. */
  PSAT_TASK_COUNT = 3   /* Count them all. */
} psat_task;

typedef enum psat_agreement {
  PSAT_UNDETERMINED = 0, /* Fewer than two engines finished. */
  PSAT_AGREE = 1,
  PSAT_DISAGREE = 2
} psat_agreement;

/* A step of the textbook search. */
typedef enum psat_step_type {
  PSAT_STEP_TRY,
  PSAT_STEP_REFUSE,
  PSAT_STEP_PLACE,
  PSAT_STEP_UNDO,
  PSAT_STEP_SOLUTION
} psat_step_type;

typedef struct psat_step {
  psat_step_type type;
  int depth;
  int row, column; /* Counted from 0. */
  uint8_t value;
  const char *rule; /* Of a refusal. */
} psat_step;

#endif
