/* The parts of a sample input that change from puzzle to puzzle. */
#ifndef PSAT_AUDIT_CONNECT_DIALECT_H
#define PSAT_AUDIT_CONNECT_DIALECT_H

#include "audit/connect/connect.h"

/* What a grid or a list holds. */
typedef enum psat_items {
  PSAT_ALL_CELLS, /* In a list, only the clues. */
  PSAT_ZEROS,
  PSAT_ONES,
  PSAT_ALL_SIGNS,
  PSAT_SAME_SIGNS,
  PSAT_OPPOSITE_SIGNS,
  PSAT_SIGNS_ACROSS,
  PSAT_SIGNS_DOWN,
  PSAT_CELLS_AND_SIGNS
} psat_items;

typedef enum psat_part_type {
  PSAT_PART_TEXT,
  PSAT_PART_WIDTH,
  PSAT_PART_HEIGHT,
  PSAT_PART_NUMBER,
  PSAT_PART_COUNT, /* Of a list's entries. */
  PSAT_PART_GRID,
  PSAT_PART_LIST
} psat_part_type;

/* All its spans lie in the sample. */
typedef struct psat_dialect_part {
  psat_span at;
  psat_part_type type;
  psat_items items;
  /* The text of each value or region in a grid. In a list, one entry for each value and direction.
   */
  psat_span examples[PSAT_MOST_REGIONS + 2];
  psat_span between[2], row_ends[2]; /* In even rows, and in odd ones. */
  bool is_full;                      /* A grid of signs has a spare last row or column. */
  int base, numbers, skipped; /* An entry has `numbers` for its cells, after `skipped` others. */
  bool is_transposed;
} psat_dialect_part;

struct psat_dialect {
  psat_text text;
  psat_board board;
  PSAT_ARRAY(psat_span) numbers;
  PSAT_ARRAY(psat_dialect_part) parts;
};

/* Whether no part that was found has any of this text. */
bool psat_is_free(const psat_dialect *dialect, psat_span at);

/* These two add a part, if the sample has one with just these items. */
bool psat_find_grid(psat_dialect *dialect, psat_items items);
bool psat_find_list(psat_dialect *dialect, psat_items items);

int psat_count_items(const psat_board *board, psat_items items);
void psat_write_grid_part(psat_text *text, const psat_dialect *dialect,
                          const psat_dialect_part *part, const psat_board *puzzle);
void psat_write_list_part(psat_text *text, const psat_dialect_part *part, const psat_board *puzzle);

static inline void psat_add_span(psat_text *text, psat_span added) {
  psat_text_append(text, added.start ? added.start : "", (size_t)(added.end - added.start));
}

#endif
