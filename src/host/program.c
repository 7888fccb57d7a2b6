#include "host/program.h"

#include "audit/encoder_contact.h"
#include "host/command.h"
#include "os/words.h"
#include "programs/as_engine.h"
#include "programs/knowledge.h"

#include <pthread.h>
#include <string.h>

enum { MOST_SORTS = 16 };

typedef struct program_state {
  const psat_deadline *deadline;
  psat_words words;
  pthread_mutex_t lock;
  size_t count;
  psat_knowledge known[MOST_SORTS];
} program_state;

static program_state *state_of(const psat_program *program) {
  return program->state;
}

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
  psat_command_init(&self->command, state_of(program)->words.list, NULL, deadline);
  self->contact = (psat_contact){&self->command.subject,
                                 puzzle->kind,
                                 .sizes = psat_sizes_between(1, PSAT_MAX_ORDINARY_SIDE),
                                 .preferred_size = puzzle->height,
                                 .deadline = deadline,
                                 .error = error,
                                 .known = {psat_sort_of(puzzle), psat_usual_protocol()}};
  if (program->encode) {
    self->contact.judge_formula = psat_judge_formula;
    self->contact.known.protocol.duty = PSAT_ENCODES;
    self->contact.settled.duty = true;
  }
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
  session *const self = open_session(program, puzzle, state_of(program)->deadline, error);
  if (!self)
    return psat_no_memory(error);
  psat_status status = psat_make_contact(&self->contact);
  if (status == PSAT_OK && program->encode && self->contact.is_made)
    status = psat_learn_numbering(program->name, &self->contact);
  *known = self->contact.known;
  const bool has_clues = kind->posed_by_size && known->sort.with_clues;
  if (status == PSAT_IO_ERROR) /* It would be the same for every puzzle. */
    status = error->status = PSAT_BAD_USAGE;
  if (status == PSAT_OK && known->protocol.duty == PSAT_ENCODES && !program->encode)
    status = psat_fail(error, PSAT_BAD_USAGE,
                       "the program %s prints a formula, and no answer; give it as an --encoder",
                       program->name);
  if (status == PSAT_OK && !self->contact.is_made)
    status = psat_fail(error, PSAT_BAD_USAGE,
                       "no contact with the program %s for %s puzzles%s; 'puzzlesat audit %s%s%s "
                       "-- %s' shows what "
                       "it prints",
                       program->name, kind->name, has_clues ? " with clues" : "", kind->name,
                       has_clues ? " --clues" : "", program->encode ? " --task encode" : "",
                       program->command);
  close_session(self);
  return status;
}

static psat_status look_up(const psat_program *program, const psat_board *puzzle,
                           const psat_knowledge **known, psat_error *error) {
  program_state *const state = program->state;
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

/* With a formula to fill in, it encodes; otherwise it searches. */
static psat_status run(const psat_program *program, psat_search *search, psat_cnf *cnf) {
  const psat_knowledge *known = NULL;
  PSAT_TRY(look_up(program, search->puzzle, &known, search->error));
  session *const self = open_session(program, search->puzzle, search->deadline, search->error);
  if (!self)
    return psat_no_memory(search->error);
  self->command.seed = search->seed;
  self->contact.known = *known;
  self->contact.deadline = state_of(program)->deadline; /* The judge's time is not the program's. */
  const psat_status status =
      cnf ? psat_encode_by_contact(program->name, &self->contact, search, cnf)
          : psat_search_by_contact(program->name, &self->contact, &self->finding, search);
  close_session(self);
  return status;
}

static void search_by_program(const psat_program *program, psat_search *search) {
  psat_search_goes_on_after(search, run(program, search, NULL));
}

psat_status psat_program_open(psat_program *program, const char *name, const char *command,
                              bool encodes, const psat_deadline *deadline, psat_error *error) {
  program_state *const state = calloc(1, sizeof *state);
  if (!state)
    return psat_no_memory(error);
  *program = (psat_program){name, command, meet, search_by_program, state, encodes ? run : NULL};
  state->deadline = deadline;
  (void)pthread_mutex_init(&state->lock, NULL);
  PSAT_TRY(psat_words_split(&state->words, command, NULL, error));
  return psat_words_finish(&state->words, error);
}

void psat_program_close(psat_program *program) {
  psat_words_free(&state_of(program)->words);
  (void)pthread_mutex_destroy(&state_of(program)->lock);
  free(program->state);
}

json_t *psat_program_knowledge(const psat_program *program) {
  json_t *sorts = json_array();
  for (size_t i = 0; i < state_of(program)->count; i++)
    sorts = psat_json_append(sorts, psat_knowledge_as_json(&state_of(program)->known[i]));
  return sorts;
}

psat_status psat_program_take_knowledge(const psat_program *program, const json_t *knowledge,
                                        psat_error *error) {
  program_state *const state = program->state;
  for (state->count = 0; state->count < json_array_size(knowledge); state->count++)
    if (state->count == MOST_SORTS ||
        !psat_knowledge_from_json(&state->known[state->count],
                                  json_array_get(knowledge, state->count)))
      return psat_fail(error, PSAT_BAD_USAGE, "this order is not from the same executable");
  return PSAT_OK;
}
