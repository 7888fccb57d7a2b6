/* The guard against a command that would write over what it reads. */
#ifndef PSAT_COMMAND_OVERWRITING_H
#define PSAT_COMMAND_OVERWRITING_H

#include "command/command.h"

psat_status refuse_overwriting(const command *chosen, const psat_options *given, psat_error *error);

#endif
