/* The native engine: deduce, try the stars of the most pressed units, guess, recurse.
 *
 * A run that has used its budget without a solution is abandoned, and the next starts from the
 * top with what was learnt about which units fail. A run that has found a solution always goes on
 * to its end, which keeps counts exact. */
#include "base/memory.h"
#include "puzzles/stars/native/search.h"

enum { ROWS = PSAT_STAR_ROWS, REGIONS = PSAT_STAR_REGIONS };
enum { FIRST_WEIGHT = 2, FIRST_BUDGET = 500, PROBES = 12, PATIENCE_WHEN_LISTING = 4 };

typedef struct solver {
  psat_search *search;
  psat_star_deducer deducer;
  psat_random random;
  psat_board board;
  float weight[PSAT_STAR_UNITS][PSAT_STARS_MAX + 1]; /* Grows with each contradiction met. */
  uint64_t dead_ends; /* Since the run began, or since the last solution. */
  uint64_t budget;
  uint64_t last_node; /* At which the count by rows takes over. */
  bool abandoned;
} solver;

typedef struct guess {
  int row, column;
  float score;
} guess;

static bool deduce(solver *self, psat_sky *sky, psat_skill skill) {
  if (psat_sky_deduce(&self->deducer, sky, skill))
    return true;
  self->weight[self->deducer.failed[0]][self->deducer.failed[1]]++;
  return false;
}

/* Lists the open cells. A unit's pressure is its weight, and its need for each open cell. */
static int list_cells(solver *self, const psat_sky *sky, guess *cells) {
  float pressure[PSAT_STAR_UNITS][PSAT_STARS_MAX + 1];
  int open[PSAT_STAR_UNITS][PSAT_STARS_MAX + 1] = {{0}};
  int count = 0;
  for (int row = 0; row < self->deducer.size; row++)
    for (uint64_t columns = psat_open_in(sky, ROWS, row); columns;) {
      const int column = psat_take_lowest(&columns);
      cells[count++] = (guess){row, column, 0};
      open[ROWS][row]++;
      open[PSAT_STAR_COLUMNS][column]++;
      open[REGIONS][self->deducer.region_at[ROWS][row][column]]++;
    }
  for (int sort = 0; sort < PSAT_STAR_UNITS; sort++) {
    pressure[sort][PSAT_LOOSE_REGION] = 0;
    for (int unit = 0; unit < self->deducer.size; unit++) {
      const float share = (float)sky->need[sort][unit] / (float)(open[sort][unit] + 1);

      pressure[sort][unit] = self->weight[sort][unit] * share * share;
    }
  }
  for (guess *cell = cells; cell < cells + count; cell++)
    cell->score = pressure[ROWS][cell->row] + pressure[PSAT_STAR_COLUMNS][cell->column] +
                  pressure[REGIONS][self->deducer.region_at[ROWS][cell->row][cell->column]];
  return count;
}

static guess take_best(guess *cells, int *count) {
  guess *best = cells;
  for (guess *cell = cells; cell < cells + *count; cell++)
    best = cell->score > best->score ? cell : best;
  const guess taken = *best;
  *best = cells[--*count];
  return taken;
}

static bool is_open(const psat_sky *sky, guess at) {
  return psat_open_in(sky, ROWS, at.row) >> at.column & 1;
}

/* How many cells it shuts to put a star there, or none; 0 if that fails. */
static int probe(solver *self, psat_sky *trial, guess at, bool is_star) {
  const int before = self->deducer.shut;
  if (is_star)
    (void)psat_place_star(&self->deducer, trial, at.row, at.column);
  else
    psat_shut_cells(&self->deducer, trial, ROWS, at.row, 1U << at.column);
  return deduce(self, trial, PSAT_BY_UNITS) ? self->deducer.shut - before : 0;
}

typedef enum branching { GUESS, FILLED, DEAD_END } branching;

/* Tries both values of the most pressed cells. One that fails sets the other in `sky`. The guess is
 * the cell whose values imply the most. False on a contradiction. */
static bool probe_cells(solver *self, psat_sky *sky, guess *cells, int count, guess *chosen) {
  *chosen = (guess){0, 0, -1};
  for (int probes = 0; count && probes < PROBES; probes++) {
    guess at = take_best(cells, &count);
    if (!is_open(sky, at))
      continue;
    psat_sky trials[2] = {*sky, *sky};
    const int with = probe(self, &trials[1], at, true);
    const int without = probe(self, &trials[0], at, false);
    if (!with && !without)
      return false;
    if (!with || !without)
      *sky = trials[with != 0];
    at.score *= (float)(without ? with * (without + 2) : 0);
    *chosen = at.score > chosen->score ? at : *chosen;
  }
  return true;
}

