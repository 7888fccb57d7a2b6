/* A user's own puzzle solver as an engine. */
#ifndef PSAT_ENGINES_PROGRAM_H
#define PSAT_ENGINES_PROGRAM_H

#include "board/search.h"
#include "programs/protocol.h"

#include <pthread.h>

/* What contact taught, for one sort of puzzle. It holds no pointer. */
typedef struct psat_acquaintance {
  char kind[16]; /* Empty for an unused place. */
  bool with_clues;
  psat_protocol protocol;
  double startup;
} psat_acquaintance;

enum { PSAT_MOST_ACQUAINTANCES = 8 };

typedef struct psat_program {
  const char *name;
  const char *command;
  const psat_deadline *deadline; /* For making contact. */
  pthread_mutex_t lock;
  psat_acquaintance acquaintances[PSAT_MOST_ACQUAINTANCES];
} psat_program;

/* Makes contact for such a puzzle, the first time. Safe from any thread. */
psat_status psat_program_meet(psat_program *program, const psat_board *puzzle,
                              const psat_acquaintance **known, psat_error *error);
/* Bad usage unless a program of this duty can do a search with that limit. */
psat_status psat_program_require(const psat_program *program, const psat_acquaintance *known,
                                 uint64_t limit, bool count_only, psat_error *error);
void psat_program_search(const psat_program *program, const psat_acquaintance *known,
                         psat_search *search);

#endif
