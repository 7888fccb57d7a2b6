/* Holding one reply against a program's habits. */
#include "answers/habits.h"

#include <string.h>

psat_source psat_output_of(const psat_reply *reply, const psat_habits *habits) {
  const char *start = psat_text_string(&reply->output);
  size_t size = reply->output.count;
  for (int at_end = 0; at_end < 2; at_end++) {
    const psat_margin margin = habits->margins[at_end];
    if (margin.size > size ||
        psat_hash(0, at_end ? start + size - margin.size : start, margin.size) != margin.hash)
      continue;
    start += at_end ? 0 : margin.size;
    size -= margin.size;
  }
  return (psat_source){"output", start, size, NULL};
}

/* Only the last line can state something: the others may quote the program's source. */
static void add_errors(psat_remarks *remarks, const psat_text *errors) {
  psat_text padded = {0};
  psat_remarks found = {0};
  psat_statement last = PSAT_STATES_NOTHING;
  psat_text_printf(&padded, "\n\n%s", psat_text_string(errors));
  for (const char *at = psat_text_string(&padded); *(at += strspn(at, "\n"));) {
    const psat_stretch line = {at, at + strcspn(at, "\n")};
    last = psat_remarks_add(&found, line);
    at = line.end;
  }
  for (int i = 0; i < PSAT_SET_WORDS; i++)
    remarks->words.bits[i] |= found.words.bits[i];
  if (last == PSAT_STATES_NONE || last == PSAT_MENTIONS_NONE)
    remarks->statements |= 1U << PSAT_MENTIONS_NONE;
  psat_text_free(&padded);
}

psat_status psat_survey_reply(psat_survey *survey, const psat_reply *reply,
                              const psat_habits *habits, psat_error *error) {
  const psat_source source = psat_output_of(reply, habits);
  psat_survey_free(survey);
  *survey = (psat_survey){&reply->puzzle, &habits->frame};
  const psat_status status = psat_survey_source(survey, &source, error);
  add_errors(&survey->remarks, &reply->errors);
  if (status != PSAT_BAD_INPUT)
    return status;
  survey->unread_lines[1] = PSAT_MAX(error->line, 1U);
  return PSAT_OK;
}

size_t psat_count_sightings(const psat_survey *survey, psat_board_state least) {
  size_t count = 0;
  for (size_t i = 0; i < survey->sightings.count; i++)
    count += survey->sightings.items[i].state >= least;
  return count;
}

psat_difference psat_difference_of(const psat_habits *habits, const psat_reply *reply,
                                   const psat_survey *survey) {
  const uint64_t new_words = psat_word_set_excess(&survey->remarks.words, &habits->usual);
  const bool has_failed = habits->status_matters && (reply->status || !psat_reply_is_whole(reply));
  const bool has_total = psat_number_at(&survey->remarks, habits->total, &(uint64_t){0});
  bool names_bound = false;
  for (const psat_slot *slot = survey->remarks.slots;
       slot < survey->remarks.slots + survey->remarks.slot_count; slot++)
    names_bound |= slot->last > 1 && slot->last != PSAT_NOT_WHOLE &&
                   slot->last != (uint64_t)reply->puzzle.height &&
                   !psat_word_set_has(&habits->frame.slots, slot->name);
  return (psat_difference){
      psat_mix(new_words + (uint64_t)(has_failed + 2 * has_total + 4 * (int)reply->end + 1)),
      new_words != 0, has_failed, names_bound,
      new_words || has_failed ||
          psat_word_set_excess(&habits->frame.items, &survey->remarks.items)};
}

bool psat_is_step(const psat_habits *habits, const psat_sighting *sighting) {
  for (int i = 0; i < PSAT_MOST_STEP_HEADINGS; i++)
    if (habits->step_headings[i] == sighting->heading)
      return true;
  return false;
}
