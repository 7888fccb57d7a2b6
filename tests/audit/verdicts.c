/* Habits times faults: no right program may fail, no wrong one may pass, and few may be left open.
 */
#include "audit/audit.h"
#include "support/boards.h"
#include "support/mimic.h"

static psat_fault fault_of(const psat_kind *kind, mimic *program, const char **message) {
  psat_request request = psat_plain_request(kind, NULL);
  request.scope = (psat_scope){psat_sizes_between(1, 8), 8};
  psat_audit audit = {{&program->subject, &request, &failure}};
  assert_ok(psat_audit_run(&audit));
  const psat_fault fault = audit.finding.fault;
  *message = format("%s: %s\n%.400s", describe_mimic(program), audit.finding.message,
                    psat_text_string(&audit.finding.reply.output));
  psat_audit_free(&audit);
  return fault;
}

static void assert_verdicts_hold(const psat_kind *kind, int programs) {
  int open = 0;
  for (int seed = 0; seed < programs; seed++) {
    mimic program = random_mimic(kind, (uint64_t)seed, seed % 2);
    const char *message = NULL;
    const psat_fault fault = fault_of(kind, &program, &message);
    assert_that(program.fault ? fault != PSAT_FAULT_NONE : !psat_is_failure(fault), "seed %d, %s",
                seed, message);
    open += fault && !psat_is_failure(fault);
  }
  assert_that(20 * open <= programs, "%d of %d are unknown", open, programs);
}

TEST(solvers_of_queens) {
  assert_verdicts_hold(&psat_queens, 240);
}

TEST(solvers_of_binary_puzzles) {
  assert_verdicts_hold(&psat_binary, 60);
}
