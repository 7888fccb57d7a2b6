/* Each row needs a column and two diagonals of its own, and each column two diagonals. */
#include "puzzles/queens/native/native.h"

#include "base/matching.h"
#include "base/memory.h"

/* A square's place is linear in its line and its position there. */
typedef struct demand {
  bool of_columns;
  int slope;
} demand;

static bool is_met(const psat_board *squares, demand wanted, int *starts, int *places, int *work) {
  const int size = squares->width;
  const int step = wanted.of_columns ? size : 1;
  int count = 0;
  for (int line = 0; line < size; line++) {
    const uint8_t *square = squares->cells + (wanted.of_columns ? line : line * size);
    const int offset = wanted.slope < 0 ? size - line : wanted.slope * line;
    starts[line] = count;
    for (int position = 0; position < size; position++, square += step) {
      places[count] = offset + position;
      count += *square != PSAT_ZERO;
    }
  }
  starts[size] = count;
  return psat_can_place_all(&(psat_choices){size, 2 * size, starts, places}, work);
}

bool psat_queens_is_crowded(const psat_board *squares) {
  static const demand demands[] = {{false, 0}, {false, 1}, {false, -1}, {true, 1}, {true, -1}};
  const size_t size = (size_t)squares->width;
  if (!psat_board_count(squares, PSAT_ZERO))
    return false;
  int *const memory = malloc((size * size + 5 * size + 1) * sizeof *memory);
  bool is_crowded = false;
  for (size_t i = 0; memory && i < PSAT_LENGTH(demands) && !is_crowded; i++)
    is_crowded = !is_met(squares, demands[i], memory, memory + 5 * size + 1, memory + size + 1);
  free(memory);
  return is_crowded;
}
