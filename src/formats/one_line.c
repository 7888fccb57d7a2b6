#include "formats/one_line.h"

#include "base/scan.h"

#include <string.h>

enum { LONGEST_RUN = 26 };

bool psat_scan_size(const char **cursor, int *width, int *height) {
  if (!psat_is_digit(**cursor) || !psat_scan_int(cursor, width))
    return false;
  *height = *width;
  return !psat_scan_word(cursor, "x") || psat_scan_int(cursor, height);
}

size_t psat_scan_clues(const char **cursor, uint8_t *cells, size_t room) {
  size_t count = 0;
  const char *at = *cursor;
  if (room)
    memset(cells, PSAT_OPEN, room);
  for (;; at++) {
    const unsigned digit = (unsigned char)*at - (unsigned)'0';
    const unsigned letter = ((unsigned char)*at | 0x20U) - 'a'; /* Of either case. */
    if ((digit > 1) & (letter >= LONGEST_RUN))
      break;
    if (count < room)
      cells[count] = (uint8_t)(digit > 1 ? PSAT_OPEN : digit);
    count += digit > 1 ? letter + 1 : 1;
  }
  *cursor = at;
  return count;
}

void psat_write_clues(psat_text *text, const uint8_t *cells, size_t area) {
  char *const start = psat_text_extend(text, area);
  size_t length = 0;
  if (!start)
    return;
  /* An open cell rewrites its run's letter, which is cheaper than a branch that is hard to predict.
   */
  for (size_t cell = 0, run = 0; cell < area; cell++) {
    const size_t open = cells[cell] == PSAT_OPEN;
    run = (run == LONGEST_RUN ? 1 : run + 1) * open;
    length += run <= 1;
    start[length - 1] = (char)(open ? 'a' - 1 + run : '0' + (size_t)cells[cell]);
  }
  text->count -= area - length;
  start[length] = '\0';
}

static void write_rules(psat_text *text, const psat_board *board) {
  psat_text_char(text, '+');
  if (board->signs)
    psat_write_clues(text, board->signs, 2 * (size_t)psat_board_area(board));
  else if (board->regions)
    psat_text_printf(text, "%d+", board->number);
  else
    psat_text_add(text, board->kind->number.name);
  for (int cell = 0; board->regions && cell < psat_board_area(board); cell++)
    psat_text_char(text, PSAT_REGION_SYMBOLS[board->regions[cell]]);
}

void psat_one_line_write(psat_text *text, const psat_board *board) {
  psat_text_printf(text, "psat%d:%s:%dx%d", PSAT_ONE_LINE_VERSION, board->kind->name, board->width,
                   board->height);
  if (!psat_board_is_plain(board))
    write_rules(text, board);
  if (!psat_has_clues(board))
    return;
  psat_text_char(text, ':');
  psat_write_clues(text, board->cells, (size_t)psat_board_area(board));
}

void psat_put_puzzle(psat_object *object, const psat_board *puzzle) {
  psat_text line = {0};
  psat_one_line_write(&line, puzzle);
  psat_put(object, "puzzle", line.failed ? NULL : json_stringn_nocheck(line.items, line.count));
  psat_text_free(&line);
}

static bool scan_version(const char **cursor, int *version) {
  const char *at = *cursor;
  if (!psat_scan_word(&at, "psat") || !psat_scan_int(&at, version) || !psat_scan_word(&at, ":"))
    return false;
  *cursor = at;
  return true;
}

bool psat_one_line_claims(const char *text, psat_kinds kinds) {
  int version = 0;
  const size_t length = strcspn(text, ":");
  return text[length] &&
         (scan_version(&text, &version) || (psat_find_kind(kinds, text, length) &&
                                            !psat_is_blank(text[length + 1]) && text[length + 1]));
}

