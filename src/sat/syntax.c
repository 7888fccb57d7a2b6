#include "sat/syntax.h"

#include "base/scan.h"
#include "sat/dimacs.h"

#include <inttypes.h>
#include <string.h>

const psat_syntax_facts psat_syntaxes[PSAT_SYNTAXES] = {
    {"cnf", 'c'}, {"opb", '*'}, {"lp", '\\'}, {"smt2", ';'}};

/* Readers of LP take lines of 255 characters. */
enum { TERMS_A_LINE = 10, BUFFER_SIZE = 1 << 16 };

psat_cnf_syntax psat_syntax_of_name(const char *name) {
  for (psat_cnf_syntax syntax = PSAT_OPB; name && syntax < PSAT_SYNTAXES; syntax++)
    for (const char *part = name; part; part = strchr(part, '.'), part += part != NULL) {
      const char *rest = part;
      if (psat_scan_word(&rest, psat_syntaxes[syntax].ending) &&
          (!*rest || psat_is_listed(".gz .xz", rest)))
        return syntax;
    }
  return PSAT_DIMACS;
}

typedef struct writer {
  psat_output *output;
  const psat_cnf *cnf;
  psat_cnf_syntax syntax;
  int32_t variables; /* An empty sum needs one to stand on. */
  int *coefficients; /* By variable; zeros between sums. */
  psat_text text;
  psat_error *error;
  uint64_t sums, equalities;
  int heaviest; /* The largest total of one sum's numbers, without their signs. */
} writer;

static psat_status flush(writer *self, size_t least) {
  PSAT_TRY(psat_text_status(&self->text, self->error));
  if (self->text.count < least)
    return PSAT_OK;
  const psat_status status =
      psat_output_write(self->output, self->text.items, self->text.count, self->error);
  psat_text_clear(&self->text);
  return status;
}

static void add_name(psat_text *text, const char *before, int32_t variable, const char *after) {
  char digits[PSAT_LONGEST_LITERAL];
  psat_text_add(text, before);
  psat_text_char(text, 'x');
  psat_text_append(text, digits, (size_t)(psat_format_literal(digits, variable) - digits) - 1);
  psat_text_add(text, after);
}

/* `sign` times the number of true literals, against `limit`. A false variable counts as 1 - x, and
 * one that is named twice gets a single term. */
static void add_sum(writer *self, psat_constraint each, int sign, const char *relation, int limit) {
  psat_text *const text = &self->text;
  int terms = 0;
  int weight = 0;
  for (int i = 0; i < each.count; i++) {
    self->coefficients[abs(each.literals[i])] += each.literals[i] > 0 ? sign : -sign;
    limit -= each.literals[i] < 0 ? sign : 0;
  }
  for (int i = 0; i < each.count; i++) {
    int *const coefficient = &self->coefficients[abs(each.literals[i])];
    if (!*coefficient)
      continue;
    if (abs(*coefficient) == 1)
      psat_text_add(text, *coefficient > 0 ? "+1" : "-1");
    else
      psat_text_printf(text, "%+d", *coefficient);
    terms++;
    weight += abs(*coefficient);
    add_name(text, " ", abs(each.literals[i]),
             self->syntax == PSAT_LP && terms % TERMS_A_LINE == 0 ? "\n " : " ");
    *coefficient = 0;
  }
  self->sums++;
  self->equalities += *relation == '=';
  self->heaviest = PSAT_MAX(self->heaviest, weight + abs(limit));
  psat_text_printf(text, "%s%s %d%s\n", terms ? "" : "+0 x1 ", relation, limit,
                   self->syntax == PSAT_OPB ? " ;" : "");
}

static bool has_two_sides(psat_constraint each) {
  return each.least > 0 && each.least < each.most && each.most < each.count;
}

/* OPB has no "<=". */
static void add_inequalities(writer *self, psat_constraint each) {
  const bool is_capped = each.most < each.count;
  if (each.least > 0)
    add_sum(self, each, 1, is_capped && each.least == each.most ? "=" : ">=", each.least);
  if (each.least <= 0 || has_two_sides(each))
    add_sum(self, each, -1, ">=", -each.most);
}

