/* ASP facts, with the column first, counted from 1: grid(N), filled(C,R,V), and same or diff of two
 * cells. A second grid(N) starts the next puzzle. */
#include "formats/structured/facts.h"

#include "base/memory.h"
#include "puzzles/tango/formats/formats.h"

#include <string.h>

typedef struct fact {
  psat_position start;
  int count; /* Of its cells: one for a clue, and two for a sign. */
  int columns[2], rows[2];
  int value; /* Or sign. */
} fact;

/* They are gathered first, as the size may come last. */
typedef struct parser {
  psat_facts facts; /* First, so that it leads to the rest. */
  int width, height;
  PSAT_ARRAY(fact) found;
} parser;

bool psat_tango_facts_claim(psat_lines *lines, size_t ahead, bool expected) {
  (void)expected;
  return psat_facts_claim(lines, ahead, "grid|filled|same|diff", false);
}

static bool take_cell(psat_facts *facts, fact *into) {
  const bool is_bracketed = psat_facts_take(facts, "(");
  const int index = into->count++;
  return psat_facts_take_number(facts, &into->columns[index]) && psat_facts_take(facts, ",") &&
         psat_facts_take_number(facts, &into->rows[index]) &&
         (!is_bracketed || psat_facts_take(facts, ")"));
}

static bool take_size(parser *self) {
  if (!psat_facts_take_number(&self->facts, &self->width))
    return false;
  self->height = self->width;
  return (!psat_facts_take(&self->facts, ",") ||
          psat_facts_take_number(&self->facts, &self->height)) &&
         psat_facts_take(&self->facts, ")");
}

static bool read_fact(psat_facts *facts, psat_position start) {
  enum { MOST_FACTS = 4 * PSAT_MOST_EDGES };
  parser *const self = (parser *)facts;
  fact next = {start};
  if (psat_facts_take_predicate(facts, "grid"))
    return take_size(self);
  const bool is_clue = psat_facts_take_predicate(facts, "filled");
  next.value = is_clue || psat_facts_take_predicate(facts, "same") ? PSAT_SAME : PSAT_OPPOSITE;
  if ((next.value == PSAT_OPPOSITE && !psat_facts_take_predicate(facts, "diff")) ||
      !take_cell(facts, &next) || !psat_facts_take(facts, ",") ||
      !(is_clue ? psat_facts_take_number(facts, &next.value) : take_cell(facts, &next)))
    return false;
  if (self->found.count == MOST_FACTS)
    facts->status = psat_fail_at(facts->error, start, "past the limit of %d facts", MOST_FACTS);
  else if (!PSAT_PUSH(self->found, next))
    facts->status = psat_no_memory(facts->error);
  return psat_facts_take(facts, ")");
}

static psat_status apply(const fact *given, psat_board *board, uint8_t *signs, psat_error *error) {
  int cells[2] = {0, 0};
  for (int i = 0; i < given->count; i++) {
    if (given->columns[i] < 1 || given->columns[i] > board->width || given->rows[i] < 1 ||
        given->rows[i] > board->height)
      return psat_fail_at(error, given->start,
                          "(%d,%d) is off the board, which counts from 1 to %d here",
                          given->columns[i], given->rows[i], PSAT_MAX(board->width, board->height));
    cells[i] = (given->rows[i] - 1) * board->width + given->columns[i] - 1;
  }
  if (given->value < 0 || given->value > 1)
    return psat_fail_at(error, given->start, "a cell is filled with 0 or 1, not %d", given->value);
  if (given->count == 2 &&
      abs(given->rows[0] - given->rows[1]) + abs(given->columns[0] - given->columns[1]) != 1)
    return psat_fail_at(error, given->start,
                        "this sign is between (%d,%d) and (%d,%d), which are not neighbours",
                        given->columns[0], given->rows[0], given->columns[1], given->rows[1]);
  uint8_t *const place =
      given->count == 1
          ? &board->cells[cells[0]]
          : &signs[2 * PSAT_MIN(cells[0], cells[1]) + (given->rows[0] != given->rows[1])];
  if (*place == !given->value)
    return psat_fail_at(error, given->start, "an earlier fact gives %s",
                        given->count == 1 ? "this cell the other value"
                                          : "these cells the other sign");
  *place = (uint8_t)given->value;
  return PSAT_OK;
}

static psat_status make_board(const parser *self, psat_board *board, psat_error *error) {
  uint8_t signs[PSAT_MOST_EDGES];
  memset(signs, PSAT_NO_SIGN, sizeof signs);
  if (!self->facts.is_opened)
    return psat_fail(error, PSAT_BAD_INPUT, "the size of the board is not given, as in grid(6).");
  PSAT_TRY(psat_board_init(board, &psat_tango, self->width, self->height, error));
  for (size_t i = 0; i < self->found.count; i++)
    PSAT_TRY(apply(&self->found.items[i], board, signs, error));
  return psat_tango_set_signs(board, signs, error);
}

psat_status psat_tango_facts_read(psat_lines *lines, const psat_read_options *options,
                                  psat_puzzle *puzzle, psat_error *error) {
  parser self = {
      {lines, error, "grid", read_fact, "grid(6). filled(2,1,0). or same((2,1),(3,1))."}};
  (void)options;
  psat_status status = psat_facts_read(&self.facts);
  if (status == PSAT_OK)
    status = make_board(&self, &puzzle->board, error);
  free(self.found.items);
  return status;
}

void psat_tango_facts_write(psat_text *text, const psat_board *board,
                            const psat_spelling *spelling) {
  (void)spelling;
  psat_text_printf(text, "grid(%d", board->width);
  if (board->height != board->width)
    psat_text_printf(text, ",%d", board->height);
  psat_text_add(text, ").\n");
  for (int cell = 0; cell < psat_board_area(board); cell++) {
    const int column = cell % board->width + 1;
    const int row = cell / board->width + 1;
    if (board->cells[cell] != PSAT_OPEN)
      psat_text_printf(text, "filled(%d,%d,%d).\n", column, row, board->cells[cell]);
    for (int below = 0; below < 2; below++)
      if (psat_sign_after(board, cell, below) != PSAT_NO_SIGN)
        psat_text_printf(text, "%s((%d,%d),(%d,%d)).\n",
                         psat_sign_after(board, cell, below) == PSAT_SAME ? "same" : "diff", column,
                         row, column + !below, row + below);
  }
}
