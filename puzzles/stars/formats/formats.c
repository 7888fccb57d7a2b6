/* Writing regions and solutions, and passing over the regions in an answer. */
#include "puzzles/stars/formats/formats.h"

#include "base/bits.h"
#include "base/scan.h"
#include "formats/writer.h"

#include <string.h>

/* A grid of cells has no regions, so the first serves only to read a solution beside a puzzle. */
const psat_alphabet psat_stars_alphabets[] = {
    {"star-marks", "x, * or Q is a star", {"0", "x*q1", " .-_"}}, {NULL}};

const psat_alphabet psat_stars_answer_alphabets[] = {
    {"stars", "* is a star", {" .-_x0o@#", "*", ""}},
    {"queens", "Q is a star", {" .-_*x0o@#", "q", ""}},
    {"crosses", "x is a star", {" .-_0o@#", "x", ""}},
    {"digits", "1 is a star", {" .-_0", "1", ""}},
    {"others", "S, O or # is a star", {" .-_x0", "so#", ""}},
    {NULL}};

const psat_format psat_stars_formats[] = {
    {{"regions", "a grid of regions"}, PSAT_GRID_OF_LINES, psat_regions_claim, psat_regions_read},
    {{NULL}}};

/* A negative `base` means letters. */
static void write_regions(psat_text *text, const psat_board *board, const char *separator,
                          int base) {
  for (int cell = 0; cell < psat_board_area(board); cell++) {
    const int region = psat_region_of(board, cell);
    if (base < 0 || region < 0)
      psat_text_char(text, PSAT_REGION_SYMBOLS[region - PSAT_ANY_REGION]);
    else
      psat_text_printf(text, "%d", base + region);
    psat_text_add(text, (cell + 1) % board->width ? separator : "\n");
  }
}

static void write_letters(psat_text *text, const psat_board *board, const psat_spelling *spelling) {
  write_regions(text, board, spelling->separator, -1);
}

static void write_numbers(psat_text *text, const psat_board *board, const psat_spelling *spelling) {
  write_regions(text, board, spelling->separator, 1);
}

static void write_numbers_from_0(psat_text *text, const psat_board *board,
                                 const psat_spelling *spelling) {
  write_regions(text, board, spelling->separator, 0);
}

const psat_posing psat_stars_posings[] = {{"letters", write_letters},
                                          {"numbers", write_numbers, " "},
                                          {"numbers-0", write_numbers_from_0, " "},
                                          {NULL}};

void psat_stars_write_pairs(psat_text *text, const psat_board *solution) {
  for (int cell = 0; cell < psat_board_area(solution); cell++)
    if (solution->cells[cell] == PSAT_ONE)
      psat_text_printf(text, "(%d, %d)\n", cell / solution->width + 1, cell % solution->width + 1);
}

json_t *psat_stars_rows_as_json(const psat_board *solution) {
  json_t *rows = json_array();
  for (int row = 0; row < solution->height; row++) {
    psat_text text = {0};
    psat_write_row(&text, solution, row, "01.", '\0');
    rows = psat_json_append(rows, text.failed ? NULL : json_string(text.items));
    psat_text_free(&text);
  }
  return rows;
}

static bool is_star_mark(const psat_board *puzzle, char symbol) {
  return symbol == '#' || symbol == '*' || (symbol == 'Q' && puzzle->width <= 'Q' - 'A');
}

/* Whether the symbols, but for the stars, name the regions of one of the puzzle's rows. */
static bool names_regions(const psat_board *puzzle, char *const *symbols, int row) {
  const int size = puzzle->width;
  for (int pair = 0; pair < size * size; pair++) {
    const char first = *symbols[pair / size];
    const char second = *symbols[pair % size];
    if (!is_star_mark(puzzle, first) && !is_star_mark(puzzle, second) &&
        (!psat_is_word_part(first) ||
         (first == second) != (psat_region_of(puzzle, row * size + pair / size) ==
                               psat_region_of(puzzle, row * size + pair % size))))
      return false;
  }
  return true;
}

/* In a frame with three columns to a cell, a cell may be blank, and corners may be dots. */
static void undraw_frame(int size, char *line) {
  enum { PITCH = 4 };
  const size_t length = (size_t)size * PITCH + 1;
  if (*line != '|' || strlen(line) != length || line[length - 1] != '|')
    return;
  bool is_border = false;
  for (size_t at = 0; at + 1 < length; at += PITCH)
    is_border |= line[at + 1] == '-' || psat_is_one_of(line[at], ".+");
  for (size_t at = 0; at < length; at++)
    line[at] = (char)(is_border ? '+' : at % PITCH == 2 && line[at] == ' ' ? '.' : line[at]);
}

/* Walls go, and so do the names of regions that stand where there is no star. A line of nothing but
 * stars is a rule between boards. */
void psat_stars_undraw(const psat_board *puzzle, char *line) {
  char *symbols[PSAT_STARS_MAX];
  int count = 0;
  int stars = 0;
  undraw_frame(puzzle->width, line + strspn(line, " "));
  for (char *at = line; *at && count <= puzzle->width; at++)
    if (!psat_is_one_of(*at, " \t|") && count++ < puzzle->width) {
      symbols[count - 1] = at;
      stars += is_star_mark(puzzle, *at);
    }
  if (count != puzzle->width)
    return;
  for (char *at = line; *at; at++)
    *at = (char)(*at == '|' || (stars == count && count > 1) ? ' ' : *at);
  bool has_names = false;
  /* Without a star, only capitals are sure not to be cells. */
  const bool may_have_names = stars || strpbrk(line, "ABCDEFGHIJKLMNPRTUVWYZ");
  for (int row = 0; may_have_names && row < count && !has_names; row++)
    has_names = names_regions(puzzle, symbols, row);
  for (int i = 0; has_names && i < count; i++)
    *symbols[i] = is_star_mark(puzzle, *symbols[i]) ? '*' : '.';
}

const char *psat_stars_name_stray(const char *line) {
  uint64_t names = 0;
  for (const char *at = line; *at; at++)
    if (psat_is_word_part(*at))
      names |= psat_bit(psat_is_digit(*at) ? *at - '0' : psat_lower(*at) - 'a' + 10);
  return (psat_count_bits(names) >= 4 || psat_find_any(line, "region*")) && !strchr(line, '(')
             ? "if these are the regions of Star Battle, give --format stars"
             : NULL;
}
