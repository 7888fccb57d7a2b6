#include "formats/readings/readings.h"

static psat_status try_script(psat_puzzle *puzzle, const psat_patch *patch,
                              const psat_script *script, psat_error *error) {
  psat_board *const board = &puzzle->published;
  if (puzzle->has_published || !script || script->kind != puzzle->board.kind ||
      !psat_symbols_within(patch->grid->used, script->all))
    return PSAT_OK;
  PSAT_TRY(psat_read_cells(patch, script, board, error));
  const int ones = psat_board_count(board, PSAT_ONE);
  /* Where a 0 is only the lack of a 1, a board of nothing else was read in the wrong symbols. */
  puzzle->has_published =
      !psat_board_count(board, PSAT_OPEN) && (ones || !board->kind->places_ones);
  return PSAT_OK;
}

psat_status psat_take_published(const psat_draft *draft, const psat_script *script,
                                psat_puzzle *puzzle, psat_error *error) {
  const psat_board *const board = &puzzle->board;
  const psat_grid *const grid = &draft->solution;
  const int height = psat_grid_height(grid);
  const int width = psat_grid_width(grid);
  const psat_patch patch = {draft, NULL, grid, NULL, 0, height, board->width, board->height};
  const psat_position start = psat_place_of(&patch, 0, 1);
  PSAT_TRY(psat_require_rectangle(grid, start.file, error));
  if (height == 1 && width != psat_board_area(board))
    return psat_fail_at(error, start, "the solution has %d cells, but the puzzle has %d", width,
                        psat_board_area(board));
  if (height != 1 && (height != board->height || width != board->width))
    return psat_fail_at(error, start,
                        "the solution has %d rows of %d, but the puzzle has %d rows of %d", height,
                        width, board->height, board->width);
  PSAT_TRY(try_script(puzzle, &patch, script, error));
  for (const psat_alphabet *alphabet = board->kind->answer_alphabets;
       alphabet->name && !puzzle->has_published; alphabet++) {
    psat_script other;
    psat_script_init(&other, board->kind, alphabet);
    PSAT_TRY(try_script(puzzle, &patch, &other, error));
  }
  return puzzle->has_published
             ? PSAT_OK
             : psat_fail_at(error, start,
                            "this solution has cells that are open, or in unknown symbols");
}
