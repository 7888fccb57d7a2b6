#include "reach/runner.h"

static psat_status ask_function(psat_runner *self, const psat_question *question,
                                psat_reply *reply) {
  const psat_binding binding = self->approach.binding;
  const double start = psat_now();
  psat_text request = {0};
  psat_text_clear(&reply->input);
  psat_text_clear(&reply->command);
  psat_write_call(&reply->command, binding, &reply->puzzle, self->sort);
  psat_write_request(&request, binding, &reply->puzzle, self->sort);
  const psat_status status =
      request.failed ? psat_no_memory(self->script->error)
                     : self->script->call(self->script, question, binding.function->flags,
                                          request.items, reply);
  psat_text_free(&request);
  reply->time.wall = psat_now() - start;
  if (reply->end == PSAT_REPLY_ENDED && !reply->status)
    psat_print_to(reply->ending, sizeof reply->ending, "returned");
  return status;
}

static psat_status ask_program(psat_runner *self, const psat_question *question,
                               psat_reply *reply) {
  psat_script *const script = self->script;
  const psat_board *const puzzle = &reply->puzzle;
  const psat_change change = self->approach.change;
  const bool changes = self->approach.type == PSAT_BY_CHANGE;
  psat_text text = {0};
  if (changes && change.type == PSAT_GRID_LITERAL &&
      (puzzle->width != change.size || puzzle->height != change.size))
    return psat_fail(script->error, PSAT_IO_ERROR,
                     "only a puzzle of %d x %d can take the place of the one in %s", change.size,
                     change.size, script->name);
  if (changes)
    psat_write_changed(&text, &script->code, change, puzzle, script->puzzle_path);
  if (changes && change.type != PSAT_FILE_LITERAL)
    psat_text_clear(&reply->input);
  const psat_status status = text.failed
                                 ? psat_no_memory(script->error)
                                 : script->run(script, question, changes ? &text : NULL, reply);
  psat_text_clear(&text);
  psat_text_printf(&text, "%s%s", script->name, psat_text_string(&reply->command));
  psat_text_free(&reply->command);
  reply->command = text;
  return status;
}

static psat_status ask(psat_subject *subject, const psat_question *question, psat_reply *reply,
                       psat_error *error) {
  psat_runner *const self = (psat_runner *)subject;
  self->script->error = error;
  const psat_status status =
      (self->approach.type == PSAT_BY_FUNCTION ? ask_function : ask_program)(self, question, reply);
  self->time_outs += reply->end >= PSAT_REPLY_SLOW;
  return status;
}

void psat_runner_take(psat_runner *runner, psat_approach approach) {
  const bool calls = approach.type == PSAT_BY_FUNCTION;
  const bool changes = approach.type == PSAT_BY_CHANGE;
  runner->approach = approach;
  runner->subject = (psat_subject){ask, calls || changes || runner->script->is_typed_to,
                                   calls || (changes && approach.change.type != PSAT_FILE_LITERAL),
                                   calls && runner->script->language->reflects};
}

psat_status psat_runner_list_functions(psat_runner *runner, psat_functions *functions,
                                       bool *is_built) {
  enum { LOADING_SECONDS = 20 };
  psat_script *const script = runner->script;
  psat_reply reply = {0};
  if (!script->language->reflects) {
    PSAT_TRY(script->build(script, is_built));
    return psat_find_functions(functions, &script->code) ? PSAT_OK : psat_no_memory(script->error);
  }
  psat_status status = script->call(
      script, &(psat_question){.cpu_seconds = LOADING_SECONDS, .output_bytes = 1 << 20}, "",
      "[0]\n", &reply);
  *is_built = reply.end >= PSAT_REPLY_CRAMPED || !reply.status;
  if (!*is_built)
    psat_text_add(&script->log, psat_text_string(&reply.errors));
  if (status == PSAT_OK && !psat_read_functions(functions, psat_text_string(&reply.output)))
    status = psat_no_memory(script->error);
  psat_reply_free(&reply);
  return status;
}

void psat_runner_describe(const psat_runner *runner, char *text, size_t size) {
  static const char *const literals[] = {"size", "puzzle", "name of its input file"};
  const psat_approach *const approach = &runner->approach;
  const psat_code *const code = &runner->script->code;
  const char *const name = runner->script->name;
  if (approach->type == PSAT_BY_FUNCTION)
    psat_print_to(text, size, "by calling %s in %s", approach->binding.function->name, name);
  else if (approach->type == PSAT_BY_CHANGE)
    psat_print_to(text, size, "by changing the %s on line %d, in a copy of %s",
                  literals[approach->change.type],
                  psat_code_line(code, code->lexemes.items[approach->change.lexeme].start), name);
  else
    psat_print_to(text, size, "by running %s as %s", name,
                  approach->type == PSAT_AS_PROGRAM ? "a program" : "it stands");
}
