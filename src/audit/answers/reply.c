/* Chooses how a reply is read, by how the solver ended and what is known of its output. */
#include "audit/answers/reading.h"

/* On a larger board, to run out of stack is to be at one's limit, and no fault. */
enum { LARGEST_SMALL_SIDE = 16 };

/* An error is its way to say "no solution" only if the user or the error itself says so. */
static psat_status read_error(psat_answer *answer, const psat_reply *reply,
                              const psat_output_format *format, psat_error *error) {
  psat_transcript transcript = {&reply->puzzle, format};
  const psat_status status = psat_transcribe_reply(&transcript, reply, error);
  const bool is_usual = psat_signature_of(&transcript, reply) == format->none_signature;
  if (!transcript.with_state[PSAT_RIGHT_BOARD] &&
      (format->none == PSAT_NONE_BY_ERROR ||
       (is_usual && transcript.remarks.statements & PSAT_MENTIONS_NONE)))
    answer->type = PSAT_SAYS_NONE;
  else if (is_usual && format->none == PSAT_NONE_UNSTATED)
    answer->type = PSAT_RAISES_FOR_NONE, answer->option = "--none error";
  psat_transcript_free(&transcript);
  return status;
}

psat_status psat_read_reply(psat_answer *answer, const psat_reply *reply,
                            const psat_output_format *format, psat_error *error) {
  const int side = reply->puzzle.height;
  psat_answer_free(answer);
  answer->may_stop_short = !format->is_contract;
  if (reply->end == PSAT_REPLY_ENDLESS && side < PSAT_LEAST_CLEAR_SIDE && !format->is_contract) {
    psat_answer_set(answer, PSAT_DECLINES, "keeps asking for another size");
  } else if (reply->end >= PSAT_REPLY_ENDLESS) {
    psat_answer_set(answer, PSAT_TIMES_OUT, "%s: it is slow, or endless", reply->ending);
  } else if (reply->end == PSAT_REPLY_NO_MEMORY || reply->end == PSAT_REPLY_MISSING ||
             (reply->end == PSAT_REPLY_NO_STACK && side > LARGEST_SMALL_SIDE)) {
    psat_answer_set(answer, PSAT_GIVES_UP, "%s", reply->ending);
  } else if (reply->end > (format->is_contract ? PSAT_REPLY_ENDED : PSAT_REPLY_WANTED_MORE)) {
    psat_answer_set(answer, PSAT_CRASHES, "%s", reply->ending);
    if (reply->end == PSAT_REPLY_RAISED && !format->is_contract)
      return read_error(answer, reply, format, error);
  } else if (format->task == PSAT_ENCODES) {
    answer->type = PSAT_GIVES_FORMULA;
  } else if (format->is_contract) {
    return psat_read_by_contract(answer, reply, format->task, error);
  } else if (format->value.shape && reply->values) {
    return psat_read_value(answer, &reply->puzzle, reply->values, &format->value, error);
  } else {
    return psat_read_printed(answer, reply, format, error);
  }
  return PSAT_OK;
}
