#include "jobs/jobs.h"
#include "jobs/output/show.h"
#include "sat/dimacs.h"

enum { EXIT_SATISFIABLE = 10, EXIT_UNSATISFIABLE = 20, VALUES_A_LINE = 10 };

static psat_status solve(psat_turn *turn, psat_cnf *cnf, psat_solver *solver, psat_error *error) {
  const psat_options *const given = turn->given;
  const psat_source source = psat_last_operand(given, "<formula>", solver->deadline);
  PSAT_TRY(psat_choose_solver(given->solvers, given->engine, &solver->spec, error));
  psat_dimacs_options reading = {.lenient = given->lenient, .packs = !solver->spec->command};
  PSAT_TRY(psat_dimacs_read(&source, &reading, cnf, error));
  psat_turn_warn(turn, "warning", reading.warning);
  (void)psat_turn_flush(turn);
  if (given->proof)
    PSAT_TRY(psat_output_open(given->proof, &solver->proof, error));
  return psat_solver_finish_proof(solver, psat_solver_solve(solver, error), error);
}

/* Streams, as a model may have millions of values. A variable that no clause uses is false. */
static void print_values(psat_turn *turn, const psat_model *model) {
  psat_text *const out = &turn->out;
  const bool json = turn->given->json;
  for (int32_t variable = 1; variable <= model->variables; variable++) {
    const int32_t literal = model->values[variable] > 0 ? variable : -variable;
    if (json)
      psat_text_printf(out, "%s%d", variable > 1 ? "," : "", literal);
    else
      psat_text_printf(out, "%s %d%s", variable % VALUES_A_LINE == 1 ? "v" : "", literal,
                       variable % VALUES_A_LINE ? "" : "\n");
    if (variable % (100 * VALUES_A_LINE) == 0 && !psat_turn_flush(turn))
      return;
  }
}

static void describe(psat_turn *turn, const psat_model *model, psat_claim claim) {
  psat_text *const out = &turn->out;
  const bool json = turn->given->json;
  const char *const name = claim == PSAT_SATISFIABLE     ? "SATISFIABLE"
                           : claim == PSAT_UNSATISFIABLE ? "UNSATISFIABLE"
                                                         : "UNKNOWN";
  if (json)
    psat_text_printf(out, "{\"status\":\"%s\",\"result\":\"%s\"%s",
                     psat_verdict_name(psat_verdict_of_claim(claim)), name,
                     claim == PSAT_SATISFIABLE ? ",\"model\":[" : "}\n");
  else
    psat_text_printf(out, "s %s\n", name);
  if (claim != PSAT_SATISFIABLE)
    return;
  print_values(turn, model);
  psat_text_add(out, json ? "]}\n" : model->variables % VALUES_A_LINE ? " 0\n" : "v 0\n");
}

psat_status psat_sat_job(psat_turn *turn, psat_error *error) {
  const psat_options *const given = turn->given;
  const psat_deadline deadline = psat_deadline_within(given->deadline, given->timeout);
  psat_cnf cnf = {0};
  psat_solver solver = {.cnf = &cnf, .seed = given->seed.value, .deadline = &deadline};
  given->label("solving");
  const psat_status status = solve(turn, &cnf, &solver, error);
  const psat_claim claim = status == PSAT_OK ? solver.model.claim : PSAT_UNDECIDED;
  turn->code = claim == PSAT_SATISFIABLE     ? EXIT_SATISFIABLE
               : claim == PSAT_UNSATISFIABLE ? EXIT_UNSATISFIABLE
                                             : PSAT_EXIT_DONE;
  if (status == PSAT_OK || psat_is_limit(status))
    describe(turn, &solver.model, claim);
  psat_solver_close(&solver);
  psat_cnf_free(&cnf);
  return status == PSAT_TIMED_OUT ? PSAT_OK : status;
}
