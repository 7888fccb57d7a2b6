/* A source that the front end's own interpreter runs. docs/library.md states the orders and the
 * replies that pass between us. */
#ifndef PSAT_AUDIT_CONNECT_INTERPRETED_H
#define PSAT_AUDIT_CONNECT_INTERPRETED_H

#include "audit/connect/connect.h"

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

#endif
