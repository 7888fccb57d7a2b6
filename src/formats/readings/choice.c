#include "formats/readings/readings.h"

#include <string.h>

/* Many collections allow equal lines without saying so, so that rule does not count here. With
 * `forgives`, nor does a fault that goes with one clue. */
static psat_status judge(const psat_patch *patch, psat_reading *reading, bool forgives,
                         psat_board *board, psat_error *error) {
  const psat_status status = psat_read_board(patch, reading->script, board, error);
  if (status != PSAT_OK)
    return status == PSAT_BAD_INPUT ? PSAT_OK : status;
  const psat_board relaxed = psat_relaxed(board);
  psat_violation violation;
  psat_violation other;
  reading->breaks_no_rule = board->kind->check(&relaxed, &violation);
  for (int i = 0; forgives && !reading->breaks_no_rule && i < violation.cell_count; i++) {
    const uint8_t clue = board->cells[violation.cells[i]];
    board->cells[violation.cells[i]] = PSAT_OPEN;
    reading->breaks_no_rule = board->kind->check(&relaxed, &other);
    board->cells[violation.cells[i]] = clue;
  }
  return PSAT_OK;
}

/* One wrong cell does not turn a square grid into many puzzles. */
static psat_status judge_lines(const psat_patch *whole, psat_reading grid, psat_reading *lines,
                               psat_board *board, psat_error *error) {
  *lines = (psat_reading){.breaks_no_rule = true};
  for (int row = 0; row < whole->height && lines->breaks_no_rule; row++) {
    const psat_patch patch = psat_row_as_square(*whole, row);
    psat_readings readings;
    psat_list_readings(&patch, &readings);
    lines->breaks_no_rule = false;
    for (psat_reading *each = readings.items; each < PSAT_END_OF(readings); each++) {
      PSAT_TRY(judge(&patch, each, false, board, error));
      lines->breaks_no_rule |= !each->is_remote && each->breaks_no_rule;
    }
  }
  if (whole->width != whole->height || grid.breaks_no_rule || !lines->breaks_no_rule)
    return PSAT_OK;
  PSAT_TRY(judge(whole, &grid, true, board, error));
  lines->is_remote = grid.breaks_no_rule;
  return PSAT_OK;
}

/* The rules, from the one that weighs most. Collections have even sides, and no separators within
 * a line. */
static int merit(const psat_patch *patch, const psat_reading *reading,
                 const psat_script *previous) {
  const psat_script *const script = reading->script;
  const bool rules[] = {!reading->is_remote,
                        patch->titled &&
                            (script ? script->kind == patch->titled : !patch->titled->places_ones),
                        reading->breaks_no_rule,
                        script && (patch->width == patch->height || !patch->grid.is_compact ||
                                   psat_exact_root((size_t)patch->width) % 2),
                        script && previous && script->kind == previous->kind,
                        script && script == previous};
  int total = 0;
  for (size_t i = 0; i < PSAT_LENGTH(rules); i++)
    total = 2 * total + rules[i];
  return total;
}

/* Adds the option that chooses the reading over its rival. */
static void describe(psat_error *text, const char *before, const psat_patch *patch,
                     const psat_reading *reading, const psat_reading *rival) {
  const psat_script *const script = reading->script;
  const int side = psat_exact_root((size_t)patch->width);
  psat_add_to_error(text, "%s --format ", before);
  if (!script)
    psat_add_to_error(text, "lines for a %d x %d puzzle on each line", side, side);
  else if (!rival->script)
    psat_add_to_error(text, "grid for one %d x %d grid", patch->width, patch->height);
  else
    psat_add_to_error(text, "%s for a %s puzzle where %s", script->alphabet->name,
                      script->kind->name, script->alphabet->summary);
}

static void note_doubt(const psat_patch *patch, const psat_readings *readings,
                       const psat_reading *chosen, psat_puzzle *puzzle) {
  psat_error doubt = {0};
  for (const psat_reading *each = readings->items; each < PSAT_END_OF(*readings); each++)
    if (!*doubt.message && !chosen->script && each->script && !each->is_remote &&
        patch->width == patch->height)
      describe(
          &doubt,
          "read as a puzzle on each line, since as one grid the clues break a rule; otherwise say",
          patch, each, chosen);
    else if (each->breaks_no_rule && !chosen->breaks_no_rule)
      describe(&doubt,
               *doubt.message ? ", or"
                              : "the clues break a rule as they were read, but not if you say",
               patch, each, chosen);
  if (*doubt.message)
    psat_print_to(puzzle->doubt, sizeof puzzle->doubt, "%s", doubt.message);
}

psat_status psat_choose(const psat_patch *patch, bool may_be_lines, const psat_script **script,
                        psat_puzzle *puzzle, psat_error *error) {
  psat_readings readings;
  psat_reading *const first = readings.items;
  psat_list_readings(patch, &readings);
  if (!readings.count)
    return psat_refuse_patch(patch, error);
  may_be_lines &= !first->script->kind->places_ones;
  const psat_reading *best = first;
  for (int i = 0; i < readings.count && (readings.count > 1 || may_be_lines); i++)
    PSAT_TRY(judge(patch, &first[i], false, &puzzle->board, error));
  if (may_be_lines)
    PSAT_TRY(judge_lines(patch, *first, &first[readings.count++], &puzzle->board, error));
  for (int i = 1; i < readings.count; i++)
    best = merit(patch, &first[i], *script) > merit(patch, best, *script) ? &first[i] : best;
  for (const psat_reading *each = first; each < first + readings.count; each++) {
    /* What the last puzzle was says nothing of this one's shape. */
    const psat_script *const previous = each->script && best->script ? *script : NULL;
    if (each != best && merit(patch, each, previous) == merit(patch, best, previous)) {
      (void)psat_fail_at(error, psat_place_of(patch, 0), "this can be read two ways:");
      describe(error, " say", patch, best, each);
      describe(error, ", or", patch, each, best);
      return PSAT_BAD_INPUT;
    }
  }
  if (readings.count > 1)
    note_doubt(patch, &readings, best, puzzle);
  *script = best->script;
  return PSAT_OK;
}
