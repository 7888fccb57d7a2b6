/* A solution as the column of each row's queen, counted from 1. */
#include "puzzles/queens/formats/formats.h"

static int column_of_queen(const psat_board *board, int row) {
  int column = 0;
  while (column < board->width && psat_cell(board, row, column) != PSAT_ONE)
    column++;
  return column;
}

void psat_queens_write_pairs(psat_text *text, const psat_board *solution) {
  for (int row = 0; row < solution->height; row++)
    psat_text_printf(text, "(%d, %d)\n", row + 1, column_of_queen(solution, row) + 1);
}

json_t *psat_queens_columns_as_json(const psat_board *solution) {
  json_t *columns = json_array();
  for (int row = 0; row < solution->height; row++)
    columns = psat_json_append(columns, json_integer(column_of_queen(solution, row) + 1));
  return columns;
}
