#include "audit/cases/examiner.h"
#include "puzzles/stars/stars.h"

static const psat_backtracker backtrackers[] = {
    {"textbook", "the classroom recursion", .naive = true, .traces = true,
     .search = psat_stars_textbook},
    PSAT_FORWARD_CHECKERS,
    {"native", "packs stars into lines, pairs of lines and regions; counts regions in bands",
     .search = psat_stars_native, .counts_at_once = psat_stars_counts_at_once},
    {NULL}};

static const char *const title_words[] = {"star battle", "starbattle", "# stars", "region", NULL};

/* The open cells of the first row that lacks a star. */
static int split_cells(const psat_board *puzzle, int *cells) {
  for (int row = 0; row < puzzle->height; row++) {
    int count = 0;
    int stars = 0;
    for (int cell = row * puzzle->width; cell < (row + 1) * puzzle->width; cell++) {
      stars += puzzle->cells[cell] == PSAT_ONE;
      if (puzzle->cells[cell] == PSAT_OPEN)
        cells[count++] = cell;
    }
    if (stars < puzzle->number)
      return count;
  }
  return 0;
}

static const psat_rule rules[] = {{"row", "Each row needs exactly its number of stars."},
                                  {"column", "Each column needs exactly its number of stars."},
                                  {"region", "Each region needs exactly its number of stars."},
                                  {"touch", "No two stars may touch, not even at a corner."},
                                  {"outside", "Each star must be in a region."},
                                  {"clue", "A given star or cross must stay as it is."},
                                  {NULL}};

const psat_kind psat_stars = {
    .name = "stars",
    .summary = "Star Battle, Queens with regions: 1 to 8 stars in each row, column and region",
    .title_words = title_words,
    .max_size = PSAT_STARS_MAX,
    .square = true,
    .has_regions = true,
    .number = {"stars", "stars", 1, PSAT_MOST_STARS, .side_for_each = PSAT_SIDE_FOR_A_STAR},

    .symbols = "0*.",
    .answer_symbols = ".*.",
    .places_ones = true,
    .rules = rules,
    .check = psat_stars_check,
    .backtrackers = backtrackers,
    .constraints = &psat_stars_constraints,
    .encoder = &psat_stars_encoder,
    .alphabets = psat_stars_alphabets,
    .answer_alphabets = psat_stars_answer_alphabets,
    .formats = psat_stars_formats,
    .families = psat_stars_families,
    .examiner = &psat_stars_examiner,
    .split_cells = split_cells,
    .draw_up = psat_stars_draw_up,
};
