#include "programs/sampling.h"

#include <string.h>

enum { OUTPUT_BYTES = 4 << 20, MOST_TIME_OUTS = 2, LEAST_RUNS = 30, MOST_RUNS = 1500 };

static const double FIRST_SECONDS = 4;
static const double SEARCH_SECONDS = 8;

bool psat_may_probe(const psat_contact *contact, int size) {
  return psat_sizes_have(&contact->sizes, size) && size <= contact->kind->max_size;
}

bool psat_may_deliver(const psat_contact *contact, psat_delivery first, psat_delivery delivery) {
  return delivery == first || (!contact->settled.delivery && !contact->subject->has_placeholders);
}

bool psat_is_worn_out(const psat_sampler *sampler) {
  return sampler->time_outs >= MOST_TIME_OUTS || sampler->runs >= MOST_RUNS ||
         (sampler->runs >= LEAST_RUNS && sampler->cpu_seconds > SEARCH_SECONDS);
}

psat_status psat_take_sample(psat_sampler *sampler, psat_probe probe) {
  psat_contact *const contact = sampler->contact;
  psat_sample *const sample = &contact->samples[contact->sample_count];
  psat_protocol *const protocol = &contact->known.protocol;
  sampler->probes[contact->sample_count++] = probe;
  PSAT_TRY(psat_probe_make(sample, probe, contact->kind, &contact->settings, contact->deadline,
                           contact->error));
  PSAT_TRY(psat_ask(
      contact,
      (psat_question){.cpu_seconds = contact->timeout > 0 ? contact->timeout : FIRST_SECONDS,
                      .output_bytes = OUTPUT_BYTES},
      "", &sample->reply));
  const char *const output = psat_text_string(&sample->reply.output);
  sampler->runs++;
  sampler->cpu_seconds += sample->reply.time.cpu;
  sampler->time_outs += sample->reply.end >= PSAT_REPLY_SLOW;
  if (!contact->settled.duty && (strncmp(output, "p cnf ", 6) == 0 || strstr(output, "\np cnf ")))
    protocol->duty = PSAT_ENCODES;
  return PSAT_OK;
}

static psat_status rate_formula(psat_sampler *sampler, const psat_sample *sample,
                                psat_rating *rating) {
  const psat_contact *const contact = sampler->contact;
  psat_finding finding = {sample->reply, .fault = PSAT_FAULT_UNREADABLE};
  const psat_status status = contact->judge_formula && sample->reply.end == PSAT_REPLY_ENDED
                                 ? contact->judge_formula(contact, &finding)
                                 : PSAT_OK;
  const bool follows = finding.fault == PSAT_FAULT_RULE || !contact->known.sort.with_clues;
  *rating = !finding.fault                       ? PSAT_RIGHT
            : !psat_is_accusation(finding.fault) ? PSAT_NO_ANSWER
            : follows                            ? PSAT_WELL_SHAPED
                                                 : PSAT_SOME_BOARD;
  finding.reply = (psat_reply){0};
  psat_finding_free(&finding);
  return status;
}

static psat_rating rate_boards(const psat_board_list *boards, const psat_board *puzzle) {
  psat_rating rating = PSAT_NO_ANSWER;
  for (size_t i = 0; i < boards->count && rating != PSAT_RIGHT; i++) {
    const psat_board board = psat_board_list_at(boards, i);
    const psat_board_state state = psat_state_of(&board, puzzle);
    if (state == PSAT_RIGHT_BOARD)
      rating = PSAT_RIGHT;
    else if (state != PSAT_ECHOED_PUZZLE && psat_follows_puzzle(&board, puzzle))
      rating = PSAT_WELL_SHAPED;
    else
      rating = PSAT_MAX(rating, PSAT_SOME_BOARD);
  }
  return rating;
}

static bool has_number(const psat_remarks *remarks, uint64_t number) {
  for (const psat_slot *slot = remarks->slots; slot < remarks->slots + remarks->slot_count; slot++)
    if (slot->last == number || slot->first[0] == number)
      return true;
  return false;
}

