/* Someone's solver as an engine or an encoder, through the same connection and judge as in an
 * audit. */
#include "audit/connect/connect.h"

#include <string.h>

enum { OUTPUT_BYTES = 1 << 30, STARTS = 3 };

/* The judge has this long for a search of its own. Past that, only the cross-check is left. */
static const double OWN_SECONDS = 2;

/* Under the contract nothing was asked yet, so its start-up is still to be measured. */
static psat_status time_startup(psat_session *session, const psat_board *puzzle) {
  const psat_request *const request = session->request;
  psat_sample *const sample = session->samples;
  psat_time *const startup = &session->connection.startup;
  PSAT_TRY(
      psat_probe_make(sample,
                      (psat_probe){puzzle->kind->posed_by_size ? PSAT_PROBE_EMPTY : PSAT_PROBE_ONE,
                                   PSAT_LEAST_CLEAR_SIDE},
                      puzzle->kind, &request->scope.settings, request->deadline, session->error));
  for (int i = 0; i < STARTS; i++) {
    PSAT_TRY(psat_ask(session, OWN_SECONDS, OUTPUT_BYTES, &sample->reply));
    if (sample->reply.end == PSAT_REPLY_ENDED && (!i || sample->reply.time.wall < startup->wall))
      *startup = sample->reply.time;
  }
  return PSAT_OK;
}

psat_status psat_connect_engine(psat_session *session, const char *name, const psat_board *puzzle) {
  const psat_connection *const connection = &session->connection;
  const psat_request *const request = session->request;
  PSAT_TRY(psat_connect(session, psat_variant_of(puzzle), puzzle->height));
  if (connection->format.task == PSAT_ENCODES && request->task != PSAT_ENCODES)
    return psat_fail(session->error, PSAT_BAD_USAGE,
                     "the program %s prints a formula, and no answer; give it as an --encoder",
                     name);
  if (!connection->is_made)
    return psat_fail(session->error, PSAT_BAD_USAGE,
                     "%s cannot be an engine for %s puzzles%s: %s; an audit of it shows more", name,
                     puzzle->kind->name,
                     puzzle->kind->posed_by_size && connection->variant.with_clues ? " with clues"
                                                                                   : "",
                     session->obstacle.message);
  if (request->task == PSAT_ENCODES && !connection->numbering_rule)
    return psat_fail(session->error, PSAT_BAD_USAGE,
                     "%s gives formulas, but " PSAT_NUMBERING_UNKNOWN, name);
  return connection->format.is_contract ? time_startup(session, puzzle) : PSAT_OK;
}

static psat_status require_conveyed(const psat_session *session, const char *name,
                                    const psat_board *puzzle) {
  const psat_connection *const connection = &session->connection;
  if (connection->takes_one_size && !psat_sizes_have(&connection->answered, puzzle->height))
    return psat_fail(session->error, PSAT_IO_ERROR, "%s does not take a board of size %d", name,
                     puzzle->height);
  return psat_is_conveyed(session, puzzle)
             ? PSAT_OK
             : psat_fail(session->error, PSAT_IO_ERROR,
                         "the input of %s has no place for all of this puzzle", name);
}

/* A wrong board is handed in too, so that the search refuses it and keeps it to be shown. */
static psat_status report_fault(const char *name, const psat_finding *finding,
                                psat_search *search) {
  if (finding->fault <= PSAT_FAULT_INCOMPLETE && finding->printed.cells && search->visit)
    (void)psat_search_found(search, &finding->printed);
  if (finding->reply.end == PSAT_REPLY_SLOW)
    return psat_fail(search->error, PSAT_TIMED_OUT, "time limit reached");
  if (finding->is_void || finding->fault == PSAT_FAULT_GAVE_UP)
    return psat_fail(search->error, PSAT_TIMED_OUT, "%s gave up: %s", name, finding->message);
  if (finding->fault < PSAT_FAULT_CRASH)
    return psat_fail(search->error, PSAT_ENGINE_FAULT, "%s gave a wrong %s: %s", name,
                     finding->fault <= PSAT_FAULT_INCOMPLETE ? "solution" : "answer",
                     finding->message);
  return psat_fail(search->error, PSAT_IO_ERROR, "%s gave no answer that can be read: %s", name,
                   finding->message);
}

static psat_status hand_in(const char *name, const psat_finding *finding, psat_search *search) {
  const psat_answer *const answer = &finding->answer;
  const bool has_enough = search->limit && answer->distinct.count >= search->limit;
  psat_hash_set given = {0};
  psat_status status = PSAT_OK;
  if (finding->fault)
    return report_fault(name, finding, search);
  if (answer->type != PSAT_ANSWERS || (answer->boards.count && !finding->is_solvable))
    return PSAT_OK;
  if (!search->visit)
    return psat_search_add(search, PSAT_MAX(answer->total, answer->distinct.count))
               ? PSAT_OK
               : search->status;
  if (!has_enough && answer->total > answer->distinct.count)
    return psat_fail(search->error, PSAT_TIMED_OUT,
                     "%s gave up: it does not show all that it counts", name);
  for (size_t i = 0; i < answer->boards.count && status == PSAT_OK && !search->stopped; i++) {
    const psat_board board = psat_board_list_at(&answer->boards, i);
    const size_t before = given.count;
    status = psat_hash_set_add(&given, psat_board_hash(&board), search->error);
    if (given.count > before)
      (void)psat_search_found(search, &board);
  }
  free(given.slots);
  return status;
}