static psat_status read_signs(psat_board *board, const char **cursor, psat_error *error) {
  const size_t edges = 2 * (size_t)psat_board_area(board);
  const size_t count = psat_scan_clues(cursor, board->signs, edges);
  if (count != edges)
    return psat_fail(error, PSAT_BAD_INPUT,
                     "the signs cover %zu places, but the board has %zu: two for each cell", count,
                     edges);
  for (int edge = 0; edge < (int)count; edge++)
    if (board->signs[edge] != PSAT_NO_SIGN && !psat_has_edge(board, edge))
      return psat_fail(error, PSAT_BAD_INPUT, "the sign %s (%d, %d) is not between two neighbours",
                       edge % 2 ? "below" : "right of", edge / 2 / board->width + 1,
                       edge / 2 % board->width + 1);
  return PSAT_OK;
}

static psat_status read_regions(psat_board *board, const char **cursor, psat_error *error) {
  int regions[PSAT_MOST_REGION_CELLS];
  int number = 0;
  if (!psat_scan_int(cursor, &number) || !psat_scan_word(cursor, "+"))
    return psat_fail(error, PSAT_BAD_INPUT, "expected the %s and the regions, as in %s:2x2+1+AABB",
                     board->kind->number.name, board->kind->name);
  const size_t count = strspn(*cursor, PSAT_REGION_SYMBOLS);
  if (count != (size_t)psat_board_area(board))
    return psat_fail(error, PSAT_BAD_INPUT, "the regions cover %zu cells, but the board has %d",
                     count, psat_board_area(board));
  for (size_t cell = 0; cell < count; cell++)
    regions[cell] =
        (int)strcspn(PSAT_REGION_SYMBOLS, (const char[]){*(*cursor)++, '\0'}) + PSAT_ANY_REGION;
  PSAT_TRY(psat_set_number(board, number, error));
  return psat_set_regions(board, regions, error);
}

static psat_status read_rules(psat_board *board, const char **cursor, psat_error *error) {
  const psat_number *const number = &board->kind->number;
  const char *at = *cursor;
  if (!psat_scan_word(&at, "+") ||
      !(board->signs || board->regions || (number->hint && psat_scan_word(&at, number->name))))
    return PSAT_OK;
  *cursor = at;
  return board->signs     ? read_signs(board, cursor, error)
         : board->regions ? read_regions(board, cursor, error)
                          : psat_set_number(board, 1, error);
}

static psat_position offset_by(psat_position start, ptrdiff_t offset) {
  start.column += start.column ? (uint64_t)offset : 0;
  return start;
}

psat_status psat_one_line_read(const char *text, psat_position start, psat_kinds kinds,
                               psat_board *board, psat_error *error) {
  const char *at = text;
  int version = PSAT_ONE_LINE_VERSION;
  int width = 0;
  int height = 0;
  if (scan_version(&at, &version) && version != PSAT_ONE_LINE_VERSION)
    return psat_fail_at(error, start,
                        "this is version %d of the one-line form, which needs a newer puzzlesat",
                        version);
  const size_t name_length = strcspn(at, ":");
  const psat_kind *const kind = psat_find_kind(kinds, at, name_length);
  if (!kind)
    return psat_fail_at(error, offset_by(start, at - text), "unknown kind of puzzle '%.*s'",
                        (int)(name_length % 64), at);
  at += name_length;
  if (!psat_scan_word(&at, ":") || !psat_scan_size(&at, &width, &height))
    return psat_fail_at(error, offset_by(start, at - text), "expected a size, as in %s:8",
                        kind->name);
  if (psat_board_init(board, kind, width, height, error) != PSAT_OK ||
      read_rules(board, &at, error) != PSAT_OK)
    return psat_locate(error, start);
  const size_t area = (size_t)psat_board_area(board);
  const size_t cells = psat_scan_word(&at, ":") ? psat_scan_clues(&at, board->cells, area) : area;
  if (*at && !psat_is_one_of(*at, " \t,;\"'"))
    return psat_fail_at(error, offset_by(start, at - text), "unexpected '%c' in a one-line puzzle",
                        *at > ' ' && *at <= '~' ? *at : '?');
  if (cells != area)
    return psat_fail_at(error, offset_by(start, at - text),
                        "the clues cover %zu cells, but the board has %zu", cells, area);
  return PSAT_OK;
}
