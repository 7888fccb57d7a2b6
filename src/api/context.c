/* Contexts, and the engines that a user registers in them. */
#include "api/context.h"

#include "api/kinds.h"
#include "base/build.h"

#include <string.h>

typedef struct registered_engine {
  psat_guest guest; /* First, so that the guest leads to the rest. */
  psat_engine_callback *callback;
  void *data;
  char name[];
} registered_engine;

struct psat_sink {
  psat_search *search;
  psat_board board;
};

const char *psat_version(void) {
  return psat_build_version();
}

psat_context *psat_context_new(void) {
  psat_context *const context = calloc(1, sizeof *context);
  if (context)
    context->deadline.cancel = &context->cancelled;
  return context;
}

void psat_context_delete(psat_context *context) {
  if (!context)
    return;
  for (size_t i = 0; i < context->guests.count; i++)
    free(context->guests.items[i]);
  free(context->guests.items);
  free(context);
}

const psat_error *psat_context_error(const psat_context *context) {
  return &context->error;
}

void psat_set_timeout(psat_context *context, double seconds) {
  context->timeout = seconds;
}

void psat_set_threads(psat_context *context, int threads) {
  context->threads = threads;
}

void psat_set_allow_repeats(psat_context *context, bool allowed) {
  context->allow_repeats = allowed;
}

void psat_set_cancelled(psat_context *context, bool cancelled) {
  atomic_store(&context->cancelled, cancelled);
}

psat_status psat_context_resolve(psat_context *context, const psat_board *puzzle, const char *name,
                                 psat_engine *engine) {
  const psat_registry registry = {.guests = (const psat_guest *const *)context->guests.items};
  PSAT_TRY(psat_deadline_check(&context->deadline, &context->error));
  return psat_engine_resolve(name ? name : "native", puzzle, &registry, engine, &context->error);
}

psat_status psat_context_hand_over(psat_context *context, psat_board *board, psat_board **handle) {
  *handle = malloc(sizeof **handle);
  if (!*handle)
    return psat_no_memory(&context->error);
  **handle = *board;
  *board = (psat_board){0};
  return PSAT_OK;
}

bool psat_sink_solution(psat_sink *sink, const uint8_t *cells) {
  if (!psat_search_poll(sink->search))
    return false;
  memcpy(sink->board.cells, cells, (size_t)psat_board_area(&sink->board));
  return psat_search_found(sink->search, &sink->board);
}

bool psat_sink_node(psat_sink *sink) {
  return psat_search_node(sink->search, 0xff);
}

static void search_as_guest(const psat_guest *guest, psat_search *search) {
  const registered_engine *const engine = (const registered_engine *)guest;
  psat_sink sink = {.search = search};
  if (psat_search_goes_on_after(search,
                                psat_board_copy(&sink.board, search->puzzle, search->error)))
    engine->callback(search->puzzle, &sink, engine->data);
  psat_board_free(&sink.board);
}

psat_status psat_register_engine(psat_context *context, const char *name, const char *kind,
                                 psat_engine_callback *callback, void *data) {
  const psat_kind *const found = psat_find_kind(psat_all_kinds, kind, strlen(kind));
  if (!found)
    return psat_fail(&context->error, PSAT_BAD_USAGE, "unknown kind of puzzle '%s'", kind);
  bool is_taken =
      psat_find_backtracker(found, name) || psat_find_solver(NULL, name, strcspn(name, "/"));
  for (size_t i = 0; i < context->guests.count; i++)
    is_taken |= context->guests.items[i]->kind == found &&
                strcmp(context->guests.items[i]->name, name) == 0;
  if (is_taken)
    return psat_fail(&context->error, PSAT_BAD_USAGE, "there already is an engine '%s'", name);
  registered_engine *const engine = malloc(sizeof *engine + strlen(name) + 1);
  if (!engine || !PSAT_RESERVE(context->guests, 2)) {
    free(engine);
    return psat_no_memory(&context->error);
  }
  *engine = (registered_engine){{engine->name, found, search_as_guest}, callback, data};
  memcpy(engine->name, name, strlen(name) + 1);
  context->guests.items[context->guests.count++] = &engine->guest;
  context->guests.items[context->guests.count] = NULL;
  return PSAT_OK;
}
