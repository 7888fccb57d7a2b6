/* A registered source: an engine, and a subject for audits. */
#ifndef PSAT_API_SOURCES_H
#define PSAT_API_SOURCES_H

#include "engines/program.h"
#include "reach/reach.h"

/* Sets the script and the function of a reach. */
void psat_source_engine_lend(const psat_program *program, psat_reach *reach, psat_error *error);
void psat_source_engine_close(const psat_program *program);

#endif
