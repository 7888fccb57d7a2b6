/* Skipping a row as if it were a title would silently change the puzzle. So a doubtful line that is
 * as wide as the grid counts as a row, and its odd character is then reported. */
#include "formats/block.h"

#include "base/scan.h"

#include <string.h>

enum { TALLEST_OF_DIGITS = 64 };

void psat_block_init(psat_block *block, psat_lines *lines, psat_kinds kinds) {
  size_t count = 0;
  block->lines = lines;
  for (; *kinds; kinds++)
    for (const psat_alphabet *alphabet = (*kinds)->alphabets; alphabet->name; alphabet++)
      for (int value = PSAT_ZERO; value <= PSAT_OPEN; value++)
        for (const char *symbol = alphabet->symbols[value]; *symbol; symbol++)
          if (!psat_is_one_of(*symbol, block->known))
            block->known[count++] = *symbol;
}

static int count_unknown(const psat_block *block, const psat_row *row) {
  int count = 0;
  for (int i = 0; i < row->width; i++)
    count += !psat_is_one_of(row->marks[i].symbol, block->known);
  return count;
}

/* Three letters in a row, two of which are in no alphabet. */
static bool has_word(const psat_block *block, const char *line) {
  int letters = 0;
  int strange = 0;
  for (; *line && (letters < 3 || strange < 2); line++) {
    const bool is_letter = psat_is_letter(*line) || *line == PSAT_FOREIGN;
    letters = is_letter ? letters + 1 : 0;
    strange = is_letter ? strange + !psat_is_one_of(psat_lower(*line), block->known) : 0;
  }
  return letters >= 3 && strange >= 2;
}

static bool has_digit(const psat_row *row) {
  return psat_row_has(row, "0123456789");
}

/* Such as "#N/A,0,,1": a spreadsheet's error, and cells after it. */
static bool starts_with_bad_cell(const psat_block *block, const char *line, const psat_row *row) {
  const char spoiled[] = {PSAT_CROWDED, ' ', '\0'};
  return row->layout == PSAT_DELIMITED && psat_is_letter(line[1]) &&
         count_unknown(block, row) == 1 && !psat_row_is_all(row, spoiled);
}

bool psat_is_comment(const psat_block *block, const char *line, const psat_row *row) {
  line = psat_first_field(line);
  if (*line == '#' && starts_with_bad_cell(block, line, row))
    return false;
  if (*line == '#' && psat_is_blank(line[1]) && psat_is_letter(line[2]) && psat_is_letter(line[3]))
    return true;
  if (*line == '#') /* Or a row that starts with a blocked square, perhaps with one slip. */
    return row->width == 1 ? block->header.columns != 1
                           : has_digit(row) || has_word(block, line) ||
                                 3 * count_unknown(block, row) >= row->width;
  return psat_is_one_of(*line, "%$`") || (line[0] == '/' && line[1] == '/') ||
         psat_scan_word(&line, "sep=");
}

/* Such as "------": a row of open cells, or a line drawn between grids. */
static bool is_uniform(const psat_row *row) {
  const char symbol[] = {(char)(row->width ? row->marks[0].symbol : '\0'), '\0'};
  return psat_is_one_of(*symbol, "-_*#~") && row->layout != PSAT_DELIMITED &&
         psat_row_is_all(row, symbol);
}

/* Scans the next line that looks like a row, from `ahead` on, and gives its width, or 0. */
static int scan_next_row(psat_block *block, size_t ahead, bool skips_gaps) {
  for (const char *line = NULL; (line = psat_lines_peek(block->lines, ahead)); ahead++) {
    psat_row_scan(&block->next, line);
    const bool is_note = psat_is_comment(block, line, &block->next) ||
                         (has_word(block, line) && count_unknown(block, &block->next));
    if (block->next.width && !is_note)
      return block->next.width;
    if (block->next.layout != PSAT_RULED && !skips_gaps)
      break;
  }
  block->next.width = 0;
  return 0;
}

