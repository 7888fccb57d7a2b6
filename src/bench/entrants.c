#include "bench/bench.h"

#include "formats/one_line.h"

#include <fnmatch.h>
#include <string.h>

bool psat_is_run_on(const psat_experiment *experiment, const psat_item *item, const char *engine) {
  return item->formula || psat_engine_applies(engine, &item->shape, experiment->registry);
}

static psat_status check_engine(const psat_experiment *experiment, const psat_item *item,
                                const char *name, psat_error *error) {
  psat_engine engine;
  psat_job job = {0};
  if (item->formula) {
    const psat_solver_spec *const solver =
        psat_find_solver(experiment->registry->solvers, name, strlen(name));
    if (!solver || experiment->task != PSAT_TASK_SOLVE)
      return psat_fail(error, PSAT_BAD_USAGE,
                       "%s is a formula, so the task is solve, and each engine a SAT solver with "
                       "no encoding, such as --engines picosat,cadical",
                       item->name);
    return psat_solver_require(solver, error);
  }
  psat_job_set_task(&job, experiment->task);
  psat_board puzzle = {0};
  psat_status status = psat_one_line_read(item->puzzle, (psat_position){item->name, 0, 0},
                                          experiment->workload->kinds, &puzzle, error);
  if (status == PSAT_OK)
    status = psat_engine_resolve(name, &puzzle, experiment->registry, &engine, error);
  psat_board_free(&puzzle);
  PSAT_TRY(status);
  if (engine.plan.break_symmetry && experiment->task != PSAT_TASK_SOLVE)
    return psat_fail(error, PSAT_BAD_USAGE,
                     "%s breaks symmetry, which drops solutions, so it needs --task solve", name);
  return psat_engine_require(&engine, job.limit, job.count_only, error);
}

psat_status psat_check_engines(const psat_experiment *experiment, psat_error *error) {
  const psat_item *const items = experiment->workload->items.items;
  const size_t count = experiment->workload->items.count;
  for (size_t e = 0; e < experiment->engine_count; e++) {
    const char *const name = experiment->engines[e];
    bool is_used = false;
    for (size_t i = 0; i < count; i++) {
      const bool is_new = !i || items[i].shape.kind != items[i - 1].shape.kind || !is_used ||
                          psat_encoder_of(experiment->registry, name) ||
                          psat_find_program(experiment->registry, name);
      if (!is_new || !psat_is_run_on(experiment, &items[i], name))
        continue;
      is_used = true;
      PSAT_TRY(check_engine(experiment, &items[i], name, error));
    }
    if (count && !is_used)
      return check_engine(experiment, items, name, error);
  }
  return PSAT_OK;
}

static void offer(const psat_experiment *experiment, const char *pattern, const char *name,
                  psat_words *names) {
  bool applies = false;
  for (const char *at = psat_text_string(&names->text);
       at < psat_text_string(&names->text) + names->text.count; at += strlen(at) + 1)
    if (strcmp(at, name) == 0)
      return;
  for (size_t i = 0; pattern && !applies && i < experiment->workload->items.count &&
                     fnmatch(pattern, name, 0) == 0;
       i++)
    applies = psat_is_run_on(experiment, &experiment->workload->items.items[i], name);
  if (applies || !pattern)
    psat_words_add(names, name, NULL);
}

static void offer_encodings(const psat_experiment *experiment, const char *pattern,
                            const psat_solver_spec *solver, psat_words *names) {
  char name[128];
  if (psat_solver_require(solver, &(psat_error){0}) != PSAT_OK)
    return;
  for (psat_kinds kind = psat_all_kinds; *kind; kind++)
    for (const psat_encoding *row = NULL; (row = (*kind)->encoder->next_encoding(row));) {
      psat_print_to(name, sizeof name, "%s/%s", solver->name, row->name);
      offer(experiment, pattern, name, names);
    }
  for (const psat_program *encoder = experiment->registry->encoders; encoder->name; encoder++) {
    psat_print_to(name, sizeof name, "%s/%s", solver->name, encoder->name);
    offer(experiment, pattern, name, names);
  }
}

psat_status psat_expand_engines(const psat_experiment *experiment, psat_words *names,
                                psat_error *error) {
  for (size_t i = 0; i < experiment->engine_count; i++) {
    const char *const pattern = experiment->engines[i];
    const size_t before = names->count;
    if (!strchr(pattern, '*')) {
      offer(experiment, NULL, pattern, names);
      continue;
    }
    for (const psat_solver_spec *const *solver = psat_built_in_solvers; *solver; solver++)
      offer_encodings(experiment, pattern, *solver, names);
    for (const psat_solver_spec *solver = experiment->registry->solvers; solver->name; solver++)
      offer_encodings(experiment, pattern, solver, names);
    if (names->count == before)
      return psat_fail(
          error, PSAT_BAD_USAGE,
          "'%s' adds no engine that is installed and suits these puzzles; see 'puzzlesat list'",
          pattern);
  }
  return psat_words_finish(names, error);
}
