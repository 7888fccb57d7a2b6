#include "sat/model.h"

#include "base/scan.h"
#include "sat/cursor.h"

#include <inttypes.h>

typedef struct reader {
  psat_cursor cursor;
  psat_model *model;
  psat_error *error;
  uint64_t known;
  bool closed; /* The model's final 0 has been read. */
} reader;

psat_status psat_model_init(psat_model *model, int32_t variables, psat_error *error) {
  free(model->values);
  *model = (psat_model){PSAT_NO_CLAIM, variables, PSAT_NEW(int8_t, variables)};
  return model->values ? PSAT_OK : psat_no_memory(error);
}

psat_status psat_model_set(psat_model *model, psat_literal literal, psat_position position,
                           psat_error *error) {
  const int8_t value = literal > 0 ? 1 : -1;
  if (abs(literal) > model->variables)
    return psat_fail_at(
        error, position,
        "variable %d is not among the formula's %d, so this model is of another formula",
        abs(literal), model->variables);
  if (model->values[abs(literal)] == -value)
    return psat_fail_at(error, position, "variable %d is both true and false", abs(literal));
  model->values[abs(literal)] = value;
  return PSAT_OK;
}

/* Pseudo-Boolean solvers write "-x7". */
static psat_status read_literal(reader *self, psat_literal *literal) {
  psat_cursor *const cursor = &self->cursor;
  const bool is_negated = psat_cursor_peek(cursor) == '-';
  cursor->at += is_negated;
  cursor->at += psat_cursor_peek(cursor) == 'x';
  if (is_negated && !psat_is_digit(psat_cursor_peek(cursor)))
    return psat_cursor_refuse_literal(cursor, psat_cursor_peek(cursor), self->error);
  PSAT_TRY(psat_cursor_literal(cursor, literal, self->error));
  *literal *= is_negated ? -1 : 1;
  return PSAT_OK;
}

static psat_status read_values(reader *self) {
  for (int next = 0; (next = psat_cursor_skip_blanks(&self->cursor)) != '\n' && next != PSAT_END;) {
    const psat_position here = psat_cursor_position(&self->cursor);
    psat_literal literal = 0;
    PSAT_TRY(read_literal(self, &literal));
    self->model->has_values = true;
    self->closed |= literal == 0;
    self->cursor.literals = self->known; /* Only a new value is progress. */
    if (self->closed)
      continue;
    self->known += abs(literal) <= self->model->variables && !self->model->values[abs(literal)];
    PSAT_TRY(psat_model_set(self->model, literal, here, self->error));
  }
  return PSAT_OK;
}

static psat_claim parse_claim(const char *line) {
  static const struct {
    const char *word;
    psat_claim claim;
  } words[] = {{"satisfiable", PSAT_SATISFIABLE},   {"sat", PSAT_SATISFIABLE},
               {"optimum found", PSAT_SATISFIABLE}, {"unsatisfiable", PSAT_UNSATISFIABLE},
               {"unsat", PSAT_UNSATISFIABLE},       {"unknown", PSAT_UNDECIDED},
               {"indeterminate", PSAT_UNDECIDED},   {"indet", PSAT_UNDECIDED}};
  const bool is_comment = psat_lower(line[0]) == 'c' && psat_is_blank(line[1]);
  if (is_comment || (psat_lower(line[0]) == 's' && psat_is_blank(line[1])))
    line = psat_skip_blanks(line + 1);
  for (size_t i = 0; i < PSAT_LENGTH(words); i++) {
    const char *at = line;
    if (psat_scan_word(&at, words[i].word) && !*at &&
        (!is_comment || words[i].claim == PSAT_UNDECIDED))
      return words[i].claim;
  }
  return PSAT_NO_CLAIM;
}

static psat_status read_claim(reader *self) {
  const psat_position here = psat_cursor_position(&self->cursor);
  char line[32] = "";
  psat_cursor_rest_of_line(&self->cursor, line, sizeof line);
  const psat_claim before = self->model->claim;
  const psat_claim claim = parse_claim(line);
  if (before == PSAT_NO_CLAIM || (before == PSAT_UNDECIDED && claim != PSAT_NO_CLAIM))
    self->model->claim = claim;
  else if (claim != before && claim != PSAT_NO_CLAIM && claim != PSAT_UNDECIDED)
    return psat_fail_at(self->error, here, "the output says both satisfiable and unsatisfiable");
  return PSAT_OK;
}

