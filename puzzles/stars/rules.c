/* The regions and the number of stars, as the rules that a board carries. */
#include "base/memory.h"
#include "base/scan.h"
#include "puzzles/stars/formats/formats.h"

#include <string.h>

psat_status psat_stars_set_regions(psat_board *board, int stars, const int *regions,
                                   psat_error *error) {
  uint8_t bytes[1 + PSAT_STARS_CELLS] = {(uint8_t)stars};
  int numbers[PSAT_STARS_CELLS] = {0}; /* From 1, in the order of first sight. */
  int count = 0;
  bool is_usual = stars == 1;
  bool lacks_some = false;
  if (stars < 1 || stars > PSAT_MOST_STARS)
    return psat_fail(error, PSAT_BAD_INPUT, "%d stars are past the limit: there are 1 to %d", stars,
                     PSAT_MOST_STARS);
  for (int cell = 0; cell < psat_board_area(board); cell++) {
    int region = regions[cell];
    if (region >= 0 && !numbers[region])
      numbers[region] = ++count;
    region = region >= 0 ? numbers[region] - 1 : region;
    bytes[1 + cell] = (uint8_t)(region - PSAT_ANY_REGION);
    is_usual &= region == cell / board->width;
    lacks_some |= region == PSAT_ANY_REGION;
  }
  if (count > board->width || (count < board->width && !lacks_some))
    return psat_fail(
        error, PSAT_BAD_INPUT, "too %s regions: there are %d, but a board of %d x %d needs %d",
        count > board->width ? "many" : "few", count, board->width, board->width, board->width);
  psat_board_drop_rules(board);
  return is_usual ? PSAT_OK
                  : psat_board_set_rules(board, bytes, 1 + (size_t)psat_board_area(board), error);
}

static void copy_regions(const psat_board *board, int *regions) {
  for (int cell = 0; cell < psat_board_area(board); cell++)
    regions[cell] = psat_region_of(board, cell);
}

/* "+2+AAB..." */
static psat_status parse(psat_board *board, const char **cursor, psat_error *error) {
  int regions[PSAT_STARS_CELLS];
  int stars = 0;
  if (!psat_scan_word(cursor, "+"))
    return PSAT_OK;
  if (!psat_scan_int(cursor, &stars) || !psat_scan_word(cursor, "+"))
    return psat_fail(error, PSAT_BAD_INPUT,
                     "expected the stars and the regions, as in stars:2x2+1+AABB");
  const size_t count = strspn(*cursor, PSAT_REGION_SYMBOLS);
  if (count != (size_t)psat_board_area(board))
    return psat_fail(error, PSAT_BAD_INPUT, "the regions cover %zu cells, but the board has %d",
                     count, psat_board_area(board));
  for (size_t cell = 0; cell < count; cell++)
    regions[cell] =
        (int)strcspn(PSAT_REGION_SYMBOLS, (const char[]){*(*cursor)++, '\0'}) + PSAT_ANY_REGION;
  return psat_stars_set_regions(board, stars, regions, error);
}

static void print(psat_text *text, const psat_board *board) {
  psat_text_printf(text, "+%d+", psat_stars_each(board));
  for (int cell = 0; cell < psat_board_area(board); cell++)
    psat_text_char(text, PSAT_REGION_SYMBOLS[psat_region_of(board, cell) - PSAT_ANY_REGION]);
}

static int count_regions(const psat_board *board) {
  int count = 0;
  for (int cell = 0; cell < psat_board_area(board); cell++)
    count = PSAT_MAX(count, psat_region_of(board, cell) + 1);
  return count;
}

static void describe(psat_text *text, const psat_board *board) {
  const int stars = psat_stars_each(board);
  psat_text_printf(text, "%d star%s in each of %d regions%s", stars, stars == 1 ? "" : "s",
                   count_regions(board), board->rules ? "" : ", which are the rows");
}

static psat_status crop(psat_board *part, const psat_board *whole, psat_rectangle cut,
                        psat_error *error) {
  int regions[PSAT_STARS_CELLS] = {0};
  for (int cell = 0; cell < psat_board_area(part); cell++)
    regions[cell] = psat_region_of(whole, (cut.top + cell / cut.width) * whole->width + cut.left +
                                              cell % cut.width);
  return psat_stars_set_regions(part, psat_stars_each(whole), regions, error);
}

static psat_status take_settings(psat_board *board, const psat_settings *settings,
                                 psat_error *error) {
  int regions[PSAT_STARS_CELLS] = {0};
  int stars = 0;
  if (!psat_setting(settings, "stars", &stars))
    return PSAT_OK;
  copy_regions(board, regions);
  return psat_stars_set_regions(board, stars, regions, error);
}

static psat_status drop_region(psat_board *board, int index, psat_error *error) {
  int regions[PSAT_STARS_CELLS] = {0};
  copy_regions(board, regions);
  for (int cell = 0; cell < psat_board_area(board); cell++)
    regions[cell] = regions[cell] == index ? PSAT_ANY_REGION : regions[cell];
  return psat_stars_set_regions(board, psat_stars_each(board), regions, error);
}

const psat_rule_hooks psat_stars_rules = {parse,
                                          print,
                                          describe,
                                          crop,
                                          .take_settings = take_settings,

                                          .region_of = psat_region_of,

                                          .part_name = "regions",
                                          .count_parts = count_regions,
                                          .drop_part = drop_region,
                                          .notations = psat_stars_notations,
                                          .header_number = psat_stars_each,
                                          .header_setting = "stars",
                                          .draw_up = psat_stars_draw_up};
