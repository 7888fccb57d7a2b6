#include "programs/sampling.h"

psat_status psat_ask(psat_contact *contact, psat_question question, const char *trailer,
                     psat_reply *reply) {
  question.protocol = &contact->known.protocol;
  question.afresh |= contact->known.leaks_state;
  psat_write_input(&reply->input, question.protocol, &reply->puzzle);
  psat_text_add(&reply->input, trailer);
  PSAT_TRY(psat_text_status(&reply->input, contact->error));
  return contact->subject->ask(contact->subject, &question, reply, contact->error);
}

/* Its replies follow our puzzles, but there may be more to them than we can judge. */
static const char *obstacle_in(const psat_knowledge *known) {
  if (known->protocol.duty == PSAT_COUNTS && known->habits.total.role == PSAT_COUNTS_CLASSES)
    return "It counts the solutions up to symmetry, which 'puzzlesat count' shows but the audit "
           "does not ask for.";
  return known->habits.is_opaque
             ? "Its output follows the puzzle, but much of it is in no form that we "
               "can read, and may be its answer. Print each board as a grid."
             : NULL;
}

psat_status psat_make_contact(psat_contact *contact) {
  psat_sampler sampler = {contact};
  const psat_status status = (contact->known.sort.with_clues ? psat_find_way_for_clues
                                                             : psat_find_way_for_sizes)(&sampler);
  psat_finding_free(&sampler.finding);
  if (contact->is_made) {
    contact->obstacle = obstacle_in(&contact->known);
    contact->is_made = !contact->obstacle;
  }
  return status;
}

psat_status psat_weigh_soundness(const psat_contact *contact, psat_soundness *soundness) {
  const psat_terms terms = {contact->known.protocol.duty, .deadline = contact->deadline};
  psat_finding finding = {0};
  psat_status status = PSAT_OK;
  *soundness = (psat_soundness){0};
  for (const psat_sample *each = contact->samples;
       each < contact->samples + contact->sample_count && status == PSAT_OK; each++) {
    const psat_board *const puzzle = &each->reply.puzzle;
    if (puzzle->height < PSAT_LEAST_MIDDLING_SIDE)
      continue;
    finding.reply = each->reply;
    status = psat_read_reply(&finding.answer, &each->reply, &contact->known.habits, contact->error);
    if (status == PSAT_OK)
      status = psat_judge(&terms, &finding, contact->error);
    if (!finding.fault && each->count)
      psat_sizes_set(&soundness->sizes, puzzle->height, true);
    soundness->right += !finding.fault && each->count;
    soundness->wrong += finding.fault && finding.fault != PSAT_FAULT_TIME_OUT &&
                        psat_may_probe(contact, puzzle->height);
    soundness->ignores_a_part |=
        finding.fault && !each->count && !psat_board_is_plain(puzzle) && puzzle->kind->has_signs;
  }
  finding.reply = (psat_reply){0};
  psat_finding_free(&finding);
  return status;
}

void psat_contact_free(psat_contact *contact) {
  for (int i = 0; i < PSAT_MOST_SAMPLES; i++)
    psat_reply_free(&contact->samples[i].reply);
}
