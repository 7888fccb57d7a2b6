/* Which variable of someone's formula stands for each cell. */
#include "audit/formulas/formulas.h"

#include "base/scan.h"
#include "sat/dimacs.h"

#include <stdlib.h>

enum { WHOLE_LINE = -1, DECIMAL = -2 };

psat_status psat_numbering_parse(psat_numbering *numbering, const char *text, psat_error *error) {
  const char *at = text;
  bool is_valid = true;
  *numbering = (psat_numbering){1, WHOLE_LINE, 1};
  if (psat_scan_any(&at, "columns"))
    *numbering = (psat_numbering){1, 1, WHOLE_LINE};
  else if (psat_scan_any(&at, "digits"))
    *numbering = (psat_numbering){0, DECIMAL, 1};
  else if (!psat_scan_any(&at, "rows"))
    is_valid = psat_scan_int(&at, &numbering->first) && numbering->first &&
               psat_scan_word(&at, ",") && psat_scan_int(&at, &numbering->row_step) &&
               psat_scan_word(&at, ",") && psat_scan_int(&at, &numbering->column_step) &&
               numbering->row_step > 0 && numbering->column_step > 0;
  if (psat_is_letter(*text) && psat_scan_word(&at, ":"))
    is_valid &= psat_scan_int(&at, &numbering->first) && numbering->first;
  return is_valid && !*at ? PSAT_OK
                          : psat_fail(error, PSAT_BAD_USAGE,
                                      "--numbering takes rows, columns or digits, perhaps with "
                                      ":FIRST, or FIRST,ROW_STEP,COLUMN_STEP; not '%s'",
                                      text);
}

static psat_numbering numbering_for(psat_numbering numbering, const psat_board *board) {
  if (numbering.row_step == DECIMAL)
    numbering.row_step = board->width < 10 ? 10 : 100;
  numbering.first = numbering.first ? numbering.first : numbering.row_step + 1;
  numbering.row_step = numbering.row_step == WHOLE_LINE ? board->width : numbering.row_step;
  numbering.column_step =
      numbering.column_step == WHOLE_LINE ? board->height : numbering.column_step;
  return numbering;
}

static bool fits(psat_numbering numbering, const psat_board *board, const psat_cnf *cnf) {
  return numbering.first && llabs(numbering.first) +
                                    (int64_t)(board->height - 1) * numbering.row_step +
                                    (int64_t)(board->width - 1) * numbering.column_step <=
                                cnf->variables;
}

void psat_apply_numbering_rules(const psat_board *board, const psat_cnf *cnf,
                                psat_numbering found[PSAT_MOST_NUMBERINGS]) {
  const int width = board->width;
  const int area = psat_board_area(board);
  int lowest = cnf->variables;
  for (size_t i = 0; i < cnf->literals.count; i++)
    lowest = cnf->literals.items[i] ? PSAT_MIN(lowest, abs(cnf->literals.items[i])) : lowest;
  /* Counted from an offset, after the other variables, as digits, or with a variable for each
   * value. */
  const psat_numbering by_rows[] = {{1, width, 1},
                                    {lowest, width, 1},
                                    {lowest + 1, width, 1},
                                    {cnf->variables - area + 1, width, 1},
                                    {11, 10, 1},
                                    {1, 10, 1},
                                    {101, 100, 1},
                                    {lowest, 100, 1},
                                    {lowest, width + 1, 1},
                                    {lowest + 1, 2 * width, 2},
                                    {111, 100, 10},
                                    {-1, width, 1},
                                    {-lowest, width, 1}};
  _Static_assert(2 * PSAT_LENGTH(by_rows) == PSAT_MOST_NUMBERINGS, "each is by columns too");
  for (size_t i = 0; i < PSAT_MOST_NUMBERINGS; i++) {
    psat_numbering next = by_rows[i / 2];
    if (i % 2)
      next = (psat_numbering){next.first, next.column_step,
                              next.row_step == width ? board->height : next.row_step};
    const bool is_one_to_one = i % 2 ? next.column_step >= board->height * next.row_step
                                     : next.row_step >= width * next.column_step;
    found[i] = is_one_to_one && fits(next, board, cnf) ? next : (psat_numbering){0};
  }
}

static void note_cell(void *context, const char *text) {
  psat_own_formula *const formula = context;
  int numbers[3];
  text = psat_skip_blanks(text);
  if (!psat_scan_any(&text, "cell"))
    return;
  for (size_t i = 0; i < PSAT_LENGTH(numbers); i++)
    if (text = psat_skip_blanks(text), !psat_scan_int(&text, &numbers[i]))
      return;
  formula->failed |=
      !PSAT_PUSH(formula->named, (psat_named_cell){numbers[0], numbers[1], numbers[2]});
}

psat_status psat_read_own_formula(psat_own_formula *formula, const psat_source *source,
                                  psat_dimacs_options *options, psat_error *error) {
  *formula = (psat_own_formula){0};
  options->comment = note_cell;
  options->context = formula;
  PSAT_TRY(psat_dimacs_read(source, options, &formula->cnf, error));
  return formula->failed ? psat_no_memory(error) : PSAT_OK;
}

void psat_own_formula_free(psat_own_formula *formula) {
  psat_cnf_free(&formula->cnf);
  free(formula->named.items);
  free(formula->cells);
}

static psat_status take_named_cells(psat_own_formula *formula, const psat_board *board,
                                    psat_error *error) {
  for (const psat_named_cell *each = formula->named.items; each < PSAT_END_OF(formula->named);
       each++) {
    if (each->row < 0 || each->row >= board->height || each->column < 0 ||
        each->column >= board->width || !each->literal ||
        llabs(each->literal) > formula->cnf.variables)
      return psat_fail(
          error, PSAT_BAD_INPUT,
          "'c cell %d %d %d' names no cell, or no variable; rows and columns count from 0",
          each->row, each->column, each->literal);
    formula->cells[each->row * board->width + each->column] = each->literal;
  }
  for (int cell = 0; cell < psat_board_area(board); cell++)
    if (!formula->cells[cell])
      return psat_fail(error, PSAT_BAD_INPUT, "there is no line 'c cell %d %d VARIABLE'",
                       cell / board->width, cell % board->width);
  return PSAT_OK;
}

psat_status psat_number_cells(psat_own_formula *formula, const psat_board *board,
                              const psat_numbering *numbering, psat_error *error) {
  free(formula->cells);
  formula->cells = PSAT_NEW(psat_literal, psat_board_area(board));
  if (!formula->cells)
    return psat_no_memory(error);
  if (!numbering)
    return take_named_cells(formula, board, error);
  const psat_numbering way = formula->numbering = numbering_for(*numbering, board);
  if (!fits(way, board, &formula->cnf))
    return psat_fail(error, PSAT_BAD_INPUT,
                     "the formula's %d variables are too few for the %d cells in this numbering",
                     formula->cnf.variables, psat_board_area(board));
  for (int cell = 0; cell < psat_board_area(board); cell++)
    formula->cells[cell] =
        (way.first < 0 ? -1 : 1) * (abs(way.first) + cell / board->width * way.row_step +
                                    cell % board->width * way.column_step);
  return PSAT_OK;
}
