#include "programs/probes.h"

#include <string.h>

enum { MOST_COUNTED = 1000, FEW = 3, ATTEMPTS = 200 };

/* With a seed, it fills in the puzzle. */
static psat_status search(psat_probe *probe, uint64_t seed, psat_error *error) {
  psat_search request = {.puzzle = &probe->puzzle,
                         .limit = MOST_COUNTED,
                         .seed = seed,
                         .deadline = probe->deadline,
                         .visit = seed ? psat_keep_first : NULL,
                         .context = &probe->puzzle,
                         .error = error};
  psat_find_backtracker(probe->kind, "native")->search(&request);
  probe->count = request.count;
  return request.status;
}

/* A value that an answer shows as an open cell is no clue. */
static bool is_shown(const psat_board *board, int value) {
  return board->kind->answer_symbols[value] != board->kind->answer_symbols[PSAT_OPEN];
}

static int find_clue(const psat_board *board, int value, psat_random *random) {
  const int area = psat_board_area(board);
  int cell = psat_random_below(random, area);
  value = is_shown(board, value) ? value : !value;
  for (int steps = 0; steps < area && board->cells[cell] != value; steps++)
    cell = (cell + 1) % area;
  return cell;
}

static psat_status open_until(psat_probe *probe, uint64_t solutions, psat_random *random,
                              psat_error *error) {
  psat_board *const board = &probe->puzzle;
  for (int step = 0; probe->count < solutions && step < 2 * psat_board_area(board); step++) {
    board->cells[find_clue(board, step % 2, random)] = PSAT_OPEN;
    PSAT_TRY(search(probe, 0, error));
  }
  return PSAT_OK;
}

/* One wrong clue, which breaks no rule on sight. */
static psat_status spoil(psat_probe *probe, psat_random *random, psat_error *error) {
  psat_board *const board = &probe->puzzle;
  psat_violation violation;
  PSAT_TRY(open_until(probe, 2, random, error));
  for (int attempt = 0; attempt < ATTEMPTS && probe->count; attempt++) {
    uint8_t *const cell = &board->cells[psat_random_below(random, psat_board_area(board))];
    if (*cell != PSAT_OPEN)
      continue;
    *cell = (uint8_t)(attempt % 2 || !is_shown(board, PSAT_ZERO));
    if (board->kind->check(board, &violation))
      PSAT_TRY(search(probe, 0, error));
    *cell = probe->count ? PSAT_OPEN : *cell;
  }
  return probe->count ? search(probe, 0, error) : PSAT_OK;
}

psat_status psat_probe_make(psat_probe *probe, psat_probe_type type, int size, uint64_t seed,
                            psat_error *error) {
  psat_board *const board = &probe->puzzle;
  psat_random random = psat_random_stream(seed, (uint64_t)size);
  PSAT_TRY(psat_board_init(board, probe->kind, size, size, error));
  PSAT_TRY(psat_relax(board, probe->settings, error));
  if (psat_hooks_of(probe->kind)->draw_up) {
    psat_recipe recipe = {-1, random, probe->deadline};
    PSAT_TRY(probe->kind->rules->draw_up(board,
                                         type == PSAT_PROBE_NONE   ? 0
                                         : type == PSAT_PROBE_MANY ? 2
                                                                   : 1,
                                         &recipe, error));
    return search(probe, 0, error);
  }
  PSAT_TRY(search(probe, type == PSAT_PROBE_EMPTY ? 0 : psat_random_next(&random) | 1, error));
  if (type == PSAT_PROBE_EMPTY || !probe->count)
    return PSAT_OK;
  for (int cell = 0; cell < size * size; cell++)
    board->cells[cell] = is_shown(board, board->cells[cell]) ? board->cells[cell] : PSAT_OPEN;
  for (int value = 0; value < 2 && type != PSAT_PROBE_SOLVED; value++)
    board->cells[find_clue(board, value, &random)] = PSAT_OPEN;
  PSAT_TRY(search(probe, 0, error));
  if (type == PSAT_PROBE_NONE)
    return spoil(probe, &random, error);
  return type == PSAT_PROBE_MANY ? open_until(probe, FEW, &random, error) : PSAT_OK;
}

uint64_t psat_probe_classes(const psat_probe *probe) {
  psat_error ignored;
  psat_search request = {.puzzle = &probe->puzzle, .deadline = probe->deadline, .error = &ignored};
  uint64_t classes = probe->count;
  if (probe->kind->count_classes && probe->count < MOST_COUNTED)
    (void)probe->kind->count_classes(&request, probe->count, &classes);
  return classes;
}
