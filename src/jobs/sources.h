/* A registered source: an engine, and a subject for audits. */
#ifndef PSAT_JOBS_SOURCES_H
#define PSAT_JOBS_SOURCES_H

#include "audit/connect/connect.h"
#include "engines/program.h"

/* Also gives the function that was registered with it; or null. */
psat_subject *psat_source_engine_lend(const psat_program *program, const char **function);
void psat_source_engine_close(const psat_program *program);

#endif
