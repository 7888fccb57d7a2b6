/* The size or the puzzle that a source has written into it, and how to put ours in its place. */
#include "audit/connect/source.h"

#include "formats/cells.h"

#include <string.h>

enum { LEAST_SIDE = 4, MOST_SIDE = 32, MOST_SITES = 4, VALUES = 3 };

/* A square of cells in the source. */
typedef struct grid {
  int side;
  size_t count, end; /* Of its cells, and of its lexemes. */
  psat_span cells[MOST_SIDE * MOST_SIDE];
  bool is_nested;
} grid;

static int number_at(const psat_code *code, size_t index) {
  const psat_lexeme lexeme = psat_lexeme_at(code, index);
  const char *at = lexeme.start;
  int value = 0;
  return lexeme.type == PSAT_NUMERAL && psat_scan_int(&at, &value) &&
                 at == lexeme.start + lexeme.length
             ? value
             : 0;
}

/* A line break in a string is no cell. False if they are too many. */
static bool add_cells(grid *self, psat_span text, psat_cut cut) {
  psat_splitter splitter = {text, cut};
  for (psat_span cell; psat_next_cell(&splitter, &cell);) {
    cell = psat_trim(cell, " \t\r\n");
    if (cell.start == cell.end || cell.start[-1] == '\\')
      continue;
    if (self->count == PSAT_LENGTH(self->cells))
      return false;
    self->cells[self->count++] = cell;
  }
  return true;
}

/* [[0, 1], [None, -1]], or the same in braces. */
static void scan_nested(grid *self, const psat_code *code, size_t at) {
  for (int rows = 1; psat_code_is(code, ++at, "[|{|("); rows++) {
    const char *const start = psat_lexeme_at(code, at).start + 1;
    do
      at++;
    while (psat_lexeme_at(code, at).type < PSAT_PUNCTUATOR || psat_code_is(code, at, ",|-"));
    if (!psat_code_is(code, at, "]|}|)") ||
        !add_cells(self, (psat_span){start, psat_lexeme_at(code, at).start}, PSAT_BY_COMMAS))
      return;
    at += psat_code_is(code, at + 1, ",");
    if (psat_code_is(code, at + 1, "]|}|)") && self->count == (size_t)(rows * rows)) {
      self->side = rows;
      self->end = at + 2;
      self->is_nested = true;
      return;
    }
  }
}

/* A string for each row, or one for all. */
static void scan_strings(grid *self, const psat_code *code, size_t at) {
  enum { MOST_BETWEEN = 5 };
  int rows = 0;
  for (size_t next = at, width = 0; next < at + MOST_BETWEEN && !(rows && (size_t)rows == width);
       next++) {
    const psat_lexeme string = psat_lexeme_at(code, next);
    if (string.type != PSAT_STRING)
      continue;
    at = next;
    if (!add_cells(self, (psat_span){string.start, string.start + string.length},
                   PSAT_BY_CHARACTERS))
      return;
    width = rows++ ? width : self->count;
    const int root = psat_exact_root(self->count);
    const bool has_more = psat_lexeme_at(code, at + 2).length == psat_lexeme_at(code, at).length;
    if (self->count != (size_t)rows * width)
      return;
    self->end = at + 1;
    self->side = (size_t)rows == width || (rows == 1 && !has_more) ? root : 0;
    if (self->side)
      return;
  }
}

static bool scan_grid(grid *self, const psat_code *code, size_t at) {
  self->side = 0;
  self->count = 0;
  self->is_nested = false;
  if (psat_lexeme_at(code, at).type == PSAT_STRING)
    scan_strings(self, code, at);
  else if (psat_code_is(code, at, "[|{|("))
    scan_nested(self, code, at);
  return self->side >= LEAST_SIDE;
}

/* Its different cells, the commonest first. */
static int list_symbols(const grid *self, psat_span symbols[MOST_SIDE + 1]) {
  int uses[MOST_SIDE + 1] = {0};
  int count = 0;
  for (size_t cell = 0; cell < self->count && count <= MOST_SIDE; cell++) {
    int place = 0;
    while (place < count && !psat_spans_match(symbols[place], self->cells[cell]))
      place++;
    count += place == count;
    const int used = uses[place] + 1;
    for (; place && uses[place - 1] < used; place--) {
      symbols[place] = symbols[place - 1];
      uses[place] = uses[place - 1];
    }
    symbols[place] = self->cells[cell];
    uses[place] = used;
  }
  return count;
}

static bool is_puzzle(const grid *self, const psat_kind *kind) {
  psat_span symbols[MOST_SIDE + 1];
  return list_symbols(self, symbols) == (kind->has_regions ? self->side : VALUES);
}

/* "N = 8", "#define N 8" or "solve(8)". */
static bool is_size_site(const psat_code *code, size_t at) {
  const int value = number_at(code, at);
  const bool is_assigned =
      psat_code_is(code, at - 1, "=") && psat_lexeme_at(code, at - 2).type == PSAT_NAME;
  const bool is_passed = psat_code_is(code, at - 1, "(|,") && psat_code_is(code, at + 1, ")|,") &&
                         (psat_code_is(code, at - 1, "(") || psat_code_is(code, at + 1, ")")) &&
                         !psat_code_is(code, at - 2, "range|setw|sleep|round");
  return value >= LEAST_SIDE && value <= MOST_SIDE &&
         (is_assigned || is_passed || psat_code_is(code, at - 2, "define"));
}

/* Each site alone, and then together with every number that equals it. */
static bool find_size(psat_change *change, const psat_code *code, int index) {
  int sites = 0;
  for (size_t at = 0; at < code->lexemes.count && sites < MOST_SITES; at++)
    if (is_size_site(code, at) && sites++ == index / 2) {
      *change = (psat_change){PSAT_SIZE_LITERAL, at, number_at(code, at), index % 2};
      return true;
    }
  return false;
}

