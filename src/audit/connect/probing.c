#include "audit/connect/probing.h"

#include "audit/slips.h"

#include <string.h>

enum {
  OUTPUT_BYTES = 4 << 20,
  MOST_TIME_OUTS = 3,
  LEAST_RUNS = 30,
  MOST_RUNS = 1500,
  MOST_WEIGHED = 12
};
enum { LARGEST_PROBED = 16, LARGEST_FIXED = 32 };

/* A probe is tiny, so after one time-out the others get little time. */
static const double FIRST_SECONDS = 4;
static const double LATER_SECONDS = 0.5;
static const double SEARCH_SECONDS = 8;

static psat_status take_sample(psat_prober *self, psat_probe probe) {
  psat_session *const session = self->session;
  const psat_request *const request = session->request;
  psat_sample *const sample = &session->samples[session->sample_count++];
  psat_settings settings = request->scope.settings;
  if (session->connection.variant.number)
    psat_settings_put(&settings, request->kind->number.setting, session->connection.variant.number);
  PSAT_TRY(
      psat_probe_make(sample, probe, request->kind, &settings, request->deadline, session->error));
  const double seconds = request->timeout > 0 ? request->timeout : FIRST_SECONDS;
  PSAT_TRY(psat_ask(session, self->time_outs ? PSAT_MIN(seconds, LATER_SECONDS) : seconds,
                    OUTPUT_BYTES, &sample->reply));
  self->cpu_seconds += sample->reply.time.cpu;
  /* If a function of N alone hangs at once, no other way to ask is left to blame. */
  const bool is_final = !self->runs && !session->connection.variant.with_clues &&
                        session->connection.entry == PSAT_AS_FUNCTION &&
                        psat_fit_of(&session->connection.function, request->kind,
                                    session->connection.variant) == PSAT_PLAIN_FIT;
  self->time_outs += sample->reply.end != PSAT_REPLY_SLOW ? 0 : is_final ? MOST_TIME_OUTS : 1;
  self->reads_stdin |= sample->reply.read_input;
  self->is_over |=
      self->time_outs >= MOST_TIME_OUTS || ++self->runs >= MOST_RUNS ||
      (self->runs >= LEAST_RUNS && self->cpu_seconds > SEARCH_SECONDS) ||
      (sample->reply.end == PSAT_REPLY_NOT_BUILT && session->connection.entry != PSAT_BY_CHANGE);
  return PSAT_OK;
}

static psat_status learn(psat_session *session) {
  const char *const values = session->connection.protocol.values;
  return psat_learn_format(&session->connection.format, session->request->stated.task,
                           session->samples, session->sample_count, *values ? values : NULL,
                           session->error);
}

/* Whether the answer is about this puzzle, be it right or wrong. */
static bool follows_puzzle(const psat_prober *self, const psat_sample *sample) {
  const psat_finding *const finding = &self->finding;
  const psat_answer *const answer = &finding->answer;
  const psat_connection *const connection = &self->session->connection;
  if (!finding->fault && !finding->is_void)
    return true;
  if (finding->printed.cells && connection->variant.with_clues)
    return !psat_cells_lacking(&finding->printed) &&
           psat_follows_puzzle(&finding->printed, &sample->reply.puzzle);
  if (answer->type == PSAT_GIVES_FORMULA)
    return psat_is_failure(finding->fault) && !connection->variant.with_clues;
  if (answer->type || finding->fault == PSAT_FAULT_UNREADABLE)
    return false;
  return answer->boards.count
             ? !finding->printed.cells || psat_cells_lacking(&finding->printed) <= 0
             : answer->total && !connection->format.total.is_doubtful;
}

psat_status psat_try_probe(psat_prober *prober, psat_probe probe, bool *follows) {
  psat_session *const session = prober->session;
  session->sample_count = 0;
  PSAT_TRY(take_sample(prober, probe));
  PSAT_TRY(learn(session));
  PSAT_TRY(psat_judge_sample(session, session->samples, &prober->finding));
  *follows = session->samples->count && follows_puzzle(prober, session->samples);
  return PSAT_OK;
}

/* The counts are of the samples that have a solution, and are not tiny. */
typedef struct evidence {
  int asked, right, following, denied;
  int faults;        /* On any sample. */
  int ignored_signs; /* Puzzles that only a sign makes unsolvable, and that it solved. */
  bool varies;       /* Not all the answers that follow are one and the same. */
  uint64_t last, highest;
  psat_observations seen;
  int votes[PSAT_MOST_NUMBERINGS + 1];
} evidence;

