/* A program's output as an answer, by the format that was learnt for it. */
#include "audit/answers/reading.h"

#include <inttypes.h>

enum { LARGEST_OTHER_SIZE = 34, BYTES_FOR_OTHER_SIZE = 1 << 13 };

uint64_t psat_signature_of(const psat_transcript *transcript, const psat_reply *reply) {
  const psat_output_format *const format = transcript->format;
  return psat_word_set_excess(&transcript->remarks.words, &format->words) +
         (format->status_matters && reply->status);
}

psat_status psat_take_boards(psat_answer *answer, const psat_transcript *transcript, bool only_last,
                             psat_error *error) {
  const size_t finished = transcript->with_state[PSAT_WRONG_BOARD];
  const size_t begun = transcript->with_state[PSAT_UNFINISHED_BOARD];
  size_t passed[2] = {0, 0}; /* Of the begun, and of the finished. */
  for (size_t i = 0; i < transcript->shown.count; i++) {
    const psat_shown_board shown = transcript->shown.items[i];
    const psat_board board = psat_board_list_at(&transcript->boards, i);
    const bool is_finished = shown.state >= PSAT_WRONG_BOARD;
    passed[0] += shown.state >= PSAT_UNFINISHED_BOARD;
    passed[1] += is_finished;
    const bool is_step =
        !is_finished && finished && (only_last || !passed[1] || transcript->format->shows_steps);
    const bool is_last = finished ? passed[1] == finished : passed[0] == begun;
    if (shown.state != PSAT_ECHOED_PUZZLE && !is_step && (is_last || !only_last))
      PSAT_TRY(psat_answer_add(answer, &board, shown.heading, error));
  }
  /* A solved puzzle is its own echo, and on one cell a label passes for a board. */
  if (!psat_board_count(transcript->puzzle, PSAT_OPEN) || psat_board_area(transcript->puzzle) == 1)
    answer->repeated = 0;
  return PSAT_OK;
}

/* Boards of another size, in the style that the program has for this one. */
static psat_status find_other_size(psat_answer *answer, const psat_transcript *own,
                                   const psat_reply *reply, psat_error *error) {
  const psat_kind *const kind = reply->puzzle.kind;
  psat_reply start = *reply;
  psat_board other = {0};
  psat_transcript transcript = {&other, own->format};
  psat_status status = PSAT_OK;
  start.output.count = PSAT_MIN(start.output.count, (size_t)BYTES_FOR_OTHER_SIZE);
  /* A lone number or a sentence would pass for a board of one cell. */
  const bool may_be_one_cell =
      !psat_signature_of(own, reply) && !own->remarks.statements && !answer->has_total &&
      (strpbrk(psat_text_string(&reply->output), "[(") || !own->remarks.slot_count);
  for (int size = own->data_lines ? PSAT_MIN((int)LARGEST_OTHER_SIZE, kind->max_size) : 1;
       size > !may_be_one_cell && status == PSAT_OK && !answer->type; size--) {
    status = psat_board_init(&other, kind, size, size, error);
    if (status == PSAT_OK)
      status = psat_transcribe_reply(&transcript, &start, error);
    if (size != reply->puzzle.height &&
        transcript.with_state[size > 1 ? PSAT_UNFINISHED_BOARD : PSAT_RIGHT_BOARD] &&
        (size >= PSAT_LEAST_CLEAR_SIDE || !transcript.data_lines))
      psat_answer_set(answer, PSAT_OTHER_SIZE, "answers for size %d", size);
  }
  psat_transcript_free(&transcript);
  psat_board_free(&other);
  return status == PSAT_BAD_INPUT ? PSAT_OK : status;
}

/* A refusal names a bound, asks again, or is not what it says for "no solution". */
static bool is_refusal(const psat_transcript *transcript, const psat_reply *reply) {
  const psat_remarks *const remarks = &transcript->remarks;
  const uint64_t side = (uint64_t)reply->puzzle.height;
  for (const psat_slot *slot = remarks->slots; slot < remarks->slots + remarks->slot_count; slot++)
    if (*slot->values > 1 && *slot->values != PSAT_NOT_WHOLE &&
        (*slot->values != side || side < PSAT_LEAST_CLEAR_SIDE) &&
        !psat_word_set_has(&transcript->format->words, slot->name))
      return true;
  return reply->end == PSAT_REPLY_WANTED_MORE || transcript->format->none_signature ||
         transcript->format->none_is_silent ||
         (side < PSAT_LEAST_CLEAR_SIDE && (reply->status || reply->errors.count));
}

static bool says_none(const psat_transcript *transcript, const psat_reply *reply) {
  const psat_output_format *const format = transcript->format;
  const unsigned statements = transcript->remarks.statements & ~format->statements;
  const uint64_t signature = psat_signature_of(transcript, reply);
  return statements & PSAT_MENTIONS_NONE || (signature && signature == format->none_signature) ||
         json_is_false(json_object_get(reply->values, "return")) ||
         (format->none == PSAT_NONE_BY_ERROR && reply->status);
}

