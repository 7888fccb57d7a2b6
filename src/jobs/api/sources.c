#include "audit/connect/subjects.h"
#include "jobs/api/context.h"

typedef struct source_engine {
  psat_interpreted interpreted;
  psat_text name, file, function;
  const psat_deadline *deadline; /* For all but the source's own search. */
  psat_request request;
  psat_session session; /* For the latest variant of puzzle. */
} source_engine;

psat_subject *psat_source_engine_lend(const psat_program *program, const char **function) {
  source_engine *const self = program->state;
  *function = self->function.count ? self->function.items : NULL;
  return &self->interpreted.subject;
}

static psat_status meet(const psat_program *program, const psat_board *puzzle,
                        psat_program_task *task, psat_error *error) {
  source_engine *const self = program->state;
  psat_connection *const connection = &self->session.connection;
  psat_status status = PSAT_OK;
  self->session.error = error;
  if (!connection->is_made || !psat_is_same_variant(connection->variant, psat_variant_of(puzzle))) {
    self->request = psat_plain_request(puzzle->kind, self->deadline);
    self->session.request = &self->request;
    self->session.subject = psat_source_engine_lend(program, &self->request.function);
    status = psat_connect_engine(&self->session, program->name, puzzle);
    connection->is_made &= status == PSAT_OK;
  }
  *task = connection->format.task;
  return status;
}

static void search_by_source(const psat_program *program, psat_search *search) {
  source_engine *const self = program->state;
  psat_program_task task = PSAT_SOLVES;
  if (!psat_search_goes_on_after(search, meet(program, search->puzzle, &task, search->error)))
    return;
  self->interpreted.deadline = search->deadline;
  psat_search_goes_on_after(search, psat_search_by_solver(&self->session, program->name, search));
  self->interpreted.deadline = NULL;
}

static void close_engine(source_engine *self) {
  psat_session_free(&self->session);
  psat_code_free(&self->interpreted.source.code);
  psat_text_free(&self->name);
  psat_text_free(&self->file);
  psat_text_free(&self->function);
  free(self);
}

void psat_source_engine_close(const psat_program *program) {
  close_engine(program->state);
}

psat_status psat_register_source(psat_context *context, const char *name, const char *file,
                                 const char *text, const char *function,
                                 psat_interpreter_callback *interpreter, void *data) {
  psat_program *place = context->sources;
  while (place->name)
    place++;
  if (place == context->sources + PSAT_MAX_SOLVERS)
    return psat_fail(&context->error, PSAT_BAD_USAGE, "a context takes %d sources at most",
                     PSAT_MAX_SOLVERS);
  PSAT_TRY(psat_context_require_new_name(context, name, NULL));
  source_engine *const self = calloc(1, sizeof *self);
  if (!self)
    return psat_no_memory(&context->error);
  self->interpreted = (psat_interpreted){.interpret = interpreter, .data = data};
  self->deadline = &context->deadline;
  psat_text_add(&self->name, name);
  psat_text_add(&self->file, file);
  psat_text_add(&self->function, function ? function : "");
  const psat_status status =
      self->name.failed || self->file.failed || self->function.failed
          ? psat_no_memory(&context->error)
          : psat_interpreted_open(&self->interpreted, self->file.items, text, &context->error);
  if (status == PSAT_OK)
    *place = (psat_program){self->name.items, self->file.items, meet, search_by_source, self};
  else
    close_engine(self);
  return status;
}
