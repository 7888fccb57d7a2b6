/* One puzzle put to a solver. */
#include "audit/connect/connect.h"

#include <string.h>

/* A driver's values follow this, on the last line of the output. */
static const char VALUES_MARK[] = "\n\035";

psat_status psat_ask_driver(psat_session *session, const psat_question *question,
                            psat_reply *reply) {
  PSAT_TRY(session->subject->ask(session->subject, question, reply, session->error));
  psat_text *const output = &reply->output;
  size_t end = output->count;
  while (end && strncmp(output->items + end - 1, VALUES_MARK, strlen(VALUES_MARK)) != 0)
    end--;
  if (!end-- || reply->end != PSAT_REPLY_ENDED)
    return PSAT_OK;
  reply->values =
      json_loads(output->items + end + strlen(VALUES_MARK), JSON_DISABLE_EOF_CHECK, NULL);
  output->items[output->count = end] = '\0';
  psat_print_to(reply->ending, sizeof reply->ending, "returned");
  /* A string is the solver's own text, so it is read as if it had been printed. */
  const char *const text = json_string_value(json_object_get(reply->values, "return"));
  if (text && !session->connection.format.is_contract)
    psat_text_printf(output, "\n%s\n", text);
  return psat_text_status(output, session->error);
}

static psat_status call_function(psat_session *session, psat_question question, psat_reply *reply) {
  psat_text request = {0};
  psat_write_call(&request, &reply->call, &session->connection, &reply->puzzle);
  question.request = psat_text_string(&request);
  question.flags = session->connection.function.flags;
  const psat_status status =
      request.failed ? psat_no_memory(session->error) : psat_ask_driver(session, &question, reply);
  psat_text_free(&request);
  return status;
}

static void type_lines(psat_text *out, const char *typed, const psat_text *puzzle, int size,
                       const char *path) {
  const bool ends_line = puzzle->count && puzzle->items[puzzle->count - 1] == '\n';
  while (*typed)
    if (psat_scan_word(&typed, "{n}"))
      psat_text_printf(out, "%d", size);
    else if (psat_scan_word(&typed, "{file}"))
      psat_text_add(out, path);
    else if (psat_scan_word(&typed, "{puzzle}"))
      psat_text_append(out, psat_text_string(puzzle), puzzle->count - ends_line);
    else
      psat_text_char(out, *typed++);
}

static psat_status run_program(psat_session *session, psat_question question, psat_reply *reply) {
  psat_subject *const subject = session->subject;
  const psat_connection *const connection = &session->connection;
  const psat_delivery delivery = connection->protocol.delivery;
  const bool is_changed = connection->entry == PSAT_BY_CHANGE;
  const char *const typed = session->request->typed             ? session->request->typed
                            : delivery == PSAT_BY_NAME_ON_STDIN ? "{file}\n"
                                                                : "";
  psat_text lines = {0};
  psat_text program = {0};
  if (session->request->dialect)
    psat_dialect_write(&reply->input, session->request->dialect, &reply->puzzle);
  else if (!is_changed || connection->change.type == PSAT_FILE_LITERAL)
    psat_write_input(&reply->input, &connection->protocol, &reply->puzzle);
  if (is_changed)
    psat_write_changed(&program, &subject->source->code, connection->change, &reply->puzzle,
                       subject->puzzle_path);
  type_lines(&lines, typed, &reply->input, question.size, subject->puzzle_path);
  question.program = program.items;
  question.file = psat_text_string(&reply->input);
  question.input = *typed ? psat_text_string(&lines) : question.file;
  question.argument = delivery == PSAT_BY_FILE   ? "{file}"
                      : delivery == PSAT_BY_SIZE ? "{n}"
                      : delivery == PSAT_BY_LINE ? question.file
                                                 : NULL;
  const psat_status status = lines.failed || program.failed || reply->input.failed
                                 ? psat_no_memory(session->error)
                                 : subject->ask(subject, &question, reply, session->error);
  if (*typed && !strstr(typed, "{file}")) {
    psat_text_clear(&reply->input);
    psat_text_add(&reply->input, psat_text_string(&lines));
  }
  psat_text_free(&lines);
  psat_text_free(&program);
  return status;
}

