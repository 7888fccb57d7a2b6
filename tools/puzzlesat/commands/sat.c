#include "command/command.h"
#include "command/output/console.h"
#include "command/output/progress.h"
#include "jobs/output/show.h"
#include "sat/dimacs.h"

enum { EXIT_SATISFIABLE = 10, EXIT_UNSATISFIABLE = 20, VALUES_A_LINE = 10 };

static psat_status solve(const psat_options *given, psat_cnf *cnf, psat_solver *solver,
                         psat_error *error) {
  const psat_source source = psat_file_source(given->operands[0], solver->deadline);
  PSAT_TRY(psat_choose_solver(given->solvers, given->engine, &solver->spec, error));
  psat_dimacs_options reading = {.lenient = given->lenient, .packs = !solver->spec->command};
  PSAT_TRY(psat_dimacs_read(&source, &reading, cnf, error));
  console_complain("warning: ", reading.warning);
  if (given->proof)
    PSAT_TRY(psat_output_open(given->proof, &solver->proof, error));
  return psat_solver_finish_proof(solver, psat_solver_solve(solver, error), error);
}

/* Streams, as a model may have millions of values. A variable that no clause uses is false. */
static void print_values(psat_text *out, const psat_model *model, bool json) {
  for (int32_t variable = 1; variable <= model->variables; variable++) {
    const int32_t literal = model->values[variable] > 0 ? variable : -variable;
    if (json)
      psat_text_printf(out, "%s%d", variable > 1 ? "," : "", literal);
    else
      psat_text_printf(out, "%s %d%s", variable % VALUES_A_LINE == 1 ? "v" : "", literal,
                       variable % VALUES_A_LINE ? "" : "\n");
    if (variable % (100 * VALUES_A_LINE) == 0 && !console_print(out))
      return;
  }
}

static void describe(psat_text *out, const psat_model *model, psat_claim claim, bool json) {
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
  print_values(out, model, json);
  psat_text_add(out, json ? "]}\n" : model->variables % VALUES_A_LINE ? " 0\n" : "v 0\n");
}

static int run(const psat_options *given) {
  const psat_deadline deadline = psat_deadline_within(console_deadline(), given->timeout);
  psat_cnf cnf = {0};
  psat_solver solver = {.cnf = &cnf, .seed = given->seed.value, .deadline = &deadline};
  psat_text out = {0};
  psat_error error;
  progress_label("solving");
  const psat_status status = solve(given, &cnf, &solver, &error);
  const psat_claim claim = status == PSAT_OK ? solver.model.claim : PSAT_UNDECIDED;
  int code = claim == PSAT_SATISFIABLE     ? EXIT_SATISFIABLE
             : claim == PSAT_UNSATISFIABLE ? EXIT_UNSATISFIABLE
                                           : PSAT_EXIT_DONE;
  if (status == PSAT_OK || psat_is_limit(status))
    describe(&out, &solver.model, claim, given->json);
  if (status != PSAT_OK && status != PSAT_TIMED_OUT)
    code = console_fail(&error);
  psat_solver_close(&solver);
  psat_cnf_free(&cnf);
  return console_finish(&out, code);
}

const command sat_command = {
    "sat",
    "FORMULA",
    "solve any DIMACS file",
    "Solves a DIMACS CNF file, plain or compressed with gzip, xz or bzip2, by picosat or the "
    "solver that --engine names. The model is verified before it is printed. "
    "As in the SAT Competition, exits with 10 if satisfiable, 20 if not, and 0 if time ran out; "
    "errors are 2, and running out of memory is 3.",
    "formula.cnf.gz --proof proof.drup.gz",
    "engine proof lenient seed solver timeout",
    1,
    1,
    run};
