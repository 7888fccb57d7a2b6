/* Parameter files of CSPLib's problems 079 and 080, and MiniZinc's: "[letting] NAME = VALUE", in
 * any order. A name that comes again starts the next puzzle. */
#include "base/scan.h"
#include "puzzles/queens/formats/formats.h"

#include <string.h>

typedef enum name { BLOCKS, INIT, DIAGS, NUMDIAGS, SIZE, NAMES } name;

static const char *const names[NAMES] = {"blocks", "init", "diags", "numdiags", "n"};

typedef struct parser {
  psat_lines *lines;
  const char *at; /* In the current line; null at the end of the input. */
  psat_error *error;
  psat_listing listing;
  bool seen[NAMES];
  int declared_diagonals, diagonals;
  psat_position declared_at;
} parser;

/* Matches up to the value, or gives NAMES. */
static name scan_statement(const char **cursor) {
  const char *at = psat_skip_blanks(*cursor);
  if (psat_scan_word(&at, "letting"))
    at = psat_skip_blanks(at);
  for (name which = BLOCKS; which < NAMES; which++) {
    const char *rest = at;
    if (!psat_scan_word(&rest, names[which]))
      continue;
    rest = psat_skip_blanks(rest);
    if (psat_scan_word(&rest, "=") || psat_scan_word(&rest, "be ")) {
      *cursor = rest;
      return which;
    }
  }
  return NAMES;
}

bool psat_csplib_claims(psat_lines *lines, size_t ahead, bool expected) {
  (void)expected;
  const char *line = psat_skip_blanks(psat_lines_peek(lines, ahead));
  const name which = scan_statement(&line);
  if (which != SIZE)
    return which != NAMES || psat_scan_word(&line, "letting ");
  /* "N = 8" may also be the title of a grid. */
  const char *const below = psat_lines_peek(lines, ahead + 1);
  return !below || !*below || strchr(below, '=') || strchr(line, '=') ||
         psat_is_one_of(*psat_skip_blanks(below), "lL$%") || strcasestr(below, "# ");
}

static void skip_space(parser *self) {
  while (self->at &&
         (self->at += strspn(self->at, " \t"),
          !*self->at || psat_is_one_of(*self->at, "$%") ||
              (self->at[0] == '#' && psat_is_letter(*psat_skip_blanks(self->at + 1))))) {
    psat_lines_drop(self->lines);
    self->at = psat_lines_peek(self->lines, 0);
  }
}

static psat_position here(parser *self) {
  return psat_lines_position(self->lines, self->at);
}

static bool take(parser *self, const char *choices) {
  skip_space(self);
  if (!self->at || !psat_is_one_of(*self->at, choices))
    return false;
  self->at++;
  return true;
}

static psat_status read_number(parser *self, int *value) {
  skip_space(self);
  return self->at && psat_scan_int(&self->at, value)
             ? PSAT_OK
             : psat_fail_at(self->error, here(self), "expected a number");
}

/* Essence may end a list with its index domain, as in "; int(1..2)". */
static bool take_close(parser *self) {
  if (take(self, ";")) {
    self->at += strcspn(self->at, ")");
    (void)take(self, ")");
  }
  return take(self, "])}");
}

static psat_status read_pair(parser *self, name which, psat_position start) {
  static const psat_listed_pair kinds[] = {
      {PSAT_LISTED_BLOCK, 1}, {PSAT_LISTED_QUEEN, 0}, {PSAT_LISTED_DIAGONAL, 0}};
  psat_listed_pair pair = kinds[which];
  PSAT_TRY(read_number(self, &pair.first));
  (void)take(self, ",");
  PSAT_TRY(read_number(self, &pair.second));
  self->diagonals += which == DIAGS;
  return psat_listing_add(&self->listing, pair, start, self->error);
}

/* MiniZinc's [| 1, 2 | 3, 4 |], after its first bar. */
static psat_status read_rows(parser *self, name which) {
  (void)take(self, "|");
  while (!take(self, "]")) {
    PSAT_TRY(read_pair(self, which, here(self)));
    (void)take(self, ",");
    if (!take(self, "|"))
      return psat_fail_at(self->error, here(self), "expected the '|' that ends a pair");
  }
  return PSAT_OK;
}

