/* Learning how a solver replies, from a few samples. What stays the same in all of them is no
 * answer, and what it says only where there is no solution means just that. */
#include "audit/answers/reading.h"

typedef struct learner {
  psat_output_format *format;
  const psat_sample *samples;
  int count;
  psat_transcript transcripts[PSAT_MOST_SAMPLES];
  bool total_follows;
  psat_error *error;
} learner;

static bool can_teach(const psat_sample *sample) {
  return psat_is_clear(sample) && sample->reply.end <= PSAT_REPLY_RAISED;
}

static size_t count_shared(const psat_text *first, const psat_text *second, bool at_end) {
  size_t size = 0;
  while (size < PSAT_MIN(first->count, second->count) &&
         first->items[at_end ? first->count - 1 - size : size] ==
             second->items[at_end ? second->count - 1 - size : size])
    size++;
  return size;
}

/* Of the whole lines in the `shared` bytes at one end, as far as the innermost that holds data. */
static struct psat_margin margin_within(const psat_text *output, size_t shared, bool at_end) {
  psat_text padded = {0};
  size_t size = 0;
  psat_text_printf(&padded, "\n\n%s", psat_text_string(output));
  const char *const text = psat_text_string(&padded) + (padded.failed ? 0 : 2);
  for (const char *at = text, *end = NULL; (end = strchr(at, '\n')); at = end + 1) {
    const size_t reach = at_end ? output->count - (size_t)(at - text) : (size_t)(end + 1 - text);
    if (reach <= shared && psat_width_of_data((psat_span){at, end}, PSAT_LEAST_CLEAR_SIDE))
      size = PSAT_MAX(size, reach);
  }
  psat_text_free(&padded);
  return (struct psat_margin){
      size, psat_hash(0, psat_text_string(output) + (at_end ? output->count - size : 0), size)};
}

/* Boards of different sizes have no row in common, so what such replies share is no answer. */
static void learn_margin(learner *self, bool at_end) {
  const psat_reply *first = NULL;
  size_t shared = SIZE_MAX;
  for (const psat_sample *each = self->samples; each < self->samples + self->count; each++) {
    first = first || !can_teach(each) ? first : &each->reply;
    if (can_teach(each) && each->reply.puzzle.height != first->puzzle.height)
      shared = PSAT_MIN(shared, count_shared(&first->output, &each->reply.output, at_end));
  }
  if (first && shared < first->output.count)
    self->format->margins[at_end] = margin_within(&first->output, shared, at_end);
}

static psat_status learn_styles(learner *self, const char *values) {
  psat_excerpt excerpts[PSAT_MOST_SAMPLES];
  psat_status status = PSAT_OK;
  int count = 0;
  for (int i = 0; i < self->count && status == PSAT_OK; i++) {
    const psat_reply *const reply = &self->samples[i].reply;
    const psat_source source = psat_output_of(reply, self->format);
    psat_feed feed;
    if (!can_teach(&self->samples[i]))
      continue;
    status = psat_feed_open(&feed, &source, NULL, &reply->puzzle, self->error);
    if (status == PSAT_OK) {
      excerpts[count] = psat_feed_excerpt(&feed, &reply->puzzle);
      status = psat_text_status(&excerpts[count++].text, self->error);
    }
    status = status == PSAT_BAD_INPUT ? PSAT_OK : status;
    psat_feed_close(&feed);
  }
  if (status == PSAT_OK)
    status = psat_choose_styles(&self->format->styles, excerpts, count, values, true, self->error);
  while (count--)
    psat_text_free(&excerpts[count].text);
  return status;
}

static psat_status transcribe_all(learner *self) {
  for (int i = 0; i < self->count; i++) {
    self->transcripts[i].puzzle = &self->samples[i].reply.puzzle;
    self->transcripts[i].format = self->format;
    if (self->samples[i].reply.end <= PSAT_REPLY_RAISED)
      PSAT_TRY(psat_transcribe_reply(&self->transcripts[i], &self->samples[i].reply, self->error));
  }
  return PSAT_OK;
}

static int count_with(const learner *self, psat_board_state state) {
  int count = 0;
  for (int i = 0; i < self->count; i++)
    count += can_teach(&self->samples[i]) && self->transcripts[i].with_state[state];
  return count;
}