/* Whether a uniform line fits among the rows so far and the next one, which has been scanned. */
static bool uniform_is_row(const psat_block *block, int width) {
  const char own[] = {block->row.marks[0].symbol, '\0'};
  if (block->row.width != width)
    return false;
  if (block->grid.rows.count && block->grid.rows.items[0].layout != block->row.layout)
    return false;
  if (block->header.rows)
    return (int)block->grid.rows.count < block->header.rows || block->header.either_way;
  if (psat_grid_has(&block->grid, own) || psat_row_has(&block->next, own))
    return true;
  const char *const rivals = *own == '#' ? "012ow" : ".?2";
  return !psat_grid_has(&block->grid, rivals) && !psat_row_has(&block->next, rivals);
}

bool psat_block_at_note(psat_block *block) {
  const char *const line = psat_lines_peek(block->lines, 0);
  const psat_row *const row = &block->row;
  psat_row_scan(&block->row, line);
  if (!row->width || psat_is_comment(block, line, row))
    return true;
  const int unknown = count_unknown(block, row);
  if (is_uniform(row)) {
    const int below = scan_next_row(block, 1, false);
    return !uniform_is_row(block, block->header.rows && !below ? row->width : below);
  }
  if (!unknown)
    return false;
  const int below = scan_next_row(block, 1, false);
  if (has_word(block, line))
    return 2 * unknown > row->width ||
           (row->width != below && (below || strchr(line, ' ') || 4 * unknown > row->width));
  const bool starts_oddly = !psat_is_one_of(row->marks[0].symbol, block->known);
  return row->width != below &&
         (2 * unknown > row->width || (starts_oddly && row->layout == PSAT_SPACED));
}

static bool parse_header(const char *line, psat_size_header *header) {
  static const char breaks[] = " \t,;\"'";
  const char *at = psat_first_field(line);
  if (*at == '0' || !psat_is_digit(*at) || !psat_scan_int(&at, &header->rows))
    return false;
  at += strspn(at, breaks);
  header->columns = header->rows;
  header->either_way = psat_scan_word(&at, "x");
  at = psat_skip_blanks(at);
  if (*at == '0' ||
      ((psat_is_digit(*at) || header->either_way) && !psat_scan_int(&at, &header->columns)))
    return false;
  at += strspn(at, breaks);
  return header->columns > 0 && (!*at || *at == '#');
}

static int count_rows_below(psat_block *block, int width) {
  int count = 0;
  while (scan_next_row(block, (size_t)count + 1, false) == width &&
         block->next.layout == block->row.layout)
    count++;
  return count;
}

/* "10", "2 2" and "1,,," could each be a row. The lines below decide. */
static bool is_header(psat_block *block, psat_size_header *header, bool must_fit) {
  const psat_row *const own = &block->row;
  if (!parse_header(psat_lines_peek(block->lines, 0), header))
    return false;
  const char *const next_line = psat_lines_peek(block->lines, 1);
  if (header->columns == 1 && next_line && strcmp(next_line, "#") == 0) /* A blocked square. */
    return true;
  const int below = scan_next_row(block, 1, true);
  const bool fits = below == header->columns || (header->either_way && below == header->rows);
  if (own->width != below ||
      (fits && (count_unknown(block, own) || own->layout != block->next.layout)))
    return fits || (!must_fit &&
                    (own->width <= 2 || own->layout == PSAT_SPACED || count_unknown(block, own)));
  return fits && header->rows + 1 != below && count_rows_below(block, below) == header->rows;
}

bool psat_block_take_header(psat_block *block) {
  psat_size_header header = {0};
  if (!parse_header(psat_lines_peek(block->lines, 0), &header))
    return false;
  psat_row_scan(&block->row, psat_lines_peek(block->lines, 0));
  if (!is_header(block, &header, false))
    return false;
  block->header = header;
  block->header.position =
      psat_lines_position(block->lines, psat_first_field(psat_lines_peek(block->lines, 0)));
  psat_lines_drop(block->lines);
  return true;
}

typedef enum role { ROW, FRAME, END } role;

