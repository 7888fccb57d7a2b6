/* --help, --version and the manual page, all from the tables of commands and options. */
#ifndef PSAT_COMMAND_OUTPUT_HELP_H
#define PSAT_COMMAND_OUTPUT_HELP_H

#include "command/command.h"

/* Of one command, or of the program if that is null. The table ends with null. */
int show_help(const command *const *command_table, const command *subject);
int write_manual_page(const command *const *command_table, const char *path);
int show_version(void);

#endif
