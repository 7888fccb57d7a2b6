/* puzz.link's addresses, and its files, which are called pzprv3. */
#include "puzzles/stars/stars.h"

#include <string.h>

enum { BITS_A_DIGIT = 5, UNSEEN = -9 };

static const char DIGITS[] = "0123456789abcdefghijklmnopqrstuv";
static const char QUERY[] = "?starbattle";

/* The borders right of cells come first, and those below start at a new digit. */
static int digits_each_way(int side) {
  return (side * (side - 1) + BITS_A_DIGIT - 1) / BITS_A_DIGIT;
}

static int bit_of_border(int side, int cell, bool below) {
  return below ? BITS_A_DIGIT * digits_each_way(side) + cell : cell - cell / side;
}

static unsigned mask_of(int bit) {
  return 1U << (unsigned)(BITS_A_DIGIT - 1 - bit % BITS_A_DIGIT);
}

static bool is_open(const char *borders, int side, int cell, bool below) {
  const int bit = bit_of_border(side, cell, below);
  return cell >= 0 && (below ? cell / side : cell % side) < side - 1 &&
         !((unsigned)(strchr(DIGITS, borders[bit / BITS_A_DIGIT]) - DIGITS) & mask_of(bit));
}

static void flood(int *regions, const char *borders, int side, int cell, int region) {
  if (regions[cell] != UNSEEN)
    return;
  regions[cell] = region;
  for (int below = 0; below < 2; below++) {
    const int step = below ? side : 1;
    if (is_open(borders, side, cell, below))
      flood(regions, borders, side, cell + step, region);
    if (is_open(borders, side, cell - step, below))
      flood(regions, borders, side, cell - step, region);
  }
}

static int find_regions(int *regions, const char *borders, int side) {
  int count = 0;
  for (int cell = 0; cell < side * side; cell++)
    regions[cell] = UNSEEN;
  for (int cell = 0; cell < side * side; cell++)
    if (regions[cell] == UNSEEN)
      flood(regions, borders, side, cell, count++);
  return count;
}

/* Where the size starts, or null. The site's editor and player add to the puzzle's name. */
static const char *after_name(const char *line) {
  const char *at = strstr(line, QUERY);
  if (!at)
    return NULL;
  at += strlen(QUERY);
  (void)psat_scan_any(&at, "_edit|_play");
  return psat_scan_word(&at, "/") ? at : NULL;
}

bool psat_claims_link(psat_lines *lines, size_t ahead, bool expected) {
  const char *const line = psat_first_field(psat_lines_peek(lines, ahead));
  (void)expected;
  return strncmp(line, "http", 4) == 0 && after_name(line);
}

psat_status psat_read_link(psat_lines *lines, psat_board *board, psat_error *error) {
  const char *at = after_name(psat_lines_peek(lines, 0));
  int regions[PSAT_STARS_CELLS] = {0};
  int numbers[3] = {0};
  for (int i = 0; i < 3; i++)
    if (!psat_scan_int(&at, &numbers[i]) || !psat_scan_word(&at, "/"))
      return psat_fail_at(error, psat_lines_position(lines, at),
                          "expected the columns, rows and stars, as in starbattle/9/9/2/");
  PSAT_TRY(psat_board_init(board, &psat_stars, numbers[0], numbers[1], error));
  const size_t length = 2 * (size_t)digits_each_way(numbers[0]);
  if (strspn(at, DIGITS) != length || at[length + strspn(at + length, PSAT_FIELD_BREAKS)])
    return psat_fail_at(error, psat_lines_position(lines, at),
                        "expected %zu digits of borders, and nothing after them", length);
  (void)find_regions(regions, at, numbers[0]);
  PSAT_TRY(psat_set_number(board, numbers[2], error));
  return psat_set_regions(board, regions, error);
}

