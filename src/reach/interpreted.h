/* A source that the front end's own interpreter runs. psat_register_source states the orders and
 * replies that pass between us. */
#ifndef PSAT_REACH_INTERPRETED_H
#define PSAT_REACH_INTERPRETED_H

#include "reach/script.h"

/* Set `interpret` and `data`; the rest starts as zeros. */
typedef struct psat_interpreted {
  psat_script script; /* First, so that it leads to the rest. */
  const char *(*interpret)(const char *order, void *data);
  void *data;
  const psat_deadline *deadline; /* No call gets more time than is left. May be null. */
} psat_interpreted;

/* The name must outlive it. Close it even after a failure. */
psat_status psat_interpreted_open(psat_interpreted *self, const char *name, const char *text,
                                  bool is_program, psat_error *error);
void psat_interpreted_close(psat_interpreted *self);

#endif
