/* A command as an engine, through the same contact and judge as in an audit. */
#ifndef PSAT_HOST_PROGRAM_H
#define PSAT_HOST_PROGRAM_H

#include "engines/program.h"

/* The texts must outlive it. `deadline` is for making contact. */
psat_status psat_program_open(psat_program *program, const char *name, const char *command,
                              bool encodes, const psat_deadline *deadline, psat_error *error);
void psat_program_close(psat_program *program);

/* What contact has taught, for another process that runs the same program. Null when memory ran
 * out. */
json_t *psat_program_knowledge(const psat_program *program);
psat_status psat_program_take_knowledge(const psat_program *program, const json_t *knowledge,
                                        psat_error *error);

#endif
