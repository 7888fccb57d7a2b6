/* The inside of the public psat_context. */
#ifndef PSAT_JOBS_API_CONTEXT_H
#define PSAT_JOBS_API_CONTEXT_H

#include <puzzlesat/puzzlesat.h>

#include "jobs/jobs.h"

struct psat_context {
  psat_error error;
  psat_violation violation;
  double timeout;
  int threads;
  psat_settings settings;
  psat_text field;
  psat_text reading;
  char doubt[sizeof((psat_puzzle){0}).doubt];
  psat_listener_callback *listener;
  void *listener_data;
  atomic_int cancelled;
  psat_deadline deadline;                      /* It has no end of its own. */
  PSAT_ARRAY(psat_user_engine *) user_engines; /* Ends with null, which is not counted. */
  psat_program sources[PSAT_MAX_SOLVERS + 1];  /* Ends with a null name. */
};

psat_registry psat_context_registry(const psat_context *context);
/* Bad usage if it is that of an engine for this kind, or with null for any. */
psat_status psat_context_require_new_name(psat_context *context, const char *name,
                                          const psat_kind *kind);
psat_status psat_context_resolve(psat_context *context, const psat_board *puzzle, const char *name,
                                 psat_engine *engine);
/* Moves a board into a handle of its own. */
psat_status psat_context_hand_over(psat_context *context, psat_board *board, psat_board **handle);

/* sources.c: a registered source is an engine, and a subject for audits. */

/* Also gives the function that was registered with it; or null. */
struct psat_subject *psat_source_engine_lend(const psat_program *program, const char **function);
void psat_source_engine_close(const psat_program *program);

#endif
