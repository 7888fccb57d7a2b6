#include "answers/survey.h"

#include "base/hash_set.h"
#include "io/lines.h"

#include <string.h>

enum {
  LOOK_BACK = 2,
  BYTES_A_CELL = 24,
  LEAST_AHEAD = 1 << 20,
  EXCERPT_BYTES = 6000,
  SMALL_SIDE = 3
};
enum { MOST_FRAME_LINES = 48 };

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

void psat_feed_excerpt(const psat_feed *feed, const psat_board *puzzle, psat_excerpt *excerpt) {
  const size_t part = EXCERPT_BYTES + room_for(puzzle);
  const psat_text *const text = &feed->text;
  *excerpt = (psat_excerpt){puzzle};
  psat_text_append(&excerpt->text, text->items, text->count <= 2 * part ? text->count : part);
  if (text->count <= 2 * part)
    return;
  psat_text_add(&excerpt->text, " cut\ncut ");
  psat_text_append(&excerpt->text, text->items + text->count - part, part);
}

void psat_feed_close(psat_feed *feed) {
  psat_decoder_close(feed->decoder);
  psat_text_free(&feed->text);
}

typedef struct walker {
  psat_survey *survey;
  psat_feed *feed;
  size_t at, remark;                 /* Where we are, and where the text began that is no board. */
  size_t resume[PSAT_MOST_STYLES];   /* Where each style is next worth a try. */
  uint64_t line, bytes_without_news; /* Since the last board that was not seen before. */
  bool has_finished_board;
  psat_match match;
  psat_board board;
  psat_hash_set seen;
  psat_error *error;
} walker;

static void note_data(walker *self, psat_stretch line) {
  psat_survey *const survey = self->survey;
  const int width = psat_width_of_data(line, survey->puzzle->height);
  /* A line is frame if it is the same each time, or has as many numbers whatever the size. */
  const uint64_t items[] = {psat_hash(0, line.start, (size_t)(line.end - line.start)),
                            psat_mix((uint64_t)width)};
  if (!width)
    return;
  /* More lines than a frame has would only fill the set up. */
  for (int i = 0; i <= survey->puzzle->kind->posed_by_size && survey->data_lines < MOST_FRAME_LINES;
       i++)
    psat_word_set_add(&survey->remarks.items, items[i]);
  survey->data_lines++;
  uint64_t *const first = &survey->unread_lines[self->has_finished_board];
  if (!*first && !psat_word_set_has(&survey->frame->items, items[0]) &&
      !psat_word_set_has(&survey->frame->items, items[1]))
    *first = self->line;
}

static void end_remark(walker *self, size_t end) {
  const psat_stretch line = {self->feed->text.items + self->remark, self->feed->text.items + end};
  if (line.start >= line.end)
    return;
  const psat_statement statement = psat_remarks_add(&self->survey->remarks, line);
  self->survey->denies_after_board |= self->has_finished_board && statement == PSAT_STATES_NONE;
  note_data(self, line);
}

/* On a tiny board, a number in a sentence has the shape of an answer. */
static bool is_known_remark(const walker *self) {
  const char *const text = self->feed->text.items;
  const char *const number = self->match.start + strcspn(self->match.start, "0123456789\n");
  if (self->survey->puzzle->height > SMALL_SIDE || number >= self->match.end ||
      !psat_is_digit(*number))
    return false;
  const uint64_t name =
      psat_slot_name((psat_stretch){text + self->remark, number + strcspn(number, "\n")}, number);
  return name && psat_word_set_has(&self->survey->frame->slots, name);
}

static psat_status take_board(walker *self, int style) {
  psat_survey *const survey = self->survey;
  const char *const text = self->feed->text.items;
  const size_t known = self->seen.count;
  end_remark(self, (size_t)(self->match.start - text));
  const psat_sighting sighting = {psat_state_of(&self->board, survey->puzzle),
                                  psat_mix(survey->remarks.last_word + (uint64_t)style + 1),
                                  psat_board_hash(&self->board), self->line};
  if (!PSAT_PUSH(survey->sightings, sighting) ||
      !psat_board_list_add(&survey->boards, &self->board))
    return psat_no_memory(self->error);
  PSAT_TRY(psat_hash_set_add(&self->seen, sighting.hash, self->error));
  self->has_finished_board |= sighting.state >= PSAT_WRONG_BOARD;
  for (; text + self->at < self->match.end; self->at++, self->bytes_without_news++)
    self->line += text[self->at] == '\n';
  self->bytes_without_news *= self->seen.count == known;
  self->remark = self->at;
  return PSAT_OK;
}

static psat_status step(walker *self) {
  const psat_styles *const styles = &self->survey->frame->styles;
  const char *const text = self->feed->text.items;
  for (int i = 0; i < styles->count; i++) {
    if (self->at < self->resume[i])
      continue;
    if (!psat_match_shape(&self->match, styles->items[i].shape, self->survey->puzzle,
                          text + self->at))
      self->resume[i] = (size_t)(self->match.end - text);
    else if (psat_style_apply(&styles->items[i], &self->match, self->survey->puzzle,
                              &self->board) &&
             !is_known_remark(self))
      return take_board(self, i);
  }
  if (text[self->at] == '\n') {
    enum { LINE_COST = 64 };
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
  const size_t ahead = LEAST_AHEAD + room_for(self->survey->puzzle);
  PSAT_TRY(psat_board_copy(&self->board, self->survey->puzzle, self->error));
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

psat_status psat_survey_run(psat_survey *survey, psat_feed *feed, psat_error *error) {
  walker self = {survey, feed, LOOK_BACK, LOOK_BACK, .line = 1, .error = error};
  const psat_status status = walk(&self);
  psat_remarks *const remarks = &survey->remarks;
  for (const psat_slot *slot = remarks->slots; slot < remarks->slots + remarks->slot_count; slot++)
    if (slot->count == 1 && slot->last != (uint64_t)survey->puzzle->height)
      psat_word_set_add(&remarks->items, psat_mix(slot->name ^ psat_mix(slot->last + 1)));
  psat_match_free(&self.match);
  psat_board_free(&self.board);
  free(self.seen.slots);
  return status;
}

psat_status psat_survey_source(psat_survey *survey, const psat_source *source, psat_error *error) {
  psat_feed feed;
  psat_status status = psat_feed_open(&feed, source, NULL, survey->puzzle, error);
  if (status == PSAT_OK)
    status = psat_survey_run(survey, &feed, error);
  psat_feed_close(&feed);
  return status;
}

void psat_survey_free(psat_survey *survey) {
  psat_board_list_free(&survey->boards);
  free(survey->sightings.items);
  survey->sightings.items = NULL;
  survey->sightings.count = survey->sightings.capacity = 0;
}
