/* The things that `check` can check. Each prints, and gives the exit status. */
#ifndef PSAT_COMMAND_COMMANDS_CHECK_CHECKS_H
#define PSAT_COMMAND_COMMANDS_CHECK_CHECKS_H

#include "command/command.h"

int check_proof(const psat_options *given);
/* These fail only for what cannot be read. */
psat_status check_formula(const psat_options *given, const psat_puzzle *puzzle, psat_text *out,
                          bool *is_valid, psat_error *error);
psat_status check_trace(const psat_options *given, const psat_puzzle *puzzle, psat_text *out,
                        bool *is_valid, psat_error *error);

#endif
