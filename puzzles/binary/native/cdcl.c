/* Conflict-driven search, as in a SAT solver, but the lines deduce by their own rule. Why a line
 * set a cell is asked only when that matters, and is found by taking cells away while the line
 * still refuses the other value. */
#include "puzzles/binary/native/search.h"

#include <string.h>

enum { CELLS = PSAT_BINARY_CELLS, SIDE = PSAT_BINARY_MAX, RESTART_EVERY = 50, THIN_EVERY = 2000 };

typedef struct cell_facts {
  int level, time; /* Its place on the trail. */
  int reason;      /* A clause, or the complement of a line's number; 0 for a guess. */
  float activity;
  bool is_marked;
  uint8_t last_value;
} cell_facts;

typedef struct learner {
  const psat_propagator *board;
  psat_line *state;
  psat_learnt learnt;
  cell_facts cells[CELLS];
  bool is_true[2 * CELLS];
  int trail[CELLS];
  int time, visited, level;
  uint64_t changed[2];
  float bump;
  int cause[CELLS]; /* True literals that led to a literal, or to a contradiction. */
  int cause_size;
  int clause[CELLS];
} learner;

static int side_of(const learner *self, int line) {
  return line >= self->board->first[PSAT_COLUMNS];
}

static int cell_of(const learner *self, int line, int position) {
  return side_of(self, line) ? position * SIDE + line - self->board->first[PSAT_COLUMNS]
                             : line * SIDE + position;
}

static void toggle(learner *self, int literal) {
  psat_state_toggle(self->board, self->state, literal / 2 / SIDE, literal / 2 % SIDE, literal % 2);
  self->is_true[literal] ^= 1;
}

static void set(learner *self, int literal, int reason) {
  cell_facts *const cell = &self->cells[literal / 2];
  cell->level = self->level;
  cell->time = self->time;
  cell->reason = reason;
  cell->last_value = (uint8_t)(literal % 2);
  toggle(self, literal);
  self->trail[self->time++] = literal;
  self->changed[PSAT_ROWS] |= psat_bit(literal / 2 / SIDE);
  self->changed[PSAT_COLUMNS] |= psat_bit(literal / 2 % SIDE);
}

static void go_back_to(learner *self, int level) {
  while (self->time && self->cells[self->trail[self->time - 1] / 2].level > level)
    toggle(self, self->trail[--self->time]);
  self->visited = self->time;
  self->level = level;
  self->changed[PSAT_ROWS] = self->changed[PSAT_COLUMNS] = 0;
}

static bool deduce(const learner *self, int number, psat_line *line) {
  const psat_propagator *const board = self->board;
  const int side = side_of(self, number);
  const int most = (board->count[!side] + 1) / 2;
  return board->rule.deduce
             ? board->rule.deduce(board->rule.context, number, line, board->full[side], most)
             : psat_line_deduce(line, board->full[side], most);
}

static void add_cause(learner *self, int number, uint64_t cells) {
  while (cells) {
    const int position = psat_take_lowest(&cells);
    self->cause[self->cause_size++] =
        2 * cell_of(self, number, position) + (int)(self->state[number].has[1] >> position & 1);
  }
}

/* Why the line was impossible before that time, or would have been with the cells `also`. */
static void explain_line(learner *self, int number, int time, psat_line also) {
  const psat_line now = self->state[number];
  uint64_t kept = 0;
  int ranks[SIDE];
  int count = 0;
  for (uint64_t known = now.has[0] | now.has[1]; known;) {
    const int position = psat_take_lowest(&known);
    const cell_facts *const cell = &self->cells[cell_of(self, number, position)];
    if (cell->level && cell->time >= time)
      continue;
    kept |= psat_bit(position);
    if (!cell->level) /* It holds whatever is guessed, so no clause needs it. */
      continue;
    /* The latest are dropped first, but last of all those that the clause has anyway. */
    const int rank = (cell->is_marked ? 0 : CELLS + cell->time) * SIDE + position;
    int at = count++;
    for (; at && ranks[at - 1] < rank; at--)
      ranks[at] = ranks[at - 1];
    ranks[at] = rank;
  }
  uint64_t needed = 0;
  for (int i = 0; i < count; i++) {
    const uint64_t cell = psat_bit(ranks[i] % SIDE);
    psat_line trial = {
        {(now.has[0] & (kept ^ cell)) | also.has[0], (now.has[1] & (kept ^ cell)) | also.has[1]}};
    if (deduce(self, number, &trial))
      needed |= cell;
    else
      kept &= ~cell;
  }
  self->cause_size = 0;
  add_cause(self, number, needed);
}

