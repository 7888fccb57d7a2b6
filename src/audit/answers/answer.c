#include "audit/answers/answer.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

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