static role role_of_gap(psat_block *block, int width) {
  const psat_grid_row *const rows = block->grid.rows.items;
  const size_t height = block->grid.rows.count;
  const char *const below = psat_lines_peek(block->lines, 1);
  if (block->row.layout ==
      PSAT_RULED) { /* Two rules in a row are the bottom and top of two frames. */
    psat_row_scan(&block->next, below ? below : "");
    return block->next.layout == PSAT_BOXED ? FRAME : END;
  }
  if ((int)height == block->header.rows && width == block->header.columns)
    return END;
  /* A file with a blank line after every row. */
  const bool is_spaced = height == 1 || rows[1].line == rows[0].line + 2;
  const bool follows_row = rows[height - 1].line + 1 == block->lines->number;
  return is_spaced && follows_row && scan_next_row(block, 1, false) == width ? FRAME : END;
}

static role role_of_uniform(psat_block *block, int width, bool could_be_whole) {
  const bool row_follows = scan_next_row(block, 1, false) == width;
  if (uniform_is_row(block, width))
    return ROW;
  return row_follows && block->next.layout == PSAT_BOXED && !could_be_whole ? FRAME : END;
}

static role role_in_grid(psat_block *block, const char *line) {
  const psat_row *const row = &block->row;
  const int height = (int)block->grid.rows.count;
  const int width = block->grid.rows.items[height - 1].width;
  const bool could_be_whole = height >= (block->header.rows ? block->header.rows : width);
  psat_size_header header = {0};
  psat_row_scan(&block->row, line);
  if (!row->width)
    return role_of_gap(block, width);
  if (psat_is_comment(block, line, row))
    return block->header.rows && !could_be_whole ? FRAME : END;
  if (row->layout == PSAT_DELIMITED && psat_row_is_all(row, " "))
    return row->width == width && !psat_grid_has(&block->grid, PSAT_VISIBLE_OPEN_MARKS "2") ? ROW
                                                                                            : END;
  if (is_uniform(row))
    return role_of_uniform(block, width, could_be_whole);
  if ((could_be_whole || row->width != width) && is_header(block, &header, true))
    return END;
  if (row->width == width && !could_be_whole)
    return ROW;
  const int unknown = count_unknown(block, row);
  return unknown && (has_word(block, line) ||
                     (could_be_whole && row->width != width && 2 * unknown > row->width))
             ? END
             : ROW;
}

static bool is_all_spreadsheet_padding(const psat_grid *grid) {
  for (size_t i = 0; i < grid->marks.count; i++)
    if (grid->marks.items[i].symbol != ' ')
      return false;
  return grid->rows.items[0].layout == PSAT_DELIMITED;
}

psat_status psat_block_gather(psat_block *block, bool (*ends)(void *context), void *context,
                              psat_error *error) {
  psat_lines *const lines = block->lines;
  psat_grid *const grid = &block->grid;
  block->cut_short = false;
  psat_row_scan(&block->row, psat_lines_peek(lines, 0));
  for (role next = ROW; next != END;) {
    if (next == ROW && (block->row.width == PSAT_ROW_LIMIT || grid->rows.count == PSAT_MAX_SIDE)) {
      /* What follows would only be more of the same. */
      (void)psat_fail_at(&lines->failure, psat_lines_position(lines, NULL),
                         "this grid is past the limit of %d rows, or of %d cells in a line",
                         PSAT_MAX_SIDE, PSAT_ROW_LIMIT - 1);
      return psat_lines_status(lines, PSAT_OK, error);
    }
    if (next == ROW)
      PSAT_TRY(psat_grid_add(grid, &block->row, psat_lines_position(lines, NULL), error));
    psat_lines_drop(lines);
    const bool is_too_big =
        block->row.width > TALLEST_OF_DIGITS ||
        (grid->rows.count > TALLEST_OF_DIGITS && psat_exact_root((size_t)block->row.width));
    block->cut_short = next == ROW && is_too_big && !block->header.rows && has_digit(&block->row) &&
                       psat_exact_root((size_t)psat_grid_usual_width(grid));
    if (block->cut_short || !psat_lines_peek(lines, 0) || ends(context))
      break;
    if (is_all_spreadsheet_padding(grid) && !block->header.rows &&
        (psat_block_at_note(block) || is_header(block, &(psat_size_header){0}, true)))
      break;
    next = role_in_grid(block, psat_lines_peek(lines, 0));
  }
  return psat_lines_status(lines, PSAT_OK, error);
}
