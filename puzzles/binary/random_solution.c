/* The native engine's first solution is visibly regular, so a random walk stirs it. A step flips
 * the corners of a rectangle that alternate 0 and 1, which keeps every line's balance. */
#include "puzzles/binary/binary.h"

#include "puzzles/binary/native/propagate.h"

#include <string.h>

enum { STEPS_PER_CELL = 48 };

static void flip_corners(const psat_propagator *board, psat_line *state, const int rows[2],
                         const int columns[2]) {
  for (int corner = 0; corner < 8; corner++)
    psat_state_toggle(board, state, rows[corner & 1], columns[corner >> 1 & 1], corner >> 2);
}

static void try_step(psat_propagator *board, psat_line *state, psat_random *random) {
  int rows[2];
  int columns[2];
  for (int i = 0; i < 2; i++)
    rows[i] = psat_random_below(random, board->count[PSAT_ROWS]);
  for (int i = 0; i < 2; i++) {
    const uint64_t choices = state[rows[0]].has[i] & state[rows[1]].has[!i];
    if (!choices)
      return;
    columns[i] = psat_random_bit(random, choices);
  }
  flip_corners(board, state, rows, columns);
  /* Propagation on a full board only checks it, but may spoil the line that fails. */
  const int touched[4] = {rows[0], rows[1], board->first[PSAT_COLUMNS] + columns[0],
                          board->first[PSAT_COLUMNS] + columns[1]};
  const psat_line saved[4] = {state[touched[0]], state[touched[1]], state[touched[2]],
                              state[touched[3]]};
  if (board->run(board, state, psat_bit(rows[0]) | psat_bit(rows[1]),
                 psat_bit(columns[0]) | psat_bit(columns[1])) >= 0)
    return;
  for (int i = 0; i < 4; i++)
    state[touched[i]] = saved[i];
  flip_corners(board, state, rows, columns);
}

psat_status psat_binary_fill_randomly(psat_board *board, psat_random *random,
                                      const psat_deadline *deadline, psat_error *error) {
  psat_search search = {.puzzle = board,
                        .seed = psat_random_next(random),
                        .deadline = deadline,
                        .visit = psat_keep_first,
                        .context = board,
                        .error = error};
  psat_binary_native(&search);
  PSAT_TRY(search.status);
  if (!search.count)
    return psat_fail(error, PSAT_BAD_USAGE,
                     "a board of %d x %d has no solution with distinct lines; try --allow-repeats",
                     board->width, board->height);
  psat_propagator propagator;
  psat_line state[PSAT_BINARY_LINES];
  psat_propagator_init(&propagator, board);
  psat_state_load(&propagator, state, board);
  for (int step = 0; step < STEPS_PER_CELL * psat_board_area(board); step++)
    try_step(&propagator, state, random);
  psat_state_store(state, board);
  return PSAT_OK;
}
