/* What a subcommand is. Each has a file, which only interprets options and prints. */
#ifndef PSAT_COMMAND_COMMAND_H
#define PSAT_COMMAND_COMMAND_H

#include "jobs/jobs.h"

typedef struct command {
  const char *name;
  const char *operands;
  const char *summary; /* Null for a command that only the program itself uses. */
  const char *description;
  const char *example;
  const char *options; /* Their names, parted by spaces. */
  size_t least_operands, most_operands;
  int (*run)(const psat_options *given);
  bool reads_proof; /* Whether --proof names an input. */
} command;

bool command_accepts(const command *subject, const char *option_name);

#endif
