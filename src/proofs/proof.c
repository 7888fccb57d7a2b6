#include "proofs/proof.h"

#include "cnf/cursor.h"
#include "proofs/rup.h"

#include <inttypes.h>
#include <string.h>

typedef struct checker {
  psat_cursor cursor;
  psat_error *error;
  psat_rup *rup;
  int32_t variables;
  PSAT_ARRAY(psat_literal) step;
  bool is_binary;
  bool deletes;
  bool ended;
} checker;

static psat_status push(checker *self, psat_literal literal) {
  return PSAT_PUSH(self->step, literal) ? PSAT_OK : psat_no_memory(self->error);
}

static psat_status read_text_step(checker *self) {
  psat_cursor *const cursor = &self->cursor;
  for (bool started = false;;) {
    const int next = psat_cursor_skip_blanks(cursor);
    psat_literal literal = 0;
    if (next == PSAT_END) {
      self->ended = true;
      return started ? psat_fail_at(self->error, psat_cursor_position(cursor),
                                    "the proof ends in the middle of a step")
                     : PSAT_OK;
    }
    if (psat_is_line_break(next)) {
      psat_cursor_newline(cursor);
    } else if (next == 'c' || next == '%' ||
               next == 's') { /* Comments, PicoSAT's header, a verdict. */
      psat_cursor_rest_of_line(cursor, NULL, 0);
    } else if (next == 'd' && !started) {
      cursor->at++;
      self->deletes = started = true;
    } else {
      PSAT_TRY(psat_cursor_literal(cursor, &literal, self->error));
      if (!literal)
        return PSAT_OK;
      PSAT_TRY(push(self, literal));
      started = true;
    }
  }
}

static psat_status refuse_binary(checker *self, const char *cause) {
  return psat_fail_at(self->error, ((psat_position){self->cursor.name, 0, 0}),
                      "at byte %" PRIu64 ", the binary proof %s", psat_cursor_offset(&self->cursor),
                      cause);
}

/* A literal is twice its variable, plus 1 if negative, in groups of seven bits from the lowest. */
static psat_status read_binary_literal(checker *self, psat_literal *literal) {
  uint32_t code = 0;
  for (int shift = 0, byte = 0x80; byte & 0x80; shift += 7) {
    byte = psat_cursor_peek(&self->cursor);
    if (byte == PSAT_END || shift > 21)
      return refuse_binary(self, byte == PSAT_END ? "ends in the middle of a step"
                                                  : "has a variable past the limit");
    self->cursor.at++;
    code |= (uint32_t)(byte & 0x7f) << shift;
  }
  self->cursor.literals++;
  *literal = (psat_literal)(code / 2) * (code % 2 ? -1 : 1);
  return PSAT_OK;
}

static psat_status read_binary_step(checker *self) {
  const int type = psat_cursor_peek(&self->cursor);
  self->ended = type == PSAT_END;
  self->deletes = type == 'd';
  if (self->ended)
    return PSAT_OK;
  if (type != 'a' && type != 'd')
    return refuse_binary(self, "has a step that is neither 'a' nor 'd'");
  self->cursor.at++;
  for (psat_literal literal = 0;;) {
    PSAT_TRY(read_binary_literal(self, &literal));
    if (!literal)
      return PSAT_OK;
    PSAT_TRY(push(self, literal));
  }
}

/* No clause has a variable above the formula's. Such a literal never helps propagation, so the
 * step stands or falls without it. Tells whether there was one. */
static bool drop_new_variables(checker *self) {
  size_t kept = 0;
  for (size_t i = 0; i < self->step.count; i++)
    if (abs(self->step.items[i]) <= self->variables)
      self->step.items[kept++] = self->step.items[i];
  const bool dropped = kept < self->step.count;
  self->step.count = kept;
  return dropped;
}

static void reject(const checker *self, psat_lemma lemma, bool has_new_variable,
                   psat_proof_report *report) {
  char place[48] = "";
  const bool needs_rat = lemma == PSAT_LEMMA_NEEDS_RAT || has_new_variable;
  if (!self->is_binary)
    psat_print_to(place, sizeof place, " (line %" PRIu64 ")", self->cursor.line);
  report->verdict = needs_rat ? PSAT_PROOF_NEEDS_RAT : PSAT_PROOF_INVALID;
  psat_print_to(report->message, sizeof report->message,
                "lemma %" PRIu64 "%s does not follow by unit propagation%s", report->lemmas, place,
                needs_rat
                    ? "; it would need RAT, which this checker does not accept and drat-trim does"
                    : "");
}

static psat_status check_steps(checker *self, const psat_deadline *deadline,
                               psat_proof_report *report) {

  while (report->verdict == PSAT_PROOF_INCOMPLETE && !psat_rup_out_of_memory(self->rup)) {
    self->step.count = 0;
    self->deletes = false;
    PSAT_TRY(self->is_binary ? read_binary_step(self) : read_text_step(self));
    if (self->ended)
      break;
    const bool has_new_variable = drop_new_variables(self);
    if (self->deletes) {
      report->deletions++;
      if (!has_new_variable)
        psat_rup_delete(self->rup, self->step.items, self->step.count);
      continue;
    }
    if (++report->lemmas % 64 == 0)
      PSAT_TRY(psat_deadline_check(deadline, self->error));
    const psat_lemma lemma = psat_rup_judge(self->rup, self->step.items, self->step.count);
    if (lemma == PSAT_LEMMA_FOLLOWS)
      psat_rup_add(self->rup, self->step.items, self->step.count);
    else
      reject(self, lemma, has_new_variable, report);
  }
  if (psat_rup_out_of_memory(self->rup))
    return psat_no_memory(self->error);
  if (psat_rup_is_refuted(self->rup))
    report->verdict = PSAT_PROOF_VERIFIED;
  if (report->verdict == PSAT_PROOF_INCOMPLETE)
    psat_print_to(report->message, sizeof report->message,
                  "all %" PRIu64 " lemmas follow, but they do not reach a contradiction",
                  report->lemmas);
  return PSAT_OK;
}

static psat_status load_formula(checker *self, const psat_cnf *cnf) {
  self->variables = psat_cnf_highest_used(cnf);
  self->rup = psat_rup_new(self->variables);
  if (!self->rup)
    return psat_no_memory(self->error);
  for (size_t i = 0; i < cnf->literals.count; i++) {
    if (cnf->literals.items[i]) {
      PSAT_TRY(push(self, cnf->literals.items[i]));
    } else {
      psat_rup_add(self->rup, self->step.items, self->step.count);
      self->step.count = 0;
    }
  }
  return PSAT_OK;
}

psat_status psat_proof_check(const psat_cnf *cnf, const psat_source *proof,
                             psat_proof_report *report, psat_error *error) {
  checker self = {.error = error};
  *report = (psat_proof_report){.verdict = PSAT_PROOF_INCOMPLETE};
  PSAT_TRY(psat_cursor_open(&self.cursor, proof, false, error));
  const int first = psat_cursor_peek(&self.cursor);
  self.is_binary = (first == 'a' || first == 'd') &&
                   memchr(self.cursor.at, 0, (size_t)(self.cursor.end - self.cursor.at));
  psat_status status = load_formula(&self, cnf);
  if (status == PSAT_OK)
    status = check_steps(&self, proof->deadline, report);
  psat_rup_free(self.rup);
  free(self.step.items);
  return psat_cursor_close(&self.cursor, status, error);
}
