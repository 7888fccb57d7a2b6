#include "jobs/jobs.h"

#include "audit/judge.h"
#include "jobs/output/show.h"

/* A fault that is not about one board gets a rule of its own. */
static void name_violation(psat_finding *finding) {
  static const char *const rules[PSAT_FAULT_EMPTY] = {[PSAT_FAULT_FALSE_UNSOLVABLE] = "solvable",
                                                      [PSAT_FAULT_MISSED] = "missed",
                                                      [PSAT_FAULT_DUPLICATE] = "duplicate",
                                                      [PSAT_FAULT_COUNT] = "total",
                                                      [PSAT_FAULT_BAD_FORMAT] = "format"};
  if (rules[finding->fault])
    psat_violate(&finding->violation, rules[finding->fault], "%s", finding->message);
}

static void describe(psat_text *out, const psat_options *given, const psat_puzzle *puzzle,
                     const psat_finding *finding) {
  const psat_answer *const answer = &finding->answer;
  const bool shows_solution =
      finding->fault == PSAT_FAULT_FALSE_UNSOLVABLE || finding->fault == PSAT_FAULT_MISSED;
  const size_t boards = answer->type == PSAT_ANSWERS ? answer->boards.count : 0;
  if (given->json) {
    psat_object object = {0};
    psat_put_reading(&object, puzzle);
    psat_put_bool(&object, "valid", !finding->fault);
    psat_put_count(&object, "answers", boards);
    if (finding->fault)
      psat_put_violation(&object, &finding->violation, puzzle->board.width);
    psat_object_write(out, &object);
  } else if (finding->fault) {
    psat_text_printf(out, "invalid, by the rule '%s': %s\n", finding->violation.rule,
                     finding->violation.message);
    if (shows_solution || finding->printed.cells)
      psat_show_board(out, given, shows_solution ? &finding->expected : &finding->printed, true,
                      &finding->violation);
  } else if (boards > 1) {
    psat_text_printf(out, "valid: each of the %zu boards is a solution\n", boards);
  } else if (boards) {
    psat_text_add(out, "valid\n");
  } else {
    psat_text_add(out, answer->total ? "valid: that is the number of solutions\n"
                                     : "valid: there is no solution\n");
  }
}

static psat_status judge(const psat_options *given, const psat_source *source,
                         psat_finding *finding, psat_error *error) {
  const char *const tasks[] = {"solve", "count", "all", NULL};
  int task = PSAT_SOLVES;
  PSAT_TRY(psat_options_choose(given->task, "task", tasks, &task, error));
  const psat_terms terms = {(psat_program_task)task, "the answer", NULL, given->timeout,
                            source->deadline};
  PSAT_TRY(psat_read_answer(&finding->answer, &finding->reply.puzzle, source, terms.task,
                            given->values, error));
  PSAT_TRY(psat_judge(&terms, finding, error));
  if (finding->fault == PSAT_FAULT_GAVE_UP)
    return psat_fail(error, PSAT_TIMED_OUT, "%s: neither valid nor invalid: %s",
                     psat_source_name(source), finding->message);
  if (finding->fault && !psat_is_failure(finding->fault))
    return psat_fail_at(
        error,
        ((psat_position){psat_source_name(source), PSAT_MAX(finding->answer.unread_line, 1U), 1}),
        "%s", finding->message);
  name_violation(finding);
  return PSAT_OK;
}

void psat_check_job(psat_turn *current, const psat_source *answer) {
  psat_finding finding = {0};
  psat_error error;
  if (psat_board_copy(&finding.reply.puzzle, &current->puzzle.board, &error) == PSAT_OK &&
      judge(current->given, answer, &finding, &error) == PSAT_OK) {
    describe(&current->out, current->given, &current->puzzle, &finding);
    current->code = finding.fault ? PSAT_EXIT_NO : PSAT_EXIT_DONE;
    if (!current->given->json)
      psat_show_reading(&current->out, &current->puzzle);
  } else {
    psat_turn_fail(current, &error);
  }
  psat_finding_free(&finding);
}
