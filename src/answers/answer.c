#include "answers/answer.h"

#include "answers/coordinates.h"
#include "base/scan.h"
#include "formats/grid.h"
#include "formats/list.h"

#include <string.h>

typedef struct reader {
  const psat_board *puzzle;
  psat_answers *answers;

  psat_lines lines;
  psat_list list;
  psat_row row;
  psat_grid grid; /* The rows of the board that is being read. */
  psat_coordinates coordinates;
  psat_board board, unfinished;
  psat_error complaint; /* The first thing that looked like an answer and was not one. */
  bool has_stray_rows;
} reader;

#define COMPLAIN(self, ...)                                                                        \
  ((self)->complaint.status ? (void)0 : (void)psat_fail_at(&(self)->complaint, __VA_ARGS__))

static psat_status keep_board(reader *self, psat_error *error) {
  const psat_board *const board = &self->board;
  const int ones = psat_board_count(board, PSAT_ONE);
  const bool is_echo = board->kind->write_pairs && ones < board->height &&
                       ones == psat_board_count(self->puzzle, PSAT_ONE);
  if (is_echo || psat_board_count(board, PSAT_OPEN))
    return psat_board_copy(&self->unfinished, board, error);
  if (!psat_board_list_add(&self->answers->boards, board))
    return psat_no_memory(error);
  return PSAT_OK;
}

static psat_position grid_start(const reader *self) {
  return (psat_position){self->grid.file, self->grid.rows.items[0].line, 1};
}

static psat_status finish_grid(reader *self, psat_error *error) {
  const psat_patch patch = {&self->grid, 0, self->grid.rows.count, self->board.width,
                            self->board.height};
  const psat_alphabet *alphabet = self->puzzle->kind->answer_alphabets;
  /* Of the alphabets that fit, one that leaves no cell open is meant: 1 and 2 may both be values.
   */
  const psat_alphabet *fitting = NULL;
  for (; alphabet->name; alphabet++)
    if (psat_patch_translate(&patch, alphabet, self->board.cells) &&
        (!fitting || !psat_board_count(&self->board, PSAT_OPEN))) {
      fitting = alphabet;
      if (!psat_board_count(&self->board, PSAT_OPEN))
        break;
    }
  const bool is_board = fitting && psat_patch_translate(&patch, fitting, self->board.cells);
  if (!is_board)
    COMPLAIN(self, grid_start(self), "this grid mixes symbols that do not belong together");
  psat_grid_clear(&self->grid);
  return is_board ? keep_board(self, error) : PSAT_OK;
}

static void abandon_grid(reader *self) {
  if (self->grid.rows.count)
    COMPLAIN(self, grid_start(self), "this grid has %zu rows, but the puzzle has %d",
             self->grid.rows.count, self->board.height);
  self->has_stray_rows |= self->grid.rows.count != 0;
  psat_grid_clear(&self->grid);
}

/* The first cell that is in none of the kind's alphabets, or null. */
static const psat_mark *find_stranger(const reader *self, int *strangers) {
  const psat_mark *first = NULL;
  *strangers = 0;
  for (int i = 0; i < self->row.width; i++) {
    bool known = false;
    for (const psat_alphabet *alphabet = self->puzzle->kind->answer_alphabets;
         alphabet->name && !known; alphabet++)
      for (int value = PSAT_ZERO; value <= PSAT_OPEN; value++)
        known |= psat_is_one_of(self->row.marks[i].symbol, alphabet->symbols[value]);
    first = first || known ? first : &self->row.marks[i];
    *strangers += !known;
  }
  return first;
}

/* Takes off a last separator, and the spaces between cells in a frame. */
static void fit_row(psat_row *row, int width) {
  const int offset = row->width == 2 * width + 1;
  if (row->layout == PSAT_BOXED && row->width != width && row->width >= 2 * width - 1 &&
      row->width <= 2 * width + 1) {
    for (int i = 0; i < width; i++)
      row->marks[i] = row->marks[2 * i + offset];
    row->width = width;
  }
  if (row->layout == PSAT_DELIMITED && row->width == width + 1 && row->marks[width].symbol == ' ')
    row->width--;
}

static psat_status take_row(reader *self, psat_position start, bool is_labelled,
                            psat_error *error) {
  psat_row *const row = &self->row;
  const int width = self->board.width;
  int strangers = 0;
  fit_row(row, width);
  const psat_mark *const stranger = find_stranger(self, &strangers);
  const bool is_decoration = row->layout == PSAT_RULED || psat_row_is_all(row, "-") ||
                             psat_row_is_all(row, "*") || psat_row_is_all(row, "_");
  if (is_decoration && (row->width != width || !self->grid.rows.count))
    return PSAT_OK;
  const bool is_whole = row->width == psat_board_area(&self->board) && !self->grid.rows.count;
  if (!stranger && (is_whole || (row->width == width && !is_labelled))) {
    PSAT_TRY(psat_grid_add(&self->grid, row, start, error));
    return is_whole || (int)self->grid.rows.count == self->board.height ? finish_grid(self, error)
                                                                        : PSAT_OK;
  }
  start.column = stranger ? stranger->column : 1;
  if (stranger && strangers == 1 && row->width == width && width > 2)
    COMPLAIN(self, start, "unknown character in what looks like a row of the answer");
  else if (!stranger && !is_labelled && row->width > 2)
    COMPLAIN(self, start, "this row has %d cells, but the puzzle's have %d", row->width, width);
  abandon_grid(self);
  return PSAT_OK;
}

