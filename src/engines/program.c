#include "engines/program.h"

#include "os/words.h"
#include "programs/contact.h"

#include <inttypes.h>
#include <string.h>

enum { OUTPUT_BYTES = 1 << 30 };

static psat_status split_command(psat_words *words, const psat_program *program,
                                 psat_error *error) {
  PSAT_TRY(psat_words_split(words, program->command, NULL, error));
  return psat_words_finish(words, error);
}

static psat_status make_contact(const psat_program *program, const psat_kind *kind,
                                psat_acquaintance *known, psat_error *error) {
  psat_words words = {0};
  psat_status status = split_command(&words, program, error);
  psat_speaker speaker = {words.list, psat_usual_protocol(), program->deadline};
  psat_contact contact = {&speaker, .probe = {kind, &(psat_settings){0}},
                          .with_clues = known->with_clues, .size_step = kind->posed_by_size ? 1 : 2,
                          .error = error};
  if (status == PSAT_OK)
    status = psat_make_contact(&contact);
  if (status == PSAT_IO_ERROR) /* It would be the same for every puzzle. */
    status = error->status = PSAT_BAD_USAGE;
  if (status == PSAT_OK && !contact.is_made)
    status = psat_fail(
        error, PSAT_BAD_USAGE,
        "no contact with the program %s for %s puzzles%s; 'puzzlesat audit %s%s -- %s' shows what "
        "it prints",
        program->name, kind->name, kind->posed_by_size && known->with_clues ? " with clues" : "",
        kind->name, kind->posed_by_size && known->with_clues ? " --clues" : "", program->command);
  known->protocol = speaker.protocol;
  known->startup = contact.startup;
  psat_print_to(known->kind, sizeof known->kind, "%s", status == PSAT_OK ? kind->name : "");
  psat_contact_free(&contact);
  psat_scratch_close(&speaker.scratch);
  psat_words_free(&words);
  return status;
}

psat_status psat_program_meet(psat_program *program, const psat_board *puzzle,
                              const psat_acquaintance **known, psat_error *error) {
  const bool with_clues =
      !puzzle->kind->posed_by_size || psat_board_count(puzzle, PSAT_OPEN) < psat_board_area(puzzle);
  psat_acquaintance *place = program->acquaintances;
  psat_status status = PSAT_OK;
  (void)pthread_mutex_lock(&program->lock);
  while (*place->kind &&
         (strcmp(place->kind, puzzle->kind->name) != 0 || place->with_clues != with_clues))
    place++;
  if (!*place->kind) {
    place->with_clues = with_clues;
    status = make_contact(program, puzzle->kind, place, error);
  }
  (void)pthread_mutex_unlock(&program->lock);
  *known = place;
  return status;
}

psat_status psat_program_require(const psat_program *program, const psat_acquaintance *known,
                                 uint64_t limit, bool count_only, psat_error *error) {
  const psat_duty duty = known->protocol.duty;
  if (duty == PSAT_LISTS || (duty == PSAT_COUNTS ? count_only : limit == 1))
    return PSAT_OK;
  return psat_fail(error, PSAT_BAD_USAGE, "the program %s %s, so its task is %s", program->name,
                   duty == PSAT_COUNTS ? "only counts" : "finds only one solution",
                   psat_duty_names[duty]);
}

/* A reply that is no answer leaves the question open. It is not a wrong one. */
static psat_status require_answer(const psat_program *program, const psat_protocol *protocol,
                                  const psat_reply *reply, psat_error *error) {
  const psat_process *const process = &reply->process;
  char ending[300];
  if (process->ending == PSAT_OUT_OF_TIME)
    return psat_fail(error, PSAT_TIMED_OUT, "time limit reached");
  const bool has_answer =
      protocol->duty == PSAT_COUNTS ? reply->answer.counts.count != 0 : reply->boards.count != 0;
  const bool means_none =
      psat_reply_denies(reply) ||
      (process->code ? protocol->none == PSAT_NONE_BY_ERROR && !psat_reply_has_traceback(reply)
                     : protocol->none == PSAT_NONE_BY_SILENCE &&
                           !psat_reply_objects(reply, &(psat_hash_set){0}));
  if (process->ending == PSAT_EXITED && !reply->answer.misfit.status &&
      (has_answer ? protocol->duty == PSAT_SOLVES || !psat_reply_has_traceback(reply) : means_none))
    return PSAT_OK;
  psat_process_describe(process, ending, sizeof ending);
  return psat_fail(error, PSAT_IO_ERROR, "%s gave no answer that can be read, and %s%s%s",
                   program->name, ending, reply->answer.misfit.status ? "; " : "",
                   reply->answer.misfit.status ? reply->answer.misfit.message : "");
}

