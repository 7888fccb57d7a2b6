/* The search for the way in: where the puzzle goes, and how it is written. The commonest habits
 * come first. It goes by the shape of the replies, as a faulty program must be reached too. */
#include "programs/probing.h"

#include <string.h>

enum { LEAST_RUNS = 16, MOST_TIME_OUTS = 2, LARGEST_FIXED = 32, OTHER_PROBES = 3 };

static const double SEARCH_SECONDS = 6;

typedef struct finder {
  psat_contact *contact;
  psat_protocol *protocol;
  psat_protocol first; /* As the options and our own usage have it. */
  double end;
  int time_outs;
  bool skips_stdin; /* The program did not read it. */
  psat_rating first_rating, best_rating;
  psat_protocol best;
  int best_size;
  bool took_solved_board;
} finder;

static bool is_over(const finder *self) {
  return self->contact->is_made || self->time_outs >= MOST_TIME_OUTS ||
         (self->contact->runs >= LEAST_RUNS && psat_now() > self->end);
}

static psat_status ask(finder *self, psat_probe_type type, int size, uint64_t seed,
                       psat_rating *rating) {
  const psat_process *const process = &self->contact->reply.process;
  const psat_delivery delivery = self->protocol->delivery;
  PSAT_TRY(psat_probe_ask(self->contact, type, size, seed, rating));
  self->time_outs += process->ending == PSAT_OUT_OF_TIME;
  if (self->contact->runs == 1 && delivery == PSAT_BY_STDIN)
    self->skips_stdin =
        !process->read_input && !psat_takes_placeholders(self->contact->speaker->arguments);
  return PSAT_OK;
}

static void note_attempt(finder *self, psat_rating rating, int size) {
  if (self->best_size && rating <= self->best_rating)
    return;
  self->best = *self->protocol;
  self->best_rating = rating;
  self->best_size = size;
}

static void accept(finder *self, int size) {
  self->contact->is_made = true;
  self->contact->size = size;
}

static bool may_deliver(const finder *self, psat_delivery delivery) {
  if (self->contact->settled.delivery || psat_takes_placeholders(self->contact->speaker->arguments))
    return delivery == self->first.delivery;
  return !self->skips_stdin || (delivery != PSAT_BY_STDIN && delivery != PSAT_BY_SIZE_ON_STDIN &&
                                delivery != PSAT_BY_NAME_ON_STDIN);
}

/* `wanted` if the program may be given it, or else the least that it may, from `above` on. */
static int size_near(const psat_contact *contact, int wanted, int above) {
  int size = psat_may_probe(contact, wanted) ? wanted : PSAT_MAX(above, PSAT_USUAL_LEAST_SIZE);
  while (size <= PSAT_MAX_ORDINARY_SIDE && !psat_may_probe(contact, size))
    size++;
  if (size <= PSAT_MAX_ORDINARY_SIDE)
    return size;
  for (size = PSAT_MAX_ORDINARY_SIDE; size > 1 && !psat_may_probe(contact, size);)
    size--;
  return size;
}

/* A reply with the boards of the other size is no answer, whatever else it says. */
static psat_status ask_size(finder *self, int size, int other_size, psat_rating *rating,
                            bool *is_stuck) {
  psat_contact *const contact = self->contact;
  *is_stuck = false;
  PSAT_TRY(ask(self, PSAT_PROBE_EMPTY, size, 0, rating));
  if (!contact->reply.boards.count && self->protocol->duty != PSAT_ENCODES)
    PSAT_TRY(psat_reply_is_for_size(&contact->reply, self->protocol, other_size, is_stuck,
                                    contact->error));
  *rating = *is_stuck ? PSAT_NO_ANSWER : *rating;
  return PSAT_OK;
}

static bool is_silent(const psat_reply *reply) {
  return reply->process.ending == PSAT_EXITED && !reply->process.code &&
         !reply->answer.misfit.status;
}

