/* A plain trace does not say whether it lists tries or placements, counts from 0 or 1, or fills
 * rows or columns. Each way is followed, and the one that agrees the longest is taken. */
#include "audit/trace_check.h"

#include "base/io/lines.h"
#include "base/memory.h"
#include "base/scan.h"

#include <string.h>

enum { UNTYPED = PSAT_STEP_SOLUTION + 1, MOST_STEPS = 20000000 };

const char *const psat_step_names[] = {"try", "refuse", "place", "undo", "solution"};

typedef struct entry {
  int16_t row, column;
  uint8_t type, value;
  uint64_t line;
} entry;

typedef struct trace {
  PSAT_ARRAY(entry) entries;
  unsigned types; /* A bit for each that occurs. */
} trace;

typedef struct follower {
  const trace *steps;
  const psat_board *puzzle;
  psat_trace_check result;
  psat_step_type untyped; /* What an entry without a type stands for. */
  bool is_at_solution, has_strayed;
} follower;

void psat_step_apply(psat_board *board, const psat_board *puzzle, const psat_step *step) {
  if (step->type == PSAT_STEP_PLACE || step->type == PSAT_STEP_UNDO)
    psat_set_cell(board, step->row, step->column,
                  step->type == PSAT_STEP_PLACE ? step->value
                                                : psat_cell(puzzle, step->row, step->column));
}

static uint8_t type_in_words(const char *line) {
  static const struct {
    const char *words;
    psat_step_type type;
  } types[] = {{"undo*|remov*|backtrack*|unplac*|lift*|erase*|pop*", PSAT_STEP_UNDO},
               {"refus*|reject*|conflict*|unsafe|attack*|invalid|not|cannot", PSAT_STEP_REFUSE},
               {"plac*|put*|set|push*|safe|accept*", PSAT_STEP_PLACE},
               {"try*|tried|test*|check*|consider*|visit*", PSAT_STEP_TRY}};
  for (size_t i = 0; i < PSAT_LENGTH(types); i++)
    if (psat_find_any(line, types[i].words))
      return (uint8_t)types[i].type;
  return UNTYPED;
}

static int16_t narrow(int64_t number) {
  return (int16_t)PSAT_MAX(PSAT_MIN(number, INT16_MAX), -1);
}

/* "(1, 2)", "row 1 col 2", or the line's only two or three numbers. False for chatter. */
static bool scan_plain(const char *line, const psat_board *puzzle, entry *step) {
  const char *const bracket = strpbrk(line, "([");
  const char *const named = psat_find_any(line, "row");
  const char *const start = bracket && psat_is_digit(*psat_skip_blanks(bracket + 1)) ? bracket
                            : named                                                  ? named
                                                                                     : line;
  int numbers[4] = {0};
  int count = 0;
  for (const char *at = start; *(at += strcspn(at, "0123456789")) && count < 4; count++)
    if (!psat_scan_int(&at, &numbers[count]) || (*at == '.' && psat_is_digit(at[1])))
      return false;
  step->type = type_in_words(line);
  if (count < 2 || count > 3 ||
      (step->type == UNTYPED && psat_find_any(line, "solution*|solved|time|puzzle|board|found")) ||
      psat_find_any(line, "clue*|nodes|read"))
    return false;
  const char *const before = strpbrk(line, "0123456789");
  step->row = narrow(numbers[0]);
  step->column = narrow(numbers[1]);
  step->value = PSAT_OPEN;
  if (!puzzle->kind->places_ones && count == 3)
    step->value = (uint8_t)PSAT_MIN(numbers[2], PSAT_OPEN);
  else if (!puzzle->kind->places_ones && before < start && strncmp(before + 1, " at", 3) == 0)
    step->value = (uint8_t)PSAT_MIN(*before - '0', PSAT_OPEN);
  return count == 2 || !puzzle->kind->places_ones || step->type != UNTYPED;
}

static psat_status scan_event(const char *line, psat_position place, entry *step, bool *found,
                              psat_error *error) {
  json_error_t failure;
  json_t *const event = json_loads(line, 0, &failure);
  const json_t *const value = json_object_get(event, "value");
  const char *const name = psat_get_string(event, "event");
  if (!event)
    return psat_fail_at(error, place, "not a line of JSON: %s", failure.text);
  *found = json_is_integer(json_object_get(event, "row")) &&
           json_is_integer(json_object_get(event, "column"));
  step->type = type_in_words(name);
  step->row = narrow(json_integer_value(json_object_get(event, "row")));
  step->column = narrow(json_integer_value(json_object_get(event, "column")));
  step->value = (uint8_t)(json_is_integer(value) ? json_integer_value(value) != 0 : PSAT_OPEN);
  const bool is_damaged = !*found && step->type != UNTYPED;
  json_decref(event);
  return is_damaged ? psat_fail_at(error, place, "this event needs its \"row\" and \"column\"")
                    : PSAT_OK;
}

