#include "formats/readings/readings.h"

#include <string.h>

typedef struct choice {
  psat_patch patch;
  const psat_script *previous;
  psat_readings readings;
  psat_puzzle *puzzle;
  psat_error *error;
} choice;

/* Many collections allow equal lines without saying so, so that rule does not count here. */
static psat_status judge(const psat_patch *patch, psat_reading *reading, psat_board *board,
                         psat_error *error) {
  psat_violation violation;
  const psat_status status = psat_read_board(patch, reading, board, error);
  reading->breaks_no_rule = false;
  if (status != PSAT_OK)
    return status == PSAT_BAD_INPUT ? PSAT_OK : status;
  const psat_board relaxed = psat_relaxed(board);
  reading->breaks_no_rule = board->kind->check(&relaxed, &violation);
  return PSAT_OK;
}

static psat_status judge_lines(choice *self, bool *all_hold) {
  psat_board *const board = &self->puzzle->board;
  *all_hold = true;
  for (int row = 0; row < self->patch.row_count && *all_hold; row++) {
    const psat_patch patch = psat_row_as_square(self->patch, row);
    psat_readings readings;
    psat_list_readings(&patch, &readings);
    *all_hold = false;
    for (psat_reading *each = readings.items; each < PSAT_END_OF(readings) && !*all_hold; each++) {
      PSAT_TRY(judge(&patch, each, board, self->error));
      *all_hold = !each->is_remote && each->breaks_no_rule;
    }
  }
  return PSAT_OK;
}

static bool one_slip_explains(psat_board *board) {
  psat_violation violation;
  psat_violation other;
  bool is_mended = board->kind->check(board, &violation);
  for (int i = 0; !is_mended && i < violation.cell_count; i++) {
    const uint8_t clue = board->cells[violation.cells[i]];
    board->cells[violation.cells[i]] = PSAT_OPEN;
    is_mended = board->kind->check(board, &other);
    board->cells[violation.cells[i]] = clue;
  }
  return is_mended;
}

/* Collections have even sides, and no separators within a line. */
static bool looks_like_one_grid(const psat_patch *patch) {
  return patch->width == patch->height || !patch->grid->is_compact ||
         psat_exact_root((size_t)patch->width) % 2;
}

/* The rules, from the one that weighs most. */
static int merit(const choice *self, const psat_reading *reading) {
  const psat_script *const script = reading->script;
  const psat_kind *const titled = self->patch.titled;
  const bool rules[] = {!reading->is_remote,
                        titled && (script ? script->kind == titled : !titled->places_ones),
                        reading->breaks_no_rule,
                        script && looks_like_one_grid(&self->patch),
                        script && self->previous && script->kind == self->previous->kind,
                        script && script == self->previous};
  int total = 0;
  for (size_t i = 0; i < PSAT_LENGTH(rules); i++)
    total = 2 * total + rules[i];
  return total;
}

/* What the last puzzle was says nothing of this one's shape. */
static bool are_tied(const choice *self, const psat_reading *first, const psat_reading *second) {
  const int ignored_rules = first->script && second->script ? 0 : 2;
  return merit(self, first) >> ignored_rules == merit(self, second) >> ignored_rules;
}

static void describe(const choice *self, const psat_reading *reading, const psat_reading *rival,
                     char *buffer, size_t size) {
  const psat_script *const script = reading->script;
  const int side = psat_exact_root((size_t)self->patch.width);
  if (!script)
    psat_print_to(buffer, size, "--format lines for a %d x %d puzzle on each line", side, side);
  else if (!rival->script)
    psat_print_to(buffer, size, "--format grid for one %d x %d grid", self->patch.width,
                  self->patch.height);
  else
    psat_print_to(buffer, size, "--format %s for a %s puzzle where %s", script->alphabet->name,
                  script->kind->name, script->alphabet->summary);
}

static void note_doubt(choice *self, const psat_reading *chosen) {
  char *const doubt = self->puzzle->doubt;
  char other[160];
  for (const psat_reading *each = self->readings.items; each < PSAT_END_OF(self->readings);
       each++) {
    const size_t used = strlen(doubt);
    const bool was_the_default =
        !chosen->script && !each->is_remote && self->patch.width == self->patch.height && !used;
    if (each == chosen || !(was_the_default || (each->breaks_no_rule && !chosen->breaks_no_rule)))
      continue;
    describe(self, each, chosen, other, sizeof other);
    psat_print_to(doubt + used, sizeof self->puzzle->doubt - used, "%s%s",
                  used ? ", or "
                  : was_the_default
                      ? "read as a puzzle on each line, since as one grid the clues break a rule; "
                        "otherwise say "
                      : "the clues break a rule as they were read, but not if you say ",
                  other);
  }
}

/* One wrong cell does not turn a square grid into many puzzles. */
static psat_status forgive_one_slip(choice *self, psat_reading *lines) {
  psat_reading *const grid = self->readings.items;
  if (self->patch.width != self->patch.height || grid->breaks_no_rule || !lines->breaks_no_rule)
    return PSAT_OK;
  PSAT_TRY(judge(&self->patch, grid, &self->puzzle->board, self->error));
  psat_board relaxed = psat_relaxed(&self->puzzle->board);
  lines->is_remote = one_slip_explains(&relaxed);
  return PSAT_OK;
}

psat_status psat_choose(const psat_patch *patch, const psat_script *previous, bool may_be_lines,
                        psat_puzzle *puzzle, psat_reading *chosen, psat_error *error) {
  choice self = {*patch, previous, .puzzle = puzzle, .error = error};
  psat_readings *const readings = &self.readings;
  psat_reading *const first = readings->items;
  psat_list_readings(patch, readings);
  if (!readings->count)
    return psat_refuse_patch(patch, error);
  may_be_lines &= !first->script->kind->places_ones;
  for (int i = 0; i < readings->count && (readings->count > 1 || may_be_lines); i++)
    PSAT_TRY(judge(patch, &first[i], &puzzle->board, error));
  if (may_be_lines) {
    psat_reading *const lines = &first[readings->count++];
    *lines = (psat_reading){NULL};
    PSAT_TRY(judge_lines(&self, &lines->breaks_no_rule));
    PSAT_TRY(forgive_one_slip(&self, lines));
  }
  const psat_reading *best = first;
  for (const psat_reading *each = first + 1; each < first + readings->count; each++)
    best = merit(&self, each) > merit(&self, best) ? each : best;
  for (const psat_reading *each = first; each < first + readings->count; each++)
    if (each != best && are_tied(&self, each, best)) {
      char ways[2][160];
      describe(&self, best, each, ways[0], sizeof ways[0]);
      describe(&self, each, best, ways[1], sizeof ways[1]);
      return psat_fail_at(error, psat_place_of(patch, 0, 1),
                          "this can be read two ways: say %s, or %s", ways[0], ways[1]);
    }
  note_doubt(&self, best);
  *chosen = *best;
  return PSAT_OK;
}