bool psat_says_no_solution(const char *text) {
  static const char *const phrases[] = {
      "no solution",      "unsolvable",         "unsat",         "impossible", "not solvable",
      "no valid",         "does not exist",     "doesn't exist", "no answer",  "infeasible",
      "cannot be solved", "could not be solved"};
  for (size_t i = 0; i < PSAT_LENGTH(phrases); i++)
    if (strcasestr(text, phrases[i]))
      return true;
  text = psat_skip_blanks(text);
  return (psat_scan_word(&text, "none") || psat_scan_word(&text, "null") ||
          psat_scan_word(&text, "[]")) &&
         !*text;
}

static psat_status take_text(reader *self, const char *text, psat_position start,
                             psat_error *error) {
  const char *const colon = strrchr(text, ':') ? strrchr(text, ':') : strrchr(text, '=');
  const char *const body = colon && psat_is_letter(*psat_skip_blanks(text)) ? colon + 1 : text;
  self->answers->says_none |= psat_says_no_solution(text);
  if (self->puzzle->kind->write_pairs &&
      psat_coordinates_scan(&self->coordinates, text, body, start, &self->complaint)) {
    const bool is_board =
        self->coordinates.count == self->board.height &&
        psat_coordinates_place(&self->coordinates, &self->board, start, &self->complaint);
    return is_board ? keep_board(self, error) : PSAT_OK;
  }
  psat_row_scan(&self->row, body);
  return take_row(self, start, body != text && !strcasestr(text, "row"), error);
}

static psat_status take_list(reader *self, psat_error *error) {
  const bool has_solution_key = strcasestr(psat_lines_peek(&self->lines, 0), "\"solution\"");
  const bool is_object = *psat_skip_blanks(psat_lines_peek(&self->lines, 0)) == '{';
  self->answers->says_none |= is_object && psat_says_no_solution(psat_lines_peek(&self->lines, 0));
  psat_list_begin(&self->list, &self->lines);
  for (psat_list_event event = PSAT_LIST_ROW; event != PSAT_LIST_END;) {
    PSAT_TRY(psat_list_next(&self->list, &self->lines, &event, error));
    if (event == PSAT_LIST_ROW && (!has_solution_key || strcmp(self->list.key, "solution") == 0))
      PSAT_TRY(take_text(self, psat_text_string(&self->list.row), self->list.row_start, error));
  }
  return PSAT_OK;
}

static bool is_size_header(reader *self, const char *line) {
  int rows = 0;
  int columns = 0;
  const char *at = psat_skip_blanks(line);
  const char *const below = psat_lines_peek(&self->lines, 1);
  const bool is_lone_cell = psat_board_area(&self->board) == 1 && below && !*below;
  if (self->lines.number != 1 || !below || is_lone_cell || *at == '0' ||
      !psat_scan_int(&at, &rows) || rows != self->board.height)
    return false;
  at = psat_skip_blanks(at);
  if (!*at)
    return rows == self->board.width;
  return !self->puzzle->kind->write_pairs && psat_scan_int(&at, &columns) &&
         columns == self->board.width && !*at;
}

static psat_status read_lines(reader *self, psat_error *error) {
  for (const char *line = NULL; (line = psat_lines_peek(&self->lines, 0));) {
    if (psat_list_claims(line)) {
      PSAT_TRY(take_list(self, error));
      continue;
    }
    if (*line && !is_size_header(self, line))
      PSAT_TRY(take_text(self, line, psat_lines_position(&self->lines, NULL), error));
    psat_lines_drop(&self->lines);
  }
  abandon_grid(self);
  if (self->coordinates.count &&
      psat_coordinates_place(&self->coordinates, &self->board,
                             psat_lines_position(&self->lines, NULL), &self->complaint))
    PSAT_TRY(psat_board_copy(&self->unfinished, &self->board, error));
  return psat_lines_status(&self->lines, PSAT_OK, error);
}

static psat_status conclude(reader *self, psat_error *error) {
  psat_answers *const answers = self->answers;
  if (self->complaint.status && (self->has_stray_rows || !answers->boards.count) &&
      !answers->says_none) {
    *error = self->complaint;
    return error->status;
  }
  if (!answers->boards.count && !answers->says_none && self->unfinished.cells &&
      !psat_board_list_add(&answers->boards, &self->unfinished))
    return psat_no_memory(error);
  return PSAT_OK;
}

psat_status psat_read_answers(const psat_source *source, const psat_board *puzzle,
                              psat_answers *answers, psat_error *error) {
  reader *const self = calloc(1, sizeof *self);
  if (!self)
    return psat_no_memory(error);
  self->puzzle = puzzle;
  self->answers = answers;

  self->coordinates.size = puzzle->width;
  psat_status status = psat_board_copy(&self->board, puzzle, error);
  if (status == PSAT_OK)
    status = psat_lines_open(&self->lines, source, error);
  if (status == PSAT_OK)
    status = read_lines(self, error);
  if (status == PSAT_OK)
    status = conclude(self, error);
  psat_lines_close(&self->lines);
  psat_text_free(&self->list.row);
  psat_grid_free(&self->grid);
  psat_board_free(&self->board);
  psat_board_free(&self->unfinished);
  free(self);
  return status;
}
