/* The engines that a user registers. */
#include "jobs/api/context.h"

#include "jobs/kinds.h"

#include <string.h>

typedef struct registered_engine {
  psat_user_engine user_engine; /* First, so that the engine leads to the rest. */
  psat_engine_callback *callback;
  void *data;
  char name[];
} registered_engine;

struct psat_sink {
  psat_search *search;
  const char *name;
  psat_board board;
};

bool psat_sink_solution(psat_sink *sink, const uint8_t *cells) {
  if (!psat_search_poll(sink->search))
    return false;
  memcpy(sink->board.cells, cells, (size_t)psat_board_area(&sink->board));
  return psat_search_found(sink->search, &sink->board);
}

bool psat_sink_node(psat_sink *sink) {
  return psat_search_node(sink->search, 0xff);
}

/* A search that was already told to stop has not failed. */
void psat_sink_fail(psat_sink *sink, const char *reason) {
  if (!sink->search->stopped)
    psat_search_goes_on_after(sink->search, psat_fail(sink->search->error, PSAT_ENGINE_FAILED,
                                                      "%s failed: %s", sink->name, reason));
}

void psat_sink_give_up(psat_sink *sink, const char *reason) {
  if (!sink->search->stopped)
    psat_search_goes_on_after(sink->search, psat_fail(sink->search->error, PSAT_TIMED_OUT,
                                                      "%s gave up: %s", sink->name, reason));
}

static void search_by_callback(const psat_user_engine *user_engine, psat_search *search) {
  const registered_engine *const engine = (const registered_engine *)user_engine;
  psat_sink sink = {search, user_engine->name};
  if (psat_search_goes_on_after(search,
                                psat_board_copy(&sink.board, search->puzzle, search->error)))
    engine->callback(search->puzzle, &sink, engine->data);
  psat_board_free(&sink.board);
}

psat_status psat_register_engine(psat_context *context, const char *name, const char *kind,
                                 psat_engine_callback *callback, void *data) {
  const psat_kind *found = NULL;
  PSAT_TRY(psat_choose_kind(kind, &found, &context->error));
  PSAT_TRY(psat_context_require_new_name(context, name, found));
  registered_engine *const engine = malloc(sizeof *engine + strlen(name) + 1);
  if (!engine || !PSAT_RESERVE(context->user_engines, 2)) {
    free(engine);
    return psat_no_memory(&context->error);
  }
  *engine = (registered_engine){{engine->name, found, search_by_callback}, callback, data};
  memcpy(engine->name, name, strlen(name) + 1);
  context->user_engines.items[context->user_engines.count++] = &engine->user_engine;
  context->user_engines.items[context->user_engines.count] = NULL;
  return PSAT_OK;
}
