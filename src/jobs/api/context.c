/* Contexts and their settings. */
#include "jobs/api/context.h"

#include "base/scan.h"

#include "base/build.h"
#include "jobs/kinds.h"

#include <string.h>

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
  for (size_t i = 0; i < context->user_engines.count; i++)
    free(context->user_engines.items[i]);
  free(context->user_engines.items);
  for (const psat_program *source = context->sources; source->name; source++)
    psat_source_engine_close(source);
  psat_text_free(&context->field);
  psat_text_free(&context->reading);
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

static void set_number(psat_context *context, const char *name, int value, bool is_given) {
  const psat_settings old = context->settings;
  context->settings.count = 0;
  for (int i = 0; i < old.count; i++)
    if (strcmp(old.items[i].name, name) != 0)
      psat_settings_put(&context->settings, old.items[i].name, old.items[i].value);
  if (is_given)
    psat_settings_put(&context->settings, name, value);
}

void psat_set_allow_repeats(psat_context *context, bool allowed) {
  set_number(context, "allow-repeats", allowed, allowed);
}

void psat_set_stars(psat_context *context, int stars) {
  set_number(context, "stars", stars, stars != 0);
}

void psat_set_base(psat_context *context, int base) {
  set_number(context, "base", base, base >= 0);
}

psat_status psat_set_field(psat_context *context, const char *path) {
  psat_text_free(&context->field);
  psat_text_add(&context->field, path ? path : "");
  return psat_text_status(&context->field, &context->error);
}

void psat_set_watcher(psat_context *context, psat_watcher_callback *watcher, void *data) {
  context->deadline.goes_on = watcher;
  context->deadline.data = data;
}

void psat_set_listener(psat_context *context, psat_listener_callback *listener, void *data) {
  context->listener = listener;
  context->listener_data = data;
}

void psat_set_cancelled(psat_context *context, bool cancelled) {
  atomic_store(&context->cancelled, cancelled);
}

void psat_free(void *memory) {
  free(memory);
}

psat_registry psat_context_registry(const psat_context *context) {
  return (psat_registry){.user_engines =
                             (const psat_user_engine *const *)context->user_engines.items,
                         .programs = context->sources};
}

psat_status psat_context_require_new_name(psat_context *context, const char *name,
                                          const psat_kind *kind) {
  const psat_registry registry = psat_context_registry(context);
  bool is_taken = psat_is_listed(PSAT_RESERVED_ENGINES, name) || psat_find_program(&registry, name);
  for (size_t i = 0; i < context->user_engines.count; i++)
    is_taken |= (!kind || context->user_engines.items[i]->kind == kind) &&
                strcmp(context->user_engines.items[i]->name, name) == 0;
  return is_taken
             ? psat_fail(&context->error, PSAT_BAD_USAGE, "there already is an engine '%s'", name)
             : PSAT_OK;
}

psat_status psat_context_resolve(psat_context *context, const psat_board *puzzle, const char *name,
                                 psat_engine *engine) {
  const psat_registry registry = psat_context_registry(context);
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