static branching choose(solver *self, psat_sky *sky, guess *chosen) {
  guess cells[PSAT_STARS_CELLS];
  do {
    int count = list_cells(self, sky, cells);
    if (!count)
      return FILLED;
    if (self->search->count > 1 && self->dead_ends < PATIENCE_WHEN_LISTING)
      *chosen = take_best(cells, &count);
    else if (!probe_cells(self, sky, cells, count, chosen) || !deduce(self, sky, PSAT_BY_BANDS))
      return DEAD_END;
  } while (!is_open(sky, *chosen));
  return GUESS;
}

/* Either the chosen cell has a star, which is the recursion, or it has none, which is the loop. */
static void explore(solver *self, psat_sky *sky) {
  guess at;
  while (deduce(self, sky, PSAT_BY_BANDS)) {
    const branching next = choose(self, sky, &at);
    if (next == DEAD_END)
      break;
    if (next == FILLED) {
      if (self->search->visit)
        psat_sky_store(sky, &self->board);
      psat_search_found(self->search, &self->board);
      self->dead_ends = 0;
      return;
    }
    self->abandoned = (!self->search->count && self->dead_ends > self->budget) ||
                      self->search->effort.nodes >= self->last_node;
    if (self->abandoned || !psat_search_node(self->search, 0x3f))
      return;
    psat_sky child = *sky;
    (void)psat_place_star(&self->deducer, &child, at.row, at.column);
    explore(self, &child);
    if (self->abandoned || self->search->stopped)
      return;
    psat_shut_cells(&self->deducer, sky, ROWS, at.row, 1U << at.column);
  }
  self->dead_ends++;
}

/* The work of a count by rows, or 0, and the board that it starts from. */
static double plan_rows(const psat_board *puzzle, psat_star_deducer *deducer, psat_sky *sky) {
  return psat_sky_load(deducer, sky, puzzle) && psat_sky_deduce(deducer, sky, PSAT_BY_BANDS)
             ? psat_stars_work_by_rows(deducer, sky)
             : 0;
}

bool psat_stars_counts_at_once(const psat_board *puzzle) {
  psat_star_deducer deducer;
  psat_sky sky;
  return plan_rows(puzzle, &deducer, &sky) > 0;
}

/* False if it was left unfinished, after so many nodes. */
static bool search_within(psat_search *search, uint64_t nodes) {
  solver self = {.search = search, .random = {search->seed}, .budget = FIRST_BUDGET};
  psat_sky root;
  self.last_node = nodes == UINT64_MAX ? nodes : search->effort.nodes + nodes;
  if (!psat_sky_load(&self.deducer, &root, search->puzzle) ||
      !psat_search_goes_on_after(search,
                                 psat_board_copy(&self.board, search->puzzle, search->error)))
    return true;
  /* What a run refutes at the top stays refuted in `root`. The noise sends each down a new path. */
  do {
    for (int sort = 0; sort < PSAT_STAR_UNITS; sort++)
      for (int unit = 0; unit < self.deducer.size; unit++)
        self.weight[sort][unit] = self.weight[sort][unit] / 2 + (float)FIRST_WEIGHT +
                                  (float)psat_random_below(&self.random, 16) / 16;
    self.dead_ends = 0;
    self.abandoned = false;
    explore(&self, &root);
    self.budget += self.budget / 2;
  } while (self.abandoned && search->effort.nodes < self.last_node);
  psat_board_free(&self.board);
  return !self.abandoned;
}

/* The search goes first, as it is quick where solutions are few. It gets about a tenth of the time
 * that the rows may take. */
void psat_stars_native(psat_search *search) {
  enum { WORK_FOR_A_NODE = 2000 };
  psat_star_deducer deducer;
  psat_sky sky;
  const uint64_t before = search->count;
  const double work =
      search->visit || search->limit ? 0 : plan_rows(search->puzzle, &deducer, &sky);
  if (search_within(search, work > 0 ? (uint64_t)(work / WORK_FOR_A_NODE) : UINT64_MAX))
    return;
  search->count = before;
  psat_stars_count_by_rows(search, &deducer, &sky);
}
