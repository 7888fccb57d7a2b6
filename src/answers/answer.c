#include "answers/answer.h"

#include <string.h>

enum { LARGEST_OTHER_SIZE = 34, BYTES_FOR_OTHER_SIZE = 1 << 13 };

typedef struct reading {
  psat_answer *answer;
  const psat_habits *habits;
  psat_survey survey;
  psat_error *error;
} reading;

static bool is_offered(const reading *self, size_t index, bool is_before_finished) {
  const psat_sighting *const each = &self->survey.sightings.items[index];
  if (each->state == PSAT_ECHOED_PUZZLE)
    return false;
  if (each->state != PSAT_RIGHT_BOARD && psat_is_step(self->habits, each))
    return false;
  return each->state != PSAT_UNFINISHED_BOARD ||
         !(self->habits->shows_unfinished || (is_before_finished && self->habits->echoes));
}

static psat_status offer(reading *self, size_t index, psat_hash_set *shown) {
  psat_answer *const answer = self->answer;
  const psat_sighting *const each = &self->survey.sightings.items[index];
  const psat_board board = psat_board_list_at(&self->survey.boards, index);
  const size_t known[] = {answer->distinct.count, shown->count};
  PSAT_TRY(psat_hash_set_add(&answer->distinct, each->hash, self->error));
  PSAT_TRY(psat_hash_set_add(shown, each->hash + self->habits->repeats_apart * each->heading,
                             self->error));
  answer->digest += answer->distinct.count > known[0] ? each->hash : 0;
  answer->distinct_right += each->state == PSAT_RIGHT_BOARD && answer->distinct.count > known[0];
  memmove(psat_board_list_at(&self->survey.boards, answer->boards.count++).cells, board.cells,
          (size_t)psat_board_area(&board));
  if (shown->count == known[1] && !answer->repeated)
    answer->repeated = answer->boards.count;
  return PSAT_OK;
}

/* Moves those boards from the survey to the answer. */
static psat_status take_boards(reading *self, bool offers_echo) {
  psat_survey *const survey = &self->survey;
  psat_answer *const answer = self->answer;
  const bool has_finished = psat_count_sightings(survey, PSAT_WRONG_BOARD) > 0;
  psat_hash_set shown = {0};
  psat_status status = PSAT_OK;
  for (size_t i = 0; i < survey->sightings.count && status == PSAT_OK; i++)
    if (is_offered(self, i, has_finished && !answer->boards.count) ||
        (offers_echo && !answer->boards.count && i + 1 == survey->sightings.count))
      status = offer(self, i, &shown);
  free(shown.slots);
  psat_board_list_truncate(&survey->boards, answer->boards.count);
  answer->boards = survey->boards;
  survey->boards = (psat_board_list){0};
  /* A solved puzzle is its own echo, and on one cell a label passes for a board. */
  if (!psat_board_count(survey->puzzle, PSAT_OPEN) || psat_board_area(survey->puzzle) == 1)
    answer->repeated = 0;
  return status;
}

static void take_total(reading *self, psat_number_place place) {
  psat_answer *const answer = self->answer;
  if (psat_number_at(&self->survey.remarks, place, &answer->total))
    answer->role = place.role;
  answer->total *= answer->role != PSAT_NO_NUMBER;
  answer->digest += psat_mix(answer->total);
}

static bool states(const reading *self, psat_statement statement) {
  return psat_states(&self->survey.remarks, statement) &&
         !(self->habits->statements >> statement & 1);
}

static bool denies(const reading *self) {
  return states(self, PSAT_STATES_NONE) || states(self, PSAT_MENTIONS_NONE) ||
         states(self, PSAT_STATES_NULL);
}

/* Boards of another size, in the style that the program has for this one. */
static psat_status find_other_size(reading *self, const psat_reply *reply) {
  psat_source source = psat_output_of(reply, self->habits);
  psat_board other = {0};
  psat_status status = PSAT_OK;
  source.size = PSAT_MIN(source.size, (size_t)BYTES_FOR_OTHER_SIZE);
  /* A lone number or a sentence would pass for a board of one cell. */
  const bool may_be_one_cell = !self->answer->has_new_words && !denies(self) &&
                               !self->answer->role &&
                               (strpbrk(source.bytes, "[(") || !self->survey.remarks.slot_count);
  for (int size = PSAT_MIN((int)LARGEST_OTHER_SIZE, reply->puzzle.kind->max_size);
       size > !may_be_one_cell && status == PSAT_OK && !self->answer->other_size; size--) {
    psat_survey survey = {&other, &self->habits->frame};
    status = psat_board_init(&other, reply->puzzle.kind, size, size, self->error);
    if (status == PSAT_OK && size != reply->puzzle.height && (size == 1 || self->survey.data_lines))
      status = psat_survey_source(&survey, &source, self->error);
    if (psat_count_sightings(&survey, size > 1 ? PSAT_UNFINISHED_BOARD : PSAT_RIGHT_BOARD) &&
        (size >= PSAT_LEAST_MIDDLING_SIDE || !self->survey.data_lines))
      self->answer->other_size = size;
    psat_survey_free(&survey);
  }
  psat_board_free(&other);
  return status == PSAT_BAD_INPUT ? PSAT_OK : status;
}