static psat_status read_lines(trace *steps, psat_lines *lines, const psat_board *puzzle,
                              psat_error *error) {
  for (const char *line = NULL; (line = psat_lines_peek(lines, 0)); psat_lines_drop(lines)) {
    const psat_position place = psat_lines_place(lines, lines->number);
    entry step = {.line = lines->number};
    bool found = false;
    if (*psat_skip_blanks(line) == '{')
      PSAT_TRY(scan_event(line, place, &step, &found, error));
    else
      found = scan_plain(line, puzzle, &step);
    if (!found)
      continue;
    if (steps->entries.count == MOST_STEPS)
      return psat_fail_at(error, place, "the trace is past the limit of %d steps", MOST_STEPS);
    if (!PSAT_PUSH(steps->entries, step))
      return psat_no_memory(error);
    steps->types |= 1U << step.type;
    lines->filler = 0;
  }
  return steps->entries.count
             ? PSAT_OK
             : psat_fail_at(error, psat_lines_place(lines, 1),
                            "no step found; a step is a line with a row and a column, or an event "
                            "as 'solve --trace --json' prints it");
}

static psat_step step_of(const follower *self, const entry *at) {
  const int base = self->result.counts_from_one;
  return (psat_step){at->type == UNTYPED ? self->untyped : (psat_step_type)at->type, 0,
                     at->row - base, at->column - base, at->value};
}

static bool follow(void *context, const psat_step *searched) {
  follower *const self = context;
  psat_trace_check *const result = &self->result;
  const unsigned types = self->steps->types | (self->steps->types >> UNTYPED & 1) << self->untyped;
  const bool has_ended = result->steps == self->steps->entries.count;
  psat_step ours = *searched;
  ours.row = result->by_columns ? searched->column : searched->row;
  ours.column = result->by_columns ? searched->row : searched->column;
  self->is_at_solution |= ours.type == PSAT_STEP_SOLUTION;
  if (types >> ours.type & 1) {
    const entry *const next = &self->steps->entries.items[result->steps - has_ended];
    result->ours = ours;
    result->theirs = step_of(self, next);
    const psat_step *const theirs = &result->theirs;
    self->has_strayed = has_ended ? !self->is_at_solution
                                  : theirs->type != ours.type || theirs->row != ours.row ||
                                        theirs->column != ours.column ||
                                        (theirs->value != PSAT_OPEN && theirs->value != ours.value);
    result->line = has_ended ? 0 : next->line;
    if (has_ended || self->has_strayed)
      return false;
    result->steps++;
    self->is_at_solution &= ours.type == PSAT_STEP_UNDO;
  }
  psat_step_apply(&result->board, self->puzzle, &ours);
  return true;
}

static psat_status follow_one_way(follower *self, const psat_board *searched,
                                  const psat_deadline *deadline, psat_error *error) {
  psat_trace_check *const result = &self->result;
  psat_search search = {
      .puzzle = searched, .deadline = deadline, .trace = follow, .context = self, .error = error};
  PSAT_TRY(psat_board_copy(&result->board, self->puzzle, error));
  psat_find_backtracker(searched->kind, "textbook")->search(&search);
  result->textbook_has_ended = !search.stopped && result->steps < self->steps->entries.count;
  if (result->textbook_has_ended) {
    result->theirs = step_of(self, &self->steps->entries.items[result->steps]);
    result->line = self->steps->entries.items[result->steps].line;
  }
  result->follows = !self->has_strayed && !result->textbook_has_ended;
  return search.status;
}

static psat_status follow_each_way(psat_trace_check *best, const trace *steps,
                                   const psat_board *puzzle, const psat_deadline *deadline,
                                   psat_error *error) {
  psat_board turned = {0};
  PSAT_TRY(psat_board_copy(&turned, puzzle, error));
  turned.width = puzzle->height;
  turned.height = puzzle->width;
  for (int cell = 0; cell < psat_board_area(puzzle); cell++)
    psat_set_cell(&turned, cell % puzzle->width, cell / puzzle->width, puzzle->cells[cell]);
  psat_status status = PSAT_OK;
  for (unsigned way = 0; way < 8 && status == PSAT_OK && !best->follows; way++) {
    follower self = {steps,
                     puzzle,
                     {.by_columns = way & 4, .counts_from_one = !(way & 2)},
                     way & 1 ? PSAT_STEP_PLACE : PSAT_STEP_TRY};
    status = follow_one_way(&self, self.result.by_columns ? &turned : puzzle, deadline, error);
    if (!way || self.result.follows || self.result.steps > best->steps) {
      const psat_trace_check old = *best;
      *best = self.result;
      self.result = old;
    }
    psat_board_free(&self.result.board);
  }
  psat_board_free(&turned);
  return status;
}

psat_status psat_check_trace(psat_trace_check *check, const psat_board *puzzle,
                             const psat_source *source, psat_error *error) {
  trace steps = {0};
  psat_lines lines;
  *check = (psat_trace_check){0};
  psat_status status = psat_lines_open(&lines, source, error);
  if (status == PSAT_OK)
    status = psat_lines_status(&lines, read_lines(&steps, &lines, puzzle, error), error);
  psat_lines_close(&lines);
  if (status == PSAT_OK)
    status = follow_each_way(check, &steps, puzzle, source->deadline, error);
  free(steps.entries.items);
  return status;
}
