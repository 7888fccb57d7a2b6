/* The signs, as the rules that a board carries. */
#include "base/scan.h"
#include "formats/one_line.h"
#include "puzzles/tango/formats/formats.h"

#include <string.h>

static size_t edges_of(const psat_board *board) {
  return 2 * (size_t)psat_board_area(board);
}

bool psat_tango_has_edge(const psat_board *board, int edge) {
  return edge % 2 ? edge / 2 / board->width + 1 < board->height
                  : edge / 2 % board->width + 1 < board->width;
}

psat_status psat_tango_set_signs(psat_board *board, const uint8_t *signs, psat_error *error) {
  if (memchr(signs, PSAT_SAME, edges_of(board)) || memchr(signs, PSAT_OPPOSITE, edges_of(board)))
    return psat_board_set_rules(board, signs, edges_of(board), error);
  psat_board_drop_rules(board);
  return PSAT_OK;
}

psat_status psat_tango_set_sign(psat_board *board, int edge, psat_sign sign, psat_error *error) {
  uint8_t signs[PSAT_MOST_EDGES];
  memset(signs, PSAT_NO_SIGN, edges_of(board));
  if (board->rules)
    memcpy(signs, board->rules->bytes, edges_of(board));
  signs[edge] = (uint8_t)sign;
  return psat_tango_set_signs(board, signs, error);
}

psat_sign psat_tango_true_sign(const psat_board *solution, int edge) {
  return solution->cells[edge / 2] == solution->cells[psat_cell_after(solution, edge / 2, edge % 2)]
             ? PSAT_SAME
             : PSAT_OPPOSITE;
}

static psat_status parse(psat_board *board, const char **cursor, psat_error *error) {
  uint8_t signs[PSAT_MOST_EDGES];
  if (!psat_scan_word(cursor, "+"))
    return PSAT_OK;
  const size_t count = psat_scan_clues(cursor, signs, edges_of(board));
  if (count != edges_of(board))
    return psat_fail(error, PSAT_BAD_INPUT,
                     "the signs cover %zu places, but the board has %zu: two for each cell", count,
                     edges_of(board));
  for (int edge = 0; edge < (int)count; edge++)
    if (signs[edge] != PSAT_NO_SIGN && !psat_tango_has_edge(board, edge))
      return psat_fail(error, PSAT_BAD_INPUT, "the sign %s (%d, %d) is not between two neighbours",
                       edge % 2 ? "below" : "right of", edge / 2 / board->width + 1,
                       edge / 2 % board->width + 1);
  return psat_tango_set_signs(board, signs, error);
}

static void print(psat_text *text, const psat_board *board) {
  psat_text_char(text, '+');
  psat_write_clues(text, board->rules->bytes, edges_of(board));
}

static int count_signs(const psat_board *board) {
  int count = 0;
  for (size_t edge = 0; board->rules && edge < edges_of(board); edge++)
    count += board->rules->bytes[edge] != PSAT_NO_SIGN;
  return count;
}

static void describe(psat_text *text, const psat_board *board) {
  psat_text_printf(text, "%d sign%s", count_signs(board), count_signs(board) == 1 ? "" : "s");
}

static psat_status crop(psat_board *part, const psat_board *whole, psat_rectangle cut,
                        psat_error *error) {
  uint8_t signs[PSAT_MOST_EDGES] = {0};
  for (int edge = 0; edge < (int)edges_of(part); edge++) {
    const int cell =
        (cut.top + edge / 2 / cut.width) * whole->width + cut.left + edge / 2 % cut.width;
    signs[edge] = (uint8_t)(psat_tango_has_edge(part, edge) ? psat_sign_after(whole, cell, edge % 2)
                                                            : PSAT_NO_SIGN);
  }
  return psat_tango_set_signs(part, signs, error);
}

static psat_status drop_sign(psat_board *board, int index, psat_error *error) {
  int edge = 0;
  while (board->rules->bytes[edge] == PSAT_NO_SIGN || index--)
    edge++;
  return psat_tango_set_sign(board, edge, PSAT_NO_SIGN, error);
}

/* The variants are each sign in each direction. */
static psat_status add_sign(psat_board *board, const psat_board *solution, int variant,
                            bool is_kept, psat_random *random, psat_error *error) {
  const int area = psat_board_area(board);
  const psat_sign sign = (psat_sign)(variant / 2);
  for (int step = 0, first = psat_random_below(random, area); step < area; step++) {
    const int edge = 2 * ((first + step) % area) + variant % 2;
    if (psat_tango_has_edge(board, edge) &&
        (psat_tango_true_sign(solution, edge) == sign) == is_kept) {
      board->cells[psat_cell_after(board, edge / 2, edge % 2)] = PSAT_OPEN;
      return psat_tango_set_sign(board, edge, sign, error);
    }
  }
  return PSAT_OK;
}

static char sign_after(const psat_board *board, int cell, bool below) {
  return PSAT_SIGN_SYMBOLS[psat_sign_after(board, cell, below)];
}

const psat_rule_hooks psat_tango_rules = {parse,
                                          print,
                                          describe,
                                          crop,
                                          .sign_after = sign_after,

                                          .part_name = "signs",
                                          .count_parts = count_signs,
                                          .drop_part = drop_sign,
                                          .add_part = add_sign,
                                          .notations = psat_tango_notations};
