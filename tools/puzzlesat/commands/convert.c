#include "command/output/console.h"
#include "command/output/puzzle_writer.h"

static void convert_one(psat_turn *current) {
  psat_error error;
  psat_turn_warn_of_doubt(current);
  if (puzzle_writer_add(current->context, &current->puzzle, &error) != PSAT_OK) {
    psat_turn_fail(current, &error);
    current->is_last = true;
  }
}

static int run(const psat_options *given) {
  puzzle_writer writer;
  psat_error error;
  if (puzzle_writer_open(&writer, given, &error) != PSAT_OK)
    return console_fail(&error);
  return puzzle_writer_close(&writer, for_each_puzzle(given, given->operands, given->operand_count,
                                                      1, convert_one, &writer));
}

const command convert_command = {
    "convert",
    "PUZZLE... [--to FORM] [-o FILE]",
    "write puzzles in another form",
    "Writes each puzzle in the given form, from which it reads back the same. FILE is replaced "
    "only if every puzzle was read, and cannot be one of the inputs.",
    "puzzles.csv --to unruly",
    "to output" PSAT_READING_OPTIONS,
    1,
    SIZE_MAX,
    run};
