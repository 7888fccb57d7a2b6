#include "programs/as_engine.h"

#include "base/scan.h"

enum { OUTPUT_BYTES = 1 << 30 };

/* The judge has this long for a search of its own. Past that, only the cross-check is left. */
static const double OWN_SECONDS = 2;

/* A wrong board is handed in too, so that the search refuses it and keeps it to be shown. */
static psat_status report_fault(const char *name, const psat_finding *finding, bool has_enough,
                                psat_search *search) {
  if (finding->fault >= PSAT_FAULT_RULE && finding->fault <= PSAT_FAULT_INCOMPLETE &&
      finding->printed.cells && search->visit)
    (void)psat_search_found(search, &finding->printed);
  if (finding->fault == PSAT_FAULT_TIME_OUT && finding->reply.end != PSAT_REPLY_ENDLESS)
    return psat_fail(search->error, PSAT_TIMED_OUT, "time limit reached");
  if (finding->fault && finding->fault < PSAT_FAULT_CRASH)
    return psat_fail(search->error, PSAT_ENGINE_FAULT, "%s gave a wrong %s: %s", name,
                     finding->fault <= PSAT_FAULT_INCOMPLETE ? "solution" : "answer",
                     finding->message);
  if (finding->is_void ||
      (finding->fault == PSAT_FAULT_GAVE_UP && !(has_enough && finding->is_counted)))
    return psat_fail(search->error, PSAT_TIMED_OUT, "%s gave up: %s", name,
                     finding->is_void ? "it does not say that there is no solution"
                                      : finding->message);
  if (finding->fault && finding->fault != PSAT_FAULT_GAVE_UP)
    return psat_fail(search->error, PSAT_IO_ERROR, "%s gave no answer that can be read: %s", name,
                     finding->message);
  return PSAT_OK;
}

static psat_status hand_in(const char *name, const psat_finding *finding, psat_search *search) {
  const psat_answer *const answer = &finding->answer;
  const bool has_enough = search->limit && answer->distinct.count >= search->limit;
  psat_hash_set given = {0};
  psat_status status = PSAT_OK;
  PSAT_TRY(report_fault(name, finding, has_enough, search));
  if (answer->saying != PSAT_SAYS_SOME || (answer->boards.count && !finding->is_solvable))
    return PSAT_OK;
  if (!search->visit)
    return psat_search_add(search,
                           answer->role >= PSAT_SEEMS_TOTAL && answer->role != PSAT_COUNTS_SHOWN
                               ? answer->total
                               : PSAT_MAX(answer->total, answer->distinct.count))
               ? PSAT_OK
               : search->status;
  if (!has_enough && answer->role && answer->total > answer->distinct.count)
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

psat_status psat_search_by_contact(const char *name, psat_contact *contact, psat_finding *finding,
                                   psat_search *search) {
  const psat_reply *const reply = &finding->reply;
  const psat_knowledge *const known = &contact->known;
  if (known->is_picky && !psat_sizes_have(&known->answered, search->puzzle->height))
    return psat_fail(search->error, PSAT_IO_ERROR, "%s does not take a board of size %d", name,
                     search->puzzle->height);
  const psat_status status =
      psat_examine(contact, search->puzzle, (psat_patience){0, OWN_SECONDS, OUTPUT_BYTES}, finding);
  search->effort.load = (psat_time){PSAT_MIN(known->startup.wall, reply->time.wall),
                                    PSAT_MIN(known->startup.cpu, reply->time.cpu)};
  search->effort.own_time = reply->time;
  search->effort.has_told =
      psat_find_statistic(psat_text_string(&reply->errors), "nodes", &search->effort.nodes) ||
      psat_find_statistic(psat_text_string(&reply->output), "nodes", &search->effort.nodes);
  search->effort.was_disturbed = reply->was_disturbed;
  if (status != PSAT_OK && status != PSAT_TIMED_OUT)
    return status;
  if (status == PSAT_TIMED_OUT && finding->answer.saying > PSAT_SAYS_NONE && !finding->fault)
    return status;
  search->error->status = PSAT_OK;
  return hand_in(name, finding, search);
}
