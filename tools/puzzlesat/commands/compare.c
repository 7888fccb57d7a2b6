#include "jobs/compare.h"
#include "command/output/console.h"
#include "command/puzzle_loop.h"
#include "linux/store/certificate.h"

static int run(const psat_options *given) {
  psat_certificate certificate =
      psat_certificate_in(given->output, given->operands, given->deadline);
  psat_contest contest;
  psat_text summary = {0};
  psat_error error;
  int code = psat_contest_open(&contest, given, given->output ? &certificate.keeper : NULL,
                               &error) == PSAT_OK
                 ? for_each_puzzle(given, given->operands, given->operand_count, 1,
                                   psat_compare_job, &contest)
                 : console_fail(&error);
  if (contest.has_many && !given->json)
    psat_contest_write_summary(&contest, &summary);
  if (psat_certificate_close(&certificate, &error) != PSAT_OK)
    code = console_fail(&error);
  psat_contest_close(&contest);
  return console_finish(&summary, code);
}

const command compare_command = {
    "compare",
    "PUZZLE...",
    "run several engines, cross-check them, and show their times",
    "Runs each engine on one thread, checks every solution, and compares the answers. The task is "
    "solve (find one), unique (find up to two; the default), all (compare the sets of solutions) "
    "or count. "
    "Exits with 0 if at least two engines finish and all that finish agree, 1 if they disagree, "
    "and 3 if too few finish.\n"
    "Without --timeout, an engine gets 60 s for each puzzle, but textbook gets 2 s, and less as it "
    "uses up 8 s in all. A SAT engine gets 1 s once native has shown by counting that there is no "
    "solution.\n"
    "With --certify, -o names a folder for the solutions, formulas and proofs, and a README that "
    "tells how to check them with drat-trim.",
    "queens:8 --task all --engines native,picosat/product",
    PSAT_COMPARE_OPTIONS
    "output solver program contract encoder numbering" PSAT_READING_OPTIONS PSAT_ENCODING_OPTIONS,
    1,
    SIZE_MAX,
    run};
