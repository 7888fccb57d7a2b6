/* An answer that stands alone, with no other reply to learn from. */
#include "audit/answers/reading.h"

#include "formats/reader.h"

#include <inttypes.h>

/* Cuts the text down to its last <answer> block, if it has one. The lines keep their numbers. */
static bool keep_last_block(psat_feed *feed) {
  char *const text = feed->text.items;
  const char *start = NULL;
  const char *end = NULL;
  for (const char *at = text, *open = NULL; feed->has_ended && (at = strchr(at, '<'));) {
    const char *const tag = at;
    if (psat_scan_word(&at, "<answer>"))
      open = at;
    else if (psat_scan_word(&at, "</answer>") && open)
      start = open, end = tag, open = NULL;
    at += at == tag;
  }
  if (!start)
    return false;
  size_t kept = 0;
  for (const char *at = text; at < end; at++)
    if (at >= start || *at == '\n')
      text[kept++] = *at;
  text[feed->text.count = kept] = '\0';
  return true;
}

/* A grid in any form that a puzzle may have is a puzzle with no open cell. */
static psat_status read_as_puzzle(psat_answer *answer, const psat_board *puzzle,
                                  const psat_text *text, const char *values, psat_error *error) {
  const psat_source source = {"answer", text->items, text->count, NULL};
  const psat_kind *const kinds[] = {puzzle->kind, NULL};
  const psat_read_options options = {puzzle->kind->name, .values = *values ? values : NULL};
  psat_reader *reader = NULL;
  psat_puzzle read = {0};
  psat_board board = {0};
  bool is_found = true;
  psat_status status = psat_board_copy(&board, puzzle, error);
  if (status == PSAT_OK)
    status = psat_reader_open(&source, kinds, &options, &reader, error);
  while (status == PSAT_OK &&
         (status = psat_reader_next(reader, &read, &is_found, error)) == PSAT_OK && is_found) {
    if (read.board.width != puzzle->width || read.board.height != puzzle->height)
      continue;
    for (int cell = 0; cell < psat_board_area(puzzle); cell++)
      board.cells[cell] =
          puzzle->kind->places_ones ? read.board.cells[cell] == PSAT_ONE : read.board.cells[cell];
    if (psat_state_of(&board, puzzle) != PSAT_ECHOED_PUZZLE)
      status = psat_answer_add(answer, &board, 0, error);
  }
  psat_reader_close(reader);
  psat_puzzle_free(&read);
  psat_board_free(&board);
  if (status == PSAT_BAD_INPUT)
    psat_answer_free(answer);
  return status == PSAT_BAD_INPUT ? PSAT_OK : status;
}

/* Whether some lines are a label each and then marks, as many as the board has rows. */
static bool has_labelled_rows(const char *text, int height) {
  int rows = 0;
  for (int previous = 0; *text && rows < height;
       text += strcspn(text, "\n"), text += *text != '\0') {
    psat_span row = {text, text + strcspn(text, "\n")};
    const int label = psat_row_label(&row);
    const bool has_marks = psat_span_length(psat_bare(row)) &&
                           strcspn(row.start, "0123456789") >= psat_span_length(row);
    rows = label == PSAT_NOT_A_LABEL || !has_marks ? 0 : label == previous + 1 ? rows + 1 : 1;
    previous = label;
  }
  return rows == height;
}

static psat_status take_claims(psat_answer *answer, const psat_transcript *transcript,
                               const psat_feed *feed, bool is_whole, psat_error *error) {
  const psat_program_task task = transcript->format->task;
  const unsigned statements = transcript->remarks.statements;
  const bool is_right = transcript->with_state[PSAT_RIGHT_BOARD];
  const uint64_t unread = transcript->unread_lines[!transcript->unread_lines[0]];
  if (is_whole && (unread || !transcript->shown.count))
    PSAT_TRY(read_as_puzzle(answer, transcript->puzzle, &feed->text, feed->values, error));
  const bool is_transcribed = !answer->boards.count;
  if (!answer->boards.count) {
    PSAT_TRY(psat_take_boards(answer, transcript, false, error));
    answer->unread_line = unread;
  }
  answer->has_total =
      psat_number_at(&transcript->remarks, psat_stated_total(transcript), &answer->total);
  answer->denies = is_right && statements & PSAT_STATES_NONE;
  /* The labels of a grid that we cannot read would pass for a list of columns. */
  const psat_styles *const styles = &transcript->format->styles;
  if (!is_right && answer->boards.count && is_transcribed && styles->count &&
      psat_shapes[styles->items->shape].numbers &&
      has_labelled_rows(feed->text.items, transcript->puzzle->height))
    psat_answer_set(answer, PSAT_UNREADABLE, "has labelled rows whose cells we cannot tell apart");
  else if (statements & PSAT_STATES_GIVING_UP && !is_right)
    psat_answer_set(answer, PSAT_GIVES_UP, "says that it gives up");
  else if (!is_right && statements & (answer->boards.count ? PSAT_STATES_NONE
                                                           : PSAT_STATES_NONE | PSAT_STATES_NULL))
    answer->type = PSAT_SAYS_NONE;
  else if (answer->boards.count || (answer->has_total && task == PSAT_COUNTS && !unread))
    answer->type = PSAT_ANSWERS;
  else if (unread)
    psat_answer_set(answer, PSAT_UNREADABLE,
                    "has line %" PRIu64 ", which is no part of a whole board", unread);
  else if (answer->has_total)
    psat_answer_set(answer, PSAT_UNREADABLE,
                    "has a count, and no board; to check a count, give --task count");
  else if (transcript->shown.count) { /* It gives the puzzle back. */
    const psat_board echo = psat_board_list_at(&transcript->boards, 0);
    return psat_answer_add(answer, &echo, 0, error);
  } else
    psat_answer_set(answer, PSAT_UNREADABLE,
                    "has no board, count or claim that we can read: no answer found");
  return PSAT_OK;
}

static psat_status read_feed(psat_answer *answer, psat_transcript *transcript,
                             psat_output_format *format, psat_feed *feed, psat_error *error) {
  const bool is_whole = feed->has_ended;
  const bool is_block = keep_last_block(feed);
  psat_excerpt excerpt = psat_feed_excerpt(feed, transcript->puzzle);
  const psat_status status =
      excerpt.text.failed ? psat_no_memory(error)
                          : psat_choose_styles(&format->styles, &excerpt, 1,
                                               *feed->values ? feed->values : NULL, false, error);
  psat_text_free(&excerpt.text);
  PSAT_TRY(status);
  PSAT_TRY(psat_transcribe(transcript, feed, error));
  PSAT_TRY(take_claims(answer, transcript, feed, is_whole, error));
  if (is_block && (answer->type >= PSAT_GIVES_UP || answer->unread_line))
    psat_answer_set(answer, PSAT_WRONG_FORM,
                    "has something else than %s in its last <answer> block",
                    format->task == PSAT_COUNTS ? "a count" : "whole boards");
  return PSAT_OK;
}

psat_status psat_read_answer(psat_answer *answer, const psat_board *puzzle,
                             const psat_source *source, psat_program_task task, const char *values,
                             psat_error *error) {
  psat_output_format format = {task};
  psat_transcript transcript = {puzzle, &format};
  psat_feed feed;
  psat_answer_free(answer);
  psat_status status = psat_feed_open(&feed, source, values, puzzle, error);
  if (status == PSAT_OK)
    status = read_feed(answer, &transcript, &format, &feed, error);
  psat_feed_close(&feed);
  psat_transcript_free(&transcript);
  return status;
}
