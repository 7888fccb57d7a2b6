#include "audit/numbering.h"

#include "base/scan.h"

#include <string.h>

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

psat_numbering psat_numbering_for(psat_numbering numbering, const psat_board *board) {
  if (numbering.row_step == DECIMAL)
    numbering.row_step = board->width < 10 ? 10 : 100;
  numbering.first = numbering.first ? numbering.first : numbering.row_step + 1;
  numbering.row_step = numbering.row_step == WHOLE_LINE ? board->width : numbering.row_step;
  numbering.column_step =
      numbering.column_step == WHOLE_LINE ? board->height : numbering.column_step;
  return numbering;
}

bool psat_numbering_fits(psat_numbering numbering, const psat_board *board, const psat_cnf *cnf) {
  return numbering.first && llabs(numbering.first) +
                                    (int64_t)(board->height - 1) * numbering.row_step +
                                    (int64_t)(board->width - 1) * numbering.column_step <=
                                cnf->variables;
}

psat_literal psat_cell_literal(psat_numbering numbering, const psat_board *board, int cell) {
  const int variable = abs(numbering.first) + cell / board->width * numbering.row_step +
                       cell % board->width * numbering.column_step;
  return numbering.first < 0 ? -variable : variable;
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
    found[i] = is_one_to_one && psat_numbering_fits(next, board, cnf) ? next : (psat_numbering){0};
  }
}

int psat_list_numberings(const psat_board *board, const psat_cnf *cnf,
                         psat_numbering found[PSAT_MOST_NUMBERINGS]) {
  int count = 0;
  psat_apply_numbering_rules(board, cnf, found);
  for (int i = 0; i < PSAT_MOST_NUMBERINGS; i++) {
    int same = 0;
    while (same < count && memcmp(&found[same], &found[i], sizeof *found) != 0)
      same++;
    if (same == count && found[i].first)
      found[count++] = found[i];
  }
  return count;
}
