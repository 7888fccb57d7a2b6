#include "reach/interpreted.h"

#include "base/cause.h"
#include "io/json.h"

#include <string.h>

static const char PUZZLE_FILE[] = "puzzle.txt";

static void take_text(psat_text *text, const json_t *answer, const char *key) {
  psat_text_clear(text);
  psat_text_add(text, psat_get_string(answer, key));
}

static void take_reply(psat_reply *reply, const json_t *answer) {
  const char *const stopped = psat_get_string(answer, "stopped");
  int length = 0;
  take_text(&reply->output, answer, "output");
  take_text(&reply->errors, answer, "errors");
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

static psat_status send(psat_script *script, const psat_question *question, psat_object *order,
                        psat_reply *reply) {
  const psat_interpreted *const self = (const psat_interpreted *)script;
  psat_text text = {0};
  psat_put_real(order, "seconds", seconds_for(self, question));
  psat_put_count(order, "most_output", question->output_bytes);
  psat_object_write(&text, order);
  const char *const answered = text.failed ? "" : self->interpret(text.items, self->data);
  const psat_status status = psat_text_status(&text, script->error);
  psat_text_free(&text);
  PSAT_TRY(status);
  if (!answered)
    return psat_fail(script->error, PSAT_CANCELLED, "interrupted");
  json_error_t problem;
  json_t *const answer = json_loads(answered, JSON_ALLOW_NUL, &problem);
  if (!answer)
    return psat_fail(script->error, PSAT_IO_ERROR, "the interpreter's reply is no JSON: %s",
                     problem.text);
  take_reply(reply, answer);
  json_decref(answer);
  return reply->errors.failed ? psat_no_memory(script->error)
                              : psat_text_status(&reply->output, script->error);
}

static psat_status call(psat_script *script, const psat_question *question, const char *flags,
                        const char *request, psat_reply *reply) {
  psat_object order = {0};
  (void)flags;
  psat_put_string(&order, "request", request);
  return send(script, question, &order, reply);
}

static psat_status run(psat_script *script, const psat_question *question, const psat_text *changed,
                       psat_reply *reply) {
  const psat_delivery delivery = question->protocol->delivery;
  const char *const input = psat_text_string(&reply->input);
  psat_object order = {0};
  char size[16];
  psat_print_to(size, sizeof size, "%d", reply->puzzle.height);
  const char *const argument = psat_added_argument(delivery, PUZZLE_FILE, size, &reply->input);
  psat_text_clear(&reply->command);
  if (argument) {
    psat_put_string(&order, "argument", argument);
    psat_text_char(&reply->command, ' ');
    psat_text_shell_word(&reply->command, argument);
  }
  psat_put_string(&order, "program", psat_text_string(changed ? changed : &script->code.text));
  psat_put(&order, "input",
           delivery == PSAT_BY_NAME_ON_STDIN ? json_sprintf("%s\n", PUZZLE_FILE)
                                             : psat_json_string(input));
  psat_put_string(&order, "file", input);
  return send(script, question, &order, reply);
}

psat_status psat_interpreted_open(psat_interpreted *self, const char *name, const char *text,
                                  bool is_program, psat_error *error) {
  const psat_language *const language = psat_language_of(name);
  if (!language || language->build)
    return psat_fail(error, PSAT_BAD_USAGE, "%s: only Python and JavaScript are interpreted", name);
  self->script = (psat_script){call,
                               run,
                               NULL,
                               name,
                               name,
                               PUZZLE_FILE,
                               .language = language,
                               .has_main = is_program,
                               .error = error};
  return psat_code_load(&self->script.code, (psat_source){name, text, strlen(text), NULL},
                        language->comment, error);
}

void psat_interpreted_close(psat_interpreted *self) {
  psat_code_free(&self->script.code);
  psat_text_free(&self->script.log);
}