/* A program that answers for two sizes in turn is listening, whether or not it is right. */
static psat_status try_sizes(finder *self, int first, int second) {
  const psat_reply *const reply = &self->contact->reply;
  const int sizes[2] = {first, second};
  psat_rating ratings[2] = {PSAT_NO_ANSWER, PSAT_NO_ANSWER};
  uint64_t counts[2] = {0, 0};
  bool has_boards = false;
  bool is_side = true;
  bool is_stuck = false;
  for (int i = 0; i < 2 && !is_over(self) && (!i || ratings[0] || !reply->answer.misfit.status);
       i++) {
    PSAT_TRY(ask_size(self, sizes[i], sizes[!i], &ratings[i], &is_stuck));
    counts[i] = psat_last_count(&reply->answer.counts);
    has_boards |= reply->boards.count || self->protocol->duty == PSAT_ENCODES;
    is_side &= counts[i] == (uint64_t)sizes[i];
  }
  if (ratings[0] && !ratings[1] && has_boards && !is_stuck && is_silent(reply))
    ratings[1] = PSAT_WORDS_ONLY; /* Silence may be its word for none. */
  const psat_rating least = PSAT_MIN(ratings[0], ratings[1]);
  const psat_rating most = PSAT_MAX(ratings[0], ratings[1]);
  const bool is_deaf = self->protocol->delivery == PSAT_BY_STDIN && self->skips_stdin;
  if (!is_deaf && (has_boards ? least && most >= PSAT_WELL_SHAPED : least == PSAT_RIGHT))
    accept(self, sizes[ratings[1] > ratings[0]]);
  const bool responds = counts[0] != counts[1] && least && !is_side;
  const psat_rating rating = responds ? PSAT_WELL_SHAPED : PSAT_MIN(least, PSAT_SOME_BOARD);
  note_attempt(self, is_deaf || is_side ? PSAT_NO_ANSWER : rating, first);
  return PSAT_OK;
}

/* A program that takes no input shows its size by its boards, or by its count. */
static psat_status try_fixed_size(finder *self) {
  psat_contact *const contact = self->contact;
  psat_reply *const reply = &contact->reply;
  psat_rating rating = PSAT_NO_ANSWER;
  size_t best = 0;
  self->protocol->delivery = PSAT_BY_NOTHING;
  PSAT_TRY(ask(self, PSAT_PROBE_EMPTY, size_near(contact, PSAT_USUAL_LEAST_SIZE, 0), 0, &rating));
  for (int size = PSAT_USUAL_LEAST_SIZE; size <= LARGEST_FIXED; size++) {
    if (!psat_may_probe(contact, size))
      continue;
    PSAT_TRY(psat_probe_make(&contact->probe, PSAT_PROBE_EMPTY, size, 0, contact->error));
    PSAT_TRY(psat_board_copy(&reply->puzzle, &contact->probe.puzzle, contact->error));
    PSAT_TRY(psat_reply_read(reply, self->protocol, contact->error));
    PSAT_TRY(psat_probe_rate(contact, &rating));
    const bool is_telling =
        reply->boards.count
            ? rating == PSAT_RIGHT || !reply->answer.misfit.status
            : rating == PSAT_RIGHT &&
                  (reply->answer.counts.clarity == PSAT_NAMED_COUNT ||
                   contact->probe.count > LARGEST_FIXED || self->protocol->duty == PSAT_ENCODES);
    if (is_telling && reply->boards.count + 1 >= best) {
      best = reply->boards.count + 1;
      accept(self, size);
    }
  }
  if (contact->is_made)
    self->protocol->sizes = psat_sizes_between(contact->size, contact->size);
  return PSAT_OK;
}

