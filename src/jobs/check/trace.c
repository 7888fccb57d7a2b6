#include "audit/trace_check.h"
#include "jobs/check/checks.h"
#include "jobs/output/show.h"

#include <inttypes.h>

static void name_step(psat_text *out, const psat_trace_check *check, const psat_step *step) {
  psat_text_add(out, psat_step_names[step->type]);
  if (step->value != PSAT_OPEN)
    psat_text_printf(out, " %c at", check->board.kind->symbols[step->value]);
  psat_text_printf(out, " (%d, %d)", step->row + check->counts_from_one,
                   step->column + check->counts_from_one);
  if (step->rule)
    psat_text_printf(out, ", by the rule '%s'", step->rule);
}

static void name_difference(psat_text *out, const psat_trace_check *check) {
  psat_text_printf(out, "step %" PRIu64, check->steps + 1);
  if (check->line) {
    psat_text_printf(out, ", on line %" PRIu64 ", is: ", check->line);
    name_step(out, check, &check->theirs);
  } else {
    psat_text_add(out, " is missing");
  }
  psat_text_add(out, check->textbook_has_ended ? "; the textbook search is over by then"
                                               : "; the textbook's is: ");
  if (!check->textbook_has_ended)
    name_step(out, check, &check->ours);
}

static void describe(psat_text *out, const psat_options *given, const psat_trace_check *check) {
  const psat_violation place = {
      .cell_count = !check->textbook_has_ended,
      .cells = {check->ours.row * check->board.width + check->ours.column}};
  if (check->follows) {
    psat_text_printf(out, "valid: all %" PRIu64 " steps follow the textbook search\n",
                     check->steps);
  } else {
    psat_text_add(out, "invalid: ");
    name_difference(out, check);
    psat_text_char(out, '\n');
    psat_show_board(out, given, &check->board, false, &place);
  }
  psat_text_printf(out, "the trace is taken to go by %s, counted from %d\n",
                   check->by_columns ? "columns" : "rows", check->counts_from_one);
}

static void describe_as_json(psat_text *out, const psat_puzzle *puzzle,
                             const psat_trace_check *check) {
  psat_object object = {0};
  psat_text message = {0};
  psat_put_reading(&object, puzzle);
  psat_put_bool(&object, "valid", check->follows);
  psat_put_count(&object, "steps", check->steps);
  psat_put_string(&object, "order", check->by_columns ? "columns" : "rows");
  if (!check->follows) {
    name_difference(&message, check);
    psat_put_count(&object, "step", check->steps + 1);
    psat_put_count(&object, "line", check->line);
    psat_put_string(&object, "message", psat_text_string(&message));
    psat_put(&object, "rows", psat_json_of_rows(&check->board, false));
  }
  psat_object_write(out, &object);
  psat_text_free(&message);
}

psat_status psat_check_trace_job(psat_turn *turn, psat_error *error) {
  const psat_options *const given = turn->given;
  const psat_puzzle *const puzzle = &turn->puzzle;
  psat_text *const out = &turn->out;
  const psat_deadline deadline = psat_deadline_within(given->deadline, given->timeout);
  const psat_source source = psat_file_source(given->operands[1], &deadline);
  psat_trace_check check;
  const psat_status status = psat_check_trace(&check, &puzzle->board, &source, error);
  if (status == PSAT_OK && given->json)
    describe_as_json(out, puzzle, &check);
  else if (status == PSAT_OK)
    describe(out, given, &check);
  turn->code = check.follows ? PSAT_EXIT_DONE : PSAT_EXIT_NO;
  psat_board_free(&check.board);
  return status;
}
