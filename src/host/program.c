#include "host/program.h"

#include "host/command.h"
#include "os/words.h"
#include "programs/contact.h"
#include "programs/knowledge.h"

#include <pthread.h>
#include <string.h>

enum { OUTPUT_BYTES = 1 << 30, MOST_SORTS = 16 };

/* The judge has this long for a search of its own. Past that, only the cross-check is left. */
static const double OWN_SECONDS = 2;

struct psat_program_state {
  const psat_deadline *deadline;
  psat_words words;
  pthread_mutex_t lock;
  size_t count;
  psat_knowledge known[MOST_SORTS];
};

/* One use of the program, by one thread. */
typedef struct session {
  psat_command command;
  psat_contact contact;
  psat_finding finding;
} session;

static session *open_session(const psat_program *program, const psat_board *puzzle,
                             const psat_deadline *deadline, psat_error *error) {
  session *const self = calloc(1, sizeof *self);
  if (!self)
    return NULL;
  psat_command_init(&self->command, program->state->words.list, NULL, deadline);
  self->contact = (psat_contact){&self->command.subject,
                                 puzzle->kind,
                                 .sizes = psat_sizes_between(1, PSAT_MAX_ORDINARY_SIDE),
                                 .preferred_size = puzzle->height,
                                 .deadline = deadline,
                                 .error = error,
                                 .known = {psat_sort_of(puzzle), psat_usual_protocol()}};
  psat_settings_of_sort(&self->contact.settings, puzzle->kind, self->contact.known.sort);
  return self;
}

static void close_session(session *self) {
  psat_finding_free(&self->finding);
  psat_contact_free(&self->contact);
  psat_command_close(&self->command);
  free(self);
}

static psat_status make_contact(const psat_program *program, const psat_board *puzzle,
                                psat_knowledge *known, psat_error *error) {
  const psat_kind *const kind = puzzle->kind;
  session *const self = open_session(program, puzzle, program->state->deadline, error);
  if (!self)
    return psat_no_memory(error);
  psat_status status = psat_make_contact(&self->contact);
  *known = self->contact.known;
  const bool has_clues = kind->posed_by_size && known->sort.with_clues;
  if (status == PSAT_IO_ERROR) /* It would be the same for every puzzle. */
    status = error->status = PSAT_BAD_USAGE;
  if (status == PSAT_OK && known->protocol.duty == PSAT_ENCODES)
    status = psat_fail(error, PSAT_BAD_USAGE, "the program %s prints a formula, and no answer",
                       program->name);
  if (status == PSAT_OK && !self->contact.is_made)
    status = psat_fail(
        error, PSAT_BAD_USAGE,
        "no contact with the program %s for %s puzzles%s; 'puzzlesat audit %s%s -- %s' shows what "
        "it prints",
        program->name, kind->name, has_clues ? " with clues" : "", kind->name,
        has_clues ? " --clues" : "", program->command);
  close_session(self);
  return status;
}

static psat_status look_up(const psat_program *program, const psat_board *puzzle,
                           const psat_knowledge **known, psat_error *error) {
  struct psat_program_state *const state = program->state;
  const psat_sort sort = psat_sort_of(puzzle);
  psat_status status = PSAT_OK;
  size_t place = 0;
  (void)pthread_mutex_lock(&state->lock);
  while (place < state->count && !psat_is_same_sort(state->known[place].sort, sort))
    place++;
  if (place == MOST_SORTS)
    status =
        psat_fail(error, PSAT_BAD_USAGE, "a program takes %d sorts of puzzle at most", MOST_SORTS);
  else if (place == state->count)
    status = make_contact(program, puzzle, &state->known[place], error);
  state->count += status == PSAT_OK && place == state->count;
  (void)pthread_mutex_unlock(&state->lock);
  *known = state->known + place;
  return status;
}

static psat_status meet(const psat_program *program, const psat_board *puzzle, psat_duty *duty,
                        psat_error *error) {
  const psat_knowledge *known = NULL;
  PSAT_TRY(look_up(program, puzzle, &known, error));
  *duty = known->protocol.duty;
  return PSAT_OK;
}

/* A wrong board is handed in too, so that the search refuses it and keeps it to be shown. */
static psat_status report_fault(const psat_program *program, const psat_finding *finding,
                                bool has_enough, psat_search *search) {
  if (finding->fault >= PSAT_FAULT_RULE && finding->fault <= PSAT_FAULT_INCOMPLETE &&
      finding->printed.cells && search->visit)
    (void)psat_search_found(search, &finding->printed);
  if (finding->fault == PSAT_FAULT_TIME_OUT && finding->reply.end != PSAT_REPLY_ENDLESS)
    return psat_fail(search->error, PSAT_TIMED_OUT, "time limit reached");
  if (finding->fault && finding->fault < PSAT_FAULT_CRASH)
    return psat_fail(search->error, PSAT_ENGINE_FAULT, "%s gave a wrong %s: %s", program->name,
                     finding->fault <= PSAT_FAULT_INCOMPLETE ? "solution" : "answer",
                     finding->message);
  if (finding->is_void ||
      (finding->fault == PSAT_FAULT_GAVE_UP && !(has_enough && finding->is_counted)))
    return psat_fail(search->error, PSAT_TIMED_OUT, "%s gave up: %s", program->name,
                     finding->is_void ? "it does not say that there is no solution"
                                      : finding->message);
  if (finding->fault && finding->fault != PSAT_FAULT_GAVE_UP)
    return psat_fail(search->error, PSAT_IO_ERROR, "%s gave no answer that can be read: %s",
                     program->name, finding->message);
  return PSAT_OK;
}

