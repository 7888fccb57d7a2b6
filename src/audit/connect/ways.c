/* The ways to pass a puzzle to an entry point, the commonest first. */
#include "audit/connect/probing.h"

#include "formats/writer.h"

#include <string.h>

typedef struct finder {
  psat_prober prober;
  const psat_request *request;
  psat_connection *connection;
  bool is_delivery_fixed;
  int likely_size;
} finder;

/* `wanted` if the solver may be given it, or else the nearest that it may, and that has solutions.
 */
static int size_near(const finder *self, int wanted) {
  const psat_kind *const kind = self->request->kind;
  const psat_sizes *const sizes = &self->request->scope.sizes;
  const int least = PSAT_LEAST_CLEAR_SIDE * PSAT_MAX(self->connection->variant.number, 1);
  wanted = PSAT_MAX(wanted, least + (least > PSAT_LEAST_CLEAR_SIDE));
  for (int distance = 0; distance <= PSAT_MIN(kind->max_size, (int)PSAT_MAX_ORDINARY_SIDE);
       distance++)
    for (int size = wanted + distance; size >= wanted - distance; size -= PSAT_MAX(2 * distance, 1))
      if (size >= least && size <= kind->max_size && psat_sizes_have(sizes, size) &&
          (kind->places_ones || size % 2 == 0 || !psat_sizes_have(sizes, size + 1)))
        return size;
  return wanted;
}

static psat_status try_size_deliveries(finder *self, int size) {
  static const psat_protocol ways[] = {{PSAT_BY_SIZE_ON_STDIN},
                                       {PSAT_BY_SIZE},
                                       {PSAT_BY_STDIN},
                                       {PSAT_BY_SIZE_ON_STDIN, PSAT_HEADER_CASES},
                                       {PSAT_BY_FILE}};
  psat_protocol *const protocol = &self->connection->protocol;
  if (self->is_delivery_fixed)
    return psat_try_way(&self->prober, size, false);
  for (size_t i = 0; i < PSAT_LENGTH(ways) && !self->prober.is_over; i++) {
    protocol->delivery = ways[i].delivery;
    protocol->header = self->request->stated.header ? protocol->header : ways[i].header;
    PSAT_TRY(psat_try_way(&self->prober, size, true));
  }
  return PSAT_OK;
}

static psat_status try_open_marks(finder *self, int size) {
  static const char *const marks[] = {".", "_", "-", "2", "-1", "0", "x",
                                      "X", "*", "?", " ", "9",  "#", "e"};
  psat_protocol *const protocol = &self->connection->protocol;
  const char *const values = *protocol->values ? protocol->values : self->request->kind->symbols;
  if (self->request->stated.open || self->request->dialect || self->request->kind->has_regions)
    return psat_try_way(&self->prober, size, false);
  for (size_t i = 0; i < PSAT_LENGTH(marks) && !self->prober.is_over; i++) {
    psat_print_to(protocol->open, sizeof protocol->open, "%s", marks[i]);
    if (psat_lower(*marks[i]) != psat_lower(values[0]) &&
        psat_lower(*marks[i]) != psat_lower(values[1]) &&
        strcmp(marks[i], *protocol->separator ? " " : "-1") != 0)
      PSAT_TRY(psat_try_way(&self->prober, size, false));
  }
  return PSAT_OK;
}

static const struct {
  psat_header_style header;
  const char *separator;
} layouts[] = {{PSAT_HEADER_SIZE, ""},   {PSAT_HEADER_NONE, ""},   {PSAT_HEADER_NONE, " "},
               {PSAT_HEADER_SIZE, " "},  {PSAT_HEADER_NUMBER, ""}, {PSAT_HEADER_BOTH, ""},
               {PSAT_HEADER_BOTH, " "},  {PSAT_HEADER_NONE, ","},  {PSAT_HEADER_SIZE, "\t"},
               {PSAT_HEADER_NONE, "\t"}, {PSAT_HEADER_SIZE, ","}};

/* Each layout where the program reads, and in the other place; then by a file's name, and as one
 * argument. */
enum { LAYOUTS = PSAT_LENGTH(layouts), PLACED_LAYOUTS = 2 * LAYOUTS + 4 };

/* Sets the `index`-th. False if the options rule it out, or it repeats another. */
static bool choose_layout(finder *self, int index, const char *values) {
  const psat_request *const request = self->request;
  psat_protocol *const protocol = &self->connection->protocol;
  const int round = index / LAYOUTS;
  const int layout = index % LAYOUTS;
  const bool has_header = request->stated.header || request->dialect;
  const bool has_separator = request->stated.separator || request->dialect;
  *protocol = request->protocol;
  if (!self->is_delivery_fixed)
    protocol->delivery = index == PLACED_LAYOUTS - 1                ? PSAT_BY_LINE
                         : round == 2                               ? PSAT_BY_NAME_ON_STDIN
                         : (round == 0) == self->prober.reads_stdin ? PSAT_BY_STDIN
                                                                    : PSAT_BY_FILE;
  protocol->header = has_header ? protocol->header : layouts[layout].header;
  if (!has_separator)
    psat_print_to(protocol->separator, sizeof protocol->separator, "%s",
                  protocol->delivery == PSAT_BY_LINE ? "" : layouts[layout].separator);
  if (!request->stated.values)
    psat_print_to(protocol->values, sizeof protocol->values, "%s", values);
  for (int earlier = 0; earlier < layout; earlier++)
    if ((has_header || layouts[earlier].header == protocol->header) &&
        (has_separator || strcmp(layouts[earlier].separator, layouts[layout].separator) == 0))
      return false;
  return !(round && self->is_delivery_fixed) &&
         (has_header || protocol->header != PSAT_HEADER_NUMBER || request->kind->has_regions);
}

