#include "formats/shape.h"

#include "base/scan.h"

enum { SMALLEST_DOUBTFUL_SIDE = 4 };

typedef enum fitness { UNREADABLE, BREAKS_A_RULE, CLEAN } fitness;

psat_patch psat_row_as_square(const psat_grid *grid, size_t row) {
  const int side = psat_exact_root((size_t)grid->rows.items[row].width);
  return (psat_patch){grid, row, 1, side, side};
}

psat_patch psat_whole_grid(const psat_grid *grid) {
  return (psat_patch){grid, 0, grid->rows.count, grid->rows.items[0].width, (int)grid->rows.count};
}

static psat_status judge(psat_patch patch, psat_kinds kinds, psat_hints hints, psat_board *scratch,
                         fitness *verdict, psat_error *error) {
  psat_violation violation;
  hints.settings = NULL; /* Many collections allow them without saying so. */
  const psat_status status = psat_patch_read(&patch, kinds, &hints, scratch, error);
  *verdict = UNREADABLE;
  if (status == PSAT_OK)
    *verdict = scratch->kind->check(scratch, &violation) ? CLEAN : BREAKS_A_RULE;
  return status == PSAT_NO_MEMORY ? status : PSAT_OK;
}

static bool all_rows_are_squares(const psat_grid *grid) {
  for (size_t row = 0; row < grid->rows.count; row++)
    if (psat_row_as_square(grid, row).width < SMALLEST_DOUBTFUL_SIDE)
      return false;
  return true;
}

static psat_status weigh_readings(const psat_grid *grid, psat_kinds kinds, psat_hints hints,
                                  psat_board *scratch, bool *one_a_line, psat_error *error) {
  const psat_patch whole = psat_whole_grid(grid);
  const int side = psat_row_as_square(grid, 0).width;
  fitness as_grid = UNREADABLE;
  fitness as_lines = CLEAN;
  PSAT_TRY(judge(whole, kinds, hints, scratch, &as_grid, error));
  if (as_grid == UNREADABLE) { /* The likelier reading will say what is wrong. */
    *one_a_line = whole.height != whole.width;
    return PSAT_OK;
  }
  /* Collections have even sides, and no separators within a line. */
  const bool grid_is_likely = grid->rows.items[0].layout != PSAT_COMPACT || side % 2;
  if (!scratch->kind->one_a_line || (grid_is_likely && as_grid == CLEAN))
    return PSAT_OK;
  for (size_t row = 0; row < grid->rows.count && as_lines == CLEAN; row++) {
    hints.kind = scratch->kind;
    PSAT_TRY(judge(psat_row_as_square(grid, row), kinds, hints, scratch, &as_lines, error));
  }
  *one_a_line = as_lines == CLEAN;
  if ((as_lines == CLEAN) != (as_grid == CLEAN) || (grid_is_likely && whole.height == whole.width))
    return PSAT_OK;
  return psat_fail_at(
      error, ((psat_position){grid->file, grid->rows.items[0].line, 1}),
      "these %d lines of %d cells can be read two ways, and the clues break a rule in %s: say "
      "--format grid for one grid, or --format lines for a %d x %d puzzle on each line",
      whole.height, whole.width, as_grid == CLEAN ? "neither" : "both", side, side);
}

psat_status psat_is_one_a_line(const psat_block *block, psat_kinds kinds, psat_hints hints,
                               psat_board *scratch, bool *one_a_line, psat_error *error) {
  const psat_grid *const grid = &block->grid;
  const int height = (int)grid->rows.count;
  const int width = psat_grid_usual_width(grid);
  const int side = psat_exact_root((size_t)width);
  *one_a_line = block->cut_short || (height == 1 && side != 1);
  if (*one_a_line || (side < SMALLEST_DOUBTFUL_SIDE && !all_rows_are_squares(grid)))
    return PSAT_OK;
  if (psat_grid_require_width(grid, width, "", error) == PSAT_OK)
    return weigh_readings(grid, kinds, hints, scratch, one_a_line, error);
  *one_a_line = height != width;
  return PSAT_OK;
}
