#include "formats/published.h"

static psat_status try_script(psat_puzzle *puzzle, const psat_patch *patch,
                              const psat_script *script, psat_error *error) {
  psat_board *const board = &puzzle->published;
  if (puzzle->has_published || !script || script->kind != puzzle->board.kind)
    return PSAT_OK;
  PSAT_TRY(psat_patch_read(patch, script, board, error));
  const int ones = psat_board_count(board, PSAT_ONE);
  /* Where a 0 is only the lack of a 1, a board of nothing else was read in the wrong symbols. */
  puzzle->has_published = psat_board_count(board, PSAT_ZERO) + ones == psat_board_area(board) &&
                          (ones || !board->kind->ones_wanted);
  return PSAT_OK;
}

psat_status psat_take_published(psat_puzzle *puzzle, const psat_layout *layout,
                                const psat_script *script, psat_error *error) {
  const psat_board *const board = &puzzle->board;
  const psat_position start = {layout->block->file, layout->block->rows.items[0].line, 1};
  const psat_patch patch = {layout, 0, layout->rows.count, board->width, board->height};
  const int height = (int)layout->rows.count;
  psat_vocabulary vocabulary = {0};
  if (height)
    PSAT_TRY(psat_require_rectangle(layout, (const psat_kind *const[]){NULL}, error));
  if ((height != 1 && height != board->height) || height * layout->width != psat_board_area(board))
    return psat_fail_at(error, start,
                        "the solution has %d rows of %d, but the puzzle has %d rows of %d", height,
                        layout->width, board->height, board->width);
  PSAT_TRY(try_script(puzzle, &patch, script, error));
  for (const psat_alphabet *alphabet = board->kind->answer_alphabets; alphabet->name; alphabet++) {
    vocabulary.count = 0;
    psat_vocabulary_add(&vocabulary, board->kind, alphabet);
    PSAT_TRY(try_script(puzzle, &patch, vocabulary.scripts, error));
  }
  return puzzle->has_published
             ? PSAT_OK
             : psat_fail_at(error, start,
                            "this solution has cells that are open, or in unknown symbols");
}