static void explain_clause(learner *self, int clause, int first) {
  const int *const literals = self->learnt.words.items + clause;
  self->cause_size = 0;
  for (int i = first; i < literals[PSAT_CLAUSE_SIZE]; i++)
    self->cause[self->cause_size++] = literals[i] ^ 1;
}

static void explain(learner *self, int literal) {
  const cell_facts *const cell = &self->cells[literal / 2];
  psat_line opposite = {{0, 0}};
  if (cell->reason > 0) {
    explain_clause(self, cell->reason, 1);
    return;
  }
  opposite.has[!(literal % 2)] =
      psat_bit(side_of(self, ~cell->reason) ? literal / 2 / SIDE : literal / 2 % SIDE);
  explain_line(self, ~cell->reason, cell->time, opposite);
}

static bool imply(void *context, int clause) {
  learner *const self = context;
  const int literal = self->learnt.words.items[clause];
  if (self->is_true[literal ^ 1])
    return false;
  set(self, literal, clause);
  return true;
}

/* Two neighbouring lines are both balanced, and their tied cells cancel out; so the others must
 * balance among themselves. Clauses alone would need exponentially many steps to see that. */
static bool balances_with_next(learner *self, int number) {
  const psat_line *const lines = self->state + number;
  const int side = side_of(self, number);
  for (int differ = 0; differ < 2; differ++) {
    const uint64_t untied = self->board->full[side] & ~self->board->rule.ties[number].has[differ];
    for (int value = 0; value < 2; value++) {
      const uint64_t own = lines[0].has[value] & untied;
      const uint64_t next = lines[1].has[differ ? value : !value] & untied;
      if (psat_count_bits(own) + psat_count_bits(next) >
          psat_count_bits(untied) + self->board->count[!side] % 2) {
        self->cause_size = 0;
        add_cause(self, number, own);
        add_cause(self, number + 1, next);
        return false;
      }
    }
  }
  return true;
}

/* These two give false on a contradiction, and leave its cause. */
static bool settle_line(learner *self, int side, int index) {
  const psat_propagator *const board = self->board;
  const int number = board->first[side] + index;
  const psat_line before = self->state[number];
  psat_line after = before;
  if (!deduce(self, number, &after)) {
    explain_line(self, number, self->time, (psat_line){{0, 0}});
    return false;
  }
  for (int value = 0; value < 2; value++)
    for (uint64_t fresh = after.has[value] ^ before.has[value]; fresh;)
      set(self, 2 * cell_of(self, number, psat_take_lowest(&fresh)) + value, ~number);
  self->changed[side] &= ~psat_bit(index);
  if (board->rule.ties && ((index && !balances_with_next(self, number - 1)) ||
                           (index + 1 < board->count[side] && !balances_with_next(self, number))))
    return false;
  if (!board->distinct || (after.has[0] | after.has[1]) != board->full[side])
    return true;
  for (int other = board->first[side]; other < board->first[side] + board->count[side]; other++)
    if (other != number && !memcmp(&self->state[other], &after, sizeof after)) {
      self->cause_size = 0;
      add_cause(self, number, board->full[side]);
      add_cause(self, other, board->full[side]);
      return false;
    }
  return true;
}

static bool settle(learner *self) {
  for (;;) {
    while (self->visited < self->time) {
      const int failed = psat_learnt_visit(&self->learnt, self->trail[self->visited++] ^ 1,
                                           self->is_true, imply, self);
      if (failed) {
        explain_clause(self, failed, 0);
        return false;
      }
    }
    const int side = !self->changed[PSAT_ROWS];
    if (!self->changed[side])
      return true;
    if (!settle_line(self, side, psat_lowest(self->changed[side])))
      return false;
  }
}

/* Replaces the latest literals by their causes, until one of the last level is left. That goes
 * first in the clause, whose size it gives. */
static int analyse(learner *self) {
  int size = 1;
  for (int open = 0, time = self->time;; open--) {
    for (const int *literal = self->cause; literal < self->cause + self->cause_size; literal++) {
      cell_facts *const cell = &self->cells[*literal / 2];
      if (cell->is_marked || !cell->level)
        continue;
      cell->is_marked = true;
      cell->activity += self->bump;
      if (cell->level == self->level)
        open++;
      else
        self->clause[size++] = *literal ^ 1;
    }
    do
      time--;
    while (!self->cells[self->trail[time] / 2].is_marked);
    self->cells[self->trail[time] / 2].is_marked = false;
    self->clause[0] = self->trail[time] ^ 1;
    if (open == 1)
      return size;
    explain(self, self->trail[time]);
  }
}

