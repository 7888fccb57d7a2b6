/* A command as an engine, through the same connection and judge as in an audit. */
#ifndef PSAT_LINUX_PROGRAMS_PROGRAM_H
#define PSAT_LINUX_PROGRAMS_PROGRAM_H

#include "engines/program.h"

/* The texts must outlive it. `deadline` is for connecting. */
psat_status psat_program_open(psat_program *program, const char *name, const char *command,
                              bool encodes, const psat_deadline *deadline, psat_error *error);
void psat_program_close(psat_program *program);

/* What the user may state about a solver, and about an encoder. */
void psat_program_keep_contract(const psat_program *program, psat_program_task task);
psat_status psat_program_set_numbering(const psat_program *program, const char *numbering,
                                       psat_error *error);

/* Its connections, for another process of this executable that runs the same program. Null when
 * memory ran out. */
json_t *psat_program_connections(const psat_program *program);
psat_status psat_program_take_connections(const psat_program *program, const json_t *connections,
                                          psat_error *error);

#endif