static psat_status hand_in(const psat_program *program, const psat_finding *finding,
                           psat_search *search) {
  const psat_answer *const answer = &finding->answer;
  const bool has_enough = search->limit && answer->distinct.count >= search->limit;
  psat_hash_set given = {0};
  psat_status status = PSAT_OK;
  PSAT_TRY(report_fault(program, finding, has_enough, search));
  if (answer->saying != PSAT_SAYS_SOME || (answer->boards.count && !finding->is_solvable))
    return PSAT_OK;
  if (!search->visit)
    return psat_search_add(search,
                           answer->role >= PSAT_SEEMS_TOTAL && answer->role != PSAT_COUNTS_SHOWN
                               ? answer->total
                               : PSAT_MAX(answer->total, answer->distinct.count))
               ? PSAT_OK
               : search->status;
  if (!has_enough && answer->role && answer->total > answer->distinct.count)
    return psat_fail(search->error, PSAT_TIMED_OUT,
                     "%s gave up: it does not show all that it counts", program->name);
  for (size_t i = 0; i < answer->boards.count && status == PSAT_OK && !search->stopped; i++) {
    const psat_board board = psat_board_list_at(&answer->boards, i);
    const size_t before = given.count;
    status = psat_hash_set_add(&given, psat_board_hash(&board), search->error);
    if (given.count > before)
      (void)psat_search_found(search, &board);
  }
  free(given.slots);
  return status;
}

static psat_status run(const psat_program *program, session *self, psat_search *search) {
  const psat_reply *const reply = &self->finding.reply;
  const psat_knowledge *known = NULL;
  PSAT_TRY(look_up(program, search->puzzle, &known, search->error));
  self->contact.known = *known;
  self->contact.deadline = program->state->deadline; /* The judge's time is not the program's. */
  if (known->is_picky && !psat_sizes_have(&known->answered, search->puzzle->height))
    return psat_fail(search->error, PSAT_IO_ERROR, "%s does not take a board of size %d",
                     program->name, search->puzzle->height);
  const psat_status status =
      psat_examine(&self->contact, search->puzzle, (psat_patience){0, OWN_SECONDS, OUTPUT_BYTES},
                   &self->finding);
  search->effort.load = (psat_time){PSAT_MIN(known->startup.wall, reply->time.wall),
                                    PSAT_MIN(known->startup.cpu, reply->time.cpu)};
  search->effort.own_time = reply->time;
  search->effort.was_disturbed = reply->was_disturbed;
  if (status != PSAT_OK && status != PSAT_TIMED_OUT)
    return status;
  if (status == PSAT_TIMED_OUT && self->finding.answer.saying > PSAT_SAYS_NONE &&
      !self->finding.fault)
    return status;
  search->error->status = PSAT_OK;
  return hand_in(program, &self->finding, search);
}

static void search_by_program(const psat_program *program, psat_search *search) {
  session *const self = open_session(program, search->puzzle, search->deadline, search->error);
  psat_search_goes_on_after(search,
                            self ? run(program, self, search) : psat_no_memory(search->error));
  if (self)
    close_session(self);
}

psat_status psat_program_open(psat_program *program, const char *name, const char *command,
                              const psat_deadline *deadline, psat_error *error) {
  struct psat_program_state *const state = calloc(1, sizeof *state);
  if (!state)
    return psat_no_memory(error);
  *program = (psat_program){name, command, meet, search_by_program, state};
  state->deadline = deadline;
  (void)pthread_mutex_init(&state->lock, NULL);
  PSAT_TRY(psat_words_split(&state->words, command, NULL, error));
  return psat_words_finish(&state->words, error);
}

void psat_program_close(psat_program *program) {
  psat_words_free(&program->state->words);
  (void)pthread_mutex_destroy(&program->state->lock);
  free(program->state);
}

json_t *psat_program_knowledge(const psat_program *program) {
  json_t *sorts = json_array();
  for (size_t i = 0; i < program->state->count; i++)
    sorts = psat_json_append(sorts, psat_knowledge_as_json(&program->state->known[i]));
  return sorts;
}

psat_status psat_program_take_knowledge(const psat_program *program, const json_t *knowledge,
                                        psat_error *error) {
  struct psat_program_state *const state = program->state;
  for (state->count = 0; state->count < json_array_size(knowledge); state->count++)
    if (state->count == MOST_SORTS ||
        !psat_knowledge_from_json(&state->known[state->count],
                                  json_array_get(knowledge, state->count)))
      return psat_fail(error, PSAT_BAD_USAGE, "this order is not from the same executable");
  return PSAT_OK;
}
