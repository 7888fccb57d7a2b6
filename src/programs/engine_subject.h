/* An engine as the subject of an audit. Its reply is its solutions, as grids. */
#ifndef PSAT_PROGRAMS_ENGINE_SUBJECT_H
#define PSAT_PROGRAMS_ENGINE_SUBJECT_H

#include "engines/engine.h"
#include "programs/subject.h"

typedef struct psat_engine_subject {
  psat_subject subject; /* First, so that it leads to the rest. */
  psat_engine engine;
  const psat_deadline *deadline;
} psat_engine_subject;

psat_engine_subject psat_subject_of_engine(psat_engine engine, const psat_deadline *deadline);

#endif
