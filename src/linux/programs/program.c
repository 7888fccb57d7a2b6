#include "linux/programs/programs.h"

#include "linux/os/words.h"

#include <pthread.h>
#include <string.h>

enum { MOST_VARIANTS = 16 };

typedef struct program_state {
  const psat_deadline *deadline;
  psat_words words;
  pthread_mutex_t lock;
  struct shared {
    bool is_contract;
    psat_program_task task;
    psat_numbering numbering; /* All zeros unless it is stated. */
    size_t count;
    psat_connection connections[MOST_VARIANTS];
  } shared;
} program_state;

static program_state *state_of(const psat_program *program) {
  return program->state;
}

/* One use of the program, by one thread. */
typedef struct use {
  psat_command command;
  psat_request request;
  psat_session session;
} use;

/* Close it even after a failure. `deadline` is the program's; the judge's time is not part of it.
 */
static psat_status open_use(use **self, const psat_program *program, const psat_kind *kind,
                            const psat_deadline *deadline, psat_error *error) {
  const program_state *const state = program->state;
  if (!(*self = calloc(1, sizeof **self)))
    return psat_no_memory(error);
  psat_request *const request = &(*self)->request;
  *request = psat_plain_request(kind, state->deadline);
  request->task = state->shared.task;
  request->is_contract = state->shared.is_contract;
  request->stated.task = request->is_contract || program->encode;
  request->numbering = state->shared.numbering.row_step ? &state->shared.numbering : NULL;
  (*self)->session = (psat_session){&(*self)->command.subject, request, error};
  return psat_command_open(&(*self)->command, state->words.list, deadline, error);
}

static void close_use(use *self) {
  if (!self)
    return;
  psat_session_free(&self->session);
  psat_command_close(&self->command);
  free(self);
}

static psat_status connect_anew(const psat_program *program, const psat_board *puzzle,
                                psat_connection *connection, psat_error *error) {
  use *self = NULL;
  psat_status status = open_use(&self, program, puzzle->kind, state_of(program)->deadline, error);
  if (status == PSAT_OK &&
      (status = psat_connect_engine(&self->session, program->name, puzzle)) == PSAT_OK)
    *connection = self->session.connection;
  if (status == PSAT_IO_ERROR) /* It would be the same for every puzzle. */
    status = error->status = PSAT_BAD_USAGE;
  close_use(self);
  return status;
}

static psat_status look_up(const psat_program *program, const psat_board *puzzle,
                           const psat_connection **found, psat_error *error) {
  struct shared *const shared = &state_of(program)->shared;
  const psat_variant variant = psat_variant_of(puzzle);
  psat_status status = PSAT_OK;
  size_t place = 0;
  (void)pthread_mutex_lock(&state_of(program)->lock);
  while (place < shared->count &&
         !psat_is_same_variant(shared->connections[place].variant, variant))
    place++;
  if (place == MOST_VARIANTS)
    status = psat_fail(error, PSAT_BAD_USAGE, "a program takes %d variants of puzzle at most",
                       MOST_VARIANTS);
  else if (place == shared->count)
    status = connect_anew(program, puzzle, &shared->connections[place], error);
  shared->count += status == PSAT_OK && place == shared->count;
  (void)pthread_mutex_unlock(&state_of(program)->lock);
  *found = shared->connections + place;
  return status;
}

static psat_status meet(const psat_program *program, const psat_board *puzzle,
                        psat_program_task *task, psat_error *error) {
  const psat_connection *connection = NULL;
  PSAT_TRY(look_up(program, puzzle, &connection, error));
  *task = connection->format.task;
  return PSAT_OK;
}

/* With a formula to fill in, it encodes; otherwise it searches. */
static psat_status run(const psat_program *program, psat_search *search, psat_cnf *cnf) {
  const psat_connection *connection = NULL;
  use *self = NULL;
  PSAT_TRY(look_up(program, search->puzzle, &connection, search->error));
  psat_status status =
      open_use(&self, program, search->puzzle->kind, search->deadline, search->error);
  if (status == PSAT_OK) {
    self->command.seed = search->seed;
    self->session.connection = *connection;
    status = cnf ? psat_encode_by_solver(&self->session, program->name, search, cnf)
                 : psat_search_by_solver(&self->session, program->name, search);
  }
  close_use(self);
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
  state->shared.task = encodes ? PSAT_ENCODES : PSAT_SOLVES;
  (void)pthread_mutex_init(&state->lock, NULL);
  PSAT_TRY(psat_words_split(&state->words, command, NULL, error));
  return psat_words_finish(&state->words, error);
}

void psat_program_close(psat_program *program) {
  psat_words_free(&state_of(program)->words);
  (void)pthread_mutex_destroy(&state_of(program)->lock);
  free(program->state);
}

void psat_program_keep_contract(const psat_program *program, psat_program_task task) {
  state_of(program)->shared.is_contract = true;
  state_of(program)->shared.task = task;
}

psat_status psat_program_set_numbering(const psat_program *program, const char *numbering,
                                       psat_error *error) {
  return psat_numbering_parse(&state_of(program)->shared.numbering, numbering, error);
}

json_t *psat_program_connections(const psat_program *program) {
  const struct shared *const shared = &state_of(program)->shared;
  const unsigned char *const bytes = (const unsigned char *)shared;
  psat_text digits = {0};
  for (size_t i = 0;
       i < offsetof(struct shared, connections) + shared->count * sizeof *shared->connections; i++)
    psat_text_printf(&digits, "%02x", bytes[i]);
  json_t *const text = digits.failed ? NULL : json_string(digits.items);
  psat_text_free(&digits);
  return text;
}

psat_status psat_program_take_connections(const psat_program *program, const json_t *connections,
                                          psat_error *error) {
  struct shared *const shared = &state_of(program)->shared;
  const char *const digits = json_string_value(connections);
  const size_t size = json_string_length(connections) / 2;
  for (size_t i = 0; i < PSAT_MIN(size, sizeof *shared); i++)
    ((unsigned char *)shared)[i] =
        (unsigned char)strtoul((const char[]){digits[2 * i], digits[2 * i + 1], '\0'}, NULL, 16);
  if (shared->count <= MOST_VARIANTS &&
      size == offsetof(struct shared, connections) + shared->count * sizeof *shared->connections)
    return PSAT_OK;
  shared->count = 0;
  return psat_fail(error, PSAT_BAD_USAGE, "this order is not from the same executable");
}
