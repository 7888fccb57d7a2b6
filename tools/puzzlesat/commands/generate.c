#include "api/kinds.h"
#include "command/output/console.h"
#include "command/output/progress.h"
#include "command/output/puzzle_writer.h"
#include "formats/family.h"

#include <inttypes.h>

static psat_status take_spec(const options *given, psat_family_spec *spec, psat_error *error) {
  int diagonals = 0;
  const bool has_diagonals = psat_setting(&given->settings, "diagonals", &diagonals);
  const number parameter =
      given->parameter.given ? given->parameter : (number){has_diagonals, (uint64_t)diagonals};
  char text[32];
  PSAT_TRY(psat_family_spec_parse(given->operands[0], psat_all_kinds, spec, error));
  spec->settings = given->settings;
  if (given->level)
    PSAT_TRY(psat_family_spec_set_parameter(spec, given->level, error));
  psat_print_to(text, sizeof text, "%" PRIu64, parameter.value);
  return parameter.given ? psat_family_spec_set_parameter(spec, text, error) : PSAT_OK;
}

static int run(const options *given) {
  const uint64_t count = number_or(given->count, 1);
  puzzle_writer writer;
  psat_family_spec spec;
  psat_puzzle puzzle = {0};
  psat_error error;
  if (take_spec(given, &spec, &error) != PSAT_OK ||
      puzzle_writer_open(&writer, given, &error) != PSAT_OK)
    return console_fail(&error);
  psat_status status = PSAT_OK;
  progress_label("generating");
  for (uint64_t index = 0; index < count && status == PSAT_OK; index++) {
    const psat_deadline deadline = psat_deadline_within(console_deadline(), given->timeout);
    status = psat_generate(&spec, given->seed.value, index, &deadline, &puzzle.board, &error);
    if (status == PSAT_OK)
      status = puzzle_writer_add(&writer, &puzzle, &error);
    progress_advance(NULL, (double)(index + 1) / (double)count);
  }
  psat_puzzle_free(&puzzle);
  return puzzle_writer_close(&writer, status == PSAT_OK ? EXIT_DONE : console_fail(&error));
}

const command generate_command = {
    "generate",
    "FAMILY:SIZE[:PARAMETER]",
    "make puzzles",
    "Makes puzzles, one a line, ready to pipe into 'compare -', 'encode -' or 'bench -'. A seed "
    "gives the same puzzles on every machine.\n"
    "The families binary (one solution), unsolvable and multiple take a size N or WxH, and a "
    "level: easy needs only the pair, gap and counting rules, medium needs reasoning on whole "
    "lines, and hard is minimal and needs search.\n"
    "The families completion, blocked and diagonals take the number of placed queens, blocked "
    "squares or excluded diagonals, as in diagonals:15:12. Here --diagonals is the same as "
    "--parameter.",
    "binary:14 --level hard --count 10 --seed 7",
    "count seed level parameter diagonals allow-repeats to output timeout",
    1,
    1,
    run};