static bool names_file(psat_lexeme lexeme) {
  char name[64];
  psat_print_to(name, sizeof name, "%.*s", (int)lexeme.length - 1, lexeme.start);
  return lexeme.type == PSAT_STRING && !strchr(name, ' ') && !psat_find_part(name, "out") &&
         (psat_ends_with(name, ".txt") || psat_ends_with(name, ".csv") ||
          psat_ends_with(name, ".in"));
}

bool psat_find_change(psat_change *change, const psat_code *code, const psat_kind *kind,
                      psat_literal_type type, int index) {
  const int variants = kind->has_regions ? 1 : VALUES;
  uint64_t sides = 0;
  grid found;
  if (type == PSAT_SIZE_LITERAL)
    return find_size(change, code, index);
  for (size_t at = 0; at < code->lexemes.count; at++) {
    *change = (psat_change){type, at};
    if (type == PSAT_FILE_LITERAL && names_file(code->lexemes.items[at]))
      return !index;
    if (type != PSAT_GRID_LITERAL || !scan_grid(&found, code, at))
      continue;
    at = found.end - 1;
    if (sides >> found.side & 1 || !is_puzzle(&found, kind))
      continue;
    sides |= UINT64_C(1) << found.side;
    change->size = found.side;
    change->open = index;
    if (index < variants)
      return true;
    index -= variants;
  }
  return false;
}

typedef struct writer {
  psat_text *text;
  const char *done; /* How far the source has been copied. */
} writer;

static void skip_to(writer *self, const char *start, size_t length) {
  psat_text_append(self->text, self->done, (size_t)(start - self->done));
  self->done = start + length;
}

/* A board that is spelt out beside the size, with all cells alike, grows with it. */
static void write_empty_board(writer *self, const psat_code *code, size_t at, const grid *found,
                              int side) {
  const psat_lexeme first = code->lexemes.items[at];
  const psat_lexeme last = code->lexemes.items[found->end - 1];
  skip_to(self, first.start, (size_t)(last.start + 1 - first.start));
  psat_text_char(self->text, *first.start);
  for (int cell = 0; cell < side * side; cell++) {
    psat_text_append(self->text, first.start, cell % side == 0);
    psat_text_append(self->text, found->cells->start, psat_span_length(*found->cells));
    psat_text_append(self->text, last.start, (cell + 1) % side == 0);
    psat_text_add(self->text, cell + 1 < side * side ? "," : "");
  }
  for (const char *each = first.start; each < last.start;
       each++) /* The lines keep their numbers. */
    psat_text_append(self->text, each, *each == '\n');
  psat_text_char(self->text, *last.start);
}

static void write_puzzle(writer *self, const grid *found, psat_change change,
                         const psat_board *puzzle) {
  psat_span symbols[MOST_SIDE + 1] = {{0}};
  if (list_symbols(found, symbols) < VALUES)
    return;
  const psat_span first = symbols[!change.open];
  const psat_span second = symbols[change.open == 2 ? 1 : 2];
  const bool is_sorted = memcmp(first.start, second.start,
                                PSAT_MIN(psat_span_length(first), psat_span_length(second))) < 0;
  const psat_span values[VALUES] = {is_sorted ? first : second, is_sorted ? second : first,
                                    symbols[change.open]};
  for (size_t cell = 0; cell < found->count; cell++) {
    const psat_span symbol = puzzle->regions
                                 ? symbols[PSAT_MAX(psat_region_of(puzzle, (int)cell), 0)]
                                 : values[puzzle->cells[cell]];
    skip_to(self, found->cells[cell].start, psat_span_length(found->cells[cell]));
    psat_text_append(self->text, symbol.start, psat_span_length(symbol));
  }
}

void psat_write_changed(psat_text *text, const psat_code *code, psat_change change,
                        const psat_board *puzzle, const char *path) {
  writer self = {text, psat_text_string(&code->text)};
  psat_span symbols[MOST_SIDE + 1];
  grid found;
  for (size_t at = 0; at < code->lexemes.count; at++) {
    const psat_lexeme lexeme = code->lexemes.items[at];
    if (change.type != PSAT_GRID_LITERAL &&
        (at == change.lexeme || (change.is_everywhere && number_at(code, at) == change.size))) {
      skip_to(&self, lexeme.start, lexeme.length);
      if (change.type == PSAT_FILE_LITERAL)
        psat_text_printf(text, "\"%s\"", path);
      else
        psat_text_printf(text, "%d", puzzle->height);
    } else if (change.type != PSAT_FILE_LITERAL && scan_grid(&found, code, at)) {
      if (found.side == change.size && change.type == PSAT_GRID_LITERAL &&
          is_puzzle(&found, puzzle->kind))
        write_puzzle(&self, &found, change, puzzle);
      if (found.side == change.size && change.type == PSAT_SIZE_LITERAL && found.is_nested &&
          list_symbols(&found, symbols) == 1)
        write_empty_board(&self, code, at, &found, puzzle->height);
      at = found.end - 1;
    }
  }
  psat_text_add(text, self.done);
}

int psat_room_in(const psat_code *code, psat_change change, int most) {
  for (size_t at = 0; at < code->lexemes.count; at++) {
    const int bound = number_at(code, at);
    const bool is_bound = psat_code_is(code, at - 1, "[|*") || psat_code_is(code, at - 2, "define");
    if (is_bound && bound > change.size) /* It may be for a line from 1, or for the diagonals. */
      most = PSAT_MIN(most, PSAT_MAX(change.size, bound < 2 * change.size - 1 || bound % 2 == 0
                                                      ? bound - 1
                                                      : (bound + 1) / 2));
  }
  return most;
}