static psat_saying saying_without_boards(const reading *self, psat_difference difference) {
  static const psat_saying by_meaning[] = {PSAT_SAYS_OTHERWISE, PSAT_SAYS_NONE, PSAT_SAYS_OTHERWISE,
                                           PSAT_SAYS_NONE_OR_DECLINES};
  const psat_habits *const habits = self->habits;
  const psat_answer *const answer = self->answer;
  const bool is_its_none = difference.signature == habits->none_signature;
  if (answer->other_size)
    return PSAT_SAYS_OTHER_SIZE;
  if (answer->unread_line && !is_its_none && !denies(self))
    return PSAT_SAYS_UNREADABLE;
  if (answer->role && (answer->total || !difference.has_new_words || is_its_none))
    return PSAT_SAYS_SOME;
  if (denies(self) || (habits->error_is_none && difference.has_failed) ||
      (habits->silence_is_none && !difference.has_new_words && !difference.has_failed))
    return PSAT_SAYS_NONE;
  /* A board of one cell is so slight that we may have taken it for punctuation. */
  if (is_its_none && !difference.has_new_words && psat_board_area(self->survey.puzzle) == 1 &&
      self->survey.remarks.marks > habits->none_marks)
    return PSAT_SAYS_UNREADABLE;
  if (is_its_none)
    return by_meaning[habits->none_meaning];
  /* Until we have heard how it says that there is no solution, this may be how. */
  return habits->none_meaning == PSAT_MEANS_NONE || difference.names_bound
             ? PSAT_SAYS_OTHERWISE
             : PSAT_SAYS_NONE_OR_DECLINES;
}

static psat_saying saying_of(const reading *self, const psat_reply *reply,
                             psat_difference difference) {
  const psat_habits *const habits = self->habits;
  const bool is_its_none = difference.signature == habits->none_signature;
  if (reply->end >= PSAT_REPLY_SLOW)
    return PSAT_SAYS_NOTHING_IN_TIME;
  if (reply->end == PSAT_REPLY_ENDLESS)
    return PSAT_SAYS_UNREADABLE;
  if (reply->end == PSAT_REPLY_RAISED && !self->answer->distinct_right &&
      (habits->error_is_none || (is_its_none && habits->none_meaning == PSAT_MEANS_NONE)))
    return PSAT_SAYS_NONE;
  if (reply->end >= PSAT_REPLY_RAISED)
    return PSAT_SAYS_CRASH;
  if (psat_states(&self->survey.remarks, PSAT_STATES_FORMULA))
    return PSAT_SAYS_FORMULA;
  if (!self->answer->distinct_right && states(self, PSAT_STATES_UNKNOWN))
    return PSAT_SAYS_UNKNOWN;
  if (!self->answer->boards.count)
    return saying_without_boards(self, difference);
  /* Beside its word for none, a board is a dead end. */
  const bool is_dead_end = !self->answer->distinct_right &&
                           (states(self, PSAT_STATES_NONE) || states(self, PSAT_MENTIONS_NONE) ||
                            (is_its_none && difference.is_unusual));
  return is_dead_end ? PSAT_SAYS_NONE : PSAT_SAYS_SOME;
}

