#include "sat/export.h"

#include "formats/one_line.h"
#include "sat/shuffle.h"

#include <inttypes.h>
#include <string.h>

/* Some solvers read the tail of a long comment as clauses, so every comment line is short. */
enum { PUZZLE_CHARACTERS_A_LINE = 64, VARIABLES_A_LINE = 8 };

typedef struct exporter {
  const psat_board *puzzle;
  const psat_encoding_plan *plan;
  const psat_export_options *options;
  psat_shuffle shuffle; /* If unused, it renames nothing. */
  psat_cell_map map;
  psat_output *output;
  psat_text text;
  psat_error *error;
} exporter;

static bool is_dimacs(const exporter *self) {
  return self->plan->syntax == PSAT_DIMACS;
}

/* In the other syntaxes the comments are gathered, as they do not come first. */
static psat_status flush_text(exporter *self) {
  PSAT_TRY(psat_text_status(&self->text, self->error));
  if (!is_dimacs(self))
    return PSAT_OK;
  const psat_status status =
      psat_output_write(self->output, self->text.items, self->text.count, self->error);
  psat_text_clear(&self->text);
  return status;
}

static void describe(exporter *self, const psat_cnf *counted) {
  psat_text *const text = &self->text;
  const psat_board *const puzzle = self->puzzle;
  const char one = puzzle->kind->symbols[PSAT_ONE];
  psat_text line = {0};
  char encoding[128];
  psat_one_line_write(&line, puzzle);
  psat_plan_name(self->plan, encoding, sizeof encoding);
  if (!is_dimacs(self))
    psat_text_printf(text, "c puzzlesat-%s %d\nc variables %" PRId32 "\n",
                     psat_syntaxes[self->plan->syntax].ending, PSAT_LINEAR_EXPORT_VERSION,
                     counted->variables);
  else
    psat_text_printf(text, "c puzzlesat-cnf %d\n",
                     self->map.is_sparse   ? PSAT_SPARSE_EXPORT_VERSION
                     : self->plan->shuffle ? PSAT_SHUFFLED_EXPORT_VERSION
                                           : PSAT_EXPORT_VERSION);
  for (size_t start = 0; start < line.count; start += PUZZLE_CHARACTERS_A_LINE)
    psat_text_printf(text, "c puzzle %.*s\n", PUZZLE_CHARACTERS_A_LINE, line.items + start);
  if (self->options->origin)
    psat_text_printf(text, "c origin %s\n", self->options->origin);
  psat_text_printf(text, "c encoding %s\n", encoding);
  if (self->plan->shuffle)
    psat_text_printf(text, "c shuffled with seed %" PRIu64 "\n", self->options->seed);
  if (self->map.is_sparse)
    psat_text_printf(text,
                     "c map 'c listed' has the cells that may be '%c', as row * %d + column + 1\n"
                     "c map 'c cells' has the variable of each; true means '%c'\n",
                     one, puzzle->width, one);
  else if (self->plan->shuffle)
    psat_text_printf(
        text, "c map 'c cells' has each cell's variable, row by row; true means '%c'\n", one);
  else
    psat_text_printf(text,
                     "c map cell (row, column), counted from 0, is variable row * %d + column + 1\n"
                     "c map true means '%c'; variables above %d are auxiliary\n",
                     puzzle->width, one, psat_board_area(puzzle));
  psat_text_add(
      text, is_dimacs(self) && self->options->projection == PSAT_PROJECTION_PMC ? "c t pmc\n" : "");
  text->failed |= line.failed;
  psat_text_free(&line);
}

typedef enum naming { BY_VARIABLE, BY_PLACE } naming;

