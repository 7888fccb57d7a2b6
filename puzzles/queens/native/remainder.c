#include "puzzles/queens/native/native.h"

#include "base/memory.h"

#include <string.h>

enum { ROWS = PSAT_QUEEN_ROWS, COLUMNS = PSAT_QUEEN_COLUMNS, RISING, FALLING, DIRECTIONS };

/* `taken` has twice the board's side for each direction. */
static bool take_lines(const psat_board *puzzle, bool *taken) {
  const int size = puzzle->width;
  const uint8_t *const end = puzzle->cells + psat_board_area(puzzle);
  for (const uint8_t *at = puzzle->cells; (at = memchr(at, PSAT_ONE, (size_t)(end - at))); at++) {
    const int row = (int)(at - puzzle->cells) / size;
    const int column = (int)(at - puzzle->cells) % size;
    const int lines[DIRECTIONS] = {row, column, row + column, size + row - column};
    for (int way = 0; way < DIRECTIONS; way++) {
      if (taken[2 * size * way + lines[way]])
        return false;
      taken[2 * size * way + lines[way]] = true;
    }
  }
  return true;
}

static bool find_free_squares(psat_remainder *self, const bool *taken) {
  const int size = self->puzzle->width;
  for (int side = ROWS; side <= COLUMNS; side++) {
    self->lines[side] = PSAT_NEW(int, 2 * size);
    if (!self->lines[side])
      return false;
    self->numbers[side] = self->lines[side] + size;
    self->count = 0;
    for (int line = 0; line < size; line++) {
      self->lines[side][self->count] = line;
      self->numbers[side][line] = taken[2 * size * side + line] ? -1 : self->count++;
    }
    self->words = (size_t)self->count / 64 + 1;
    self->free[side] = PSAT_NEW(uint64_t, self->words * (size_t)self->count);
    if (!self->free[side])
      return false;
  }
  for (int i = 0; i < self->count; i++)
    for (int j = 0; j < self->count; j++) {
      const int row = self->lines[ROWS][i];
      const int column = self->lines[COLUMNS][j];
      if ((psat_cell(self->puzzle, row, column) == PSAT_OPEN) &
          !(taken[2 * size * RISING + row + column] |
            taken[2 * size * FALLING + size + row - column]))
        psat_add_free_square(self, i, j);
    }
  return true;
}

psat_status psat_remainder_init(psat_remainder *self, const psat_board *puzzle, psat_error *error) {
  bool *const taken = PSAT_NEW(bool, 2 * DIRECTIONS * puzzle->width);
  *self = (psat_remainder){.puzzle = puzzle, .is_broken = taken && !take_lines(puzzle, taken)};
  const bool has_memory = taken && (self->is_broken || find_free_squares(self, taken));
  free(taken);
  return has_memory ? PSAT_OK : psat_no_memory(error);
}

void psat_remainder_free(psat_remainder *self) {
  for (int side = ROWS; side <= COLUMNS; side++) {
    free(self->lines[side]);
    free(self->free[side]);
  }
  psat_board_free(&self->solution);
}

void psat_remainder_clear(psat_remainder *self) {
  for (int side = ROWS; side <= COLUMNS; side++)
    memset(self->free[side], 0, (size_t)self->count * self->words * sizeof(uint64_t));
}

int psat_remainder_length(const psat_remainder *self, int side, int line) {
  int length = 0;
  for (size_t word = 0; word < self->words; word++)
    length += psat_count_bits(psat_free_squares(self, side, line)[word]);
  return length;
}

static void mark_queens(psat_remainder *self, const int *columns, uint8_t value) {
  for (int row = 0; row < self->count; row++)
    psat_set_cell(&self->solution, self->lines[ROWS][row], self->lines[COLUMNS][columns[row]],
                  value);
}

void psat_remainder_report(psat_remainder *self, psat_search *search, const int *columns) {
  if (!search->visit) {
    psat_search_add(search, 1);
    return;
  }
  if (!self->solution.cells) {
    if (!psat_search_goes_on_after(search,
                                   psat_board_copy(&self->solution, self->puzzle, search->error)))
      return;
    uint8_t *const cells = self->solution.cells;
    for (int cell = 0, area = psat_board_area(self->puzzle); cell < area; cell++)
      cells[cell] = cells[cell] == PSAT_ONE ? PSAT_ONE : PSAT_ZERO;
  }
  mark_queens(self, columns, PSAT_ONE);
  psat_search_found(search, &self->solution);
  mark_queens(self, columns, PSAT_ZERO);
}
