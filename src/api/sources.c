#include "api/sources.h"

#include "api/context.h"
#include "programs/as_engine.h"
#include "reach/interpreted.h"

typedef struct source_engine {
  psat_interpreted interpreted;
  psat_text name, file, function;
  const psat_deadline *deadline; /* For all but the source's own search. */
  /* The way in, for the latest sort of puzzle. */
  psat_audit_request request;
  psat_audit audit;
  psat_reach reach;
} source_engine;

void psat_source_engine_lend(const psat_program *program, psat_reach *reach, psat_error *error) {
  source_engine *const self = program->state;
  reach->function = self->function.count ? self->function.items : NULL;
  reach->script = &self->interpreted.script;
  reach->script->error = error;
  psat_text_clear(&reach->script->log);
}

static psat_status meet(const psat_program *program, const psat_board *puzzle, psat_duty *duty,
                        psat_error *error) {
  source_engine *const self = program->state;
  psat_audit *const audit = &self->audit;
  if (!audit->contact.is_made ||
      !psat_is_same_sort(audit->contact.known.sort, psat_sort_of(puzzle))) {
    psat_audit_free(audit);
    psat_reach_close(&self->reach);
    self->request = (psat_audit_request){puzzle->kind,
                                         {psat_sizes_between(1, PSAT_MAX_ORDINARY_SIDE)},
                                         .protocol = psat_usual_protocol(),
                                         .deadline = self->deadline};
    self->reach = (psat_reach){audit, &self->request};
    psat_source_engine_lend(program, &self->reach, error);
    psat_audit_init(audit, &self->request, NULL, error);
    const psat_status status = psat_reach_source(&self->reach, puzzle);
    audit->contact.is_made &= status == PSAT_OK;
    PSAT_TRY(status);
  }
  *duty = audit->contact.known.protocol.duty;
  if (!audit->contact.is_made || *duty == PSAT_ENCODES)
    return psat_fail(error, PSAT_BAD_USAGE, "%s cannot be an engine: %s; an audit of it shows more",
                     program->name,
                     audit->contact.is_made ? "it gives a formula, and no answer"
                                            : audit->finding.message);
  return PSAT_OK;
}

static void search_by_source(const psat_program *program, psat_search *search) {
  source_engine *const self = program->state;
  psat_contact *const contact = &self->audit.contact;
  psat_duty duty = PSAT_SOLVES;
  if (!psat_search_goes_on_after(search, meet(program, search->puzzle, &duty, search->error)))
    return;
  contact->error = search->error;
  self->interpreted.deadline = search->deadline;
  psat_search_goes_on_after(
      search, psat_search_by_contact(program->name, contact, &self->audit.trial, search));
  self->interpreted.deadline = NULL;
}

static void close_engine(source_engine *self) {
  psat_audit_free(&self->audit);
  psat_reach_close(&self->reach);
  psat_interpreted_close(&self->interpreted);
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
  const psat_status status = self->name.failed || self->file.failed || self->function.failed
                                 ? psat_no_memory(&context->error)
                                 : psat_interpreted_open(&self->interpreted, self->file.items, text,
                                                         !function, &context->error);
  if (status == PSAT_OK)
    *place = (psat_program){self->name.items, self->file.items, meet, search_by_source, self};
  else
    close_engine(self);
  return status;
}
