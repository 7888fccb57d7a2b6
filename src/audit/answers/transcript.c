/* One pass over a text, which sorts it into boards and remarks. It draws no conclusion. */
#include "audit/answers/reading.h"

#include "base/cause.h"
#include "base/io/lines.h"

enum { LOOK_BACK = 2, BYTES_A_CELL = 24, LEAST_AHEAD = 1 << 20, EXCERPT_BYTES = 6000 };

/* More lines of data than a banner has would only fill the set up. */
enum { MOST_NOTED_LINES = 48 };

static size_t room_for(const psat_board *puzzle) {
  return (size_t)BYTES_A_CELL * (size_t)psat_board_area(puzzle);
}

static psat_status fill(psat_feed *feed, size_t size, psat_error *error) {
  psat_chunk chunk;
  while (!feed->has_ended && feed->text.count < size) {
    PSAT_TRY(psat_decoder_read(feed->decoder, &chunk, error));
    psat_text_append(&feed->text, (const char *)chunk.bytes, chunk.size);
    feed->has_ended = !chunk.size || feed->text.failed;
  }
  return psat_text_status(&feed->text, error);
}

psat_status psat_feed_open(psat_feed *feed, const psat_source *source, const char *values,
                           const psat_board *puzzle, psat_error *error) {
  *feed = (psat_feed){psat_source_name(source)};
  psat_text_add(&feed->text, "\n\n");
  PSAT_TRY(psat_decoder_open(source, true, &feed->decoder, error));
  psat_decoder_tell_apart(feed->decoder);
  if (values)
    PSAT_TRY(psat_decoder_adopt(feed->decoder, values, feed->values, sizeof feed->values, error));
  return fill(feed, 2 * (LEAST_AHEAD + room_for(puzzle)), error);
}

psat_excerpt psat_feed_excerpt(const psat_feed *feed, const psat_board *puzzle) {
  const size_t part = EXCERPT_BYTES + room_for(puzzle);
  const psat_text *const text = &feed->text;
  psat_excerpt excerpt = {puzzle};
  psat_text_append(&excerpt.text, text->items, text->count <= 2 * part ? text->count : part);
  if (text->count > 2 * part)
    psat_text_printf(&excerpt.text, " cut\ncut %s", text->items + text->count - part);
  return excerpt;
}

void psat_feed_close(psat_feed *feed) {
  psat_decoder_close(feed->decoder);
  psat_text_free(&feed->text);
}

typedef struct walker {
  psat_transcript *transcript;
  psat_feed *feed;
  size_t at, remark;                 /* Where we are, and where the text began that is no board. */
  size_t resume[PSAT_MOST_STYLES];   /* Where each style is next worth a try. */
  uint64_t line, bytes_without_news; /* Since the last board that was not seen before. */
  psat_match match;
  psat_board board;
  psat_hash_set seen;
  psat_error *error;
} walker;

static void end_remark(walker *self, size_t end) {
  psat_transcript *const transcript = self->transcript;
  const psat_span line = {self->feed->text.items + self->remark, self->feed->text.items + end};
  if (line.start >= line.end)
    return;
  transcript->denies |= (psat_remarks_add(&transcript->remarks, line) & PSAT_STATES_NONE) != 0;
  const int width = psat_width_of_data(line, transcript->puzzle->height);
  if (!width)
    return;
  /* A line is no answer if it is the same each time, or has as many numbers whatever the size. */
  const uint64_t keys[] = {psat_hash(0, line.start, (size_t)(line.end - line.start)),
                           psat_mix((uint64_t)width)};
  bool is_usual = false;
  for (int i = 0; i <= transcript->puzzle->kind->posed_by_size; i++) {
    is_usual |= psat_word_set_has(&transcript->format->data, keys[i]);
    if (transcript->data_lines < MOST_NOTED_LINES)
      psat_word_set_add(&transcript->remarks.data, keys[i]);
  }
  transcript->data_lines++;
  uint64_t *const first = &transcript->unread_lines[transcript->with_state[PSAT_WRONG_BOARD] > 0];
  *first = *first || is_usual ? *first : self->line;
}

/* On a tiny board, a number in a sentence has the shape of an answer. */
static bool is_known_remark(const walker *self) {
  const char *const number = self->match.start + strcspn(self->match.start, "0123456789\n");
  if (self->transcript->puzzle->height >= PSAT_LEAST_CLEAR_SIDE || number >= self->match.end ||
      !psat_is_digit(*number))
    return false;
  const uint64_t slot = psat_slot_name(
      (psat_span){self->feed->text.items + self->remark, number + strcspn(number, "\n")}, number);
  return slot && psat_word_set_has(&self->transcript->format->words, slot);
}

static psat_status take_board(walker *self, int style) {
  psat_transcript *const transcript = self->transcript;
  const char *const text = self->feed->text.items;
  const size_t known = self->seen.count;
  end_remark(self, (size_t)(self->match.start - text));
  const psat_shown_board shown = {psat_state_of(&self->board, transcript->puzzle),
                                  psat_mix(transcript->remarks.last_word + (uint64_t)style)};
  if (!PSAT_PUSH(transcript->shown, shown) ||
      !psat_board_list_add(&transcript->boards, &self->board))
    return psat_no_memory(self->error);
  PSAT_TRY(psat_hash_set_add(&self->seen, psat_board_hash(&self->board), self->error));
  for (size_t state = 0; state <= shown.state; state++)
    transcript->with_state[state]++;
  transcript->denies &= shown.state < PSAT_WRONG_BOARD;
  for (; text + self->at < self->match.end; self->at++, self->bytes_without_news++)
    self->line += text[self->at] == '\n';
  self->bytes_without_news *= self->seen.count == known;
  self->remark = self->at;
  return PSAT_OK;
}

