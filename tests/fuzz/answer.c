/* A program's output, read as the answer to boards of several sizes. */
#include "answers/answer.h"
#include "api/kinds.h"
#include "target.h"

static psat_status require_cells(void *context, const psat_board *board, psat_board_state state,
                                 bool *is_new) {
  (void)context;
  *is_new = true;
  for (int cell = 0; cell < psat_board_area(board); cell++)
    require(board->cells[cell] <= (state == PSAT_FINISHED_BOARD ? PSAT_ONE : PSAT_OPEN));
  return PSAT_OK;
}

static void read_for(const psat_kind *kind, int side, const psat_source *source) {
  psat_board puzzle = {0};
  psat_answer answer = {&puzzle, NULL, require_cells};
  psat_error error;
  require(psat_board_init(&puzzle, kind, side, side, &error) == PSAT_OK);
  (void)accepted(psat_read_answer(&answer, source, &error), &error);
  psat_board_free(&puzzle);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
  const psat_source source = fuzzed_source(bytes, size);
  for (psat_kinds kind = psat_all_kinds; *kind; kind++) {
    read_for(*kind, 4, &source);
    read_for(*kind, 1 + (int)(size % 6), &source);
  }
  return 0;
}