psat_status psat_search_by_solver(psat_session *session, const char *name, psat_search *search) {
  const psat_time startup = session->connection.startup;
  psat_finding finding = {0};
  const psat_reply *const reply = &finding.reply;
  PSAT_TRY(require_conveyed(session, name, search->puzzle));
  psat_status status =
      psat_examine(session, search->puzzle, (psat_limits){0, OWN_SECONDS, OUTPUT_BYTES}, &finding);
  search->effort.load =
      (psat_time){PSAT_MIN(startup.wall, reply->time.wall), PSAT_MIN(startup.cpu, reply->time.cpu)};
  search->effort.own_time = reply->time;
  search->effort.has_told =
      psat_find_statistic(psat_text_string(&reply->errors), "nodes", &search->effort.nodes) ||
      psat_find_statistic(psat_text_string(&reply->output), "nodes", &search->effort.nodes);
  search->effort.was_disturbed = reply->was_disturbed;
  if (status == PSAT_OK ||
      (status == PSAT_TIMED_OUT && (finding.answer.type <= PSAT_SAYS_NONE || finding.fault))) {
    search->error->status = PSAT_OK;
    status = hand_in(name, &finding, search);
  }
  psat_finding_free(&finding);
  return status;
}

/* Cell i becomes variable i + 1. The other variables follow, in their own order. */
static psat_status renumber(psat_own_formula *formula, int area, psat_error *error) {
  psat_cnf *const cnf = &formula->cnf;
  psat_literal *const images = PSAT_NEW(psat_literal, cnf->variables);
  psat_literal last = area;
  if (!images)
    return psat_no_memory(error);
  for (int cell = 0; cell < area; cell++)
    images[abs(formula->cells[cell])] = formula->cells[cell] < 0 ? -(cell + 1) : cell + 1;
  for (int32_t variable = 1; variable <= cnf->variables; variable++)
    images[variable] = images[variable] ? images[variable] : ++last;
  for (size_t i = 0; i < cnf->literals.count; i++) {
    const psat_literal literal = cnf->literals.items[i];
    cnf->literals.items[i] = literal < 0 ? -images[-literal] : images[literal];
  }
  cnf->variables = last;
  free(images);
  return PSAT_OK;
}

static psat_status encode(psat_session *session, const char *name, psat_reply *reply,
                          psat_own_formula *formula) {
  psat_numbering rules[PSAT_MOST_NUMBERINGS];
  psat_error *const error = session->error;
  const psat_numbering *numbering = session->request->numbering;
  PSAT_TRY(require_conveyed(session, name, &reply->puzzle));
  PSAT_TRY(psat_ask(session, 0, OUTPUT_BYTES, reply));
  if (reply->end == PSAT_REPLY_SLOW)
    return psat_fail(error, PSAT_TIMED_OUT, "time limit reached");
  if (reply->end != PSAT_REPLY_ENDED || reply->status)
    return psat_fail(error, PSAT_IO_ERROR, "the encoder %s %s", name, reply->ending);
  PSAT_TRY(psat_read_own_formula(
      formula,
      &(psat_source){"output", psat_text_string(&reply->output), reply->output.count, NULL},
      &(psat_dimacs_options){.lenient = true}, error));
  psat_apply_numbering_rules(&reply->puzzle, &formula->cnf, rules);
  if (!numbering && !formula->named.count)
    numbering = &rules[(unsigned)(session->connection.numbering_rule - 1) % PSAT_MOST_NUMBERINGS];
  if (numbering && !numbering->row_step)
    return psat_fail(error, PSAT_BAD_INPUT, PSAT_NUMBERING_UNKNOWN);
  PSAT_TRY(psat_number_cells(formula, &reply->puzzle, numbering, error));
  return renumber(formula, psat_board_area(&reply->puzzle), error);
}

psat_status psat_encode_by_solver(psat_session *session, const char *name, psat_search *search,
                                  psat_cnf *cnf) {
  psat_reply reply = {0};
  psat_own_formula formula = {0};
  psat_status status = psat_board_copy(&reply.puzzle, search->puzzle, session->error);
  if (status == PSAT_OK)
    status = encode(session, name, &reply, &formula);
  if (status == PSAT_BAD_INPUT)
    status = psat_fail(session->error, PSAT_IO_ERROR,
                       "the encoder %s gave no formula that can be read: %s", name,
                       session->error->message);
  search->effort.was_disturbed = reply.was_disturbed;
  *cnf = formula.cnf;
  formula.cnf = (psat_cnf){0};
  psat_own_formula_free(&formula);
  psat_reply_free(&reply);
  return status;
}
