/* A square of region names, perhaps under a header: N, or N and the stars, or N twice and the
 * stars. They may be on two lines. A name is one character, or a word if the names are parted. @
 * and # are cells in no region. */
#include "base/memory.h"
#include "base/scan.h"
#include "puzzles/stars/formats/formats.h"

#include <string.h>

static const char PARTING[] = " \t,;|\"'";

enum { LONGEST_NAME = 15, SMALLEST_IN_WORDS = 4, MOST_COLUMNS = 4 * PSAT_STARS_MAX };

typedef struct name {
  const char *start;
  size_t length;
} name;

typedef struct layout {
  size_t first; /* The first row, counted ahead. */
  int size;     /* By the header, or else by the first row. */
  bool is_sure; /* The header has three numbers, as no other has. */
  int stars;    /* 0 if the header does not say. */
  int rows;     /* That follow with about that many names. */
  int odd_rows; /* Those among them of another length. */
} layout;

static bool is_name_part(char symbol) {
  return psat_is_word_part(symbol) || psat_is_one_of(symbol, "@#_");
}

/* Gives their number, or 0 if anything else is on the line. */
static int split_names(const char *line, name names[MOST_COLUMNS]) {
  int count = 0;
  const char *at = line ? line + strspn(line, PARTING) : "";
  const size_t first_length = strcspn(at, PARTING);
  const bool is_compact = !at[first_length + strspn(at + first_length, PARTING)];
  for (; *at && count < MOST_COLUMNS; at += strspn(at, PARTING)) {
    const size_t length = is_compact ? 1 : strcspn(at, PARTING);
    for (size_t i = 0; i < length; i++)
      if (length > LONGEST_NAME || !is_name_part(at[i]) ||
          (length > 1 && !psat_is_word_part(at[i])))
        return 0;
    names[count++] = (name){at, length};
    at += length;
  }
  return *at ? 0 : count;
}

static bool is_same(name first, name second) {
  return first.length == second.length && memcmp(first.start, second.start, first.length) == 0;
}

static void count_rows(psat_lines *lines, layout *found) {
  name names[MOST_COLUMNS];
  for (int count = 0;
       found->rows <= found->size &&
       (count = split_names(psat_lines_peek(lines, found->first + (size_t)found->rows), names));
       found->rows++) {
    if (abs(count - found->size) > 1 || (found->rows == found->size && count != found->size))
      break;
    found->odd_rows += count != found->size;
  }
}

static layout find_layout(psat_lines *lines, size_t ahead) {
  const char *at = psat_lines_peek(lines, ahead);
  name names[MOST_COLUMNS];
  int numbers[3] = {0};
  int count = 0;
  while (count < 3 && psat_is_one_of(*(at += strspn(at, PSAT_FIELD_BREAKS)), "123456789") &&
         psat_scan_int(&at, &numbers[count]))
    count++;
  const int size = numbers[0];
  const bool is_header =
      count && !at[strspn(at, PSAT_FIELD_BREAKS)] &&
      (count == 1 || numbers[1] == size || (count == 2 && numbers[1] <= PSAT_MOST_STARS));
  layout found = {ahead + 1, size, count == 3,
                  count > 1 && numbers[1] != size ? numbers[1] : numbers[2]};
  if (is_header && size <= MOST_COLUMNS) {
    const char *const second = psat_lines_peek(lines, found.first);
    const bool has_stars_below =
        count == 1 && size > 1 && second && psat_is_digit(second[0]) && !second[1];
    found.stars = has_stars_below ? second[0] - '0' : found.stars;
    found.first += has_stars_below || (second && !*second);
    count_rows(lines, &found);
  }
  if (is_header && found.rows && (found.rows >= size || count != size))
    return found;
  found = (layout){ahead, split_names(psat_lines_peek(lines, ahead), names)};
  if (found.size)
    count_rows(lines, &found);
  return found;
}

typedef struct census {
  int regions[PSAT_STARS_CELLS];
  int distinct;
  int strange; /* Cells whose name is no symbol of another kind's grid. */
  int cells;   /* Those in a region. */
  int words;   /* Cells whose name has several letters. */
} census;

