/* Small puzzles with known answers, which nearly any solver gets right, even a faulty one. */
#include "audit/cases/cases.h"

enum { MOST_COUNTED = 100000, LARGEST_COUNTED = 13, ATTEMPTS = 200 };

typedef struct maker {
  psat_board puzzle;
  const psat_deadline *deadline;
  uint64_t count;
} maker;

/* With a seed, it fills in the puzzle. */
static psat_status search(maker *probe, uint64_t seed, psat_error *error) {
  psat_search request = {.puzzle = &probe->puzzle,
                         .limit = probe->puzzle.height > LARGEST_COUNTED ? ATTEMPTS : MOST_COUNTED,
                         .seed = seed,
                         .deadline = probe->deadline,
                         .visit = seed ? psat_keep_first : NULL,
                         .context = &probe->puzzle,
                         .error = error};
  psat_find_backtracker(probe->puzzle.kind, "native")->search(&request);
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

static psat_status open_until(maker *probe, uint64_t solutions, psat_random *random,
                              psat_error *error) {
  psat_board *const board = &probe->puzzle;
  for (int step = 0; probe->count < solutions && step < 2 * psat_board_area(board); step++) {
    board->cells[find_clue(board, step % 2, random)] = PSAT_OPEN;
    PSAT_TRY(search(probe, 0, error));
  }
  return PSAT_OK;
}

/* One wrong clue, which breaks no rule on sight. */
static psat_status spoil(maker *probe, psat_random *random, psat_error *error) {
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

/* One that the solution keeps or breaks, with one of its cells open. */
static void add_sign(psat_board *board, const psat_board *solution, int variant, bool is_kept,
                     psat_random *random) {
  const int area = psat_board_area(board);
  const psat_sign sign = (psat_sign)(variant / 2);
  for (int step = 0, first = psat_random_below(random, area); step < area; step++) {
    const int edge = 2 * ((first + step) % area) + variant % 2;
    if (psat_has_edge(board, edge) && (psat_true_sign(solution, edge) == sign) == is_kept) {
      board->cells[psat_cell_after(board, edge / 2, edge % 2)] = PSAT_OPEN;
      board->signs[edge] = (uint8_t)sign;
      return;
    }
  }
}

static psat_status take_clues(maker *self, psat_probe probe, const psat_board *solution,
                              psat_random *random, psat_error *error) {
  static const uint64_t counts[] = {3, 2, 11, 5};
  psat_board *const board = &self->puzzle;
  for (int cell = 0; cell < psat_board_area(board); cell++)
    board->cells[cell] = is_shown(board, board->cells[cell]) ? board->cells[cell] : PSAT_OPEN;
  for (int value = 0; value < 2 && probe.type != PSAT_PROBE_SOLVED; value++)
    board->cells[find_clue(board, value, random)] = PSAT_OPEN;
  if (board->signs && (probe.type == PSAT_PROBE_FALSE_SIGN || probe.type == PSAT_PROBE_ONE))
    for (int variant = 0; variant < PSAT_SIGN_VARIANTS; variant++)
      if (probe.type == PSAT_PROBE_ONE || variant == probe.variant)
        add_sign(board, solution, variant, probe.type == PSAT_PROBE_ONE, random);
  PSAT_TRY(search(self, 0, error));
  if (probe.type == PSAT_PROBE_NONE)
    return spoil(self, random, error);
  return probe.type == PSAT_PROBE_MANY
             ? open_until(self, counts[(size_t)probe.variant % PSAT_LENGTH(counts)], random, error)
             : PSAT_OK;
}

static psat_status make(maker *self, psat_probe probe, psat_error *error) {
  psat_board *const board = &self->puzzle;
  psat_random random =
      psat_random_stream((uint64_t)(8 * probe.variant) + probe.type, (uint64_t)probe.size);
  psat_board solution = {0};
  if (board->kind->has_regions) {
    psat_recipe recipe = {-1, random, self->deadline};
    const int solutions = probe.type == PSAT_PROBE_NONE ? 0 : 1 + (probe.type == PSAT_PROBE_MANY);
    PSAT_TRY(board->kind->draw_up(board, solutions, &recipe, error));
    return search(self, 0, error);
  }
  PSAT_TRY(search(self, probe.type == PSAT_PROBE_EMPTY ? 0 : psat_random_next(&random) | 1, error));
  if (probe.type == PSAT_PROBE_EMPTY || !self->count)
    return PSAT_OK;
  psat_status status = psat_board_copy(&solution, board, error);
  if (status == PSAT_OK)
    status = take_clues(self, probe, &solution, &random, error);
  psat_board_free(&solution);
  return status;
}

psat_status psat_probe_make(psat_sample *sample, psat_probe probe, const psat_kind *kind,
                            const psat_settings *settings, const psat_deadline *deadline,
                            psat_error *error) {
  maker self = {.deadline = deadline};
  psat_status status = psat_board_init(&self.puzzle, kind, probe.size, probe.size, error);
  if (status == PSAT_OK)
    status = psat_apply_settings(&self.puzzle, settings, error);
  if (status == PSAT_OK)
    status = make(&self, probe, error);
  psat_board_free(&sample->reply.puzzle);
  sample->reply.puzzle = self.puzzle;
  sample->count = sample->classes = self.count;
  if (status == PSAT_OK && kind->count_classes && probe.type == PSAT_PROBE_EMPTY &&
      probe.size <= LARGEST_COUNTED)
    status = kind->count_classes(
        &(psat_search){.puzzle = &self.puzzle, .deadline = deadline, .error = error}, self.count,
        &sample->classes);
  return status;
}