static psat_status weigh_sample(psat_prober *self, const psat_sample *sample, evidence *found) {
  psat_connection *const connection = &self->session->connection;
  const psat_finding *const finding = &self->finding;
  const psat_answer *const answer = &finding->answer;
  const int side = sample->reply.puzzle.height;
  PSAT_TRY(psat_judge_sample(self->session, sample, &self->finding));
  const bool follows = sample->count && follows_puzzle(self, sample);
  found->faults += side >= PSAT_LEAST_CLEAR_SIDE && finding->fault && !finding->is_void &&
                   finding->fault != PSAT_FAULT_TIME_OUT;
  found->ignored_signs += !sample->count && psat_count_signs(&sample->reply.puzzle) &&
                          (finding->printed.cells || answer->total);
  if (follows && (!psat_sizes_next(&connection->answered, 0) ||
                  sample->reply.time.wall < connection->startup.wall))
    connection->startup = sample->reply.time;
  if (follows)
    psat_sizes_set(&connection->answered, side, true);
  if (!psat_is_clear(sample))
    return PSAT_OK;
  const psat_board first =
      answer->boards.count ? psat_board_list_at(&answer->boards, 0) : sample->reply.puzzle;
  const uint64_t digest = answer->boards.count || !answer->has_total
                              ? psat_hash(0, first.cells, (size_t)psat_board_area(&first))
                              : answer->total;
  found->varies |= follows && found->following && digest != found->last;
  found->last = follows ? digest : found->last;
  found->highest = PSAT_MAX(found->highest, answer->total);
  psat_observe(&found->seen, &sample->reply.puzzle, finding, connection->format.task);
  found->asked++;
  found->following += follows;
  found->denied += answer->type == PSAT_SAYS_NONE &&
                   psat_find_any(psat_text_string(&sample->reply.output), "no solution*");
  /* A program is right for the size that it was written for, whether we reached it or not. */
  found->right += follows && !finding->fault &&
                  !(connection->entry == PSAT_BY_CHANGE && !connection->variant.with_clues &&
                    side == connection->change.size);
  found->votes[finding->numbering_rule] += finding->numbering_rule > 0;
  return PSAT_OK;
}

/* Whether the solver has shown that it takes our puzzles. Where we have guessed its arguments or
 * changed its text, only right answers show that. */
static bool is_shown(const psat_prober *self, const evidence *found) {
  const psat_session *const session = self->session;
  const psat_connection *const connection = &session->connection;
  const psat_request *const request = session->request;
  const bool is_guess =
      connection->entry == PSAT_BY_CHANGE ||
      (connection->entry == PSAT_AS_FUNCTION &&
       (!(connection->function.seems_solver || request->function) ||
        psat_fit_of(&connection->function, request->kind, connection->variant) != PSAT_PLAIN_FIT));
  const bool is_told_size = !connection->variant.with_clues &&
                            (request->stated.delivery || session->subject->has_placeholders);
  const int asked = request->stated.sizes ? PSAT_MAX(found->asked, 1) : PSAT_MOST_SAMPLES;
  char slip[2] = "";
  if (connection->is_stated || (is_told_size && found->asked && found->denied == found->asked))
    return true;
  if ((found->varies || asked == 1) &&
      (found->ignored_signs < (is_guess ? 1 : PSAT_SIGN_VARIANTS) || request->stated.form ||
       request->dialect) &&
      (found->right >= PSAT_MIN(asked, 2) || (!is_guess && found->following >= PSAT_MIN(asked, 3))))
    return true;
  /* A number that a classic slip explains on every puzzle is a count. */
  if (connection->format.task == PSAT_COUNTS && (found->highest > 1 || request->stated.task) &&
      !is_guess)
    psat_name_slips(&found->seen, PSAT_COUNTS, slip, sizeof slip);
  return *slip;
}

static psat_status weigh(psat_prober *self, evidence *found) {
  psat_session *const session = self->session;
  psat_connection *const connection = &session->connection;
  connection->answered = (psat_sizes){{0}};
  PSAT_TRY(learn(session));
  psat_status status = PSAT_OK;
  for (int i = 0; i < session->sample_count && status == PSAT_OK; i++)
    status = weigh_sample(self, &session->samples[i], found);
  for (int rule = 0; rule <= PSAT_MOST_NUMBERINGS; rule++)
    connection->numbering_rule =
        !rule || found->votes[rule] > found->votes[connection->numbering_rule]
            ? rule
            : connection->numbering_rule;
  connection->is_made = is_shown(self, found);
  psat_observations_free(&found->seen);
  return status;
}

/* Sizes whose counts all differ, and then the tiny ones. One that took too long rules out those
 * above it. */
