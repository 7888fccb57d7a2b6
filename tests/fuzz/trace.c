/* Someone's trace, held against the textbook search of each kind. */
#include "audit/trace_check.h"
#include "jobs/kinds.h"
#include "target.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
  const psat_source source = fuzzed_source(bytes, size);
  for (psat_kinds kind = psat_all_kinds; *kind; kind++) {
    psat_board puzzle = {0};
    psat_trace_check check = {0};
    psat_error error;
    require(psat_board_init(&puzzle, *kind, 4, 4, &error) == PSAT_OK);
    if (accepted(psat_check_trace(&check, &puzzle, &source, &error), &error))
      require(check.steps <= size);
    psat_board_free(&check.board);
    psat_board_free(&puzzle);
  }
  return 0;
}
