#include "command/puzzle_loop.h"
#include "linux/store/ledger_file.h"

static void count_one(psat_turn *current) {
  psat_ledger_file file = psat_ledger_in(current->given->output, &current->warnings);
  psat_count_job(current, file.path ? &file.ledger : NULL);
}

static int run(const psat_options *given) {
  return for_each_puzzle(given, given->operands, given->operand_count,
                         (int)psat_amount_or(given->threads, 1), count_one, NULL);
}

const command count_command = {
    "count",
    "PUZZLE...",
    "count the solutions",
    "Counts each puzzle's solutions, with the engine native unless another is named. For queens it "
    "also counts them up to rotation and reflection. "
    "The counts of shards 1/N to N/N add up to the whole, if all use the same engine. Exits with 0 "
    "even when there is no solution.\n"
    "With -o, each finished part is added to FILE, and the same command again resumes. The files "
    "of shards, joined by cat, resume as the whole.",
    "queens:16 --threads 2",
    PSAT_COUNT_OPTIONS
    "output solver program contract encoder numbering" PSAT_READING_OPTIONS PSAT_ENCODING_OPTIONS,
    1,
    SIZE_MAX,
    run};