/* Of the rows that are whole, up to the largest board. */
static void take_census(psat_lines *lines, const layout *found, census *taken) {
  name known[PSAT_STARS_CELLS];
  name names[MOST_COLUMNS];
  const int side = PSAT_MIN(found->size, PSAT_STARS_MAX);
  *taken = (census){0};
  for (int row = 0; row < PSAT_MIN(found->rows, side); row++) {
    if (split_names(psat_lines_peek(lines, found->first + (size_t)row), names) != found->size)
      continue;
    for (int column = 0; column < side; column++) {
      const name own = known[taken->distinct] = names[column];
      int *const region = &taken->regions[row * side + column];
      while (!is_same(known[*region], own))
        ++*region;
      if (psat_is_word_part(*own.start))
        taken->distinct += *region == taken->distinct;
      else
        *region = *own.start == '_' ? PSAT_ANY_REGION : PSAT_NO_REGION;
      taken->strange += own.length > 1 || !psat_is_one_of(psat_lower(*own.start), "012wbexoqsmr#_");
      taken->cells += *region >= 0;
      taken->words += own.length > 1 && psat_is_letter(*own.start);
    }
  }
}

static void erase_piece(int *regions, int side, int row, int column, int region) {
  if (PSAT_MIN(row, column) < 0 || PSAT_MAX(row, column) >= side ||
      regions[row * side + column] != region)
    return;
  regions[row * side + column] = PSAT_NO_REGION;
  for (int step = -1; step <= 1; step += 2) {
    erase_piece(regions, side, row + step, column, region);
    erase_piece(regions, side, row, column + step, region);
  }
}

/* Erases the regions as it goes. */
static int count_pieces(int *regions, int side) {
  int pieces = 0;
  for (int cell = 0; cell < side * side; cell++)
    if (regions[cell] >= 0) {
      erase_piece(regions, side, cell / side, cell % side, regions[cell]);
      pieces++;
    }
  return pieces;
}

/* Without being told, it takes a square whose names hang together, and are not those of cells. */
bool psat_regions_claim(psat_lines *lines, size_t ahead, bool expected) {
  const layout found = find_layout(lines, ahead);
  const bool has_header = found.first > ahead;
  if (!found.rows || (found.is_sure && found.size > PSAT_MOST_STARS))
    return found.rows != 0;
  if (expected)
    return has_header || 2 * found.rows > found.size;
  if (found.size < 3 || abs(found.rows - found.size) > 1 || found.odd_rows > 1)
    return false;
  census taken;
  take_census(lines, &found, &taken);
  const int side = PSAT_MIN(found.size, PSAT_STARS_MAX);
  const int pieces = count_pieces(taken.regions, side);
  if (taken.words && (taken.words < taken.cells || side < SMALLEST_IN_WORDS))
    return false;
  if (found.rows == found.size && !found.odd_rows && taken.distinct == side && taken.strange &&
      (pieces == side || (taken.strange > side && pieces < taken.cells)))
    return true;
  return taken.strange >= side && taken.distinct <= 2 * side && 2 * pieces <= taken.cells &&
         pieces <= 3 * side;
}

static psat_status make_board(psat_lines *lines, const layout *found, psat_board *board,
                              psat_error *error) {
  name names[MOST_COLUMNS];
  census taken;
  for (int row = 0; row < found->rows; row++) {
    const int count = split_names(psat_lines_peek(lines, found->first + (size_t)row), names);
    if (count != found->size)
      return psat_fail_at(error,
                          psat_lines_place(lines, lines->number + found->first + (size_t)row),
                          "this row has %d cells, but the board's have %d", count, found->size);
  }
  if (found->rows < found->size && psat_lines_peek(lines, found->first + (size_t)found->rows))
    return psat_fail_at(error,
                        psat_lines_place(lines, lines->number + found->first + (size_t)found->rows),
                        "expected row %d of %d, with a letter or number for each cell's region",
                        found->rows + 1, found->size);
  PSAT_TRY(psat_board_init(board, &psat_stars, found->size, found->rows, error));
  take_census(lines, found, &taken);
  return psat_stars_set_regions(board, found->stars ? found->stars : 1, taken.regions, error);
}

psat_status psat_regions_read(psat_lines *lines, const psat_read_options *options,
                              psat_puzzle *puzzle, psat_error *error) {
  const layout found = find_layout(lines, 0);
  (void)options;
  const psat_status status = make_board(lines, &found, &puzzle->board, error);
  for (size_t dropped = 0; dropped < found.first + (size_t)found.rows; dropped++)
    psat_lines_drop(lines);
  /* The rest of a damaged one would only give more errors. */
  for (int rows = found.rows;
       rows < found.size && psat_lines_peek(lines, 0) && *psat_lines_peek(lines, 0); rows++)
    psat_lines_drop(lines);
  return status;
}