/* A solved board has no open cell, so it tests a layout by itself. Some programs object to one. */
static psat_status try_forms(finder *self, int size, bool must_take_solved) {
  static const psat_notation only[] = {{""}, {NULL}};
  const psat_request *const request = self->request;
  const bool has_forms =
      psat_notations_of(request->kind) && !request->stated.form && !request->dialect;
  psat_protocol *const protocol = &self->connection->protocol;
  for (const psat_notation *form = has_forms ? psat_notations_of(request->kind) : only;
       form->name && !self->prober.is_over; form++) {
    bool follows = true;
    if (has_forms)
      psat_print_to(protocol->form, sizeof protocol->form, "%s", form->name);
    if (form->has_own_header && (protocol->header || *protocol->separator || *protocol->values))
      continue;
    if (must_take_solved && !request->kind->has_regions)
      PSAT_TRY(psat_try_probe(&self->prober, (psat_probe){PSAT_PROBE_SOLVED, size}, &follows));
    if (follows)
      PSAT_TRY(try_open_marks(self, size));
  }
  return PSAT_OK;
}

static psat_status try_layouts(finder *self, int usual_size) {
  static const struct {
    int size; /* 0 for the usual one, and -1 for that of the user's puzzle. */
    char values[3];
    bool must_take_solved;
  } rounds[] = {{0, "", true},   {-1, "", true},  {6, "", true},   {8, "", true},
                {0, "SM", true}, {0, "OX", true}, {0, "12", true}, {4, "", true},
                {0, "wb", true}, {10, "", true},  {9, "", true},   {0, "", false}};
  const psat_request *const request = self->request;
  psat_sizes done = {{0}};
  for (size_t i = 0; i < PSAT_LENGTH(rounds) && !self->prober.best.is_made; i++) {
    const int wanted = rounds[i].size < 0 ? self->likely_size : rounds[i].size;
    const int size = wanted ? size_near(self, wanted) : usual_size;
    const bool is_plain = !*rounds[i].values && rounds[i].must_take_solved;
    if (is_plain ? psat_sizes_have(&done, size)
                 : request->kind->has_regions ||
                       (*rounds[i].values && (request->stated.values || request->dialect)))
      continue;
    psat_sizes_set(&done, size, true);
    self->connection->protocol = request->protocol;
    if (is_plain && !self->prober.is_over)
      PSAT_TRY(psat_try_way(&self->prober, size, true));
    for (int index = 0; index < PLACED_LAYOUTS && !self->prober.is_over; index++)
      if (choose_layout(self, index, rounds[i].values))
        PSAT_TRY(try_forms(self, size, rounds[i].must_take_solved));
  }
  return PSAT_OK;
}

static psat_status try_arguments(finder *self, int usual_size) {
  const int sizes[] = {usual_size, self->likely_size, 6, 8, 10};
  psat_connection *const connection = self->connection;
  psat_sizes done = {{0}};
  for (size_t i = 0;
       i < (connection->variant.with_clues ? PSAT_LENGTH(sizes) : 1) && !self->prober.best.is_made;
       i++) {
    const int size = sizes[i] ? size_near(self, sizes[i]) : usual_size;
    psat_fit fit = PSAT_UNFIT;
    for (connection->function.arguments = 0;
         !psat_sizes_have(&done, size) && !self->prober.is_over &&
         (fit = psat_fit_of(&connection->function, self->request->kind, connection->variant));
         connection->function.arguments++)
      if (fit != PSAT_UNFIT)
        PSAT_TRY(psat_try_way(&self->prober, size, !connection->variant.with_clues));
    psat_sizes_set(&done, size, true);
  }
  return PSAT_OK;
}

static psat_status try_changes(finder *self, int size) {
  psat_change *const change = &self->connection->change;
  const psat_code *const code = &self->prober.session->subject->source->code;
  for (int index = 0; !self->prober.is_over &&
                      psat_find_change(change, code, self->request->kind, change->type, index);
       index++)
    PSAT_TRY(psat_try_way(&self->prober,
                          change->type == PSAT_GRID_LITERAL
                              ? change->size
                              : size_near(self, PSAT_MIN(size, psat_room_in(code, *change, size))),
                          false));
  return PSAT_OK;
}

psat_status psat_find_way(psat_session *session, int likely_size) {
  const psat_request *const request = session->request;
  psat_connection *const connection = &session->connection;
  const bool is_changed = connection->entry == PSAT_BY_CHANGE;
  finder *const self = PSAT_NEW(finder, 0);
  if (!self)
    return psat_no_memory(session->error);
  *self = (finder){{session},
                   request,
                   connection,
                   request->stated.delivery || request->typed ||
                       session->subject->has_placeholders || is_changed,
                   likely_size};
  const int size = size_near(self, !connection->variant.with_clues    ? 5
                                   : psat_notations_of(request->kind) ? 6
                                                                      : 8);
  psat_status status = (connection->entry == PSAT_AS_FUNCTION                        ? try_arguments
                        : is_changed && connection->change.type != PSAT_FILE_LITERAL ? try_changes
                        : connection->variant.with_clues                             ? try_layouts
                                                         : try_size_deliveries)(self, size);
  if (status == PSAT_OK)
    status = psat_take_best_way(&self->prober);
  psat_prober_free(&self->prober);
  free(self);
  return status;
}
