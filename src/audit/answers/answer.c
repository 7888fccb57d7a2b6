#include "audit/answers/reading.h"

#include <stdarg.h>
#include <stdio.h>

/* On a larger board, to run out of stack is to be at one's limit, and no fault. */
enum { LARGEST_SMALL_SIDE = 16 };

psat_reply_end psat_end_by_traceback(const char *errors) {
  static const char *const tracebacks[] = {"Traceback (most", "  File \"", "Exception in thread",
                                           "\tat ",           "    at ",   "panicked at",
                                           "panic: ",         ":in `",     "Sanitizer"};
  static const struct {
    const char *name;
    psat_reply_end end;
  } causes[] = {{"EOFError", PSAT_REPLY_WANTED_MORE},
                {"java.util.Scanner.throwFor", PSAT_REPLY_WANTED_MORE},
                {"No line found", PSAT_REPLY_WANTED_MORE},
                {"RecursionError", PSAT_REPLY_NO_STACK},
                {"StackOverflowError", PSAT_REPLY_NO_STACK},
                {"Maximum call stack", PSAT_REPLY_NO_STACK},
                {"MemoryError", PSAT_REPLY_NO_MEMORY}};
  bool has_traceback = false;
  for (size_t i = 0; i < PSAT_LENGTH(tracebacks); i++)
    has_traceback |= strstr(errors, tracebacks[i]) != NULL;
  for (size_t i = 0; has_traceback && i < PSAT_LENGTH(causes); i++)
    if (strstr(errors, causes[i].name))
      return causes[i].end;
  return has_traceback ? PSAT_REPLY_RAISED : PSAT_REPLY_ENDED;
}

void psat_reply_free(psat_reply *reply) {
  psat_board_free(&reply->puzzle);
  psat_text_free(&reply->call);
  psat_text_free(&reply->input);
  psat_text_free(&reply->output);
  psat_text_free(&reply->errors);
  json_decref(reply->values);
  *reply = (psat_reply){0};
}

psat_status psat_answer_add(psat_answer *answer, const psat_board *board, uint64_t heading,
                            psat_error *error) {
  const uint64_t hash = psat_board_hash(board);
  const size_t known = answer->shown.count;
  if (!psat_board_list_add(&answer->boards, board))
    return psat_no_memory(error);
  PSAT_TRY(psat_hash_set_add(&answer->distinct, hash, error));
  PSAT_TRY(psat_hash_set_add(&answer->shown, hash + heading, error));
  if (answer->shown.count == known && !answer->repeated)
    answer->repeated = answer->boards.count;
  return PSAT_OK;
}

void psat_answer_set(psat_answer *answer, psat_answer_type type, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  (void)vsnprintf(answer->note, sizeof answer->note, format, arguments);
  va_end(arguments);
  answer->type = type;
}

void psat_answer_free(psat_answer *answer) {
  psat_board_list_free(&answer->boards);
  free(answer->distinct.slots);
  free(answer->shown.slots);
  *answer = (psat_answer){0};
}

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
