/* Generated puzzles, named as "FAMILY:SIZE[:PARAMETER]". */
#ifndef PSAT_FORMATS_FAMILY_H
#define PSAT_FORMATS_FAMILY_H

#include "board/kind.h"

typedef struct psat_family_spec {
  const psat_kind *kind;
  const psat_family *family;
  int width, height;
  int parameter; /* Negative for the default. */
  psat_settings settings;
  void (*progress)(void *context, double fraction_done); /* Of each puzzle. May be null. */
  void *context;
} psat_family_spec;

psat_status psat_family_spec_parse(const char *text, psat_kinds kinds, psat_family_spec *spec,
                                   psat_error *error);
/* A level's name, or a number. */
psat_status psat_family_spec_set_parameter(psat_family_spec *spec, const char *text,
                                           psat_error *error);
/* For a missing file whose name looks like KIND:SIZE or FAMILY:SIZE, puts a better message in
 * `error`. Its status stays. */
void psat_hint_at_operand(const char *operand, psat_kinds kinds, psat_error *error);

/* The `index`-th puzzle of a seed, which does not depend on how many are asked for. */
psat_status psat_generate_puzzle(const psat_family_spec *spec, uint64_t seed, uint64_t index,
                                 const psat_deadline *deadline, psat_board *puzzle,
                                 psat_error *error);

#endif
