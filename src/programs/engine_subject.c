#include "programs/engine_subject.h"

#include "formats/writer.h"

typedef struct printer {
  psat_text *out;
  size_t most_bytes;
} printer;

static bool print_solution(void *context, const psat_board *solution) {
  const printer *const self = context;
  for (int row = 0; row < solution->height; row++) {
    psat_write_row(self->out, solution, row, solution->kind->answer_symbols, ' ');
    psat_text_char(self->out, '\n');
  }
  psat_text_char(self->out, '\n');
  return !self->out->failed && self->out->count <= self->most_bytes;
}

static psat_status ask(psat_subject *subject, const psat_question *question, psat_reply *reply,
                       psat_error *error) {
  const psat_engine_subject *const self = (const psat_engine_subject *)subject;
  const psat_deadline deadline = psat_deadline_within(self->deadline, question->cpu_seconds);
  const psat_time start = psat_time_now(true);
  printer to = {&reply->output, question->output_bytes};
  psat_search search = {.puzzle = &reply->puzzle,
                        .limit = question->protocol->duty == PSAT_SOLVES,
                        .deadline = &deadline,
                        .visit = print_solution,
                        .context = &to,
                        .error = error};
  psat_text_clear(&reply->output);
  psat_text_clear(&reply->errors);
  psat_text_clear(&reply->command);
  psat_text_add(&reply->command, self->engine.name);
  psat_engine_search(&self->engine, &search);
  reply->time = psat_time_since(start);
  reply->status = search.status == PSAT_ENGINE_FAILED;
  reply->end = reply->status ? PSAT_REPLY_RAISED
               : search.status == PSAT_TIMED_OUT && psat_now() >= deadline.end && deadline.end > 0
                   ? PSAT_REPLY_SLOW
               : reply->output.count > to.most_bytes ? PSAT_REPLY_ENDLESS
                                                     : PSAT_REPLY_ENDED;
  psat_print_to(reply->ending, sizeof reply->ending, "%s%s",
                search.status ? "stopped: " : "returned", search.status ? error->message : "");
  if (reply->end == PSAT_REPLY_ENDED && (search.status || !search.count))
    psat_text_add(&reply->output, search.status ? "gave up\n" : "no solution\n");
  return search.status == PSAT_CANCELLED || search.status == PSAT_NO_MEMORY
             ? search.status
             : psat_text_status(&reply->output, error);
}

psat_engine_subject psat_subject_of_engine(psat_engine engine, const psat_deadline *deadline) {
  return (psat_engine_subject){
      {ask, .has_placeholders = true, .takes_boards = true}, engine, deadline};
}
