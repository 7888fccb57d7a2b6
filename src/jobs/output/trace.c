#include "jobs/output/show.h"

#include "audit/trace_check.h"

static void write_json(psat_tracer *self, const psat_step *step) {
  psat_object line = {0};
  psat_put_count(&line, "step", self->steps);
  psat_put_string(&line, "event", psat_step_names[step->type]);
  psat_put_count(&line, "depth", (uint64_t)step->depth);
  if (step->type != PSAT_STEP_SOLUTION) {
    psat_put_count(&line, "row", (uint64_t)step->row + 1);
    psat_put_count(&line, "column", (uint64_t)step->column + 1);
    psat_put_count(&line, "value", step->value);
  }
  if (step->rule)
    psat_put_string(&line, "rule", step->rule);
  if (self->current->given->trace_boards)
    psat_put(&line, "rows", psat_json_of_rows(&self->board, false));
  psat_object_write(&self->current->out, &line);
}

static void write_text(psat_tracer *self, const psat_step *step, int cell) {
  psat_text *const out = &self->current->out;
  const bool shows_boards = self->current->given->trace_boards;
  if (step->type == PSAT_STEP_TRY) /* The next step says what came of it. */
    return;
  psat_text_printf(out, "%*s", shows_boards ? 0 : 2 * PSAT_MAX(step->depth - 1, 0), "");
  if (step->type == PSAT_STEP_SOLUTION) {
    psat_text_add(out, "the board is full: a solution\n");
    return;
  }
  psat_text_printf(out, "%s %c at (%d, %d)", step->type == PSAT_STEP_UNDO ? "undo" : "try",
                   self->board.kind->symbols[step->value], step->row + 1, step->column + 1);
  if (step->type == PSAT_STEP_REFUSE)
    psat_text_printf(out, ": refused by the rule '%s'", step->rule);
  psat_text_add(out, step->type == PSAT_STEP_PLACE ? ": placed\n" : "\n");
  if (shows_boards) {
    psat_show_board(out, self->current->given, &self->board, false,
                    &(psat_violation){.cell_count = 1, .cells = {cell}});
    psat_text_char(out, '\n');
  }
}

bool psat_trace_step(psat_tracer *self, const psat_step *step) {
  const int cell = step->row * self->board.width + step->column;
  const uint8_t clue = self->current->puzzle.board.cells[cell];
  self->steps++;
  if (step->type != PSAT_STEP_SOLUTION)
    self->board.cells[cell] = step->type == PSAT_STEP_UNDO ? clue : step->value;
  if (self->current->given->json)
    write_json(self, step);
  else
    write_text(self, step, cell);
  if (step->type == PSAT_STEP_REFUSE)
    self->board.cells[cell] = clue;
  return psat_turn_flush(self->current);
}
