/* The public calls that read, write and look at boards. */
#include "jobs/api/context.h"

#include "formats/writer.h"
#include "jobs/jobs.h"
#include "jobs/kinds.h"

#include <string.h>

static psat_status note_reading(psat_context *context, const psat_puzzle *puzzle) {
  psat_text_clear(&context->reading);
  context->reading.failed = false;
  psat_describe_reading(&context->reading, puzzle);
  memcpy(context->doubt, puzzle->doubt, sizeof context->doubt);
  return psat_text_status(&context->reading, &context->error);
}

/* With no callback, stops at the first puzzle and hands it over. */
static psat_status read_source(psat_context *context, psat_source source, const char *format,
                               psat_board_callback *callback, void *data, psat_board **first) {
  const psat_read_options options = {format, context->settings,
                                     .field = context->field.count ? context->field.items : NULL};
  psat_reader *reader = NULL;
  psat_puzzle puzzle = {0};
  source.deadline = &context->deadline;
  psat_status status =
      psat_reader_open(&source, psat_all_kinds, &options, &reader, &context->error);
  for (bool more = true; status == PSAT_OK && more;) {
    status = psat_next_puzzle(reader, source.deadline, &puzzle, &more, &context->error);
    if (status == PSAT_OK && more)
      status = note_reading(context, &puzzle);
    more = more && status == PSAT_OK && callback && callback(&puzzle.board, data);
  }
  if (status == PSAT_OK && first)
    status = psat_context_hand_over(context, &puzzle.board, first);
  psat_puzzle_free(&puzzle);
  psat_reader_close(reader);
  return status;
}

psat_status psat_parse(psat_context *context, const char *text, const char *format,
                       psat_board **puzzle) {
  *puzzle = NULL;
  return read_source(context, (psat_source){"<text>", text, strlen(text), NULL}, format, NULL, NULL,
                     puzzle);
}

psat_status psat_load(psat_context *context, const char *path, const char *format,
                      psat_board **puzzle) {
  *puzzle = NULL;
  return read_source(context, psat_file_source(path, NULL), format, NULL, NULL, puzzle);
}

psat_status psat_parse_each(psat_context *context, const char *text, const char *format,
                            psat_board_callback *callback, void *data) {
  return read_source(context, (psat_source){"<text>", text, strlen(text), NULL}, format, callback,
                     data, NULL);
}

const char *psat_context_reading(const psat_context *context) {
  return psat_text_string(&context->reading);
}

const char *psat_context_doubt(const psat_context *context) {
  return context->doubt;
}

psat_status psat_load_each(psat_context *context, const char *path, const char *format,
                           psat_board_callback *callback, void *data) {
  return read_source(context, psat_file_source(path, NULL), format, callback, data, NULL);
}

psat_status psat_board_to_text(psat_context *context, const psat_board *board, const char *format,
                               char **text) {
  psat_text written = {0};
  const psat_status status = psat_write_puzzle(&written, board, format, &context->error);
  if (status != PSAT_OK)
    psat_text_free(&written);
  *text = written.items;
  return status;
}

void psat_board_delete(psat_board *board) {
  if (board)
    psat_board_free(board);
  free(board);
}

const char *psat_board_kind(const psat_board *board) {
  return board->kind->name;
}

int psat_board_width(const psat_board *board) {
  return board->width;
}

int psat_board_height(const psat_board *board) {
  return board->height;
}

bool psat_board_allows_repeats(const psat_board *board) {
  return board->kind->number.hint && board->number;
}

static bool has_cell(const psat_board *board, int row, int column) {
  return row >= 0 && row < board->height && column >= 0 && column < board->width;
}

char psat_board_sign(const psat_board *board, int row, int column, bool below) {
  if (!has_cell(board, row, column))
    return '\0';
  return PSAT_SIGN_SYMBOLS[psat_sign_after(board, row * board->width + column, below)];
}

int psat_board_region(const psat_board *board, int row, int column) {
  return board->regions && has_cell(board, row, column)
             ? psat_region_of(board, row * board->width + column)
             : PSAT_NO_REGION;
}

int psat_board_stars(const psat_board *board) {
  return psat_header_number(board);
}

const uint8_t *psat_board_cells(const psat_board *board) {
  return board->cells;
}

const char *psat_check(psat_context *context, const psat_board *puzzle, const uint8_t *cells) {
  psat_board answer = *puzzle;
  memcpy(&answer.cells, &cells,
         sizeof cells); /* A board's cells are not const, but are only read. */
  return psat_check_answer(puzzle, &answer, &context->violation) ? NULL
                                                                 : context->violation.message;
}