static psat_status read_reply(reading *self, const psat_reply *reply) {
  psat_answer *const answer = self->answer;
  const psat_habits *const habits = self->habits;
  const psat_survey *const survey = &self->survey;
  uint64_t size = 0;
  if (reply->end < PSAT_REPLY_ENDLESS)
    PSAT_TRY(psat_survey_reply(&self->survey, reply, habits, self->error));
  const psat_difference difference = psat_difference_of(habits, reply, survey);
  const bool is_tiny = reply->puzzle.height < PSAT_LEAST_MIDDLING_SIDE;
  answer->has_numbers = survey->remarks.slot_count > 0;
  answer->has_new_words = difference.has_new_words;
  answer->is_unusual = difference.is_unusual;
  if (survey->puzzle)
    PSAT_TRY(take_boards(self, !habits->echoes && !difference.is_unusual && !habits->total.role &&
                                   (difference.signature != habits->none_signature ||
                                    !psat_board_count(&reply->puzzle, PSAT_OPEN))));
  take_total(self, habits->total);
  if (!answer->role &&
      (habits->is_alone || (habits->total.role && is_tiny && difference.has_new_words)))
    take_total(self,
               psat_stated_total(&survey->remarks, answer->boards.count || !habits->is_alone));
  answer->denies = survey->denies_after_board;
  answer->states_none = denies(self) || (answer->role && !answer->total);
  answer->may_have_steps = habits->may_show_steps;
  answer->unread_line = survey->unread_lines[0] && !habits->has_preamble ? survey->unread_lines[0]
                                                                         : survey->unread_lines[1];
  if (!answer->boards.count && habits->frame.styles.count && reply->end <= PSAT_REPLY_WANTED_MORE &&
      survey->sightings.count == 0)
    PSAT_TRY(find_other_size(self, reply));
  if (!answer->boards.count && psat_number_at(&survey->remarks, habits->size, &size) &&
      size != (uint64_t)reply->puzzle.height && size <= PSAT_MAX_SIDE && answer->role)
    answer->other_size = (int)size;
  /* With no board read, the preamble may hold one. */
  if (!answer->boards.count && !is_tiny && !answer->unread_line)
    answer->unread_line = survey->unread_lines[0];
  answer->unread_line *= !is_tiny || !answer->boards.count;
  answer->saying = saying_of(self, reply, difference);
  if (answer->saying == PSAT_SAYS_NONE_OR_DECLINES && habits->words_are_none &&
      difference.has_new_words)
    answer->saying = PSAT_SAYS_NONE;
  return PSAT_OK;
}

psat_status psat_read_reply(psat_answer *answer, const psat_reply *reply, const psat_habits *habits,
                            psat_error *error) {
  reading self = {answer, habits, .error = error};
  psat_answer_free(answer);
  const psat_status status = read_reply(&self, reply);
  psat_survey_free(&self.survey);
  return status;
}

static psat_status read_alone(reading *self, psat_habits *habits, psat_feed *feed) {
  psat_answer *const answer = self->answer;
  const psat_survey *const survey = &self->survey;
  PSAT_TRY(psat_learn_alone(habits, feed, survey->puzzle, self->error));
  PSAT_TRY(psat_survey_run(&self->survey, feed, self->error));
  /* One answer cannot show that such boards are always only steps. */
  psat_habits trial = *habits;
  if (psat_count_sightings(survey, PSAT_RIGHT_BOARD))
    psat_learn_step_headings(&trial, &survey, 1);
  answer->may_have_steps = trial.step_headings[0] != 0;
  take_total(self, psat_stated_total(&survey->remarks,
                                     psat_count_sightings(survey, PSAT_UNFINISHED_BOARD)));
  PSAT_TRY(take_boards(self, !answer->role && !denies(self)));
  answer->denies = self->answer->distinct_right && states(self, PSAT_STATES_NONE);
  answer->unread_line = survey->unread_lines[0] ? survey->unread_lines[0] : survey->unread_lines[1];
  answer->saying = saying_of(self, &(psat_reply){0}, (psat_difference){1});
  if (answer->saying == PSAT_SAYS_NONE_OR_DECLINES || answer->saying == PSAT_SAYS_FORMULA)
    answer->saying = PSAT_SAYS_UNREADABLE;
  return PSAT_OK;
}

psat_status psat_read_answer(psat_answer *answer, const psat_board *puzzle,
                             const psat_source *source, const char *values, psat_error *error) {
  psat_habits habits;
  reading self = {answer, &habits, {puzzle, &habits.frame}, .error = error};
  psat_feed feed;
  psat_answer_free(answer);
  psat_status status = psat_feed_open(&feed, source, values, puzzle, error);
  if (status == PSAT_OK)
    status = read_alone(&self, &habits, &feed);
  psat_feed_close(&feed);
  psat_survey_free(&self.survey);
  return status;
}

void psat_answer_free(psat_answer *answer) {
  psat_board_list_free(&answer->boards);
  free(answer->distinct.slots);
  *answer = (psat_answer){0};
}