static bool follows_from_clause(learner *self, int literal) {
  if (!self->cells[literal / 2].reason)
    return false;
  explain(self, literal);
  for (int i = 0; i < self->cause_size; i++)
    if (!self->cells[self->cause[i] / 2].is_marked && self->cells[self->cause[i] / 2].level)
      return false;
  return true;
}

/* Adds a clause against the contradiction, and goes back to where it implies its first literal. */
static bool learn(learner *self) {
  int *const clause = self->clause;
  const int longest = analyse(self);
  int size = 1;
  uint64_t levels = 0;
  for (int i = 1; i < longest; i++) {
    const int literal = clause[i];
    if (follows_from_clause(self, literal ^ 1))
      continue;
    const int level = self->cells[literal / 2].level;
    const int place = size > 1 && level > self->cells[clause[1] / 2].level ? 1 : size;
    levels |= psat_bit(level % 64);
    clause[i] = clause[size];
    clause[size++] = clause[place];
    clause[place] = literal;
  }
  for (int time = 0; time < self->time; time++)
    self->cells[self->trail[time] / 2].is_marked = false;
  go_back_to(self, size > 1 ? self->cells[clause[1] / 2].level : 0);
  const int added =
      size > 1 ? psat_learnt_add(&self->learnt, clause, size, psat_count_bits(levels)) : 0;
  set(self, clause[0], added);
  return added || size == 1;
}

/* Older contradictions count for less. */
static void age(learner *self) {
  const float most = 1e20F;
  self->bump *= 1.05F;
  if (self->bump <= most)
    return;
  for (int cell = 0; cell < CELLS; cell++)
    self->cells[cell].activity /= most;
  self->bump /= most;
}

/* The open cell that has had most to do with contradictions, with its last value. -1 for none. */
static int choose(const learner *self) {
  int best = -1;
  for (int row = 0; row < self->board->count[PSAT_ROWS]; row++)
    for (uint64_t open = psat_open_cells(self->board, self->state, PSAT_ROWS, row); open;) {
      const int cell = row * SIDE + psat_take_lowest(&open);
      best = best < 0 || self->cells[cell].activity > self->cells[best].activity ? cell : best;
    }
  return best < 0 ? best : 2 * best + self->cells[best].last_value;
}

static psat_cdcl_result run(learner *self, psat_search *search, uint64_t contradictions) {
  for (uint64_t met = 0, restarts = 0; met < contradictions;) {
    if (!settle(self)) {
      if (!self->level)
        return PSAT_HAS_NONE;
      if (!learn(self))
        psat_search_goes_on_after(search, psat_no_memory(search->error));
      age(self);
      met++;
    } else if (met / RESTART_EVERY > restarts) {
      go_back_to(self, 0);
      if (++restarts % (THIN_EVERY / RESTART_EVERY) == 0)
        psat_learnt_thin(&self->learnt);
    } else {
      const int guess = choose(self);
      if (guess < 0)
        return PSAT_HAS_ONE;
      self->level++;
      set(self, guess, 0);
      psat_search_node(search, 0xff);
    }
    if (search->stopped)
      break;
  }
  return PSAT_CDCL_GAVE_UP;
}

psat_cdcl_result psat_cdcl_search(psat_search *search, const psat_propagator *board,
                                  const psat_line *state, uint64_t contradictions,
                                  psat_line *solution) {
  learner *const self = PSAT_NEW(learner, 1);
  if (!self) {
    psat_search_goes_on_after(search, psat_no_memory(search->error));
    return PSAT_CDCL_GAVE_UP;
  }
  self->board = board;
  self->state = memcpy(solution, state, psat_state_size(board));
  self->changed[PSAT_ROWS] = board->full[PSAT_COLUMNS];
  self->changed[PSAT_COLUMNS] = board->full[PSAT_ROWS];
  self->bump = 1;
  for (int cell = 0; cell < CELLS; cell++)
    self->cells[cell].last_value = (uint8_t)(psat_mix(contradictions * CELLS + (uint64_t)cell) & 1);
  const psat_cdcl_result result = run(self, search, contradictions);
  free(self->learnt.words.items);
  free(self);
  return result;
}