psat_status psat_write_link(psat_text *text, const psat_board *board, psat_error *error) {
  const int side = board->width;
  char borders[2 * PSAT_STARS_CELLS / BITS_A_DIGIT] = {0};
  int regions[PSAT_STARS_CELLS];
  bool fits = psat_board_count(board, PSAT_OPEN) == side * side;
  for (int cell = 0; cell < side * side; cell++) {
    fits &= psat_region_of(board, cell) >= 0;
    for (int below = 0; below < 2; below++) {
      const int bit = bit_of_border(side, cell, below);
      if ((below ? cell / side : cell % side) < side - 1 &&
          psat_region_of(board, cell) != psat_region_of(board, cell + (below ? side : 1)))
        borders[bit / BITS_A_DIGIT] = (char)(borders[bit / BITS_A_DIGIT] + (char)mask_of(bit));
    }
  }
  for (int i = 0; i < 2 * digits_each_way(side); i++)
    borders[i] = DIGITS[(size_t)borders[i]];
  if (!fits || find_regions(regions, borders, side) != side)
    return psat_fail(error, PSAT_BAD_USAGE,
                     "an address holds only connected regions that fill the board, and no clues");
  psat_text_printf(text, "https://puzz.link/p%s/%d/%d/%d/%s\n", QUERY, side, side, board->number,
                   borders);
  return PSAT_OK;
}

/* How many numbers the line has, each small enough to name a region; or 0 if it has more. */
static int scan_numbers(const char *at, int *numbers, int room) {
  int count = 0;
  for (; at && *(at += strspn(at, PSAT_FIELD_BREAKS)); count++)
    if (count == room || !psat_is_digit(*at) || !psat_scan_int(&at, &numbers[count]) ||
        numbers[count] >= PSAT_STARS_CELLS)
      return 0;
  return count;
}

bool psat_claims_pzpr(psat_lines *lines, size_t ahead, bool expected) {
  const char *const second = psat_lines_peek(lines, ahead + 1);
  (void)expected;
  return strncmp(psat_lines_peek(lines, ahead), "pzprv3", 6) == 0 && second &&
         strcmp(second, "starbattle") == 0;
}

enum { ROWS, COLUMNS, STARS, REGIONS, HEADER_NUMBERS };

static psat_status read_pzpr_body(psat_lines *lines, psat_board *board, psat_error *error) {
  int regions[PSAT_STARS_CELLS] = {0};
  int header[HEADER_NUMBERS] = {0};
  for (int i = 0; i < HEADER_NUMBERS; i++, psat_lines_drop(lines))
    if (!scan_numbers(psat_lines_peek(lines, 0), &header[i], 1))
      return psat_fail_at(error, psat_lines_place(lines, lines->number),
                          "expected a line each for the rows, columns, stars and regions");
  PSAT_TRY(psat_board_init(board, &psat_stars, header[COLUMNS], header[ROWS], error));
  const int side = board->width;
  for (int row = 0; row < 2 * side; row++, psat_lines_drop(lines)) {
    const char *const line = psat_lines_peek(lines, 0);
    if (row < side ? scan_numbers(line, regions + row * side, side) != side
                   : line && line[strspn(line, ". ")])
      return psat_fail_at(error, psat_lines_place(lines, lines->number), "expected %d %s", side,
                          row < side ? "numbers of regions" : "dots: marked cells are not read");
  }
  PSAT_TRY(psat_set_number(board, header[STARS], error));
  return psat_set_regions(board, regions, error);
}

psat_status psat_read_pzpr(psat_lines *lines, psat_board *board, psat_error *error) {
  psat_lines_drop(lines);
  psat_lines_drop(lines);
  const psat_status status = read_pzpr_body(lines, board, error);
  /* The rest of a damaged one is no puzzle of its own. */
  while (status != PSAT_OK && psat_lines_peek(lines, 0) && !psat_claims_pzpr(lines, 0, false))
    psat_lines_drop(lines);
  return status;
}
