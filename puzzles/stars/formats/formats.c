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
    {{"puzzlink", "an address of puzz.link"},
     PSAT_ONE_LINE,
     psat_claims_link,
     psat_read_link,
     psat_write_link},
    {{"pzprv3", "a file of puzz.link"}, PSAT_SOME_LINES, psat_claims_pzpr, psat_read_pzpr},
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

const psat_notation psat_stars_notations[] = {{"letters", write_letters},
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

const char *psat_stars_name_stray(const char *line) {
  uint64_t names = 0;
  for (const char *at = line; *at; at++)
    if (psat_is_word_part(*at))
      names |= psat_bit(psat_is_digit(*at) ? *at - '0' : psat_lower(*at) - 'a' + 10);
  return (psat_count_bits(names) >= 4 || psat_find_any(line, "region*")) && !strchr(line, '(')
             ? "if these are the regions of Star Battle, give --format stars"
             : NULL;
}