static psat_status find_way_for_sizes(finder *self) {
  static const int pairs[][2] = {{5, 6}, {4, 8}, {8, 10}};
  static const struct {
    psat_delivery delivery;
    psat_header_style header;
  } ways[] = {{PSAT_BY_STDIN},
              {PSAT_BY_SIZE},
              {PSAT_BY_SIZE_ON_STDIN},
              {PSAT_BY_SIZE_ON_STDIN, PSAT_HEADER_CASES},
              {PSAT_BY_FILE}};
  const psat_contact *const contact = self->contact;
  for (size_t pair = 0; pair < PSAT_LENGTH(pairs) && self->best_rating < PSAT_WELL_SHAPED; pair++)
    for (size_t way = 0; way < PSAT_LENGTH(ways) && !is_over(self); way++) {
      const int first = size_near(contact, pairs[pair][0], 0);
      const psat_delivery delivery =
          contact->settled.delivery && !way ? self->first.delivery : ways[way].delivery;
      if (!may_deliver(self, delivery) || delivery == PSAT_BY_NOTHING)
        continue;
      self->protocol->delivery = delivery;
      self->protocol->header = contact->settled.header ? self->first.header : ways[way].header;
      PSAT_TRY(try_sizes(self, first, size_near(contact, pairs[pair][1], first + 1)));
    }
  if (!contact->is_made && self->best_rating < PSAT_WELL_SHAPED &&
      self->time_outs < MOST_TIME_OUTS && may_deliver(self, PSAT_BY_NOTHING) &&
      (self->skips_stdin || contact->settled.delivery)) {
    self->protocol->header = self->first.header;
    return try_fixed_size(self);
  }
  return PSAT_OK;
}

static psat_status try_open_cells(finder *self, int size, uint64_t seed) {
  psat_rating rating = PSAT_NO_ANSWER;
  PSAT_TRY(ask(self, PSAT_PROBE_ONE, size, seed, &rating));
  const bool is_count = rating == PSAT_RIGHT && !self->contact->reply.boards.count &&
                        self->protocol->duty != PSAT_ENCODES;
  if (is_count) /* A 1 may mean anything. */
    PSAT_TRY(ask(self, PSAT_PROBE_MANY, size, seed, &rating));
  if (rating == PSAT_RIGHT)
    accept(self, size);
  else if (is_count) { /* It is listening, though it miscounts, if it tells none from one. */
    PSAT_TRY(ask(self, PSAT_PROBE_NONE, size, seed, &rating));
    rating =
        rating == PSAT_RIGHT && !self->contact->probe.count ? PSAT_WELL_SHAPED : PSAT_SOME_BOARD;
  }
  note_attempt(self, rating, size);
  return PSAT_OK;
}

static psat_status try_open_marks(finder *self, int size) {
  static const char *const marks[] = {".", "_", "-", "2", "-1", "0", "x",
                                      "X", "*", "?", " ", "9",  "#", "e"};
  psat_protocol *const protocol = self->protocol;
  const char *const values =
      *protocol->values ? protocol->values : self->contact->probe.kind->symbols;
  for (size_t i = 0; i < (self->contact->settled.open ? 1 : PSAT_LENGTH(marks)) && !is_over(self);
       i++) {
    if (!self->contact->settled.open)
      psat_print_to(protocol->open, sizeof protocol->open, "%s", marks[i]);
    if (strncasecmp(protocol->open, values, 1) != 0 &&
        strncasecmp(protocol->open, values + 1, 1) != 0 &&
        (*protocol->separator ? *protocol->open != ' ' : strcmp(protocol->open, "-1") != 0))
      PSAT_TRY(try_open_cells(self, size, 0));
  }
  return PSAT_OK;
}

