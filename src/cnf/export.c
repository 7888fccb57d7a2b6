#include "cnf/export.h"

#include "cnf/shuffle.h"
#include "formats/one_line.h"

#include <inttypes.h>
#include <string.h>

/* Some solvers read the tail of a long comment as clauses, so every comment line is short. */
enum { PUZZLE_CHARACTERS_A_LINE = 64, VARIABLES_A_LINE = 8 };

typedef struct exporter {
  const psat_board *puzzle;
  const psat_encoding_plan *plan;
  const psat_export_options *options;
  psat_shuffle shuffle; /* If unused, it renames nothing. */
  psat_output *output;
  psat_text text;
  psat_error *error;
} exporter;

static psat_status flush_text(exporter *self) {
  PSAT_TRY(psat_text_status(&self->text, self->error));
  const psat_status status =
      psat_output_write(self->output, self->text.items, self->text.count, self->error);
  psat_text_clear(&self->text);
  return status;
}

static void describe(exporter *self) {
  psat_text *const text = &self->text;
  const psat_board *const puzzle = self->puzzle;
  const char one = puzzle->kind->symbols[PSAT_ONE];
  psat_text line = {0};
  char encoding[128];
  psat_one_line_write(&line, puzzle);
  psat_plan_name(self->plan, encoding, sizeof encoding);
  psat_text_printf(text, "c puzzlesat-cnf %d\n",
                   self->plan->shuffle ? PSAT_SHUFFLED_EXPORT_VERSION : PSAT_EXPORT_VERSION);
  for (size_t start = 0; start < line.count; start += PUZZLE_CHARACTERS_A_LINE)
    psat_text_printf(text, "c puzzle %.*s\n", PUZZLE_CHARACTERS_A_LINE, line.items + start);
  if (self->options->origin)
    psat_text_printf(text, "c origin %s\n", self->options->origin);
  psat_text_printf(text, "c encoding %s\n", encoding);
  if (self->plan->shuffle)
    psat_text_printf(text,
                     "c shuffled with seed %" PRIu64
                     "\nc map 'c cells' has each cell's variable, row by row; true means '%c'\n",
                     self->options->seed, one);
  else
    psat_text_printf(text,
                     "c map cell (row, column), counted from 0, is variable row * %d + column + 1\n"
                     "c map true means '%c'; variables above %d are auxiliary\n",
                     puzzle->width, one, psat_board_area(puzzle));
  psat_text_add(text, self->options->projection == PSAT_PROJECTION_PMC ? "c t pmc\n" : "");
  text->failed |= line.failed;
  psat_text_free(&line);
}

static psat_status write_cells(exporter *self, const char *keyword, int a_line) {
  const int cells = psat_board_area(self->puzzle);
  for (int first = 1; first <= cells; first += a_line) {
    psat_text_add(&self->text, keyword);
    for (int cell = first; cell < first + a_line && cell <= cells; cell++) {
      char digits[PSAT_LONGEST_LITERAL];
      const char *const end =
          psat_format_literal(digits, psat_shuffled_variable(&self->shuffle, cell));
      psat_text_append(&self->text, digits, (size_t)(end - digits));
    }
    psat_text_add(&self->text, "0\n");
    PSAT_TRY(flush_text(self));
  }
  return PSAT_OK;
}

static psat_status write_preamble(exporter *self, const psat_cnf *counted) {
  describe(self);
  PSAT_TRY(flush_text(self));
  if (self->plan->shuffle)
    PSAT_TRY(write_cells(self, "c cells ", VARIABLES_A_LINE));
  PSAT_TRY(psat_dimacs_write_header(self->output, counted, self->error));
  /* Counters take many 'ind' lines or one 'show' line, but no second one and no mixture. */
  if (self->options->projection == PSAT_PROJECTION_PMC)
    return write_cells(self, "c p show ", psat_board_area(self->puzzle));
  return self->options->projection == PSAT_PROJECTION_IND
             ? write_cells(self, "c ind ", VARIABLES_A_LINE)
             : PSAT_OK;
}

static psat_status drain(psat_cnf *cnf) {
  return cnf->context ? psat_dimacs_write_clauses(cnf->context, cnf, cnf->error) : PSAT_OK;
}

static psat_status write_all(exporter *self, const char *path, psat_cnf *cnf) {
  if (self->plan->lazy)
    return psat_fail(self->error, PSAT_BAD_USAGE,
                     "a lazy formula lacks clauses, so it cannot be exported");
  PSAT_TRY(psat_encode(cnf, self->puzzle, self->plan, NULL));
  if (self->plan->shuffle)
    PSAT_TRY(psat_shuffle_update(&self->shuffle, cnf, self->error));
  PSAT_TRY(psat_output_open(path, &self->output, self->error));
  PSAT_TRY(write_preamble(self, cnf));
  if (self->plan->shuffle)
    return psat_dimacs_write_clauses(self->output, &self->shuffle.cnf, self->error);
  cnf->clauses = 0;
  cnf->context = self->output;
  return psat_encode(cnf, self->puzzle, self->plan, NULL);
}

psat_status psat_export(const char *path, const psat_board *puzzle, const psat_encoding_plan *plan,
                        const psat_export_options *options, const psat_deadline *deadline,
                        psat_formula_size *size, psat_error *error) {
  exporter self = {puzzle, plan, options, {{options->seed}}, .error = error};
  psat_cnf cnf = {.drain = plan->shuffle ? NULL : drain, .deadline = deadline, .error = error};
  const psat_status status = write_all(&self, path, &cnf);
  *size = (psat_formula_size){cnf.variables, cnf.clauses};
  psat_shuffle_free(&self.shuffle);
  psat_text_free(&self.text);
  psat_cnf_free(&cnf);
  return psat_output_close(self.output, status, error);
}
