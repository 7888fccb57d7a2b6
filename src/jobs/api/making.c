/* The public calls that make puzzles. */
#include "jobs/api/context.h"

#include "base/scan.h"
#include "formats/family.h"
#include "jobs/kinds.h"

static psat_status refuse_at(const psat_board *board, int cell, const char *fault,
                             psat_error *error) {
  return psat_fail(error, PSAT_BAD_INPUT, "row %d, column %d (counted from 1): %s",
                   cell / board->width + 1, cell % board->width + 1, fault);
}

static psat_status set_cells(psat_board *board, const uint8_t *cells, psat_error *error) {
  for (int cell = 0; cells && cell < psat_board_area(board); cell++) {
    if (cells[cell] > PSAT_OPEN)
      return refuse_at(board, cell, "a cell is 0, 1 or open", error);
    board->cells[cell] = cells[cell];
  }
  return PSAT_OK;
}

static psat_status set_signs(psat_board *board, const char *signs, psat_error *error) {
  for (int edge = 0; signs && edge < 2 * psat_board_area(board); edge++) {
    if (signs[edge] == ' ')
      continue;
    if (!board->signs)
      return psat_fail(error, PSAT_BAD_INPUT, "a %s puzzle has no signs", board->kind->name);
    if (!psat_is_one_of(signs[edge], PSAT_SIGN_SYMBOLS) || !psat_has_edge(board, edge))
      return refuse_at(board, edge / 2, "a sign is '=' or 'x', and stands between two cells",
                       error);
    board->signs[edge] = signs[edge] == PSAT_SIGN_SYMBOLS[PSAT_SAME] ? PSAT_SAME : PSAT_OPPOSITE;
  }
  return PSAT_OK;
}

static psat_status set_regions(psat_board *board, const int *regions, psat_error *error) {
  if (!regions)
    return PSAT_OK;
  if (!board->regions)
    return psat_fail(error, PSAT_BAD_INPUT, "a %s puzzle has no regions", board->kind->name);
  for (int cell = 0; cell < psat_board_area(board); cell++)
    if (regions[cell] < PSAT_ANY_REGION || regions[cell] >= PSAT_MOST_REGION_CELLS)
      return refuse_at(board, cell, "this is no number of a region", error);
  return psat_set_regions(board, regions, error);
}

static psat_status hand_over(psat_context *context, psat_status status, psat_board *made,
                             psat_board **puzzle) {
  *puzzle = NULL;
  if (status == PSAT_OK)
    status = psat_context_hand_over(context, made, puzzle);
  psat_board_free(made);
  return status;
}

static psat_status start_board(psat_context *context, psat_board *board, const char *name,
                               int width, int height) {
  const psat_kind *kind = NULL;
  PSAT_TRY(psat_choose_kind(name, &kind, &context->error));
  PSAT_TRY(psat_board_init(board, kind, width, height, &context->error));
  return psat_apply_settings(board, &context->settings, &context->error);
}

psat_status psat_board_new(psat_context *context, const char *kind, int width, int height,
                           const uint8_t *cells, const char *signs, const int *regions,
                           psat_board **puzzle) {
  psat_board board = {0};
  psat_status status = start_board(context, &board, kind, width, height);
  if (status == PSAT_OK)
    status = set_cells(&board, cells, &context->error);
  if (status == PSAT_OK)
    status = set_signs(&board, signs, &context->error);
  if (status == PSAT_OK)
    status = set_regions(&board, regions, &context->error);
  return hand_over(context, status, &board, puzzle);
}

psat_status psat_board_clone(psat_context *context, const psat_board *board, psat_board **copy) {
  psat_board made = {0};
  return hand_over(context, psat_board_copy(&made, board, &context->error), &made, copy);
}

psat_status psat_generate(psat_context *context, const char *family, uint64_t seed, uint64_t index,
                          psat_board **puzzle) {
  const psat_deadline deadline = psat_deadline_within(&context->deadline, context->timeout);
  psat_family_spec spec;
  psat_board board = {0};
  psat_status status = psat_family_spec_parse(family, psat_all_kinds, &spec, &context->error);
  spec.settings = context->settings;
  if (status == PSAT_OK)
    status = psat_generate_puzzle(&spec, seed, index, &deadline, &board, &context->error);
  return hand_over(context, status, &board, puzzle);
}
