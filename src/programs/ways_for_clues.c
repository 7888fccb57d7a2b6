/* The way in for a puzzle with clues, signs or regions: where it goes, and how it is written. The
 * commonest habits come first. One probe tries a way, and several must then bear it out. */
#include "programs/sampling.h"

#include <string.h>

enum { LARGEST_PROBED = 16, MOST_WEIGHED = 12 };

typedef struct finder {
  psat_sampler *sampler;
  psat_contact *contact;
  psat_protocol *protocol;
  psat_protocol first; /* As the options and our own usage have it. */
  psat_protocol best;
  int best_size, best_merit;
  int weighed;
  bool reads_stdin, took_solved_board, ignores_parts;
} finder;

static bool is_over(const finder *self) {
  return self->contact->is_made || psat_is_worn_out(self->sampler) || self->weighed >= MOST_WEIGHED;
}

static int step_of(const psat_contact *contact) {
  return contact->kind->places_ones ? 1 : 2;
}

/* `wanted` if the program may be given it, or else the nearest middling size that it may. */
static int size_near(const psat_contact *contact, int wanted) {
  for (int distance = 0; distance <= contact->kind->max_size; distance++)
    for (int size = wanted + distance; size >= wanted - distance; size -= PSAT_MAX(2 * distance, 1))
      if (size >= PSAT_LEAST_MIDDLING_SIDE && psat_may_probe(contact, size) &&
          (size % step_of(contact) == 0 || !psat_may_probe(contact, size + 1)))
        return size;
  return wanted;
}

static psat_status ask_alone(finder *self, psat_probe probe, psat_rating *rating) {
  self->contact->sample_count = 0;
  PSAT_TRY(psat_take_sample(self->sampler, probe));
  self->reads_stdin |= self->contact->samples->reply.read_input;
  return psat_rate_sample(self->sampler, rating);
}

static psat_status take_samples(finder *self, int size, psat_evidence *evidence) {
  static const psat_probe probes[] = {{PSAT_PROBE_ONE},        {PSAT_PROBE_MANY},
                                      {PSAT_PROBE_NONE},       {PSAT_PROBE_MANY, 0, 1},
                                      {PSAT_PROBE_MANY, 0, 2}, {PSAT_PROBE_MANY, 0, 3},
                                      {PSAT_PROBE_ONE, 0, 1}};
  const int time_outs = self->sampler->time_outs;
  const int parts = self->contact->kind->has_signs ? PSAT_PART_VARIANTS : 0;
  self->contact->sample_count = 0;
  for (int i = 0; i < (int)PSAT_LENGTH(probes) + parts && self->sampler->time_outs < time_outs + 2;
       i++) {
    psat_probe probe = i < (int)PSAT_LENGTH(probes)
                           ? probes[i]
                           : (psat_probe){PSAT_PROBE_FALSE_PART, 0, i - (int)PSAT_LENGTH(probes)};
    probe.size = size;
    PSAT_TRY(psat_take_sample(self->sampler, probe));
  }
  return psat_weigh_samples(self->sampler, evidence);
}

/* 0 unless the replies are shown to follow all that a puzzle has. */
static int merit_of(finder *self, const psat_evidence *evidence) {
  const bool follows =
      (evidence->varies && (evidence->right > 1 || evidence->following > 2)) ||
      (evidence->counts && self->contact->known.habits.total.role == PSAT_IS_TOTAL) ||
      (evidence->counts && !evidence->denied);
  const bool heeds = !evidence->parts || evidence->heeded_parts || self->contact->settled.form;
  self->ignores_parts |= follows && !heeds;
  return follows && heeds ? 1 + 4 * (evidence->right + evidence->heeded_parts) + evidence->following
                          : 0;
}