static void read_without_boards(psat_answer *answer, const psat_transcript *transcript,
                                const psat_reply *reply) {
  const psat_output_format *const format = transcript->format;
  const bool is_usual = !psat_signature_of(transcript, reply);
  const bool is_none = says_none(transcript, reply);
  if (answer->unread_line && !is_none)
    psat_answer_set(answer, PSAT_UNREADABLE, "prints line %" PRIu64 ", which we cannot read",
                    answer->unread_line);
  else if (answer->has_total && format->task != PSAT_SOLVES && (answer->total || is_usual))
    answer->type = PSAT_ANSWERS;
  else if (answer->total && !is_none)
    psat_answer_set(answer, PSAT_UNREADABLE, "gives a number, and no board");
  /* A board of one cell is so slight that we may have taken it for punctuation. */
  else if (is_usual && psat_board_area(&reply->puzzle) == 1 &&
           transcript->remarks.length > format->none_length)
    psat_answer_set(answer, PSAT_DECLINES, "prints nothing that we can take for a board");
  else if (is_none || is_usual || format->none == PSAT_NONE_IN_WORDS ||
           (transcript->remarks.statements & PSAT_STATES_NULL && reply->end == PSAT_REPLY_ENDED))
    answer->type = PSAT_SAYS_NONE;
  else if (is_refusal(transcript, reply))
    psat_answer_set(answer, PSAT_DECLINES, "gives no answer, and %s", reply->ending);
  else {
    psat_answer_set(answer, PSAT_UNREADABLE,
                    "gives a reply that may mean \"no solution\", or may refuse the size");
    answer->option = "--none words";
  }
}

static psat_status read_transcript(psat_answer *answer, psat_transcript *transcript,
                                   const psat_reply *reply, psat_error *error) {
  const psat_output_format *const format = transcript->format;
  const bool is_tiny = reply->puzzle.height < PSAT_LEAST_CLEAR_SIDE;
  PSAT_TRY(psat_transcribe_reply(transcript, reply, error));
  /* Within a message of its own, any lone word would pass for a board of one cell. */
  if (psat_board_area(&reply->puzzle) == 1 && !transcript->with_state[PSAT_RIGHT_BOARD] &&
      psat_signature_of(transcript, reply))
    transcript->shown.count = 0;
  PSAT_TRY(psat_take_boards(answer, transcript, format->task == PSAT_SOLVES, error));
  if (!answer->boards.count && transcript->shown.count && !format->echoes &&
      !format->total.exists) {
    const psat_board echo = psat_board_list_at(&transcript->boards, 0);
    PSAT_TRY(
        psat_answer_add(answer, &echo, 0, error)); /* It gives the puzzle back as its answer. */
  }
  const unsigned statements = transcript->remarks.statements & ~format->statements;
  const bool is_right = transcript->with_state[PSAT_RIGHT_BOARD];
  answer->has_total = psat_number_at(&transcript->remarks, format->total, &answer->total);
  if (!answer->has_total && format->total.exists && is_tiny) /* "There is 1 solution" */
    answer->has_total =
        psat_number_at(&transcript->remarks, psat_stated_total(transcript), &answer->total);
  answer->denies = is_right && transcript->denies && statements & PSAT_STATES_NONE;
  /* What comes before its boards may be the puzzle, in a form of its own. */
  answer->unread_line = transcript->unread_lines[0] && !format->has_preamble
                            ? transcript->unread_lines[0]
                            : transcript->unread_lines[1];
  answer->unread_line *= !is_tiny || !answer->boards.count;

  if (statements & PSAT_STATES_GIVING_UP && !is_right)
    psat_answer_set(answer, PSAT_GIVES_UP, "says that it gives up");
  else if (statements & PSAT_LEAVES_OUT && format->task == PSAT_LISTS && answer->distinct.count > 1)
    psat_answer_set(answer, PSAT_GIVES_UP, "cuts its list short with \"...\"");
  else if (answer->boards.count && !is_right && says_none(transcript, reply))
    answer->type = PSAT_SAYS_NONE; /* The board is the dead end at which it stopped. */
  else if (!transcript->shown.count && format->styles.count)
    PSAT_TRY(find_other_size(answer, transcript, reply, error));
  if (!answer->type && !answer->boards.count)
    read_without_boards(answer, transcript, reply);
  return PSAT_OK;
}

psat_status psat_read_printed(psat_answer *answer, const psat_reply *reply,
                              const psat_output_format *format, psat_error *error) {
  psat_transcript transcript = {&reply->puzzle, format};
  const psat_status status = read_transcript(answer, &transcript, reply, error);
  psat_transcript_free(&transcript);
  return status;
}