/* Every board is checked, also those past the search's limit. */
static psat_status hand_in(const psat_program *program, const psat_protocol *protocol,
                           const psat_reply *reply, psat_search *search) {
  const psat_counts *const counts = &reply->answer.counts;
  psat_hash_set given = {0};
  psat_violation violation;
  psat_status status = PSAT_OK;
  if (protocol->duty == PSAT_COUNTS)
    return psat_search_add(search, psat_last_count(counts)) ? PSAT_OK : search->status;
  if (psat_answer_denies(&reply->answer) ||
      (protocol->none == PSAT_NONE_BY_ERROR && reply->process.code))
    return PSAT_OK;
  if (protocol->duty == PSAT_LISTS && psat_reply_has_total(reply, protocol) &&
      !psat_counts_include(counts, reply->distinct.count))
    return psat_fail(search->error, PSAT_ENGINE_FAULT,
                     "%s lists %zu solutions, but its total is %" PRIu64, program->name,
                     reply->distinct.count, psat_last_count(counts));
  for (size_t i = 0; i < reply->boards.count && status == PSAT_OK; i++) {
    const psat_board board = psat_board_list_at(&reply->boards, i);
    const size_t before = given.count;
    const bool is_valid = psat_check_answer(search->puzzle, &board, &violation);
    status = psat_hash_set_add(&given, psat_board_hash(&board), search->error);
    if (!search->stopped && (given.count > before || (protocol->copies == 1 &&
                                                      psat_board_count(search->puzzle, PSAT_OPEN))))
      psat_search_found(search, &board);
    if (!is_valid)
      status = psat_fail(search->error, PSAT_ENGINE_FAULT, "%s gave a wrong solution: %s",
                         program->name, violation.message);
  }
  free(given.slots);
  return status;
}

void psat_program_search(const psat_program *program, const psat_acquaintance *known,
                         psat_search *search) {
  psat_words words = {0};
  psat_reply reply = {0};
  psat_status status = split_command(&words, program, search->error);
  psat_speaker speaker = {words.list, known->protocol, search->deadline};
  const psat_rule_hooks *const hooks = psat_hooks_of(search->puzzle->kind);
  if (status == PSAT_OK && hooks->header_number && hooks->header_number(search->puzzle) > 1 &&
      known->protocol.header == PSAT_HEADER_NONE)
    status =
        psat_fail(search->error, PSAT_IO_ERROR,
                  "%s reads no header, so it cannot be told this puzzle's rules", program->name);
  if (status == PSAT_OK && !psat_sizes_have(&known->protocol.sizes, search->puzzle->height))
    status = psat_fail(search->error, PSAT_IO_ERROR, "%s does not take a board of size %d",
                       program->name, search->puzzle->height);
  if (status == PSAT_OK)
    status =
        psat_ask(&speaker, search->puzzle, (psat_patience){0, OUTPUT_BYTES}, &reply, search->error);
  if (status == PSAT_OK)
    status = require_answer(program, &known->protocol, &reply, search->error);
  if (status == PSAT_OK)
    status = hand_in(program, &known->protocol, &reply, search);
  search->effort.load = (psat_time){PSAT_MIN(known->startup, reply.time.wall),
                                    PSAT_MIN(known->startup, reply.time.cpu)};
  search->effort.own_time = reply.time;
  search->effort.was_disturbed = psat_process_was_stopped(&reply.process);
  psat_reply_free(&reply);
  psat_scratch_close(&speaker.scratch);
  psat_words_free(&words);
  psat_search_goes_on_after(search, status);
}
