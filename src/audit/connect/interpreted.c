#include "audit/connect/subjects.h"

#include "base/cause.h"

#include <string.h>

static const char PUZZLE_FILE[] = "puzzle.txt";

static void take_reply(psat_reply *reply, const json_t *answer) {
  const char *const stopped = psat_get_string(answer, "stopped");
  int length = 0;
  psat_text_add(&reply->output, psat_get_string(answer, "output"));
  psat_text_add(&reply->errors, psat_get_string(answer, "errors"));
  const char *const cause = psat_find_cause(psat_text_string(&reply->errors), &length);
  reply->status = (int)psat_get_count(answer, "status");
  reply->time.cpu = reply->time.wall = psat_get_real(answer, "seconds");
  reply->read_input = json_is_true(json_object_get(answer, "read_input"));
  reply->end = strcmp(stopped, "time") == 0 ? PSAT_REPLY_SLOW
               : *stopped                   ? PSAT_REPLY_ENDLESS
               : reply->status ? psat_end_by_traceback(psat_text_string(&reply->errors))
                               : PSAT_REPLY_ENDED;
  if (*stopped)
    psat_print_to(reply->ending, sizeof reply->ending, "%s",
                  reply->end == PSAT_REPLY_SLOW ? "ran out of time" : "flooded its output");
  else
    psat_print_to(reply->ending, sizeof reply->ending, "exited with status %d%s%.*s", reply->status,
                  length ? ": " : "", length, cause);
}

static double seconds_for(const psat_interpreted *self, const psat_question *question) {
  static const double LEAST = 1e-3;
  if (!self->deadline || self->deadline->end <= 0)
    return question->cpu_seconds;
  const double left = PSAT_MAX(self->deadline->end - psat_now(), LEAST);
  return question->cpu_seconds > 0 ? PSAT_MIN(question->cpu_seconds, left) : left;
}

static void put_program(psat_object *order, const psat_interpreted *self,
                        const psat_question *question, psat_text *call) {
  char size[16];
  psat_print_to(size, sizeof size, "%d", question->size);
  psat_text_add(call, self->source.name);
  if (question->argument) {
    const char *const argument = strcmp(question->argument, "{n}") == 0      ? size
                                 : strcmp(question->argument, "{file}") == 0 ? PUZZLE_FILE
                                                                             : question->argument;
    psat_put_string(order, "argument", argument);
    psat_text_printf(call, " %s", argument);
  }
  psat_put_string(order, "program",
                  question->program ? question->program
                                    : psat_text_string(&self->source.code.text));
  psat_put_string(order, "input", question->input);
  psat_put_string(order, "file", question->file);
}

static psat_status ask(psat_subject *subject, const psat_question *question, psat_reply *reply,
                       psat_error *error) {
  const psat_interpreted *const self = (const psat_interpreted *)subject;
  psat_object order = {0};
  psat_text text = {0};
  if (question->request)
    psat_put_string(&order, "request", question->request);
  else
    put_program(&order, self, question, &reply->call);
  psat_put_real(&order, "seconds", seconds_for(self, question));
  psat_put_count(&order, "most_output", question->output_bytes);
  psat_object_write(&text, &order);
  const char *const answered = text.failed ? "" : self->interpret(text.items, self->data);
  const psat_status status = psat_text_status(&text, error);
  psat_text_free(&text);
  PSAT_TRY(status);
  if (!answered)
    return psat_fail(error, PSAT_CANCELLED, "interrupted");
  json_error_t problem;
  json_t *const answer = json_loads(answered, JSON_ALLOW_NUL, &problem);
  if (!answer)
    return psat_fail(error, PSAT_IO_ERROR, "the interpreter's reply is no JSON: %s", problem.text);
  take_reply(reply, answer);
  json_decref(answer);
  return reply->errors.failed ? psat_no_memory(error) : psat_text_status(&reply->output, error);
}

psat_status psat_interpreted_open(psat_interpreted *self, const char *name, const char *text,
                                  psat_error *error) {
  const psat_language *const language = psat_language_of(name);
  if (!language || language->build)
    return psat_fail(error, PSAT_BAD_USAGE, "%s: only Python and JavaScript are interpreted", name);
  self->subject = (psat_subject){ask, PUZZLE_FILE, .source = &self->source};
  self->source = (psat_solver_source){name, name, .language = language};
  return psat_code_load(&self->source.code, (psat_source){name, text, strlen(text), NULL},
                        language->comment, error);
}
