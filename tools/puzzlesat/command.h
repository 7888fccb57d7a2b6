/* What a subcommand is. Each has a file, which only interprets options and prints. */
#ifndef PSAT_COMMAND_COMMAND_H
#define PSAT_COMMAND_COMMAND_H

#include "command/options.h"

/* With many puzzles, trouble outranks no, and no outranks open. */
enum { EXIT_DONE = 0, EXIT_NO = 1, EXIT_TROUBLE = 2, EXIT_OPEN = 3 };

typedef struct command {
  const char *name;
  const char *operands;
  const char *summary; /* Null for a command that only the program itself uses. */
  const char *description;
  const char *example;
  const char *options; /* Their names, parted by spaces. */
  size_t least_operands, most_operands;
  int (*run)(const options *given);
  bool reads_proof;    /* Whether --proof names an input. */
  bool works_in_place; /* Whether its output may replace its input. */
} command;

#define READING_OPTIONS " allow-repeats stars diagonals format values open "
#define ENCODING_OPTIONS " encoding redundant no-redundant simplify no-simplify break-symmetry "

bool command_accepts(const command *subject, const char *option_name);
int exit_code_of_verdict(psat_verdict verdict);
int worse_exit(int first, int second);

#endif