static psat_status step(walker *self) {
  enum { LINE_COST = 64 };
  const psat_styles *const styles = &self->transcript->format->styles;
  const psat_board *const puzzle = self->transcript->puzzle;
  const char *const text = self->feed->text.items;
  for (int i = 0; i < styles->count; i++) {
    if (self->at < self->resume[i])
      continue;
    if (!psat_match_shape(&self->match, styles->items[i].shape, puzzle, text + self->at))
      self->resume[i] = (size_t)(self->match.end - text);
    else if (psat_style_apply(&styles->items[i], &self->match, puzzle, &self->board) &&
             !is_known_remark(self))
      return take_board(self, i);
  }
  if (text[self->at] == '\n') {
    end_remark(self, self->at);
    self->remark = self->at + 1;
    self->line++;
    self->bytes_without_news += LINE_COST;
  }
  self->at++;
  self->bytes_without_news++;
  return PSAT_OK;
}

static psat_status refill(walker *self, size_t ahead) {
  psat_text *const text = &self->feed->text;
  const size_t done = self->remark - LOOK_BACK;
  memmove(text->items, text->items + done, text->count - done + 1);
  text->count -= done;
  self->at -= done;
  self->remark -= done;
  memset(self->resume, 0, sizeof self->resume);
  return fill(self->feed, self->at + 2 * ahead, self->error);
}

static psat_status walk(walker *self) {
  const size_t ahead = LEAST_AHEAD + room_for(self->transcript->puzzle);
  PSAT_TRY(psat_board_copy(&self->board, self->transcript->puzzle, self->error));
  while (self->at < self->feed->text.count) {
    if (!self->feed->has_ended && self->feed->text.count - self->at < ahead)
      PSAT_TRY(refill(self, ahead));
    if (self->bytes_without_news > 2 * PSAT_MAX_FILLER || self->at - self->remark > PSAT_MAX_LINE)
      return psat_fail_at(self->error, ((psat_position){self->feed->name, self->line, 0}),
                          "too much text without a new answer: the limit is 128 MiB, 2 million "
                          "lines, or 16 MiB in one line");
    PSAT_TRY(step(self));
  }
  end_remark(self, self->at);
  return self->match.row.failed ? psat_no_memory(self->error) : PSAT_OK;
}

psat_status psat_transcribe(psat_transcript *transcript, psat_feed *feed, psat_error *error) {
  walker self = {transcript, feed, LOOK_BACK, LOOK_BACK, .line = 1, .error = error};
  const psat_status status = walk(&self);
  psat_match_free(&self.match);
  psat_board_free(&self.board);
  free(self.seen.slots);
  return status;
}

psat_source psat_output_of(const psat_reply *reply, const psat_output_format *format) {
  const char *start = psat_text_string(&reply->output);
  size_t size = reply->output.count;
  for (int at_end = 0; at_end < 2; at_end++) {
    const struct psat_margin margin = format->margins[at_end];
    if (margin.size > size ||
        psat_hash(0, at_end ? start + size - margin.size : start, margin.size) != margin.hash)
      continue;
    start += at_end ? 0 : margin.size;
    size -= margin.size;
  }
  return (psat_source){"output", start, size, NULL};
}

/* Only the last line counts: the others may quote the program's source. */
static void add_errors(psat_remarks *remarks, const psat_text *errors) {
  char line[256];
  int length = 0;
  const char *const cause = psat_find_cause(psat_text_string(errors), &length);
  psat_remarks found = {remarks->words};
  psat_print_to(line, sizeof line, "\n\n%.*s", length, cause);
  remarks->statements |=
      PSAT_MENTIONS_NONE &
      psat_remarks_add(&found, (psat_span){line + LOOK_BACK, line + strlen(line)});
  remarks->words = found.words;
}

psat_status psat_transcribe_reply(psat_transcript *transcript, const psat_reply *reply,
                                  psat_error *error) {
  const psat_source source = psat_output_of(reply, transcript->format);
  psat_feed feed;
  psat_transcript_free(transcript);
  psat_status status = psat_feed_open(&feed, &source, NULL, transcript->puzzle, error);
  if (status == PSAT_OK)
    status = psat_transcribe(transcript, &feed, error);
  psat_feed_close(&feed);
  add_errors(&transcript->remarks, &reply->errors);
  if (status == PSAT_BAD_INPUT)
    transcript->unread_lines[1] = PSAT_MAX(error->line, 1U);
  return status == PSAT_BAD_INPUT ? PSAT_OK : status;
}

void psat_transcript_free(psat_transcript *transcript) {
  psat_board_list_free(&transcript->boards);
  free(transcript->shown.items);
  *transcript = (psat_transcript){transcript->puzzle, transcript->format};
}
