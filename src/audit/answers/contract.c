/* Answers under the contract. Nothing is learnt, so whatever has another form is a fault. */
#include "audit/answers/reading.h"

typedef struct reader {
  const psat_board *puzzle;
  psat_value_shape shape;
  const char *start, *end; /* Of the output that is left. It is read from its end. */
} reader;

static psat_value_shape shape_of(const psat_kind *kind) {
  return kind->has_regions ? PSAT_PAIRS : kind->places_ones ? PSAT_COLUMNS : PSAT_GRID;
}

/* Without the blanks around it. */
static psat_span take_last_line(reader *self) {
  psat_span line = {self->end, self->end};
  while (line.start > self->start && line.start[-1] != '\n')
    line.start--;
  self->end = line.start - (line.start > self->start);
  while (line.end > line.start && psat_is_one_of(line.end[-1], " \t\r"))
    line.end--;
  line.start = PSAT_MIN(psat_skip_blanks(line.start), line.end);
  return line;
}

/* Null unless the line holds only whole numbers. */
static json_t *numbers_in(psat_span line) {
  json_t *numbers = json_array();
  for (const char *at = line.start; at < line.end; at = psat_skip_blanks(at)) {
    const int sign = psat_scan_word(&at, "-") ? -1 : 1;
    uint64_t number = 0;
    if (!psat_scan_count(&at, &number) || number > INT64_MAX) {
      json_decref(numbers);
      return NULL;
    }
    numbers = psat_json_append(numbers, json_integer(sign * (json_int_t)number));
  }
  return numbers;
}

/* Null if the line is no part of an answer. */
static json_t *parse_line(const reader *self, psat_span line) {
  const size_t length = (size_t)(line.end - line.start);
  if (self->shape == PSAT_GRID)
    return length && strspn(line.start, "01. ") >= length ? json_stringn(line.start, length) : NULL;
  json_t *const numbers = numbers_in(line);
  if (json_array_size(numbers) == (size_t)(self->shape == PSAT_PAIRS ? 2 : self->puzzle->width))
    return numbers;
  json_decref(numbers);
  return NULL;
}

/* The answer at the end of what is left; or null. Too few stars are an answer, and a wrong one. */
static json_t *take_answer(reader *self) {
  if (self->shape == PSAT_COLUMNS)
    return parse_line(self, take_last_line(self));
  const size_t wanted =
      (size_t)(self->shape == PSAT_PAIRS ? psat_ones_wanted(self->puzzle) : self->puzzle->height);
  json_t *const lines = json_array();
  for (reader rest = *self; json_array_size(lines) < wanted; *self = rest)
    if (json_array_insert_new(lines, 0, parse_line(self, take_last_line(&rest))) != 0)
      break;
  if (json_array_size(lines) >= (self->shape == PSAT_PAIRS ? 1 : wanted))
    return lines;
  json_decref(lines);
  return NULL;
}

/* What a function would have returned; or null. */
static json_t *parse_output(reader *self, psat_program_task task) {
  while (self->end > self->start && psat_is_one_of(self->end[-1], " \t\r\n"))
    self->end--;
  psat_span last = take_last_line(&(reader){.start = self->start, .end = self->end});
  const char *at = last.start;
  uint64_t count = 0;
  if (psat_scan_word(&at, "no solution") && at == last.end)
    return json_null();
  if (task == PSAT_COUNTS)
    return psat_scan_count(&last.start, &count) && last.start == last.end && count <= INT64_MAX
               ? json_integer((json_int_t)count)
               : NULL;
  json_t *answer = take_answer(self);
  if (task == PSAT_SOLVES || !answer)
    return answer;
  json_t *answers = json_array();
  for (; answer; answer = last.start == last.end ? take_answer(self) : NULL) {
    answers = psat_json_append(answers, answer);
    last = take_last_line(self);
  }
  return answers;
}

static void call_wrong_form(psat_answer *answer, const psat_reply *reply, psat_program_task task) {
  static const char *const forms[] = {[PSAT_GRID] = "the filled rows",
                                      [PSAT_COLUMNS] = "the column of each row's queen",
                                      [PSAT_PAIRS] = "a row and a column for each star"};
  psat_answer_set(answer, PSAT_WRONG_FORM, "does not %s %s%s, %s",
                  reply->values ? "return" : "end its output with",
                  task == PSAT_LISTS ? "a list of answers, each with " : "",
                  task == PSAT_COUNTS ? "a whole number" : forms[shape_of(reply->puzzle.kind)],
                  reply->values ? "or None (null) for no solution" : "or the line 'no solution'");
}

psat_status psat_read_by_contract(psat_answer *answer, const psat_reply *reply,
                                  psat_program_task task, psat_error *error) {
  const char *const output = psat_text_string(&reply->output);
  reader self = {&reply->puzzle, shape_of(reply->puzzle.kind), output,
                 output + reply->output.count};
  const psat_value_format format = {task == PSAT_COUNTS ? PSAT_COUNT : self.shape,
                                    task == PSAT_LISTS, .symbols = {"0", "1"},
                                    .variable = "return"};
  json_t *const value = reply->values ? json_incref(json_object_get(reply->values, "return"))
                                      : parse_output(&self, task);
  json_t *const values = json_pack("{so}", "return", value);
  const bool has_type =
      values && (json_is_null(value) ||
                 (task == PSAT_COUNTS
                      ? json_is_integer(value) && json_integer_value(value) >= 0
                      : json_is_array(value) && (json_array_size(value) || task == PSAT_LISTS)));
  const psat_status status =
      has_type ? psat_read_value(answer, &reply->puzzle, values, &format, error) : PSAT_OK;
  if (!has_type && reply->status)
    psat_answer_set(answer, PSAT_CRASHES, "%s", reply->ending);
  else if (!has_type || answer->type == PSAT_UNREADABLE)
    call_wrong_form(answer, reply, task);
  json_decref(values);
  return status;
}