/* Sets the `index`-th layout. False if there is none, or if it is ruled out. */
static bool choose_layout(finder *self, int index, const char *values) {
  static const struct {
    psat_header_style header;
    const char *separator;
  } layouts[] = {{PSAT_HEADER_SIZE, ""},   {PSAT_HEADER_NONE, ""},  {PSAT_HEADER_NONE, " "},
                 {PSAT_HEADER_SIZE, "\t"}, {PSAT_HEADER_SIZE, " "}, {PSAT_HEADER_BOTH, ""},
                 {PSAT_HEADER_BOTH, " "},  {PSAT_HEADER_NONE, ","}, {PSAT_HEADER_NONE, "\t"},
                 {PSAT_HEADER_SIZE, ","}};
  static const psat_delivery deliveries[] = {PSAT_BY_STDIN, PSAT_BY_FILE};
  const psat_settled *const settled = &self->contact->settled;
  psat_protocol *const protocol = self->protocol;
  const size_t layout = (size_t)index % PSAT_LENGTH(layouts);
  const size_t delivery = (size_t)index / PSAT_LENGTH(layouts);
  protocol->delivery = delivery < PSAT_LENGTH(deliveries) ? deliveries[delivery]
                       : layout                           ? PSAT_BY_NAME_ON_STDIN
                                                          : PSAT_BY_LINE;
  protocol->header = settled->header ? self->first.header : layouts[layout].header;
  psat_print_to(protocol->separator, sizeof protocol->separator, "%s",
                settled->separator ? self->first.separator : layouts[layout].separator);
  psat_print_to(protocol->values, sizeof protocol->values, "%s",
                settled->values ? self->first.values : values);
  memcpy(protocol->open, self->first.open, sizeof protocol->open);
  for (size_t earlier = 0; earlier < layout; earlier++)
    if ((settled->header || layouts[earlier].header == protocol->header) &&
        (settled->separator || strcmp(layouts[earlier].separator, protocol->separator) == 0))
      return false;
  return may_deliver(self, protocol->delivery);
}

enum { LAYOUTS = 22 };

/* A solved board has no open cell, so it tests a layout by itself. Some programs object to one. */
static psat_status try_layouts(finder *self, int size, const char *values, bool must_take_solved) {
  for (int index = 0; index < LAYOUTS && !is_over(self); index++) {
    psat_rating rating = PSAT_RIGHT;
    if (!choose_layout(self, index, values))
      continue;
    if (must_take_solved)
      PSAT_TRY(ask(self, PSAT_PROBE_SOLVED, size, 0, &rating));
    self->took_solved_board |= must_take_solved && rating == PSAT_RIGHT;
    if (rating == PSAT_RIGHT || (rating && self->protocol->duty == PSAT_ENCODES))
      PSAT_TRY(try_open_marks(self, size));
  }
  return PSAT_OK;
}

static psat_status find_way_for_clues(finder *self) {
  static const int sizes[] = {8, 4, 6, 10, 2};
  static const struct {
    int size;
    char values[3];
    bool must_take_solved;
  } rounds[] = {{8, "", true},   {6, "", true},  {8, "OX", true}, {8, "12", true}, {4, "", true},
                {8, "wb", true}, {10, "", true}, {8, "", false},  {6, "", false}};
  const psat_contact *const contact = self->contact;
  for (size_t i = 0;
       i < PSAT_LENGTH(sizes) && !is_over(self) && may_deliver(self, self->first.delivery); i++)
    PSAT_TRY(try_open_cells(self, size_near(contact, sizes[i], 0), 0));
  self->first_rating = self->best_rating;
  for (size_t i = 0; i < PSAT_LENGTH(rounds) && !is_over(self); i++) {
    if (!contact->settled.values || !*rounds[i].values)
      PSAT_TRY(try_layouts(self, size_near(contact, rounds[i].size, 0), rounds[i].values,
                           rounds[i].must_take_solved));
    /* A faulty program may fail on one probe and not on another. */
    if (!contact->is_made)
      *self->protocol = self->best;
    for (uint64_t seed = 1;
         seed <= OTHER_PROBES && self->best_rating >= PSAT_SOME_BOARD && !i && !contact->is_made;
         seed++)
      PSAT_TRY(try_open_cells(self, self->best_size, seed));
  }
  return PSAT_OK;
}

/* The `index`-th way to write it, and false if the options rule that out or it repeats another. */
static bool choose_posing(finder *self, const psat_posing *posing, int index) {
  static const struct {
    const char *values, *open;
  } spellings[] = {{"", "."}, {"SM", "0"}, {"SM", "."}, {"", "_"}};
  const psat_settled *const settled = &self->contact->settled;
  const psat_kind *const kind = self->contact->probe.kind;
  psat_protocol *const protocol = self->protocol;
  const bool shows_cells = !kind->rules->draw_up && !posing->has_own_header;
  const size_t spelling = (size_t)index / LAYOUTS;
  if (spelling >= (shows_cells && !settled->values ? PSAT_LENGTH(spellings) : 1) ||
      (settled->form && strcmp(self->first.form, posing->name) != 0) ||
      !choose_layout(self, index % LAYOUTS, spellings[spelling].values) ||
      protocol->delivery == PSAT_BY_LINE)
    return false;
  psat_print_to(protocol->form, sizeof protocol->form, "%s",
                posing == kind->rules->posings ? "" : posing->name);
  psat_print_to(protocol->open, sizeof protocol->open, "%s",
                settled->open ? self->first.open : spellings[spelling].open);
  return (settled->separator || !posing->separator || !*protocol->separator) &&
         (settled->header || !posing->has_own_header || protocol->header == PSAT_HEADER_SIZE);
}