static psat_status take_sizes(psat_prober *self) {
  static const int usual[] = {6, 8, 4, 7, 3, 2, 1};
  const psat_session *const session = self->session;
  const psat_sizes *const sizes = &session->request->scope.sizes;
  const int first = session->samples->reply.puzzle.height;
  int limit =
      session->connection.entry == PSAT_BY_CHANGE
          ? psat_room_in(&session->subject->source->code, session->connection.change, LARGEST_FIXED)
          : LARGEST_FIXED;
  for (size_t i = 0; i < PSAT_LENGTH(usual) && self->time_outs < MOST_TIME_OUTS; i++) {
    const psat_reply *const last = &session->samples[session->sample_count - 1].reply;
    const int size =
        first > usual[1] && i < 2 ? psat_sizes_next(sizes, last->puzzle.height) : usual[i];
    limit = last->end == PSAT_REPLY_SLOW ? last->puzzle.height : limit;
    if (size != first && size <= limit && psat_sizes_have(sizes, size) &&
        (size >= PSAT_LEAST_CLEAR_SIDE || session->connection.entry != PSAT_BY_CHANGE))
      PSAT_TRY(take_sample(self, (psat_probe){PSAT_PROBE_EMPTY, size}));
  }
  return PSAT_OK;
}

static psat_status take_puzzles(psat_prober *self, int size) {
  static const psat_probe probes[] = {{PSAT_PROBE_ONE},
                                      {PSAT_PROBE_NONE},
                                      {PSAT_PROBE_MANY},
                                      {PSAT_PROBE_MANY, 0, 1},
                                      {PSAT_PROBE_MANY, 0, 3},
                                      {PSAT_PROBE_ONE, 0, 1},
                                      {PSAT_PROBE_FALSE_SIGN, 0, 0},
                                      {PSAT_PROBE_FALSE_SIGN, 0, 1},
                                      {PSAT_PROBE_FALSE_SIGN, 0, 2},
                                      {PSAT_PROBE_FALSE_SIGN, 0, 3}};
  const size_t count =
      PSAT_LENGTH(probes) - (self->session->request->kind->has_signs ? 0 : PSAT_SIGN_VARIANTS);
  for (size_t i = 0; i < count && self->time_outs < MOST_TIME_OUTS; i++)
    PSAT_TRY(take_sample(self, (psat_probe){probes[i].type, size, probes[i].variant}));
  return PSAT_OK;
}

static void swap_with_best(psat_prober *self) {
  psat_session *const session = self->session;
  const int count = session->sample_count;
  for (int i = 0; i < PSAT_MOST_SAMPLES; i++) {
    const psat_sample sample = session->samples[i];
    session->samples[i] = self->best_samples[i];
    self->best_samples[i] = sample;
  }
  session->sample_count = self->best_count;
  self->best_count = count;
}

psat_status psat_try_way(psat_prober *prober, int size, bool is_likely) {
  psat_connection *const connection = &prober->session->connection;
  const bool with_clues = connection->variant.with_clues;
  evidence found = {0};
  bool follows = false;
  PSAT_TRY(psat_try_probe(prober,
                          with_clues ? (psat_probe){PSAT_PROBE_MANY, size, 2}
                                     : (psat_probe){PSAT_PROBE_EMPTY, size},
                          &follows));
  /* A faulty solver may fail one probe and not the next, so the likeliest ways get them all. */
  const psat_reply_end end = prober->session->samples->reply.end;
  if (!follows && prober->best_count && !(is_likely && end == PSAT_REPLY_ENDED) &&
      (end != PSAT_REPLY_SLOW || prober->best_merit))
    return PSAT_OK;
  if (end != PSAT_REPLY_NOT_BUILT)
    PSAT_TRY(with_clues ? take_puzzles(prober, size) : take_sizes(prober));
  PSAT_TRY(weigh(prober, &found));
  const int merit = 128 * connection->is_made + 4 * (found.right - found.ignored_signs) +
                    found.following + (end == PSAT_REPLY_SLOW);
  prober->is_over |= (connection->is_made && (!found.faults || connection->is_stated)) ||
                     ++prober->weighed == MOST_WEIGHED;
  if (merit > prober->best_merit || !prober->best_count) {
    prober->best = *connection;
    prober->best_merit = merit;
    swap_with_best(prober);
  }
  return PSAT_OK;
}