/* Its answers are the best that it does: right boards, or else any, or else a total. */
static bool is_answer(const learner *self, int index) {
  const psat_transcript *const transcript = &self->transcripts[index];
  if (!can_teach(&self->samples[index]))
    return false;
  for (int state = PSAT_RIGHT_BOARD; state >= PSAT_UNFINISHED_BOARD; state--)
    if (count_with(self, (psat_board_state)state))
      return transcript->with_state[state];
  return psat_number_at(&transcript->remarks, self->format->total, &(uint64_t){0});
}

static void learn_words(learner *self) {
  psat_output_format *const format = self->format;
  int answers = 0;
  int with_steps = 0;
  format->status_matters = true;
  for (int i = 0; i < self->count; i++) {
    const psat_transcript *const each = &self->transcripts[i];
    if (!is_answer(self, i))
      continue;
    for (size_t word = 0; word < PSAT_LENGTH(format->words.bits); word++) {
      format->words.bits[word] |= each->remarks.words.bits[word];
      format->data.bits[word] =
          each->remarks.data.bits[word] & (answers ? format->data.bits[word] : UINT64_MAX);
    }
    for (int slot = 0; slot < each->remarks.slot_count; slot++)
      psat_word_set_add(&format->words, each->remarks.slots[slot].name);
    format->statements = each->remarks.statements & (answers ? format->statements : ~0U);
    format->status_matters &= !self->samples[i].reply.status;
    format->has_preamble =
        each->with_state[PSAT_RIGHT_BOARD] && each->unread_lines[0] ? true : format->has_preamble;
    format->echoes |= each->with_state[PSAT_UNFINISHED_BOARD] < each->shown.count;
    with_steps += each->with_state[PSAT_WRONG_BOARD] &&
                  each->with_state[PSAT_UNFINISHED_BOARD] > each->with_state[PSAT_WRONG_BOARD];
    answers++;
  }
  format->shows_steps = 2 * with_steps > answers;
  if (answers < 2) /* One reply cannot show what stays the same. */
    format->data = (psat_word_set){{0}};
}

/* What it also says of a board of one cell, which has a solution, may be a refusal of small boards.
 */
static void learn_none(learner *self) {
  psat_output_format *const format = self->format;
  for (int i = 0; i < self->count && !format->none_signature; i++) {
    const psat_reply *const reply = &self->samples[i].reply;
    if (self->samples[i].count || reply->end > PSAT_REPLY_RAISED)
      continue;
    format->none_signature = psat_signature_of(&self->transcripts[i], reply);
    format->none_length = self->transcripts[i].remarks.length;
    format->none_is_error =
        format->status_matters && reply->status && reply->end != PSAT_REPLY_RAISED;
    format->none_is_silent = !format->none_signature && !format->total.exists &&
                             !self->transcripts[i].with_state[PSAT_WRONG_BOARD];
  }
  for (int i = 0; i < self->count; i++)
    if (self->samples[i].count && self->samples[i].reply.puzzle.height == 1 &&
        psat_signature_of(&self->transcripts[i], &self->samples[i].reply) == format->none_signature)
      format->none_signature = 0, format->none_is_error = false;
}

/* What is looked for among a function's values. */
typedef enum sought { BOARDS, ANY_COUNT, TRUE_COUNT } sought;

static psat_status learn_variable(learner *self, bool is_returned, sought wanted) {
  psat_value_format *const value = &self->format->value;
  for (const psat_sample *each = self->samples; each < self->samples + self->count; each++) {
    const char *name = NULL;
    json_t *item = NULL;
    json_object_foreach(each->reply.values, name, item) {
      if (value->shape || !psat_is_clear(each) || is_returned != (strcmp(name, "return") == 0))
        continue;
      if (wanted == BOARDS && (json_array_size(item) || json_object_size(item)))
        PSAT_TRY(psat_learn_value(value, name, self->samples, self->count, self->error));
      if (wanted != BOARDS && json_is_integer(item) &&
          (wanted == ANY_COUNT ||
           (each->count > 2 && (uint64_t)json_integer_value(item) == each->count))) {
        *value = (psat_value_format){PSAT_COUNT};
        psat_print_to(value->variable, sizeof value->variable, "%s", name);
      }
    }
  }
  return PSAT_OK;
}

