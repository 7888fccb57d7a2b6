#include "sat/proofs/proof.h"

#include "sat/proofs/checker.h"

#include <inttypes.h>

enum { STEPS_BETWEEN_POLLS = 64 };

static bool is_at_work(const psat_checker *checker) {
  return !checker->is_refuted && !checker->is_out_of_memory;
}

static psat_status load_formula(psat_checker *checker, psat_steps *step, const psat_cnf *cnf,
                                psat_error *error) {
  checker->widen(checker, step->variables);
  for (size_t i = 0; i < cnf->literals.count && is_at_work(checker); i++) {
    if (!cnf->literals.items[i]) {
      step->id++;
      checker->add(checker, step);
      step->literals.count = 0;
    } else if (!PSAT_PUSH(step->literals, psat_code_of(cnf->literals.items[i]))) {
      return psat_no_memory(error);
    }
  }
  return PSAT_OK;
}

/* A step of a PR proof repeats its first literal, to start its witness. */
static psat_status reject(const psat_steps *step, psat_proof_report *report, psat_error *error) {
  char place[48] = "";
  for (size_t i = 1; i < step->literals.count; i++)
    if (step->literals.items[i] == step->literals.items[0])
      return psat_fail_at(
          error, ((psat_position){step->cursor.name, step->is_binary ? 0 : step->line, 0}),
          "lemma %" PRIu64 " has a witness, as in PR or SR; only DRAT and LRAT are checked",
          report->lemmas);
  if (!step->is_binary)
    psat_print_to(place, sizeof place, " (line %" PRIu64 ")", step->line);
  report->verdict = PSAT_PROOF_INVALID;
  psat_print_to(report->message, sizeof report->message, "lemma %" PRIu64 "%s does not follow %s",
                report->lemmas, place,
                step->has_hints ? "from its hints" : "by unit propagation, nor by RAT");
  return PSAT_OK;
}

static psat_status take_step(psat_checker *checker, psat_steps *step, psat_proof_report *report,
                             psat_error *error) {
  report->lemmas += !step->deletes;
  report->deletions += step->deletes ? PSAT_MAX(step->hints.count, (size_t)!step->has_hints) : 0;
  checker->widen(checker, step->variables);
  if (!is_at_work(checker))
    return PSAT_OK;
  if (step->deletes)
    checker->remove(checker, step);
  else if (checker->follows(checker, step))
    checker->add(checker, step);
  else
    return reject(step, report, error);
  return PSAT_OK;
}

static bool is_clause_of(const psat_cnf *cnf, const psat_steps *step) {
  psat_constraint clause;
  for (size_t place = 0; psat_next_constraint(cnf, &place, &clause);) {
    size_t shared = 0;
    for (int i = 0; (size_t)clause.count == step->literals.count && i < clause.count * clause.count;
         i++)
      shared +=
          psat_code_of(clause.literals[i / clause.count]) == step->literals.items[i % clause.count];
    if (shared && shared >= step->literals.count)
      return true;
  }
  return false;
}

/* TraceCheck has the lines of LRAT, in any order, but lists the formula's own clauses among them,
 * without hints. So the first step without hints tells. */
typedef struct form_test {
  const psat_cnf *cnf;
  bool is_open;
  uint64_t trace_line; /* Or 0. */
} form_test;

static void test_form(form_test *test, const psat_steps *step) {
  if (!test->is_open || (step->hints.count && !step->deletes))
    return;
  test->is_open = false;
  test->trace_line = !step->deletes && is_clause_of(test->cnf, step) ? step->line : 0;
}

/* For a proof that is not verified. */
static psat_status refuse_trace(form_test *test, psat_steps *step, psat_error *error) {
  psat_error ignored;
  while (test->is_open && psat_steps_next(step, &ignored) == PSAT_OK && !step->has_ended)
    test_form(test, step);
  return test->trace_line
             ? psat_fail_at(error, ((psat_position){step->cursor.name, test->trace_line, 0}),
                            "this looks like TraceCheck; only DRAT and LRAT are checked")
             : PSAT_OK;
}

static psat_status check_steps(psat_checker *checker, psat_steps *step, form_test *test,
                               const psat_deadline *deadline, psat_proof_report *report,
                               psat_error *error) {
  for (uint64_t count = 1; report->verdict == PSAT_PROOF_INCOMPLETE && !checker->is_out_of_memory;
       count++) {
    PSAT_TRY(psat_steps_next(step, error));
    if (step->has_ended)
      break;
    PSAT_TRY(psat_deadline_check(count % STEPS_BETWEEN_POLLS ? NULL : deadline, error));
    test_form(test, step);
    PSAT_TRY(take_step(checker, step, report, error));
  }
  if (checker->is_out_of_memory)
    return psat_no_memory(error);
  if (checker->is_refuted)
    report->verdict = PSAT_PROOF_VERIFIED;
  if (report->verdict == PSAT_PROOF_INCOMPLETE)
    psat_print_to(report->message, sizeof report->message,
                  "all %" PRIu64 " lemmas follow, but they do not reach a contradiction",
                  report->lemmas);
  return PSAT_OK;
}

psat_status psat_proof_check(const psat_cnf *cnf, const psat_source *proof,
                             psat_proof_report *report, psat_error *error) {
  psat_steps steps;
  *report = (psat_proof_report){.verdict = PSAT_PROOF_INCOMPLETE};
  PSAT_TRY(psat_steps_open(&steps, proof, cnf, error));
  form_test test = {cnf, steps.has_hints && !steps.is_binary};
  report->form = steps.has_hints ? "LRAT" : "DRAT";
  psat_checker *const checker = steps.has_hints ? psat_lrat_checker() : psat_drat_checker();
  psat_status status = checker ? load_formula(checker, &steps, cnf, error) : psat_no_memory(error);
  if (status == PSAT_OK)
    status = check_steps(checker, &steps, &test, proof->deadline, report, error);
  if (status == PSAT_OK && report->verdict != PSAT_PROOF_VERIFIED)
    status = refuse_trace(&test, &steps, error);
  if (checker)
    checker->close(checker);
  return psat_steps_close(&steps, status, error);
}

psat_status psat_require_refutation(const psat_cnf *cnf, const char *proof_path, const char *prover,
                                    const psat_deadline *deadline, psat_error *error) {
  const psat_source source = psat_file_source(proof_path, deadline);
  psat_proof_report report;
  const psat_status status = psat_proof_check(cnf, &source, &report, error);
  if (status == PSAT_BAD_INPUT)
    return psat_fail(error, PSAT_IO_ERROR, "%s's proof cannot be read: %s", prover, error->message);
  PSAT_TRY(status);
  return report.verdict == PSAT_PROOF_VERIFIED
             ? PSAT_OK
             : psat_fail(error, PSAT_ENGINE_FAULT, "%s's proof is wrong: %s", prover,
                         report.message);
}