/* A solver that follows no easy puzzle just below its size or just above takes only that size. */
static psat_status learn_sizes(psat_prober *self) {
  psat_session *const session = self->session;
  psat_connection *const connection = &session->connection;
  const int size = session->samples->reply.puzzle.height;
  const int step = session->request->kind->places_ones ? 1 : 2;
  const int count = session->sample_count;
  evidence found = {0};
  if (connection->entry == PSAT_BY_CHANGE && connection->change.type == PSAT_GRID_LITERAL)
    return connection->takes_one_size = true, PSAT_OK;
  for (int side = size + step; side >= size - step; side -= 2 * step)
    if (side <= LARGEST_PROBED && side >= PSAT_LEAST_CLEAR_SIDE &&
        psat_sizes_have(&session->request->scope.sizes, side))
      PSAT_TRY(take_sample(self, (psat_probe){PSAT_PROBE_ONE, side}));
  PSAT_TRY(weigh(self, &found));
  connection->is_made = true;
  /* A signal is no way of refusing the step up from the smallest board. */
  const bool dies = size == PSAT_LEAST_CLEAR_SIDE && session->sample_count > count &&
                    session->samples[count].reply.end == PSAT_REPLY_SIGNALLED;
  connection->takes_one_size = !dies && !connection->is_stated && !session->request->stated.sizes &&
                               session->sample_count > count &&
                               psat_sizes_next(&connection->answered, 0) == size &&
                               !psat_sizes_next(&connection->answered, size);
  return PSAT_OK;
}

/* The largest size for which the output has a finished board, unless that was asked; or 0. */
static psat_status find_other_size(psat_prober *self, const psat_reply *reply, int *size) {
  const psat_source output = {"output", psat_text_string(&reply->output),
                              PSAT_MIN(reply->output.count, (size_t)1 << 13), NULL};
  psat_answer *const answer = &self->finding.answer;
  psat_board *const empty = &self->finding.reply.puzzle;
  for (*size = LARGEST_FIXED; *size >= PSAT_LEAST_CLEAR_SIDE; --*size) {
    PSAT_TRY(psat_board_init(empty, reply->puzzle.kind, *size, *size, self->session->error));
    const psat_status status =
        psat_read_answer(answer, empty, &output, PSAT_SOLVES, NULL, self->session->error);
    const psat_board first =
        status == PSAT_OK && answer->boards.count ? psat_board_list_at(&answer->boards, 0) : *empty;
    if (!psat_cells_lacking(&first))
      break;
  }
  *size = *size < PSAT_LEAST_CLEAR_SIDE || *size == reply->puzzle.height ? 0 : *size;
  return PSAT_OK;
}

/* Shows the first attempt, and names the one thing that the user could tell us. */
static psat_status note_obstacle(psat_prober *self) {
  psat_session *const session = self->session;
  const psat_connection *const connection = &session->connection;
  psat_finding *const obstacle = &session->obstacle;
  const psat_reply *const reply = &obstacle->reply;
  const int count = session->sample_count;
  int size = 0;
  PSAT_TRY(psat_judge_sample(session, session->samples, &self->finding));
  obstacle->reply = session->samples->reply;
  session->samples->reply = (psat_reply){0};
  session->sample_count = 0;
  const psat_finding *const first = &self->finding;
  const bool is_telling =
      first->answer.type == PSAT_CRASHES || first->answer.type == PSAT_RAISES_FOR_NONE ||
      first->answer.type >= PSAT_TIMES_OUT ||
      (first->fault &&
       (first->answer.type == PSAT_ANSWERS || first->answer.type == PSAT_GIVES_FORMULA));
  if (reply->end == PSAT_REPLY_SLOW)
    psat_finding_set(obstacle, PSAT_FAULT_TIME_OUT, "%s", first->message);
  else
    psat_finding_set(obstacle, PSAT_FAULT_NO_CONTACT,
                     "%s; its replies do not show that it takes our puzzles",
                     is_telling     ? first->message
                     : first->fault ? "we found no solution in its reply"
                                    : "the solver may be right");
  const bool may_be_fixed = !connection->variant.with_clues &&
                            connection->entry != PSAT_AS_FUNCTION &&
                            !session->request->stated.sizes;
  for (int i = 0; i < PSAT_MIN(count, 2) && may_be_fixed && !size; i++)
    PSAT_TRY(find_other_size(self, i ? &session->samples[i].reply : reply, &size));
  if (size) {
    psat_finding_set(obstacle, PSAT_FAULT_TOO_FEW_CASES,
                     "the solver answers for size %d, whatever it is asked", size);
    psat_print_to(session->next, sizeof session->next, "--input none --sizes %d", size);
  }
  return PSAT_OK;
}

psat_status psat_take_best_way(psat_prober *prober) {
  psat_session *const session = prober->session;
  swap_with_best(prober);
  session->connection = prober->best;
  if (session->samples->reply.end == PSAT_REPLY_NOT_BUILT) {
    psat_note_failed_build(session, psat_text_string(&session->samples->reply.errors));
    return PSAT_OK;
  }
  if (!session->connection.is_made)
    return note_obstacle(prober);
  return session->connection.variant.with_clues ? learn_sizes(prober) : PSAT_OK;
}

void psat_prober_free(psat_prober *prober) {
  for (int i = 0; i < PSAT_MOST_SAMPLES; i++)
    psat_reply_free(&prober->best_samples[i].reply);
  psat_finding_free(&prober->finding);
}
