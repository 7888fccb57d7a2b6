/* What integer and SMT solvers print: a verdict, and then each variable's name before its value. */
#include "sat/model.h"

#include "base/io/lines.h"
#include "base/scan.h"

#include <math.h>
#include <string.h>

/* How far from 0 or 1 an integer solver may leave a value. */
static const double TOLERANCE = 1e-4;

typedef struct reader {
  psat_lines lines;
  psat_model *model;
  int variable; /* The name that waits for its value; or 0. */
  psat_cnf_syntax syntax;
  bool follows_heading; /* HiGHS has its status on the line below "Model status". */
  psat_error *error;
} reader;

static psat_claim claim_of_status(const char *status) {
  if (psat_scan_any(&status, "optimal"))
    return PSAT_SATISFIABLE;
  return psat_scan_any(&status, "infeasible|integer infeasible") ? PSAT_UNSATISFIABLE
                                                                 : PSAT_UNDECIDED;
}

/* Only the line that a solver's manual names is its verdict: a log has the same words elsewhere. */
static psat_claim claim_of(reader *self, const char *line) {
  const bool follows_heading = self->follows_heading;
  const char *at = line;
  if (self->syntax == PSAT_SMT) {
    if (!psat_scan_any(&at, "sat|unsat|unknown|timeout") || *psat_skip_blanks(at))
      return PSAT_NO_CLAIM;
    return *line == 's' ? PSAT_SATISFIABLE : line[2] == 's' ? PSAT_UNSATISFIABLE : PSAT_UNDECIDED;
  }
  self->follows_heading = psat_scan_word(&at, "model status") && !*psat_skip_blanks(at);
  if (follows_heading || strstr(line, " - objective value ")) /* The second is CBC's. */
    return claim_of_status(line);
  if (psat_scan_word(&at, "solution status:"))
    return claim_of_status(psat_skip_blanks(at));
  return psat_scan_word(&at, "scip status") && strchr(at, '[')
             ? claim_of_status(strchr(at, '[') + 1)
             : PSAT_NO_CLAIM;
}

/* Without strtod, whose decimal point follows the locale. */
static bool scan_real(const char **at, double *value) {
  const bool is_negative = psat_scan_word(at, "-");
  double scale = 1;
  int exponent = 0;
  if (!psat_is_digit(**at))
    return false;
  for (*value = 0; psat_is_digit(**at); ++*at)
    *value = 10 * *value + (**at - '0');
  for (*at += **at == '.'; psat_is_digit(**at); ++*at) {
    scale /= 10;
    *value += scale * (**at - '0');
  }
  if (psat_scan_word(at, "e+") || psat_scan_word(at, "e"))
    (void)psat_scan_int(at, &exponent);
  *value *= (is_negative ? -1 : 1) * pow(10, exponent);
  return true;
}

static psat_status read_word(reader *self, const char *word, const char *end) {
  const char *at = word;
  int variable = 0;
  double value = 0;
  if (psat_scan_word(&at, "x") && psat_scan_int(&at, &variable) && at == end && variable > 0) {
    if (self->variable)
      return psat_fail_at(self->error, psat_lines_position(&self->lines, word), "x%d has no value",
                          self->variable);
    self->variable = variable;
    return PSAT_OK;
  }
  at = word;
  if (psat_scan_any(&at, "true|false"))
    value = psat_lower(*word) == 't';
  else if (!scan_real(&at, &value))
    return PSAT_OK;
  if (!self->variable || at != end)
    return PSAT_OK;
  const psat_position here = psat_lines_position(&self->lines, word);
  variable = self->variable;
  self->variable = 0;
  self->model->has_values = true;
  self->lines.filler = 0;
  if (!(fmin(fabs(value), fabs(value - 1)) <= TOLERANCE))
    return psat_fail_at(self->error, here, "x%d is neither 0 nor 1", variable);
  return psat_model_set(self->model, value > TOLERANCE ? variable : -variable, here, self->error);
}

/* After any verdict but "satisfiable", the values are only where the solver stood. */
static psat_status read_lines(reader *self) {
  static const char PARTING[] = " \t()=";
  psat_claim *const claim = &self->model->claim;
  for (const char *at = NULL; (at = psat_lines_peek(&self->lines, 0));
       psat_lines_drop(&self->lines)) {
    if (*claim == PSAT_NO_CLAIM && !self->model->has_values)
      *claim = claim_of(self, psat_skip_blanks(at));
    for (; *claim <= PSAT_SATISFIABLE && *(at += strspn(at, PARTING)); at += strcspn(at, PARTING))
      PSAT_TRY(read_word(self, at, at + strcspn(at, PARTING)));
  }
  if (self->model->has_values && *claim == PSAT_NO_CLAIM)
    *claim = PSAT_SATISFIABLE;
  return PSAT_OK;
}

psat_status psat_model_read_for(psat_cnf_syntax syntax, const psat_source *source,
                                int32_t variables, psat_model *model, psat_error *error) {
  reader self = {.model = model, .syntax = syntax, .error = error};
  if (syntax <= PSAT_OPB)
    return psat_model_read(source, variables, model, error);
  PSAT_TRY(psat_model_init(model, PSAT_MAX(variables, 1), error));
  psat_status status = psat_lines_open(&self.lines, source, error);
  if (status == PSAT_OK)
    status = psat_lines_status(&self.lines, read_lines(&self), error);
  psat_lines_close(&self.lines);
  /* Integer solvers leave out what is 0. */
  for (int32_t variable = 1; syntax == PSAT_LP && variable <= variables; variable++)
    if (!model->values[variable])
      model->values[variable] = -1;
  return status;
}