static psat_status try_way(finder *self, int size) {
  psat_rating rating = PSAT_NO_ANSWER;
  psat_evidence evidence;
  PSAT_TRY(ask_alone(self, (psat_probe){PSAT_PROBE_ONE, size}, &rating));
  if (rating == PSAT_RIGHT_NUMBER) { /* A 1 may mean anything. */
    PSAT_TRY(ask_alone(self, (psat_probe){PSAT_PROBE_MANY, size}, &rating));
    if (rating < PSAT_WELL_SHAPED)
      PSAT_TRY(ask_alone(self, (psat_probe){PSAT_PROBE_NONE, size}, &rating));
  }
  /* A faulty program may fail on one probe and not on another. */
  const bool is_usual_way =
      !self->contact->subject->takes_boards &&
      memcmp(self->protocol, &self->first, offsetof(psat_protocol, duty)) == 0;
  if (rating < PSAT_WELL_SHAPED &&
      (!is_usual_way || self->contact->samples->reply.end > PSAT_REPLY_WANTED_MORE))
    return PSAT_OK;
  PSAT_TRY(take_samples(self, size, &evidence));
  const int merit = merit_of(self, &evidence);
  self->weighed += rating >= PSAT_WELL_SHAPED;
  self->contact->is_made =
      merit && 3 * evidence.right >= 2 * evidence.asked && evidence.heeded_parts == evidence.parts;
  if (merit > self->best_merit || self->contact->is_made) {
    self->best = *self->protocol;
    self->best_size = size;
    self->best_merit = merit;
  }
  return PSAT_OK;
}

static psat_status try_open_marks(finder *self, int size) {
  static const char *const marks[] = {".", "_", "-", "2", "-1", "0", "x",
                                      "X", "*", "?", " ", "9",  "#", "e"};
  psat_protocol *const protocol = self->protocol;
  const char *const values = *protocol->values ? protocol->values : self->contact->kind->symbols;
  for (size_t i = 0; i < (self->contact->settled.open ? 1 : PSAT_LENGTH(marks)) && !is_over(self);
       i++) {
    if (!self->contact->settled.open)
      psat_print_to(protocol->open, sizeof protocol->open, "%s", marks[i]);
    if (psat_lower(*protocol->open) != psat_lower(values[0]) &&
        psat_lower(*protocol->open) != psat_lower(values[1]) &&
        (*protocol->separator ? *protocol->open != ' ' : strcmp(protocol->open, "-1") != 0))
      PSAT_TRY(try_way(self, size));
  }
  return PSAT_OK;
}

static const struct {
  psat_header_style header;
  const char *separator;
} layouts[] = {{PSAT_HEADER_SIZE, ""},   {PSAT_HEADER_NONE, ""},  {PSAT_HEADER_NONE, " "},
               {PSAT_HEADER_SIZE, "\t"}, {PSAT_HEADER_SIZE, " "}, {PSAT_HEADER_BOTH, ""},
               {PSAT_HEADER_BOTH, " "},  {PSAT_HEADER_NONE, ","}, {PSAT_HEADER_NONE, "\t"},
               {PSAT_HEADER_SIZE, ","}};

/* Each layout on standard input and in a file; then as one argument, and by a file's name. */
enum { LAYOUTS = 2 * PSAT_LENGTH(layouts) + 3 };

/* Sets the `index`-th. False if it is ruled out, or repeats another. */
static bool choose_layout(finder *self, int index, const char *values) {
  const psat_settled *const settled = &self->contact->settled;
  psat_protocol *const protocol = self->protocol;
  const size_t round = (size_t)index / PSAT_LENGTH(layouts);
  const size_t layout = (size_t)index % PSAT_LENGTH(layouts) - (round == 2 && index % 10);
  *protocol = self->first;
  if (round == 2)
    protocol->delivery = index % 10 ? PSAT_BY_NAME_ON_STDIN : PSAT_BY_LINE;
  else
    protocol->delivery = (round == 0) == self->reads_stdin ? PSAT_BY_STDIN : PSAT_BY_FILE;
  if (!psat_may_deliver(self->contact, self->first.delivery, PSAT_BY_NOTHING)) {
    protocol->delivery = self->first.delivery;
    if (round)
      return false;
  }
  protocol->header = settled->header ? protocol->header : layouts[layout].header;
  if (!settled->separator)
    psat_print_to(protocol->separator, sizeof protocol->separator, "%s", layouts[layout].separator);
  if (!settled->values)
    psat_print_to(protocol->values, sizeof protocol->values, "%s", values);
  for (size_t earlier = 0; earlier < layout; earlier++)
    if ((settled->header || layouts[earlier].header == protocol->header) &&
        (settled->separator || strcmp(layouts[earlier].separator, protocol->separator) == 0))
      return false;
  return true;
}

