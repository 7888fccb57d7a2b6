/* The alphabets of binary grids, puzzle-binairo.com's task strings, and Unruly's game IDs. */
#include "puzzles/binary/binary.h"

#include "formats/one_line.h"

#include <string.h>

const psat_alphabet psat_binary_alphabets[] = {PSAT_BINARY_ALPHABETS, {NULL}};

typedef struct field_census {
  size_t length, digits, adjacent_letters, others;
  bool has_own_letter; /* One that no grid with digits has. */
} field_census;

static field_census take_census(const char *field) {
  field_census census = {.length = strcspn(field, " \t,;\"'")};
  bool after_letter = false;
  for (size_t i = 0; i < census.length; i++) {
    const char character = psat_lower(field[i]);
    const bool is_letter = psat_is_letter(character);
    const bool is_digit = (character == '0') | (character == '1');
    census.digits += is_digit;
    census.others += !is_letter & !is_digit;
    census.adjacent_letters += after_letter & is_letter;
    census.has_own_letter |= is_letter & (character != 'x');
    after_letter = is_letter & (character != 'z'); /* Only a full run continues. */
  }
  return census;
}

static bool claims_task(psat_lines *lines, size_t ahead, bool expected) {
  enum { TELLING_LENGTH = 12 };
  const char *const field = psat_first_field(psat_lines_peek(lines, ahead));
  const char *end = field;
  const bool is_square = psat_exact_root(psat_scan_clues(&end, NULL, 0)) > 1;
  if (expected && is_square && (!*end || (psat_is_blank(*end) && psat_is_digit(end[1]))))
    return true;
  const field_census census = take_census(field);
  if (!census.has_own_letter || !census.digits)
    return false;
  const size_t flaws = census.others + census.adjacent_letters;
  if (expected)
    return 3 * flaws < census.length;
  /* A short one might be the first row of a grid, with a slip in it. */
  const char *const below = psat_lines_peek(lines, ahead + 1);
  const field_census next = take_census(below ? psat_first_field(below) : "");

  if (next.length == census.length && !next.has_own_letter)
    return false;
  const size_t letters = census.length - census.digits - census.others;
  return (is_square && !flaws) || (census.length >= TELLING_LENGTH && 8 * flaws < census.length &&
                                   5 * letters > census.length);
}

static psat_status read_task(psat_lines *lines, psat_board *board, psat_error *error) {
  const char *const field = psat_first_field(psat_lines_peek(lines, 0));
  const char *end = field;
  const size_t area = psat_scan_clues(&end, NULL, 0);
  const int side = psat_exact_root(area);
  if (*end && !psat_is_one_of(*end, " \t,;\"'"))
    return psat_fail_at(error, psat_lines_position(lines, end),
                        "unknown character in a task string, which has only 0, 1 and letters");
  if (!side)
    return psat_fail_at(error, psat_lines_position(lines, end),
                        "this task string covers %zu cells, which is not a square", area);
  PSAT_TRY(psat_board_init(board, &psat_binary, side, side, error));
  end = field;
  (void)psat_scan_clues(&end, board->cells, area);
  return PSAT_OK;
}

/* Reads "14x14udn:": a size, "u" for distinct lines, and perhaps a difficulty. */
static bool scan_unruly_parameters(const char **cursor, int *width, int *height, bool *distinct) {
  if (!psat_scan_size(cursor, width, height))
    return false;
  *distinct = psat_scan_word(cursor, "u");
  if (psat_scan_word(cursor, "d") && psat_is_letter(**cursor))
    ++*cursor;
  return psat_scan_word(cursor, ":") && **cursor && !psat_is_blank(**cursor);
}

static bool claims_unruly(psat_lines *lines, size_t ahead, bool expected) {
  const char *at = psat_first_field(psat_lines_peek(lines, ahead));
  const char *const start = at;
  int width = 0;
  int height = 0;
  bool distinct = false;
  return scan_unruly_parameters(&at, &width, &height, &distinct) &&
         (expected || psat_is_letter(*at) || memchr(start, 'x', (size_t)(at - start)));
}

enum { LONGEST_SKIP = 25 };

static psat_status read_unruly(psat_lines *lines, psat_board *board, psat_error *error) {
  const char *at = psat_first_field(psat_lines_peek(lines, 0));
  int width = 0;
  int height = 0;
  bool distinct = false;
  (void)scan_unruly_parameters(&at, &width, &height, &distinct);
  PSAT_TRY(psat_board_init(board, &psat_binary, width, height, error));
  board->number = !distinct;
  const int area = width * height;
  int cell = 0;
  for (; psat_is_letter(*at) && cell <= area; at++) {
    const int skip = psat_lower(*at) - 'a';
    cell += skip;
    if (skip < LONGEST_SKIP && cell < area)
      board->cells[cell] = psat_lower(*at) == *at ? PSAT_ZERO : PSAT_ONE;
    cell += skip < LONGEST_SKIP;
  }
  if (*at && !psat_is_letter(*at) && !psat_is_one_of(*at, " \t,;\"'"))
    return psat_fail_at(error, psat_lines_position(lines, at),
                        "unknown character in an Unruly ID, whose description has only letters");
  if (cell != area + 1 || psat_is_letter(*at)) /* The last letter sets the cell after the last. */
    return psat_fail_at(error, psat_lines_position(lines, at),
                        "this Unruly ID is too %s for a %d x %d board",
                        cell <= area ? "short" : "long", width, height);
  return PSAT_OK;
}

static psat_status write_unruly(psat_text *text, const psat_board *board, psat_error *error) {
  const int area = psat_board_area(board);
  const int shorter = PSAT_MIN(board->width, board->height);
  /* Unruly's own limits. Where lines must differ, they are the numbers of lines of 6 and of 8. */
  const int longest = board->number || shorter > 8 ? INT32_MAX : shorter == 8 ? 34 : 14;
  if (board->width % 2 || board->height % 2 || shorter < 6 || area / shorter > longest)
    return psat_fail(error, PSAT_BAD_USAGE,
                     "Unruly takes no board of %d rows of %d: its sides are even and at least 6, "
                     "with room for lines to differ",
                     board->height, board->width);
  psat_text_printf(text, "%dx%d%s:", board->width, board->height, board->number ? "" : "u");
  for (int cell = 0, skip = 0; cell <= area; cell++) {
    const uint8_t value = cell < area ? board->cells[cell] : PSAT_ZERO;
    if (value == PSAT_OPEN) {
      skip++;
      continue;
    }
    const char first = value == PSAT_ONE ? 'A' : 'a';
    for (; skip >= LONGEST_SKIP; skip -= LONGEST_SKIP)
      psat_text_char(text, (char)(first + LONGEST_SKIP));
    psat_text_char(text, (char)(first + skip));
    skip = 0;
  }
  psat_text_char(text, '\n');
  return PSAT_OK;
}

const psat_format psat_binary_formats[] = {{{"unruly", "a game ID of Simon Tatham's Unruly"},
                                            .is_one_line = true,
                                            .claims = claims_unruly,
                                            .read = read_unruly,
                                            .write = write_unruly},
                                           {{"task", "a task string of puzzle-binairo.com"},
                                            .is_one_line = true,
                                            .claims = claims_task,
                                            .read = read_task},
                                           {{NULL}}};