static psat_status write_cells(exporter *self, const char *keyword, int a_line, naming way) {
  const int cells = self->map.count;
  for (int first = 1; first <= cells; first += a_line) {
    psat_text_add(&self->text, keyword);
    for (int cell = first; cell < first + a_line && cell <= cells; cell++) {
      char digits[PSAT_LONGEST_LITERAL];
      const char *const end = psat_format_literal(
          digits, way == BY_PLACE ? psat_mapped_cell(&self->map, cell - 1) + 1
                                  : psat_shuffled_variable(&self->shuffle, cell));
      psat_text_append(&self->text, digits, (size_t)(end - digits));
    }
    psat_text_add(&self->text, "0\n");
    PSAT_TRY(flush_text(self));
  }
  return PSAT_OK;
}

static psat_status write_comments(exporter *self, const psat_cnf *counted) {
  describe(self, counted);
  PSAT_TRY(flush_text(self));
  if (self->map.is_sparse)
    PSAT_TRY(write_cells(self, "c listed ", VARIABLES_A_LINE, BY_PLACE));
  if (self->plan->shuffle || self->map.is_sparse)
    PSAT_TRY(write_cells(self, "c cells ", VARIABLES_A_LINE, BY_VARIABLE));
  return PSAT_OK;
}

static psat_status write_header(exporter *self, const psat_cnf *counted) {
  PSAT_TRY(psat_dimacs_write_header(self->output, counted, self->error));
  /* Counters take many 'ind' lines or one 'show' line, but no second one and no mixture. */
  if (self->options->projection == PSAT_PROJECTION_PMC)
    return write_cells(self, "c p show ", self->map.count, BY_VARIABLE);
  return self->options->projection == PSAT_PROJECTION_IND
             ? write_cells(self, "c ind ", VARIABLES_A_LINE, BY_VARIABLE)
             : PSAT_OK;
}

static psat_status drain(psat_cnf *cnf) {
  return cnf->context ? psat_dimacs_write_clauses(cnf->context, cnf, cnf->error) : PSAT_OK;
}

static psat_status write_in_other_syntax(exporter *self, const psat_cnf *cnf) {
  for (char *line = self->text.items; *line; line = strchr(line, '\n') + 1)
    *line = psat_syntaxes[self->plan->syntax].comment;
  return psat_formula_write(self->output, cnf, self->plan->syntax, self->text.items, self->error);
}

static psat_status write_all(exporter *self, const char *path, psat_cnf *cnf) {
  if (self->plan->lazy)
    return psat_fail(self->error, PSAT_BAD_USAGE,
                     "a lazy formula lacks clauses, so it cannot be exported");
  PSAT_TRY(psat_encode(cnf, self->puzzle, self->plan, &self->map));
  if (self->plan->shuffle)
    PSAT_TRY(psat_shuffle_update(&self->shuffle, cnf, self->error));
  PSAT_TRY(psat_output_open(path, &self->output, self->error));
  PSAT_TRY(write_comments(self, cnf));
  if (!is_dimacs(self))
    return write_in_other_syntax(self, self->plan->shuffle ? &self->shuffle.cnf : cnf);
  PSAT_TRY(write_header(self, cnf));
  if (self->plan->shuffle)
    return psat_dimacs_write_clauses(self->output, &self->shuffle.cnf, self->error);
  cnf->clauses = 0;
  cnf->context = self->output;
  return psat_encode(cnf, self->puzzle, self->plan, &self->map);
}

psat_status psat_export(const char *path, const psat_board *puzzle, const psat_encoding_plan *plan,
                        const psat_export_options *options, const psat_deadline *deadline,
                        psat_formula_size *size, psat_error *error) {
  exporter self = {puzzle, plan, options, {{options->seed}}, .error = error};
  psat_cnf cnf = {.drain = plan->shuffle || !is_dimacs(&self) ? NULL : drain,
                  .deadline = deadline,
                  .error = error};
  const psat_status status = write_all(&self, path, &cnf);
  *size = (psat_formula_size){cnf.variables, psat_cnf_constraints(&cnf)};
  psat_shuffle_free(&self.shuffle);
  psat_cell_map_free(&self.map);
  psat_text_free(&self.text);
  psat_cnf_free(&cnf);
  return psat_output_close(self.output, status, error);
}