/* A solved board has no open cell, so it tests a layout by itself. Some programs object to one. */
static psat_status try_layouts(finder *self, int size, const char *values, bool must_take_solved) {
  for (int index = 0; index < LAYOUTS && !is_over(self); index++) {
    psat_rating rating = PSAT_RIGHT;
    if (!choose_layout(self, index, values))
      continue;
    if (must_take_solved)
      PSAT_TRY(ask_alone(self, (psat_probe){PSAT_PROBE_SOLVED, size}, &rating));
    self->took_solved_board |= must_take_solved && rating == PSAT_RIGHT;
    if (rating >= PSAT_RIGHT_NUMBER || (rating && self->protocol->duty == PSAT_ENCODES))
      PSAT_TRY(try_open_marks(self, size));
  }
  return PSAT_OK;
}

static psat_status try_grids(finder *self) {
  static const struct {
    int size;
    char values[3];
    bool must_take_solved;
  } rounds[] = {{8, "", true},   {6, "", true},  {8, "OX", true}, {8, "12", true}, {4, "", true},
                {8, "wb", true}, {10, "", true}, {8, "", false},  {6, "", false}};
  const psat_contact *const contact = self->contact;
  for (size_t i = 0; i < PSAT_LENGTH(rounds) && !is_over(self) && !self->best_merit; i++)
    if (!contact->settled.values || !*rounds[i].values)
      PSAT_TRY(try_layouts(self, size_near(contact, rounds[i].size), rounds[i].values,
                           rounds[i].must_take_solved));
  return PSAT_OK;
}

/* The `index`-th way to write it, and false if the options rule that out or it repeats another. */
static bool choose_form(finder *self, const psat_notation *form, int index) {
  static const struct {
    const char *values, *open;
  } spellings[] = {{"", "."}, {"SM", "0"}, {"SM", "."}, {"", "_"}};
  const psat_settled *const settled = &self->contact->settled;
  const psat_kind *const kind = self->contact->kind;
  psat_protocol *const protocol = self->protocol;
  const bool shows_cells = !kind->has_regions && !form->has_own_header;
  const size_t spelling = (size_t)index / LAYOUTS;
  if (spelling >= (shows_cells && !settled->values ? PSAT_LENGTH(spellings) : 1) ||
      (settled->form && strcmp(self->first.form, form->name) != 0) ||
      !choose_layout(self, index % LAYOUTS, spellings[spelling].values) ||
      protocol->delivery == PSAT_BY_LINE)
    return false;
  psat_print_to(protocol->form, sizeof protocol->form, "%s",
                form == psat_notations_of(kind) && !settled->form ? "" : form->name);
  if (!settled->open)
    psat_print_to(protocol->open, sizeof protocol->open, "%s", spellings[spelling].open);
  return (settled->separator || !form->separator || !*protocol->separator) &&
         (settled->header || !form->has_own_header || protocol->header == PSAT_HEADER_SIZE);
}

static psat_status try_forms(finder *self, int size) {
  const psat_kind *const kind = self->contact->kind;
  for (int index = 0; index < 4 * LAYOUTS; index++)
    for (const psat_notation *form = psat_notations_of(kind); form->name && !is_over(self);
         form++) {
      if (!choose_form(self, form, index))
        continue;
      PSAT_TRY(try_way(self, size));
      if (!is_over(self) && kind->has_regions && self->protocol->header == PSAT_HEADER_SIZE &&
          !self->contact->settled.header) {
        self->protocol->header = PSAT_HEADER_NUMBER;
        PSAT_TRY(try_way(self, size));
      }
    }
  return PSAT_OK;
}

