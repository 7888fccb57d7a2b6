#include "answers/habits.h"

#include "base/hash_set.h"

#include <limits.h>
#include <string.h>

/* What is not a board may be this many words long for each board, and vary by this many. */
enum { WORDS_A_BOARD = 6, MOST_VARYING_WORDS = 6 };

typedef struct learner {
  psat_habits *habits;
  const psat_sample *samples;
  int count;
  psat_survey surveys[PSAT_MOST_SAMPLES];
  const psat_survey *answers[PSAT_MOST_SAMPLES]; /* Those in which it answers a middling puzzle. */
  int answer_count;
  psat_error *error;
} learner;

static bool is_middling(const psat_sample *sample) {
  return sample->count && sample->reply.puzzle.height >= PSAT_LEAST_MIDDLING_SIDE &&
         sample->reply.end <= PSAT_REPLY_RAISED;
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
static psat_margin margin_within(const psat_text *output, size_t shared, bool at_end) {
  psat_text padded = {0};
  size_t size = 0;
  psat_text_add(&padded, "\n\n");
  psat_text_append(&padded, psat_text_string(output), output->count);
  const char *const text = psat_text_string(&padded) + (padded.failed ? 0 : 2);
  for (const char *at = text, *end = NULL; (end = strchr(at, '\n')); at = end + 1) {
    const size_t reach = at_end ? output->count - (size_t)(at - text) : (size_t)(end + 1 - text);
    if (reach <= shared && psat_width_of_data((psat_stretch){at, end}, PSAT_LEAST_MIDDLING_SIDE))
      size = PSAT_MAX(size, reach);
  }
  psat_text_free(&padded);
  return (psat_margin){
      size, psat_hash(0, psat_text_string(output) + (at_end ? output->count - size : 0), size)};
}

/* Boards of different sizes have no row in common, so what these replies share is no answer. */
static void learn_margins(learner *self) {
  for (int at_end = 0; at_end < 2; at_end++) {
    const psat_reply *first = NULL;
    size_t shared = SIZE_MAX;
    for (const psat_sample *each = self->samples; each < self->samples + self->count; each++) {
      first = first || !is_middling(each) ? first : &each->reply;
      if (is_middling(each) && each->reply.puzzle.height != first->puzzle.height)
        shared = PSAT_MIN(shared, count_shared(&first->output, &each->reply.output, at_end));
    }
    if (first && shared != SIZE_MAX)
      self->habits->margins[at_end] = margin_within(&first->output, shared, at_end);
  }
}

static psat_status learn_styles(learner *self, const char *values) {
  psat_excerpt excerpts[PSAT_MOST_SAMPLES];
  psat_status status = PSAT_OK;
  int count = 0;
  for (int i = 0; i < self->count && status == PSAT_OK; i++) {
    const psat_reply *const reply = &self->samples[i].reply;
    const psat_source source = psat_output_of(reply, self->habits);
    psat_feed feed;
    if (!is_middling(&self->samples[i]))
      continue;
    status = psat_feed_open(&feed, &source, NULL, &reply->puzzle, self->error);
    if (status == PSAT_OK)
      psat_feed_excerpt(&feed, &reply->puzzle, &excerpts[count++]);
    if (status == PSAT_OK)
      status = psat_text_status(&excerpts[count - 1].text, self->error);
    status = status == PSAT_BAD_INPUT ? PSAT_OK : status;
    psat_feed_close(&feed);
  }
  self->habits->is_alone = count == 1;
  if (status == PSAT_OK)
    status =
        psat_choose_styles(&self->habits->frame.styles, excerpts, count, values, true, self->error);
  while (count--)
    psat_text_free(&excerpts[count].text);
  return status;
}

static psat_status survey_all(learner *self) {
  for (int i = 0; i < self->count; i++)
    if (is_middling(&self->samples[i]) || psat_reply_is_whole(&self->samples[i].reply))
      PSAT_TRY(
          psat_survey_reply(&self->surveys[i], &self->samples[i].reply, self->habits, self->error));
  return PSAT_OK;
}

/* Different finished boards, or with `by_heading`, different pairs of board and heading. */
static size_t count_different(const psat_survey *survey, bool by_heading) {
  psat_hash_set seen = {0};
  psat_error ignored;
  for (size_t i = 0; i < survey->sightings.count; i++) {
    const psat_sighting *const each = &survey->sightings.items[i];
    if (each->state >= PSAT_WRONG_BOARD)
      (void)psat_hash_set_add(&seen, each->hash + by_heading * each->heading, &ignored);
  }
  free(seen.slots);
  return seen.count;
}

static void learn_numbers(learner *self) {
  psat_tally tallies[PSAT_MOST_SAMPLES];
  for (int i = 0; i < self->count; i++) {
    const psat_sample *const sample = &self->samples[i];
    tallies[i] = (psat_tally){
        &self->surveys[i].remarks, (uint64_t)sample->reply.puzzle.height,     sample->count,
        sample->classes,           count_different(&self->surveys[i], false), is_middling(sample)};
  }
  psat_learn_numbers(tallies, self->count, &self->habits->total, &self->habits->size);
}

/* The best that it does: right boards, or else any, or else a total. */
static void pick_answers(learner *self) {
  static const psat_board_state states[] = {PSAT_RIGHT_BOARD, PSAT_UNFINISHED_BOARD};
  for (size_t level = 0; level <= PSAT_LENGTH(states) && !self->answer_count; level++)
    for (int i = 0; i < self->count; i++) {
      const psat_survey *const survey = &self->surveys[i];
      if (is_middling(&self->samples[i]) &&
          (level < PSAT_LENGTH(states)
               ? psat_count_sightings(survey, states[level]) > 0
               : psat_number_at(&survey->remarks, self->habits->total, &(uint64_t){0})))
        self->answers[self->answer_count++] = survey;
    }
}

static void learn_words(learner *self) {
  psat_habits *const habits = self->habits;
  habits->status_matters = true;
  for (int i = 0; i < self->answer_count; i++) {
    const psat_remarks *const remarks = &self->answers[i]->remarks;
    const psat_word_set *const items =
        self->answer_count > 1 ? &remarks->items : &(psat_word_set){{0}};
    for (int word = 0; word < PSAT_SET_WORDS; word++) {
      habits->usual.bits[word] |= remarks->words.bits[word];
      habits->frame.items.bits[word] =
          items->bits[word] & (i ? habits->frame.items.bits[word] : UINT64_MAX);
    }
    for (int slot = 0; slot < remarks->slot_count; slot++)
      psat_word_set_add(&habits->frame.slots, remarks->slots[slot].name);
    habits->statements = remarks->statements & (i ? habits->statements : ~0U);
    habits->status_matters &= !self->samples[self->answers[i] - self->surveys].reply.status;
  }
}

/* Whether, in every reply, a right board under a heading of right boards comes after these. */
static bool leads_up(const psat_survey *const *surveys, int count, uint64_t heading) {
  for (int i = 0; i < count; i++) {
    const psat_sighting *const first = surveys[i]->sightings.items;
    const psat_sighting *last = first + surveys[i]->sightings.count - 1;
    while (last > first && last->state == PSAT_ECHOED_PUZZLE)
      last--;
    if (last->state != PSAT_RIGHT_BOARD || last->heading == heading)
      return false;
    for (const psat_sighting *each = first; each < last; each++)
      if (each->heading == last->heading && each->state == PSAT_WRONG_BOARD)
        return false;
  }
  return true;
}

void psat_learn_step_headings(psat_habits *habits, const psat_survey *const *surveys, int count) {
  enum { MOST_LOOKED_AT = 100 };
  int found = 0;
  for (int i = 0; i < count; i++)
    for (size_t board = 0; board < PSAT_MIN(surveys[i]->sightings.count, (size_t)MOST_LOOKED_AT);
         board++) {
      const psat_sighting *const each = &surveys[i]->sightings.items[board];
      if (found < PSAT_MOST_STEP_HEADINGS &&
          (each->state == PSAT_WRONG_BOARD || each->state == PSAT_UNFINISHED_BOARD) &&
          !psat_is_step(habits, each) && leads_up(surveys, count, each->heading))
        habits->step_headings[found++] = each->heading;
    }
}

static bool ends_in_its_one_right_board(const psat_habits *habits, const psat_survey *survey) {
  const psat_sighting *right = NULL;
  bool has_wrong = false;
  for (size_t i = 0; i < survey->sightings.count; i++) {
    const psat_sighting *const each = &survey->sightings.items[i];
    if (each->state < PSAT_WRONG_BOARD || psat_is_step(habits, each))
      continue;
    if (right && right->hash != each->hash)
      return false;
    right = each->state == PSAT_RIGHT_BOARD ? each : NULL;
    has_wrong |= !right;
  }
  return right && has_wrong;
}

static void learn_boards(learner *self) {
  psat_habits *const habits = self->habits;
  int with_preamble = 0;
  int with_unfinished = 0;
  int with_steps = 0;
  if (self->answer_count && psat_count_sightings(self->answers[0], PSAT_RIGHT_BOARD))
    psat_learn_step_headings(habits, self->answers, self->answer_count);
  for (int i = 0; i < self->answer_count; i++) {
    const psat_survey *const survey = self->answers[i];
    const size_t finished = psat_count_sightings(survey, PSAT_WRONG_BOARD);
    const size_t begun = psat_count_sightings(survey, PSAT_UNFINISHED_BOARD);
    habits->echoes |= begun < survey->sightings.count;
    habits->has_stock_data |=
        survey->data_lines && !survey->unread_lines[0] && !survey->unread_lines[1];
    habits->repeats_apart |= count_different(survey, true) > count_different(survey, false);
    with_preamble += finished && survey->unread_lines[0];
    with_unfinished += finished && begun > finished;
    with_steps += ends_in_its_one_right_board(habits, survey);
  }
  habits->has_preamble =
      self->answer_count > 1 && (habits->echoes || 2 * with_preamble > self->answer_count);
  habits->shows_unfinished = 2 * with_unfinished > self->answer_count;
  habits->may_show_steps = 2 * with_steps > self->answer_count;
}

/* With no right board to go by, text that grows with the puzzle may be the real answer. */
static bool is_opaque(const learner *self) {
  long least = LONG_MAX;
  long most = 0;
  for (int i = 0; i < self->answer_count; i++) {
    const psat_survey *const survey = self->answers[i];
    const long length =
        PSAT_MAX((long)survey->remarks.length - WORDS_A_BOARD * (long)survey->sightings.count, 0);
    if (psat_count_sightings(survey, PSAT_RIGHT_BOARD))
      return false;
    /* Too few places may be only those that we have found. */
    const bool is_partial = survey->sightings.count &&
                            !psat_count_sightings(survey, PSAT_WRONG_BOARD) &&
                            psat_shapes[self->habits->frame.styles.items[0].shape].has_row;
    if (is_partial || survey->unread_lines[0] || survey->unread_lines[1])
      return true;
    least = PSAT_MIN(least, length);
    most = PSAT_MAX(most, length);
  }
  return self->answer_count && most - least > MOST_VARYING_WORDS;
}

/* A refusal names a bound or reports an error. A bare sentence could be either. */
static psat_meaning meaning_if_said_of_one_cell(const psat_habits *habits, const psat_reply *reply,
                                                const psat_survey *survey) {
  const psat_difference difference = psat_difference_of(habits, reply, survey);
  if (!difference.has_new_words)
    return difference.has_failed ? PSAT_MEANS_REFUSAL : PSAT_MEANS_NONE;
  return difference.names_bound || difference.has_failed || reply->errors.count ? PSAT_MEANS_REFUSAL
                                                                                : PSAT_MEANS_EITHER;
}

static void learn_none(learner *self) {
  psat_habits *const habits = self->habits;
  for (int i = 0; i < self->count; i++) {
    const psat_reply *const reply = &self->samples[i].reply;
    const psat_difference difference = psat_difference_of(habits, reply, &self->surveys[i]);
    if (self->samples[i].count || reply->end > PSAT_REPLY_RAISED ||
        (!difference.is_unusual && psat_count_sightings(&self->surveys[i], PSAT_WRONG_BOARD)))
      continue;
    /* Of two ways to answer 2 and 3, one may be a refusal. */
    if (habits->none_signature && habits->none_signature != difference.signature &&
        reply->puzzle.height < PSAT_LEAST_MIDDLING_SIDE)
      habits->none_meaning = PSAT_MEANS_EITHER;
    if (habits->none_signature)
      continue;
    habits->none_signature = difference.signature;
    habits->none_marks = self->surveys[i].remarks.marks;
    habits->none_meaning = PSAT_MEANS_NONE;
    habits->none_is_error = difference.has_failed || reply->end == PSAT_REPLY_RAISED;
    habits->none_is_silent = !difference.has_new_words && !habits->none_is_error;
  }
  for (int i = 0; i < self->count; i++) {
    const psat_reply *const reply = &self->samples[i].reply;
    if (self->samples[i].count && reply->puzzle.height == 1 &&
        !psat_count_sightings(&self->surveys[i], PSAT_UNFINISHED_BOARD) &&
        psat_difference_of(habits, reply, &self->surveys[i]).signature == habits->none_signature)
      habits->none_meaning = meaning_if_said_of_one_cell(habits, reply, &self->surveys[i]);
  }
}

static psat_status learn(learner *self, const char *values) {
  learn_margins(self);
  PSAT_TRY(learn_styles(self, values));
  PSAT_TRY(survey_all(self));
  learn_numbers(self);
  pick_answers(self);
  learn_words(self);
  PSAT_TRY(survey_all(self)); /* The frame now tells text from boards, which tiny ones need. */
  learn_numbers(self);
  learn_boards(self);
  self->habits->is_opaque = is_opaque(self);
  learn_none(self);
  return PSAT_OK;
}

psat_status psat_learn_habits(psat_habits *habits, const psat_sample *samples, int count,
                              const char *values, psat_error *error) {
  learner *const self = calloc(1, sizeof *self);
  if (!self)
    return psat_no_memory(error);
  *habits = (psat_habits){0};
  self->habits = habits;
  self->samples = samples;
  self->count = count;
  self->error = error;
  const psat_status status = learn(self, values);
  for (int i = 0; i < count; i++)
    psat_survey_free(&self->surveys[i]);
  free(self);
  return status;
}

psat_status psat_learn_alone(psat_habits *habits, const psat_feed *feed, const psat_board *puzzle,
                             psat_error *error) {
  psat_excerpt excerpt;
  *habits = (psat_habits){.is_alone = true, .repeats_apart = true};
  psat_feed_excerpt(feed, puzzle, &excerpt);
  psat_status status = psat_text_status(&excerpt.text, error);
  if (status == PSAT_OK)
    status =
        psat_choose_styles(&habits->frame.styles, &excerpt, 1,
                           feed->values[0] && feed->values[1] ? feed->values : NULL, false, error);
  psat_text_free(&excerpt.text);
  return status;
}