/* A bound that cannot fail is left out: it makes z3 ten times slower on queens. */
static void add_assertion(psat_text *text, psat_constraint each) {
  const bool is_clause = each.least == 1 && each.most == each.count;
  /* "or" and "+" need two operands. */
  if (is_clause)
    psat_text_add(text, each.count > 1 ? "(assert (or" : "(assert (or false false");
  else if (each.least > 0)
    psat_text_printf(text, "(assert (%s %d (+ 0", each.least == each.most ? "=" : "<=", each.least);
  else
    psat_text_add(text, "(assert (<= (+ 0");
  for (int i = 0; i < each.count; i++) {
    const bool is_negated = each.literals[i] < 0;
    if (is_clause)
      add_name(text, is_negated ? " (not " : " ", abs(each.literals[i]), is_negated ? ")" : "");
    else
      add_name(text, " (ite ", abs(each.literals[i]), is_negated ? " 0 1)" : " 1 0)");
  }
  if (is_clause)
    psat_text_add(text, "))\n");
  else if (each.least <= 0 || has_two_sides(each))
    psat_text_printf(text, ") %d))\n", each.most);
  else
    psat_text_add(text, ")))\n");
}

static psat_status write_variables(writer *self, const char *before, const char *after) {
  for (int32_t variable = 1; variable <= self->variables; variable++) {
    add_name(&self->text, before, variable, after);
    PSAT_TRY(flush(self, BUFFER_SIZE));
  }
  return PSAT_OK;
}

/* As the Pseudo-Boolean Competition of 2024 has it. Its numbers take a dry run. A solver
 * that we start gets only the first two, as clasp 3.3 refuses the others. */
static void add_opb_header(writer *self, bool is_export) {
  psat_constraint each;
  int bits = 1;
  for (size_t place = 0; psat_next_constraint(self->cnf, &place, &each);) {
    add_inequalities(self, each);
    psat_text_clear(&self->text);
  }
  while (self->heaviest >> bits)
    bits++;
  psat_text_printf(&self->text, "* #variable= %" PRId32 " #constraint= %" PRIu64, self->variables,
                   self->sums);
  if (is_export)
    psat_text_printf(&self->text, " #equal= %" PRIu64 " intsize= %d", self->equalities, bits);
  psat_text_char(&self->text, '\n');
}

static psat_status write_opening(writer *self, const char *comments) {
  if (self->syntax == PSAT_OPB)
    add_opb_header(self, *comments);
  psat_text_add(&self->text, comments);
  if (self->syntax == PSAT_LP)
    psat_text_add(&self->text, "Minimize\n nothing: 0 x1\nSubject To\n");
  if (self->syntax != PSAT_SMT)
    return PSAT_OK;
  psat_text_add(&self->text, "(set-option :produce-models true)\n(set-logic QF_LIA)\n");
  return write_variables(self, "(declare-const ", " Bool)\n");
}

static psat_status write_all(writer *self, const char *comments) {
  psat_constraint each;
  PSAT_TRY(write_opening(self, comments));
  for (size_t place = 0; psat_next_constraint(self->cnf, &place, &each);) {
    if (self->syntax == PSAT_SMT)
      add_assertion(&self->text, each);
    else
      add_inequalities(self, each);
    PSAT_TRY(flush(self, BUFFER_SIZE));
  }
  if (self->syntax != PSAT_OPB) {
    psat_text_add(&self->text,
                  self->syntax == PSAT_LP ? "Binary\n" : "(check-sat)\n(get-value (\n");
    PSAT_TRY(write_variables(self, " ", "\n"));
    psat_text_add(&self->text, self->syntax == PSAT_LP ? "End\n" : "))\n");
  }
  return flush(self, 1);
}

psat_status psat_formula_write(psat_output *output, const psat_cnf *cnf, psat_cnf_syntax syntax,
                               const char *comments, psat_error *error) {
  if (syntax == PSAT_DIMACS) {
    PSAT_TRY(psat_output_write(output, comments, strlen(comments), error));
    return psat_dimacs_write(output, cnf, error);
  }
  writer self = {
      output,        cnf, syntax, PSAT_MAX(cnf->variables, 1), PSAT_NEW(int, cnf->variables),
      .error = error};
  const psat_status status = self.coefficients ? write_all(&self, comments) : psat_no_memory(error);
  psat_text_free(&self.text);
  free(self.coefficients);
  return status;
}
