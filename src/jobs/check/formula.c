#include "audit/formulas/formulas.h"
#include "jobs/check/checks.h"
#include "jobs/output/show.h"
#include "sat/dimacs.h"

#include <inttypes.h>

static void describe_as_json(psat_text *out, const psat_puzzle *puzzle,
                             const psat_formula_check *check) {
  const psat_numbering *const way = &check->formula->numbering;
  psat_object object = {0};
  psat_put_reading(&object, puzzle);
  psat_put_bool(&object, "valid", !check->flaw);
  psat_put_bool(&object, "exhaustive", check->is_exhaustive);
  psat_put_count(&object, "propagated", (uint64_t)check->propagated);
  if (way->first)
    psat_put(&object, "numbering",
             json_sprintf("%d,%d,%d", way->first, way->row_step, way->column_step));
  if (check->flaw && check->flaw != PSAT_HAS_A_MODEL)
    psat_put(&object, check->flaw == PSAT_ALLOWS_TOO_MUCH ? "allowed" : "excluded",
             psat_json_of_rows(&check->board, true));
  if (check->flaw == PSAT_ALLOWS_TOO_MUCH)
    psat_put_violation(&object, &check->violation, puzzle->board.width);
  psat_object_write(out, &object);
}

static void describe(psat_text *out, const psat_options *given, const psat_formula_check *check) {
  const psat_numbering *const way = &check->formula->numbering;
  if (check->flaw == PSAT_ALLOWS_TOO_MUCH)
    psat_text_printf(out,
                     "invalid: the formula allows this board, which breaks the rule '%s': %s\n",
                     check->violation.rule, check->violation.message);
  else if (check->flaw == PSAT_HAS_A_MODEL)
    psat_text_add(out, "invalid: the formula has a model, but the puzzle has no solution\n");
  else if (check->flaw)
    psat_text_add(out, "invalid: the formula excludes this solution\n");
  else if (check->is_exhaustive)
    psat_text_printf(out, "valid: the formula has exactly the puzzle's %" PRIu64 " solution%s\n",
                     check->solutions, check->solutions == 1 ? "" : "s");
  else
    psat_text_printf(out,
                     "valid in %" PRIu64 " aimed and random cases; the solutions are too many to "
                     "list, so this is evidence, not proof\n",
                     check->cases);
  if (check->flaw && check->flaw != PSAT_HAS_A_MODEL)
    psat_show_board(out, given, &check->board, true,
                    check->flaw == PSAT_ALLOWS_TOO_MUCH ? &check->violation : NULL);
  if (check->flaw && check->is_numbering_a_guess)
    return;
  psat_text_printf(out, "unit propagation alone fixes %d of the %d open cells\n", check->propagated,
                   psat_board_count(check->puzzle, PSAT_OPEN));
  if (way->first)
    psat_text_printf(out,
                     "cell (r, c), counted from 0, is taken to be variable %d + %d r + %d c%s: "
                     "--numbering %d,%d,%d\n",
                     abs(way->first), way->row_step, way->column_step,
                     way->first < 0 ? ", where true is 0" : "", way->first, way->row_step,
                     way->column_step);
}

psat_status psat_check_formula_job(psat_turn *turn, psat_error *error) {
  const psat_options *const given = turn->given;
  const psat_puzzle *const puzzle = &turn->puzzle;
  psat_text *const out = &turn->out;
  const psat_deadline deadline = psat_deadline_within(given->deadline, given->timeout);
  const psat_source source = psat_file_source(given->cnf, &deadline);
  psat_dimacs_options reading = {.lenient = given->lenient};
  psat_numbering numbering;
  psat_own_formula formula;
  psat_formula_check check = {&puzzle->board, &formula, given->numbering ? &numbering : NULL,
                              &deadline};
  if (given->numbering)
    PSAT_TRY(psat_numbering_parse(&numbering, given->numbering, error));
  given->label("checking the formula");
  psat_status status = psat_read_own_formula(&formula, &source, &reading, error);
  psat_turn_warn(turn, "warning", reading.warning);
  if (status == PSAT_OK && psat_check_formula(&check, error) != PSAT_OK)
    status = psat_locate(error, (psat_position){psat_source_name(&source), 0, 0});
  if (status == PSAT_OK && check.flaw == PSAT_FLAW_UNKNOWN)
    status =
        psat_fail(error, PSAT_TIMED_OUT, "%s: neither valid nor invalid: " PSAT_NUMBERING_UNKNOWN,
                  psat_source_name(&source));
  if (status == PSAT_OK && given->json)
    describe_as_json(out, puzzle, &check);
  else if (status == PSAT_OK)
    describe(out, given, &check);
  turn->code = check.flaw ? PSAT_EXIT_NO : PSAT_EXIT_DONE;
  psat_board_free(&check.board);
  psat_own_formula_free(&formula);
  return status;
}
