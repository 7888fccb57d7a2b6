/* The side, the number of clues, and then a line for each: row, column and value, counted from 0.
 */
#include "base/memory.h"
#include "base/scan.h"
#include "puzzles/binary/formats/formats.h"

#include <string.h>

/* Whether the line is just `count` numbers. */
static bool scan_numbers(const char *line, int *numbers, int count) {
  for (int i = 0; line && i < count; i++) {
    line += strspn(line, " \"");
    line += i && psat_is_one_of(*line, ",;\t");
    line += strspn(line, " \"");
    if (!psat_is_digit(*line) || (*line == '0' && psat_is_digit(line[1])) ||
        !psat_scan_int(&line, &numbers[i]))
      return false;
  }
  return line && !line[strspn(line, PSAT_FIELD_BREAKS)];
}

bool psat_clue_list_claims(psat_lines *lines, size_t ahead, bool expected) {
  int side = 0;
  int count = 0;
  int clue[3];
  (void)expected;
  if (!scan_numbers(psat_lines_peek(lines, ahead), &side, 1) || side < 2 ||
      !scan_numbers(psat_lines_peek(lines, ahead + 1), &count, 1))
    return false;
  const char *const third = psat_lines_peek(lines, ahead + 2);
  /* A count of puzzles above a 3 x 3 grid starts the same way. */
  return count ? scan_numbers(third, clue, 3) && (count != 3 || clue[2] <= 1) : !third || !*third;
}

static psat_status set_clue(psat_board *board, const int clue[3], psat_position place,
                            psat_error *error) {
  if (PSAT_MAX(clue[0], clue[1]) >= board->width || clue[2] > 1)
    return psat_fail_at(error, place, "a clue is a row and a column from 0 to %d, and then 0 or 1",
                        board->width - 1);
  if (psat_cell(board, clue[0], clue[1]) == !clue[2])
    return psat_fail_at(error, place, "this cell is given both values");
  psat_set_cell(board, clue[0], clue[1], (uint8_t)clue[2]);
  return PSAT_OK;
}

psat_status psat_clue_list_read(psat_lines *lines, const psat_read_options *options,
                                psat_puzzle *puzzle, psat_error *error) {
  const psat_position count_place = psat_lines_place(lines, lines->number + 1);
  int head[2] = {0, 0};
  int clue[3];
  int count = 0;
  (void)options;
  for (int i = 0; i < 2; i++, psat_lines_drop(lines))
    (void)scan_numbers(psat_lines_peek(lines, 0), &head[i], 1);
  psat_status status = psat_board_init(&puzzle->board, &psat_binary, head[0], head[0], error);
  for (; scan_numbers(psat_lines_peek(lines, 0), clue, 3); count++, psat_lines_drop(lines))
    if (status == PSAT_OK)
      status = set_clue(&puzzle->board, clue, psat_lines_place(lines, lines->number), error);
  if (status == PSAT_OK && count != head[1])
    status =
        psat_fail_at(error, count_place, "this line says %d clues, but %d follow", head[1], count);
  return psat_lines_status(lines, status, error);
}
