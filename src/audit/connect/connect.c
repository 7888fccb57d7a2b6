#include "audit/connect/connect.h"

#include <string.h>

void psat_note_failed_build(psat_session *session, const char *log) {
  psat_text whole = {0};
  psat_text_add(&whole, log);
  const char *const text = psat_text_string(&whole);
  const char *line = text;
  /* The first that names an error, and is no quotation of the source. */
  for (const char *at = text; *at && line == text; at += strcspn(at, "\n"), at += *at != '\0') {
    const char *const found = strstr(at, "rror");
    if (found && found < at + strcspn(at, "\n") && !psat_is_blank(*at) && (line = at) == text)
      break;
  }
  psat_finding_free(&session->obstacle);
  psat_finding_set(&session->obstacle, PSAT_FAULT_NO_BUILD, "it does not build: %.*s",
                   (int)strcspn(line, "\n"), line);
  session->obstacle.reply.errors = whole;
  session->connection.is_made = false;
}

/* A first line such as "# puzzlesat contract, task count" states the task too. */
static psat_status take_contract(psat_session *session, const char *mark) {
  psat_connection *const connection = &session->connection;
  const psat_request *const request = session->request;
  const psat_solver_source *const source = session->subject->source;
  if (request->kind->posed_by_size && connection->variant.with_clues)
    return psat_fail(session->error, PSAT_BAD_USAGE,
                     "under the contract, a solver of %s gets only N, and no clues",
                     request->kind->name);
  if (mark && !request->stated.task && psat_scan_word(&mark, ", task "))
    for (int task = PSAT_SOLVES; task <= PSAT_LISTS; task++)
      if (psat_scan_word(&mark, psat_program_task_names[task]))
        connection->format.task = (psat_program_task)task;
  connection->protocol = psat_contract_protocol(request->kind);
  connection->is_made = connection->is_stated = true;
  if (!source || source->language->build)
    return PSAT_OK;
  connection->entry = PSAT_AS_FUNCTION;
  connection->function = psat_contract_function(request->kind, request->function);
  return psat_choose_entry(session);
}

/* Whether the options leave nothing open about what is asked, and how the puzzle is passed. */
static bool is_stated(const psat_session *session) {
  const psat_request *const request = session->request;
  const psat_connection *const connection = &session->connection;
  const psat_kind *const kind = request->kind;
  if (!request->stated.task || connection->entry == PSAT_BY_CHANGE)
    return false;
  if (connection->entry == PSAT_AS_FUNCTION)
    return request->function && !connection->variant.with_clues &&
           psat_fit_of(&connection->function, kind, connection->variant) == PSAT_PLAIN_FIT;
  return (request->stated.delivery || request->typed || session->subject->has_placeholders) &&
         (!connection->variant.with_clues || request->dialect ||
          (request->stated.header && request->stated.separator &&
           (request->stated.open || kind->has_regions) &&
           (request->stated.form || !(kind->has_regions || kind->has_signs))));
}

psat_status psat_connect(psat_session *session, psat_variant variant, int likely_size) {
  const psat_request *const request = session->request;
  const psat_solver_source *const source = session->subject->source;
  const char *const mark = source && !request->function ? psat_contract_mark(&source->code) : NULL;
  psat_connection *const connection = &session->connection;
  psat_session_free(session);
  *connection =
      (psat_connection){variant, .protocol = request->protocol,
                        .format = {request->task, request->none, request->is_contract || mark}};
  if (session->subject->engine) {
    connection->format = (psat_output_format){
        request->stated.task && request->task == PSAT_SOLVES ? PSAT_SOLVES : PSAT_LISTS,
        PSAT_NONE_UNSTATED};
    connection->is_made = connection->is_stated = true;
    return PSAT_OK;
  }
  if (connection->format.is_contract)
    return take_contract(session, mark);
  if (source)
    PSAT_TRY(psat_choose_entry(session));
  connection->is_stated = is_stated(session);
  return session->obstacle.fault ? PSAT_OK : psat_find_way(session, likely_size);
}

void psat_session_free(psat_session *session) {
  for (int i = 0; i < PSAT_MOST_SAMPLES; i++)
    psat_reply_free(&session->samples[i].reply);
  psat_finding_free(&session->obstacle);
  session->sample_count = 0;
  *session->next = '\0';
}