psat_status psat_ask(psat_session *session, double cpu_seconds, size_t output_bytes,
                     psat_reply *reply) {
  const psat_board puzzle = reply->puzzle;
  const psat_question question = {.input = "",
                                  .file = "",
                                  puzzle.height,
                                  session->connection.format.is_contract,
                                  cpu_seconds,
                                  output_bytes};
  reply->puzzle = (psat_board){0};
  psat_reply_free(reply);
  reply->puzzle = puzzle;
  return (session->connection.entry == PSAT_AS_FUNCTION ? call_function
                                                        : run_program)(session, question, reply);
}

typedef struct collector {
  psat_answer *answer;
  size_t most_bytes;
  psat_search search;
} collector;

static bool collect(void *context, const psat_board *solution) {
  collector *const self = context;
  return psat_search_goes_on_after(
             &self->search, psat_answer_add(self->answer, solution, 0, self->search.error)) &&
         self->answer->boards.cells.count <= self->most_bytes;
}

/* An engine hands over boards, so there is nothing to read. */
static psat_status ask_engine(const psat_session *session, psat_limits limits,
                              psat_finding *finding) {
  const psat_deadline deadline =
      psat_deadline_within(session->request->deadline, limits.cpu_seconds);
  const psat_time start = psat_time_now(true);
  psat_answer *const answer = &finding->answer;
  collector self = {answer,
                    limits.output_bytes,
                    {&finding->reply.puzzle, session->connection.format.task == PSAT_SOLVES,
                     .deadline = &deadline, .visit = collect, .context = &self,
                     .error = session->error}};
  psat_answer_free(answer);
  psat_engine_search(session->subject->engine, &self.search);
  const psat_status status = self.search.status;
  finding->reply.time = psat_time_since(start);
  if ((status == PSAT_TIMED_OUT && deadline.end > 0 && psat_now() >= deadline.end) ||
      answer->boards.cells.count > self.most_bytes)
    psat_answer_set(answer, PSAT_TIMES_OUT, "ran out of time: it is slow, or endless");
  else if (status != PSAT_OK)
    psat_answer_set(answer, status == PSAT_ENGINE_FAILED ? PSAT_CRASHES : PSAT_GIVES_UP,
                    "stopped: %s", session->error->message);
  return status == PSAT_CANCELLED || status == PSAT_NO_MEMORY ? status : PSAT_OK;
}

static psat_status judge(const psat_session *session, double own_seconds, psat_finding *finding) {
  const psat_request *const request = session->request;
  const psat_terms terms = {
      session->connection.format.task,
      "the solver",
      request->numbering,
      own_seconds,
      request->deadline,
      !request->stated.sizes &&
          psat_sizes_have(&session->connection.answered, finding->reply.puzzle.height)};
  return psat_judge(&terms, finding, session->error);
}

psat_status psat_examine(psat_session *session, const psat_board *puzzle, psat_limits limits,
                         psat_finding *finding) {
  const psat_connection *const connection = &session->connection;
  PSAT_TRY(psat_board_copy(&finding->reply.puzzle, puzzle, session->error));
  if (session->subject->engine) {
    PSAT_TRY(ask_engine(session, limits, finding));
  } else {
    PSAT_TRY(psat_ask(session,
                      limits.cpu_seconds > 0 ? limits.cpu_seconds + connection->startup.cpu : 0,
                      limits.output_bytes, &finding->reply));
    PSAT_TRY(
        psat_read_reply(&finding->answer, &finding->reply, &connection->format, session->error));
  }
  return judge(session, limits.own_seconds, finding);
}

psat_status psat_judge_sample(const psat_session *session, const psat_sample *sample,
                              psat_finding *finding) {
  const psat_reply own = finding->reply;
  PSAT_TRY(psat_read_reply(&finding->answer, &sample->reply, &session->connection.format,
                           session->error));
  finding->reply = sample->reply;
  const psat_status status = judge(session, 0, finding);
  finding->reply = own;
  return status;
}
