#include "jobs/output/show.h"

#include "base/memory.h"

enum { OUTSIDE = INT32_MIN };

typedef struct canvas {
  psat_text *out;
  const psat_board *board;
  bool has_colour;
} canvas;

bool psat_is_drawn(const psat_board *board) {
  return board->regions || psat_count_signs(board);
}

bool psat_is_marked(const psat_violation *marked, int cell) {
  for (int i = 0; marked && i < marked->cell_count; i++)
    if (marked->cells[i] == cell)
      return true;
  return false;
}

static bool is_on_board(const psat_board *board, int row, int column) {
  return row >= 0 && column >= 0 && row < board->height && column < board->width;
}

static int region_at(const canvas *self, int row, int column) {
  return self->board->regions && is_on_board(self->board, row, column)
             ? psat_region_of(self->board, row * self->board->width + column)
             : OUTSIDE;
}

static bool has_wall(const canvas *self, int row, int column, bool below) {
  return region_at(self, row, column) != region_at(self, row + below, column + !below);
}

/* What stands right of a cell, or below it. */
static char between(const canvas *self, int row, int column, bool below) {
  char sign = '\0';
  if (is_on_board(self->board, row, column))
    sign =
        PSAT_SIGN_SYMBOLS[psat_sign_after(self->board, row * self->board->width + column, below)];
  return (char)(sign ? sign : !has_wall(self, row, column, below) ? ' ' : below ? '-' : '|');
}

static void end_line(psat_text *out) {
  while (!out->failed && out->count && out->items[out->count - 1] == ' ')
    out->count--;
  psat_text_char(out, '\n');
}

static void draw_line_below(const canvas *self, int row) {
  for (int column = -1; column < self->board->width; column++) {
    const char middle = between(self, row, column, true);
    const char side = middle == '-' ? '-' : ' ';
    const bool has_corner = has_wall(self, row, column, false) ||
                            has_wall(self, row + 1, column, false) ||
                            has_wall(self, row, column, true);
    if (column >= 0)
      psat_text_printf(self->out, "%c%c%c", side, middle, side);
    if (column >= 0 || self->board->regions)
      psat_text_char(self->out, has_corner ? '+' : ' ');
  }
  end_line(self->out);
}

static void draw_cell(const canvas *self, int cell, char symbol, bool is_clue, bool is_wrong) {
  /* Pale grounds, on which black reads well. */
  static const int grounds[] = {217, 153, 157, 229, 183, 223, 159, 252,
                                219, 193, 147, 181, 116, 222, 151, 225};
  const int region = region_at(self, cell / self->board->width, cell % self->board->width);
  const bool has_colour = self->has_colour && (region >= 0 || is_clue || is_wrong);
  if (has_colour && region >= 0)
    psat_text_printf(self->out, "\033[30;48;5;%dm", grounds[(size_t)region % PSAT_LENGTH(grounds)]);
  if (has_colour && (is_clue || is_wrong))
    psat_text_add(self->out, is_wrong ? "\033[1;31m" : "\033[1;34m");
  if (self->board->cells[cell] != PSAT_ONE && region == PSAT_NO_REGION)
    symbol = '-';
  if (self->board->cells[cell] == PSAT_OPEN && region == PSAT_ANY_REGION)
    symbol = ' ';
  psat_text_printf(self->out, is_wrong ? "[%c]%s" : " %c %s", symbol, has_colour ? "\033[0m" : "");
}

void psat_draw_board(psat_text *out, bool has_colour, const psat_board *board, const char *symbols,
                     const psat_board *puzzle, const psat_violation *marked) {
  const canvas self = {out, board, has_colour};
  const bool is_framed = board->regions != NULL;
  for (int row = 0; row < board->height; row++) {
    if (row || is_framed)
      draw_line_below(&self, row - 1);
    psat_text_add(out, is_framed ? "|" : "");
    for (int column = 0, cell = row * board->width; column < board->width; column++, cell++) {
      draw_cell(&self, cell, symbols[PSAT_MIN(board->cells[cell], (uint8_t)PSAT_OPEN)],
                puzzle && puzzle->cells[cell] != PSAT_OPEN, psat_is_marked(marked, cell));
      psat_text_char(out, between(&self, row, column, false));
    }
    end_line(out);
  }
  if (is_framed)
    draw_line_below(&self, board->height - 1);
}

static json_t *json_of_signs(const psat_board *board) {
  json_t *signs = json_array();
  for (int edge = 0; edge < 2 * psat_board_area(board); edge++) {
    const int row = edge / 2 / board->width + 1;
    const int column = edge / 2 % board->width + 1;
    const char sign[] = {PSAT_SIGN_SYMBOLS[board->signs[edge]], '\0'};
    if (*sign)
      signs = psat_json_append(
          signs, json_pack("[iiiis]", row, column, row + edge % 2, column + 1 - edge % 2, sign));
  }
  return signs;
}

static json_t *json_of_regions(const psat_board *board) {
  json_t *rows = json_array();
  for (int cell = 0; cell < psat_board_area(board);) {
    json_t *row = json_array();
    for (int column = 0; column < board->width; column++) {
      const int region = psat_region_of(board, cell++);
      row =
          psat_json_append(row, region == PSAT_ANY_REGION ? json_null() : json_integer(region + 1));
    }
    rows = psat_json_append(rows, row);
  }
  return rows;
}

void psat_put_markings(psat_object *object, const psat_board *board) {
  if (board->signs)
    psat_put(object, "signs", json_of_signs(board));
  if (board->regions)
    psat_put(object, "regions", json_of_regions(board));
  if (board->regions)
    psat_put_count(object, board->kind->number.name, (uint64_t)board->number);
}