static psat_status try_posings(finder *self, int size) {
  enum { WAYS = 4 * LAYOUTS };
  const psat_kind *const kind = self->contact->probe.kind;
  for (int index = 0; index < WAYS && !is_over(self); index++)
    for (const psat_posing *posing = kind->rules->posings; posing->name && !is_over(self);
         posing++) {
      if (!choose_posing(self, posing, index))
        continue;
      PSAT_TRY(try_open_cells(self, size, 0));

      if (!is_over(self) && kind->rules->header_number &&
          self->protocol->header == PSAT_HEADER_SIZE && !self->contact->settled.header) {
        self->protocol->header = PSAT_HEADER_NUMBER;
        PSAT_TRY(try_open_cells(self, size, 0));
      }
    }
  return PSAT_OK;
}

/* At the sizes at which the kind's rules leave a solution: the first way at each, then all ways. */
static psat_status find_way_for_posings(finder *self) {
  static const int sizes[] = {6, 8, 10, 14};
  psat_contact *const contact = self->contact;
  for (size_t i = 0; i < 2 * PSAT_LENGTH(sizes) && !is_over(self); i++) {
    const int size = size_near(contact, sizes[i % PSAT_LENGTH(sizes)], 0);
    const bool tries_all = i >= PSAT_LENGTH(sizes);
    PSAT_TRY(psat_probe_make(&contact->probe, PSAT_PROBE_ONE, size, 0, contact->error));
    if (contact->probe.count && tries_all)
      PSAT_TRY(try_posings(self, size));
    else if (contact->probe.count && may_deliver(self, self->first.delivery))
      PSAT_TRY(try_open_cells(self, size, 0));
    self->first_rating = tries_all ? self->first_rating : self->best_rating;
  }
  return PSAT_OK;
}

/* Without a right answer in any way, the blame is the program's only if we cannot have misspoken.
 */
static bool is_best_enough(const finder *self) {
  const psat_contact *const contact = self->contact;
  const bool is_first_way = self->best_rating == self->first_rating;
  if (self->best_rating >= PSAT_WELL_SHAPED || !contact->with_clues)
    return self->best_rating != PSAT_NO_ANSWER;
  return self->best_rating &&
         (contact->settled.open ||
          (is_first_way && (!self->took_solved_board || contact->probe.kind->posed_by_size)));
}

psat_status psat_find_way(psat_contact *contact) {
  psat_protocol *const protocol = &contact->speaker->protocol;
  finder self = {contact, protocol, *protocol, psat_now() + SEARCH_SECONDS};
  psat_rating ignored = PSAT_NO_ANSWER;
  if (psat_hooks_of(contact->probe.kind)->posings)
    PSAT_TRY(find_way_for_posings(&self));
  else
    PSAT_TRY(contact->with_clues ? find_way_for_clues(&self) : find_way_for_sizes(&self));
  if (contact->is_made || !self.best_size || self.time_outs >= MOST_TIME_OUTS)
    return PSAT_OK;
  *protocol = self.best;
  contact->size = self.best_size;
  contact->is_made = is_best_enough(&self);
  if (self.took_solved_board)
    contact->obstacle = "It takes a solved board, so it may mark open cells in a way that we did "
                        "not try: give --open.";
  return contact->is_made ? PSAT_OK
                          : psat_probe_ask(contact, PSAT_PROBE_ONE, contact->size, 0, &ignored);
}
