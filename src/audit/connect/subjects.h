/* The solvers that need no process of ours. */
#ifndef PSAT_AUDIT_CONNECT_SUBJECTS_H
#define PSAT_AUDIT_CONNECT_SUBJECTS_H

#include "audit/connect/connect.h"

/* interpreted.c: a source that the front end's own interpreter runs. docs/library.md states the
 * orders and the replies that pass between us. */

/* Set `interpret` and `data`; the rest starts as zeros. */
typedef struct psat_interpreted {
  psat_subject subject; /* First, so that it leads to the rest. */
  const char *(*interpret)(const char *order, void *data);
  void *data;
  const psat_deadline *deadline; /* No call gets more time than is left. May be null. */
  psat_solver_source source;
} psat_interpreted;

/* The name must outlive it. Free the source's code even after a failure. */
psat_status psat_interpreted_open(psat_interpreted *self, const char *name, const char *text,
                                  psat_error *error);

/* recorded.c: a solver that ran elsewhere, on a file of all the cases. A starter prints "puzzle K,
 * size N" before it works on each, and those lines part its output into replies. */

typedef struct psat_recorded_reply {
  psat_text input;
  int size;
  const char *start, *end; /* In the output. Both are null if it has no whole reply. */
} psat_recorded_reply;

/* All zeros at first. Free it even after a failure. */
typedef struct psat_recorded {
  psat_subject subject; /* First, so that it leads to the rest. */
  psat_text output;
  PSAT_ARRAY(psat_recorded_reply) replies;
} psat_recorded;

/* The cases that every solver must answer, one after the other. All must have been made. */
void psat_write_cases(psat_text *out, const psat_case_list *cases, const psat_request *request);

/* Bad input if the output is not for those cases. */
psat_status psat_recorded_open(psat_recorded *self, const psat_source *output,
                               const psat_case_list *cases, const psat_request *request,
                               psat_error *error);
void psat_recorded_free(psat_recorded *self);

#endif