/* The answer is in the first of these that has boards, right or wrong: what a function returns,
 * what is printed, and what it changes. A number may count anything, so it goes before what is
 * changed only if it has been the number of solutions. */
static psat_status learn_source(learner *self) {
  PSAT_TRY(learn_variable(self, true, BOARDS));
  if (count_with(self, PSAT_WRONG_BOARD))
    return PSAT_OK;
  PSAT_TRY(learn_variable(self, true, TRUE_COUNT));
  PSAT_TRY(learn_variable(self, false, BOARDS));
  if (self->total_follows)
    return PSAT_OK;
  PSAT_TRY(learn_variable(self, false, TRUE_COUNT));
  return learn_variable(self, true, ANY_COUNT);
}

static bool has_two_right_boards(const psat_answer *answer, const psat_board *puzzle) {
  psat_violation violation;
  uint64_t first = 0;
  for (size_t place = 0; place < answer->boards.count; place++) {
    const psat_board board = psat_board_list_at(&answer->boards, place);
    if (!psat_check_answer(puzzle, &board, &violation))
      continue;
    first = first ? first : psat_board_hash(&board);
    if (psat_board_hash(&board) != first)
      return true;
  }
  return false;
}

static psat_status learn_task(learner *self) {
  psat_output_format *const format = self->format;
  psat_answer answer = {0};
  psat_status status = PSAT_OK;
  bool lists = format->value.is_list;
  bool has_classes = true; /* One solution of each symmetry class is no whole list. */
  bool has_boards = false;
  bool is_partial = false;
  format->task = PSAT_LISTS;
  for (int i = 0; i < self->count && status == PSAT_OK; i++) {
    const psat_sample *const each = &self->samples[i];
    if (self->transcripts[i].remarks.statements & PSAT_STATES_FORMULA)
      format->task = PSAT_ENCODES;
    if (!can_teach(each))
      continue;
    status = psat_read_reply(&answer, &each->reply, format, self->error);
    lists = lists || has_two_right_boards(&answer, &each->reply.puzzle);
    /* With a total that follows the count, it may mean to show only the first few. */
    is_partial |=
        self->total_follows && answer.total == each->count && answer.distinct.count < answer.total;
    has_classes &= answer.distinct.count == each->classes && each->classes < each->count;
    has_boards |= answer.boards.count > 0;
  }
  psat_answer_free(&answer);
  const bool counts = format->value.shape
                          ? format->value.shape == PSAT_COUNT
                          : format->total.exists && (self->total_follows || !has_boards);
  if (format->task != PSAT_ENCODES)
    format->task = lists && !has_classes && !is_partial ? PSAT_LISTS
                   : counts                             ? PSAT_COUNTS
                                                        : PSAT_SOLVES;
  return status;
}

static psat_status learn(learner *self, bool is_task_stated, const char *values) {
  learn_margin(self, false);
  learn_margin(self, true);
  PSAT_TRY(learn_styles(self, values));
  PSAT_TRY(transcribe_all(self));
  self->format->total =
      psat_learn_total(self->transcripts, self->samples, self->count, &self->total_follows);
  learn_words(self);
  PSAT_TRY(transcribe_all(self)); /* On tiny boards, the words now tell remarks from answers. */
  learn_none(self);
  PSAT_TRY(learn_source(self));
  return is_task_stated ? PSAT_OK : learn_task(self);
}

psat_status psat_learn_format(psat_output_format *format, bool is_task_stated,
                              const psat_sample *samples, int count, const char *values,
                              psat_error *error) {
  *format = (psat_output_format){format->task, format->none};
  if (is_task_stated && format->task == PSAT_ENCODES)
    return PSAT_OK;
  learner *const self = PSAT_NEW(learner, 0);
  if (!self)
    return psat_no_memory(error);
  *self = (learner){format, samples, count, .error = error};
  const psat_status status = learn(self, is_task_stated, values);
  for (int i = 0; i < count; i++)
    psat_transcript_free(&self->transcripts[i]);
  free(self);
  return status;
}