static psat_status read_pairs(parser *self, name which) {

  if (!take(self, "[{"))
    return psat_fail_at(self->error, here(self), "expected a list of pairs");
  if (take(self, "|"))
    return read_rows(self, which);
  while (!take_close(self)) {

    const psat_position start = here(self);
    if (!take(self, "[("))
      return psat_fail_at(self->error, start, "%s",
                          self->at ? "expected a pair, such as [1, 2]"
                                   : "the file ends inside a list");
    PSAT_TRY(read_pair(self, which, start));
    if (!take_close(self))
      return psat_fail_at(self->error, here(self), "expected the end of the pair");

    (void)take(self, ",");
  }
  return PSAT_OK;
}

static psat_status read_value(parser *self, name which) {
  self->seen[which] = true;
  if (which == NUMDIAGS) {
    self->declared_at = here(self);
    return read_number(self, &self->declared_diagonals);
  }
  if (which != SIZE)
    return read_pairs(self, which);
  PSAT_TRY(read_number(self, &self->listing.size));
  if (self->listing.size < 1 || self->listing.size > PSAT_MAX_SIDE)
    return psat_fail_at(self->error, here(self), "n is past the limit: it runs from 1 to %d",
                        PSAT_MAX_SIDE);
  return PSAT_OK;
}

static psat_status read_statements(parser *self) {
  for (skip_space(self); self->at; (void)take(self, ";"), skip_space(self)) {
    const psat_position start = here(self);
    const bool starts_line = self->at == psat_skip_blanks(psat_lines_peek(self->lines, 0));
    const name which = scan_statement(&self->at);
    /* Taking an unknown parameter for a title would silently drop its clues. */
    const bool is_stray = which == NAMES && ((strpbrk(self->at, "[=") && *self->at != '=') ||
                                             strcasestr(self->at, "letting"));
    if ((which == NAMES || self->seen[which]) && (is_stray || !starts_line))
      return psat_fail_at(self->error, start,
                          "expected one of the parameters n, blocks, init, numdiags and diags");
    if (which == NAMES || self->seen[which])
      break;
    PSAT_TRY(read_value(self, which));
  }
  return PSAT_OK;
}

static void skip_to_next_puzzle(psat_lines *lines) {
  const char *line = NULL;
  do {
    psat_lines_drop(lines);
    line = psat_lines_peek(lines, 0);
  } while (line && scan_statement(&line) != SIZE);
}

psat_status psat_csplib_read(psat_lines *lines, const psat_read_options *options,
                             psat_puzzle *puzzle, psat_error *error) {
  parser self = {.lines = lines, .at = psat_lines_peek(lines, 0), .error = error};
  psat_status status = read_statements(&self);
  if (status != PSAT_OK)
    skip_to_next_puzzle(lines);
  else if (self.seen[NUMDIAGS] && self.declared_diagonals != self.diagonals)
    status = psat_fail_at(error, self.declared_at, "numdiags is %d, but diags lists %d",
                          self.declared_diagonals, self.diagonals);
  return psat_listing_finish(&self.listing, psat_lines_status(lines, status, error), options,
                             puzzle, error);
}

static void write_pairs(psat_text *text, const psat_board *board, name which, uint8_t value,
                        int base) {
  const char *separator = "";
  psat_text_printf(text, "letting %s = [", names[which]);
  for (int cell = 0; cell < psat_board_area(board); cell++)
    if (board->cells[cell] == value) {
      psat_text_printf(text, "%s[%d,%d]", separator, cell / board->width + base,
                       cell % board->width + base);
      separator = ",\n";
    }
  psat_text_add(text, "]\n");
}

psat_status psat_csplib_write(psat_text *text, const psat_board *board, psat_error *error) {
  (void)error;
  const bool has_queens = psat_board_count(board, PSAT_ONE) != 0;
  psat_text_printf(text, "letting n = %d\n", board->width);
  if (psat_board_count(board, PSAT_ZERO) || !has_queens)
    write_pairs(text, board, BLOCKS, PSAT_ZERO, 1);
  if (has_queens)
    write_pairs(text, board, INIT, PSAT_ONE, 0);
  return PSAT_OK;
}
