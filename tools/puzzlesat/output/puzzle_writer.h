/* Writing puzzles as --to, --json and -o ask, for `convert` and `generate`. */
#ifndef PSAT_COMMAND_OUTPUT_PUZZLE_WRITER_H
#define PSAT_COMMAND_OUTPUT_PUZZLE_WRITER_H

#include "base/io/output.h"
#include "command/puzzle_loop.h"

typedef struct puzzle_writer {
  const psat_options *given;
  psat_output *file; /* Null for standard output. */
  psat_text text;
  uint64_t count;
} puzzle_writer;

psat_status puzzle_writer_open(puzzle_writer *self, const psat_options *given, psat_error *error);
/* A puzzle that was not read has no form. */
psat_status puzzle_writer_add(puzzle_writer *self, const psat_puzzle *puzzle, psat_error *error);
/* Keeps the file only if `code` is success. Gives the exit status. */
int puzzle_writer_close(puzzle_writer *self, int code);

#endif
