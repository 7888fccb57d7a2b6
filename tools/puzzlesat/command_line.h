/* From the words of the command line to options. */
#ifndef PSAT_COMMAND_COMMAND_LINE_H
#define PSAT_COMMAND_COMMAND_LINE_H

#include "jobs/options.h"

/* The first operand is left in place: it is the command. Free the options even after a failure. */
psat_status command_line_parse(psat_options *parsed, int argc, char **argv, psat_error *error);
void command_line_free(psat_options *parsed);

#endif