static const char *values_of(const psat_contact *contact) {
  return *contact->known.protocol.values ? contact->known.protocol.values : NULL;
}

psat_status psat_rate_sample(psat_sampler *sampler, psat_rating *rating) {
  psat_contact *const contact = sampler->contact;
  const psat_sample *const sample = &contact->samples[contact->sample_count - 1];
  psat_habits *const habits = &contact->known.habits;
  psat_survey survey = {0};
  *rating = PSAT_NO_ANSWER;
  if (contact->known.protocol.duty == PSAT_ENCODES)
    return rate_formula(sampler, sample, rating);
  if (sample->reply.end > PSAT_REPLY_RAISED)
    return PSAT_OK;
  PSAT_TRY(psat_learn_habits(habits, sample, 1, values_of(contact), contact->error));
  const psat_status status = psat_survey_reply(&survey, &sample->reply, habits, contact->error);
  *rating = rate_boards(&survey.boards, &sample->reply.puzzle);
  if (*rating < PSAT_WELL_SHAPED && has_number(&survey.remarks, sample->count))
    *rating = PSAT_RIGHT_NUMBER;
  psat_survey_free(&survey);
  return status;
}

/* What the replies show of its task. */
typedef struct tally {
  uint64_t digest; /* Of the latest that followed. */
  bool has_several_right;
  int with_boards, with_several, with_classes;
} tally;

static void note_answer(psat_sampler *sampler, int index, psat_rating rating) {
  psat_knowledge *const known = &sampler->contact->known;
  const psat_reply *const reply = &sampler->contact->samples[index].reply;
  const bool is_first = !psat_sizes_next(&known->answered, 0);
  known->startup = is_first ? reply->time
                            : (psat_time){PSAT_MIN(known->startup.wall, reply->time.wall),
                                          PSAT_MIN(known->startup.cpu, reply->time.cpu)};
  psat_sizes_set(&known->answered, reply->puzzle.height, true);
  if (reply->puzzle.height < PSAT_LEAST_MIDDLING_SIDE)
    return;
  /* The more solutions it could have given, the surer a random program is to differ. */
  if (!known->probe.size ||
      (rating == PSAT_RIGHT && (!known->right || sampler->probes[index].type == PSAT_PROBE_MANY))) {
    known->probe = sampler->probes[index];
    known->digest = sampler->finding.answer.digest;
  }
  known->right += rating >= PSAT_RIGHT_NUMBER;
}

static psat_status rate_as_learnt(psat_sampler *sampler, const psat_sample *sample,
                                  psat_rating *rating) {
  const psat_contact *const contact = sampler->contact;
  psat_answer *const answer = &sampler->finding.answer;
  const bool with_clues = contact->known.sort.with_clues;
  psat_answer_free(answer);
  if (contact->known.protocol.duty == PSAT_ENCODES) {
    answer->digest = psat_hash_string(0, psat_text_string(&sample->reply.output));
    return rate_formula(sampler, sample, rating);
  }
  PSAT_TRY(psat_read_reply(answer, &sample->reply, &contact->known.habits, contact->error));
  *rating = rate_boards(&answer->boards, &sample->reply.puzzle);
  if (*rating == PSAT_SOME_BOARD && !with_clues) /* To follow an empty board is to have its size. */
    *rating = PSAT_WELL_SHAPED;
  if (!answer->boards.count && answer->saying == PSAT_SAYS_SOME)
    *rating = answer->total == sample->count ? PSAT_RIGHT_NUMBER
              : with_clues || !answer->total ? PSAT_SOME_BOARD
                                             : PSAT_WELL_SHAPED;
  return PSAT_OK;
}