/* The first way at each size at which the rules leave a solution, and then all ways. */
static psat_status search_ways(finder *self) {
  psat_contact *const contact = self->contact;
  if (self->first.delivery == PSAT_BY_NOTHING)
    return PSAT_OK;
  const bool has_forms = psat_notations_of(contact->kind) != NULL;
  const int sizes[] = {has_forms ? 6 : 8,
                       contact->preferred_size,
                       has_forms ? 8 : 6,
                       10,
                       contact->kind->places_ones ? 9 : 4,
                       14};
  for (int tries_all = 0; tries_all <= (has_forms && !contact->subject->takes_boards);
       tries_all++) {
    psat_sizes done = {{0}};
    for (size_t i = 0;
         i < PSAT_LENGTH(sizes) && !is_over(self) && !(tries_all && i && self->best_merit); i++) {
      const int size = size_near(contact, sizes[i] ? sizes[i] : sizes[0]);
      if (psat_sizes_have(&done, size))
        continue;
      psat_sizes_set(&done, size, true);
      PSAT_TRY(psat_probe_make(&contact->samples[1], (psat_probe){PSAT_PROBE_ONE, size},
                               contact->kind, &contact->settings, contact->deadline,
                               contact->error));
      *self->protocol = self->first;
      if (contact->samples[1].count)
        PSAT_TRY(tries_all ? try_forms(self, size) : try_way(self, size));
    }
  }
  return has_forms || contact->subject->takes_boards ? PSAT_OK : try_grids(self);
}

/* A program that answers no easy puzzle just below its size or just above takes only some sizes. */
static psat_status learn_sizes(finder *self, int size) {
  psat_contact *const contact = self->contact;
  psat_knowledge *const known = &contact->known;
  const int own_samples = contact->sample_count;
  psat_evidence evidence;
  for (int side = size + step_of(contact); side >= size - step_of(contact);
       side -= 2 * step_of(contact))
    if (side <= LARGEST_PROBED && psat_may_probe(contact, side))
      PSAT_TRY(psat_take_sample(self->sampler, (psat_probe){PSAT_PROBE_ONE, side}));
  PSAT_TRY(psat_weigh_samples(self->sampler, &evidence));
  known->is_picky = !contact->settled.sizes && contact->sample_count > own_samples &&
                    psat_sizes_next(&known->answered, 0) == size &&
                    !psat_sizes_next(&known->answered, size);
  for (int side = PSAT_LEAST_MIDDLING_SIDE; known->is_picky && side <= LARGEST_PROBED;
       side += step_of(contact)) {
    psat_finding *const finding = &self->sampler->finding;
    psat_sample *const sample = &contact->samples[PSAT_MOST_SAMPLES - 1];
    if (side == size || !psat_may_probe(contact, side))
      continue;
    PSAT_TRY(psat_probe_make(sample, (psat_probe){PSAT_PROBE_ONE, side}, contact->kind,
                             &contact->settings, contact->deadline, contact->error));
    if (!sample->count)
      continue;
    PSAT_TRY(psat_examine(contact, &sample->reply.puzzle, (psat_patience){1, 0, 1 << 20}, finding));
    psat_sizes_set(&known->answered, side, !finding->fault);
    if (!known->troubled_size && finding->fault && finding->fault < PSAT_FAULT_DECLINED)
      known->troubled_size = side;
  }
  return PSAT_OK;
}

psat_status psat_find_way_for_clues(psat_sampler *sampler) {
  psat_contact *const contact = sampler->contact;
  psat_protocol *const protocol = &contact->known.protocol;
  finder self = {sampler, contact, protocol, *protocol};
  psat_evidence evidence;
  PSAT_TRY(search_ways(&self));
  if (!contact->is_made && self.best_merit) {
    *protocol = self.best;
    PSAT_TRY(take_samples(&self, self.best_size, &evidence));
    contact->is_made = merit_of(&self, &evidence) > 0;
  }
  if (contact->is_made)
    return learn_sizes(&self, self.best_size);
  if (self.ignores_parts)
    contact->obstacle =
        "Its boards keep our clues but heed none of our signs. If it does read them as we "
        "write them, say so with --form.";
  else if (self.took_solved_board)
    contact->obstacle = "It takes a solved board, so it may mark open cells in a way that we did "
                        "not try: give --open.";
  if (sampler->time_outs && contact->samples->reply.end >= PSAT_REPLY_SLOW)
    return PSAT_OK;
  *protocol = self.first;
  return ask_alone(
      &self,
      (psat_probe){PSAT_PROBE_ONE,
                   size_near(contact, contact->preferred_size ? contact->preferred_size : 6)},
      &(psat_rating){PSAT_NO_ANSWER});
}
