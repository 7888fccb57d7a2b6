/* Has a backtracker of one's own cross-checked and timed against the built-in engines:
 *
 *   cc own_engine.c $(pkg-config --cflags --libs puzzlesat) -o own_engine
 */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include <puzzlesat/puzzlesat.h>

enum { SIZE = 8, ENGINES = 3 };

static bool is_attacked(const uint8_t *cells, int row, int column) {
  for (int cell = 0; cell < row * SIZE; cell++)
    if (cells[cell] && (cell % SIZE == column || abs(cell % SIZE - column) == row - cell / SIZE))
      return true;
  return false;
}

/* Tells whether to go on. */
static bool place(psat_sink *sink, uint8_t *cells, int row) {
  if (row == SIZE)
    return psat_sink_solution(sink, cells);
  bool go_on = psat_sink_node(sink);
  for (int column = 0; column < SIZE && go_on; column++)
    if (!is_attacked(cells, row, column)) {
      cells[row * SIZE + column] = PSAT_ONE;
      go_on = place(sink, cells, row + 1);
      cells[row * SIZE + column] = PSAT_ZERO;
    }
  return go_on;
}

static void search(const psat_board *puzzle, psat_sink *sink, void *data) {
  uint8_t cells[SIZE * SIZE] = {PSAT_ZERO};
  (void)puzzle, (void)data;
  place(sink, cells, 0);
}

static bool show(const psat_cross_check *outcome, const char *const *engines) {
  const bool agree = psat_cross_check_agreement(outcome) == PSAT_AGREE;
  for (size_t i = 0; i < ENGINES; i++) {
    uint64_t count = 0;
    double seconds = 0;
    if (psat_cross_check_engine(outcome, i, &count, NULL, &seconds) == PSAT_OK)
      printf("%-8s %" PRIu64 " solutions in %.6f s\n", engines[i], count, seconds);
  }
  puts(agree ? "the engines agree" : psat_cross_check_dispute(outcome));
  return agree;
}

int main(void) {
  static const char *const engines[ENGINES] = {"mine", "native", "picosat"};
  psat_context *const context = psat_context_new();
  psat_board *puzzle = NULL;
  psat_cross_check *outcome = NULL;
  bool agree = false;
  if (!context)
    return EXIT_FAILURE;

  if (psat_register_engine(context, "mine", "queens", search, NULL) == PSAT_OK &&
      psat_parse(context, "queens:8", NULL, &puzzle) == PSAT_OK &&
      psat_cross_check_run(context, puzzle, engines, ENGINES, PSAT_TASK_ALL, &outcome) == PSAT_OK)
    agree = show(outcome, engines);
  else
    (void)fprintf(stderr, "%s\n", psat_context_error(context)->message);

  psat_cross_check_delete(outcome);
  psat_board_delete(puzzle);
  psat_context_delete(context);
  return agree ? EXIT_SUCCESS : EXIT_FAILURE;
}