static psat_status weigh(psat_sampler *sampler, int index, psat_evidence *evidence, tally *task) {
  const psat_sample *const sample = &sampler->contact->samples[index];
  const psat_answer *const answer = &sampler->finding.answer;
  const int side = sample->reply.puzzle.height;
  psat_rating rating = PSAT_NO_ANSWER;
  PSAT_TRY(rate_as_learnt(sampler, sample, &rating));
  const bool denies =
      answer->states_none && !answer->boards.count && sample->reply.end == PSAT_REPLY_ENDED;
  if (sampler->probes[index].type == PSAT_PROBE_FALSE_PART) {
    evidence->parts++;
    evidence->heeded_parts += answer->saying == PSAT_SAYS_NONE || rating >= PSAT_RIGHT_NUMBER;
  }
  evidence->tells_apart |= side == 1 && !denies && sample->reply.end == PSAT_REPLY_ENDED;
  if (sample->count && rating >= PSAT_WELL_SHAPED)
    note_answer(sampler, index, rating);
  if (!sample->count || side < PSAT_LEAST_MIDDLING_SIDE)
    return PSAT_OK;
  evidence->asked++;
  evidence->varies |=
      rating >= PSAT_WELL_SHAPED && evidence->following && answer->digest != task->digest;
  task->digest = rating >= PSAT_WELL_SHAPED ? answer->digest : task->digest;
  evidence->right += rating >= PSAT_RIGHT_NUMBER;
  evidence->following += rating >= PSAT_WELL_SHAPED;
  evidence->denied += denies;
  evidence->shows_others |=
      answer->saying == PSAT_SAYS_OTHER_SIZE || answer->saying == PSAT_SAYS_UNREADABLE;
  task->has_several_right |= answer->distinct_right > 1;
  task->with_several += answer->distinct.count > 1;
  task->with_boards += answer->boards.count > 0;
  task->with_classes +=
      answer->distinct.count == sample->classes && sample->classes < sample->count;
  return PSAT_OK;
}

static void settle_task(psat_contact *contact, const tally *task) {
  psat_protocol *const protocol = &contact->known.protocol;
  const psat_habits *const habits = &contact->known.habits;
  /* One of each class, up to symmetry, is a selection: its boards are judged one by one. */
  const bool lists = (task->has_several_right || 2 * task->with_several > task->with_boards) &&
                     !habits->may_show_steps && task->with_classes < task->with_boards;
  if (!contact->settled.duty && protocol->duty != PSAT_ENCODES)
    protocol->duty = lists                                      ? PSAT_LISTS
                     : !task->with_boards && habits->total.role ? PSAT_COUNTS
                                                                : PSAT_SOLVES;
  if (!contact->settled.none && habits->none_meaning == PSAT_MEANS_NONE)
    protocol->none = habits->none_is_error                           ? PSAT_NONE_BY_ERROR
                     : habits->none_is_silent && !habits->total.role ? PSAT_NONE_BY_SILENCE
                                                                     : PSAT_NONE_IN_WORDS;
}

psat_status psat_weigh_samples(psat_sampler *sampler, psat_evidence *evidence) {
  psat_contact *const contact = sampler->contact;
  psat_knowledge *const known = &contact->known;
  psat_habits *const habits = &known->habits;
  tally task = {0};
  *known = (psat_knowledge){known->sort, known->protocol};
  *evidence = (psat_evidence){0};
  if (known->protocol.duty != PSAT_ENCODES)
    PSAT_TRY(psat_learn_habits(habits, contact->samples, contact->sample_count, values_of(contact),
                               contact->error));
  if (contact->settled.none) {
    habits->silence_is_none = known->protocol.none == PSAT_NONE_BY_SILENCE;
    habits->error_is_none = known->protocol.none == PSAT_NONE_BY_ERROR;
    habits->words_are_none = known->protocol.none == PSAT_NONE_IN_WORDS;
  }
  for (int i = 0; i < contact->sample_count; i++)
    PSAT_TRY(weigh(sampler, i, evidence, &task));
  evidence->counts = !task.with_boards && habits->total.role >= PSAT_SEEMS_TOTAL &&
                     evidence->denied < evidence->asked;
  evidence->tells_apart |= habits->size.role != PSAT_NO_NUMBER;
  known->asked = evidence->asked;
  settle_task(contact, &task);
  return PSAT_OK;
}