static psat_status read_lines(reader *self) {
  psat_cursor *const cursor = &self->cursor;
  for (int next = 0; (next = psat_cursor_skip_blanks(cursor)) != PSAT_END;) {
    if (next == '\n') {
      psat_cursor_newline(cursor);
    } else if (next == 'v' || next == 'V') {
      cursor->at++;
      PSAT_TRY(psat_is_blank(psat_cursor_peek(cursor)) ? read_values(self) : read_claim(self));
    } else {
      PSAT_TRY(!self->closed && (psat_is_digit(next) || next == '-') ? read_values(self)
                                                                     : read_claim(self));
    }
  }
  if (self->model->has_values && self->model->claim == PSAT_UNSATISFIABLE)
    return psat_fail_at(self->error, ((psat_position){cursor->name, 0, 0}),
                        "the output says unsatisfiable, but has a model");
  if (self->model->has_values && self->model->claim == PSAT_NO_CLAIM)
    self->model->claim = PSAT_SATISFIABLE;
  return PSAT_OK;
}

psat_status psat_model_read(const psat_source *source, int32_t variables, psat_model *model,
                            psat_error *error) {
  reader self = {.model = model, .error = error};
  PSAT_TRY(psat_model_init(model, variables, error));
  PSAT_TRY(psat_cursor_open(&self.cursor, source, true, error));
  return psat_cursor_close(&self.cursor, read_lines(&self), error);
}

static int value_of(const psat_model *model, psat_literal literal) {
  return abs(literal) <= model->variables ? model->values[abs(literal)] * (literal > 0 ? 1 : -1)
                                          : 0;
}

static bool keeps_bound(const psat_model *model, const psat_cnf *cnf, psat_bound bound) {
  int surely = 0;
  int possibly = 0;
  for (int i = 0; i < bound.count; i++) {
    const int value = value_of(model, cnf->counted.items[bound.first + (size_t)i]);
    surely += value > 0;
    possibly += value >= 0;
  }
  return surely >= bound.least && possibly <= bound.most;
}

typedef struct verifier {
  const psat_model *model;
  psat_position whole;
  uint64_t clause;
  bool is_satisfied;
  int32_t unset;
} verifier;

static psat_status verify_literals(verifier *self, const psat_literal *literals, size_t count,
                                   psat_error *error) {
  for (size_t i = 0; i < count; i++) {
    const psat_literal literal = literals[i];
    if (literal) {
      const int value = value_of(self->model, literal);
      self->is_satisfied |= value > 0;
      self->unset = value ? self->unset : abs(literal);
      continue;
    }
    if (!self->is_satisfied && self->unset)
      return psat_fail_at(error, self->whole,
                          "the model is partial: variable %d has no value, and clause %" PRIu64
                          " is not satisfied without it",
                          self->unset, self->clause);
    if (!self->is_satisfied)
      return psat_fail_at(error, self->whole,
                          "the model breaks clause %" PRIu64 ", so it is no model of this formula",
                          self->clause);
    self->is_satisfied = false;
    self->unset = 0;
    self->clause++;
  }
  return PSAT_OK;
}

psat_status psat_model_verify(const psat_model *model, const psat_cnf *cnf, const char *origin,
                              psat_error *error) {
  verifier self = {.model = model, .whole = {origin, 0, 0}, .clause = 1};
  psat_literal block[PSAT_UNPACKED_BLOCK];
  psat_packing_state at = {0};
  for (size_t i = 0; i < cnf->bounds.count; i++)
    if (!keeps_bound(model, cnf, cnf->bounds.items[i]))
      return psat_fail_at(error, self.whole,
                          "the model does not keep bound %zu, so it is no model of this formula",
                          i + 1);
  for (size_t count = 0; (count = psat_unpack_literals(&cnf->packed, &at, block));)
    PSAT_TRY(verify_literals(&self, block, count, error));
  return verify_literals(&self, cnf->literals.items, cnf->literals.count, error);
}

void psat_model_free(psat_model *model) {
  free(model->values);
  *model = (psat_model){0};
}
