#include "cnf/export.h"

#include "base/scan.h"
#include "formats/one_line.h"

#include <inttypes.h>
#include <string.h>

/* Some solvers read the tail of a long comment as clauses, so every comment line is short. */
enum { PUZZLE_CHARACTERS_A_LINE = 64, VARIABLES_A_LINE = 8 };

static psat_status flush_text(psat_output *output, psat_text *text, psat_error *error) {
  PSAT_TRY(psat_text_status(text, error));
  const psat_status status = psat_output_write(output, text->items, text->count, error);
  psat_text_clear(text);
  return status;
}

static void describe(psat_text *text, const psat_board *puzzle, const psat_encoding_plan *plan) {
  psat_text line = {0};
  char encoding[128];
  psat_one_line_write(&line, puzzle);
  psat_plan_name(plan, encoding, sizeof encoding);
  psat_text_printf(text, "c puzzlesat-cnf %d\n", PSAT_EXPORT_VERSION);
  for (size_t start = 0; start < line.count; start += PUZZLE_CHARACTERS_A_LINE)
    psat_text_printf(text, "c puzzle %.*s\n", PUZZLE_CHARACTERS_A_LINE, line.items + start);
  psat_text_printf(text, "c encoding %s\n", encoding);
  psat_text_printf(text,
                   "c map cell (row, column), counted from 0, is variable row * %d + column + 1\n",
                   puzzle->width);
  psat_text_printf(text, "c map true means '%c'; variables above %d are auxiliary\n",
                   puzzle->kind->symbols[PSAT_ONE], psat_board_area(puzzle));
  text->failed |= line.failed;
  psat_text_free(&line);
}

static psat_status write_projection(psat_output *output, psat_text *text, const char *keyword,
                                    int cells, psat_error *error) {
  for (int first = 1; first <= cells; first += VARIABLES_A_LINE) {
    psat_text_add(text, keyword);
    for (int variable = first; variable < first + VARIABLES_A_LINE && variable <= cells;
         variable++) {
      char digits[PSAT_LONGEST_LITERAL];
      psat_text_append(text, digits, (size_t)(psat_format_literal(digits, variable) - digits));
    }
    psat_text_add(text, "0\n");
    PSAT_TRY(flush_text(output, text, error));
  }
  return PSAT_OK;
}

static psat_status write_preamble(psat_output *output, psat_text *text, const psat_cnf *counted,
                                  int cells, psat_error *error) {
  PSAT_TRY(flush_text(output, text, error));
  PSAT_TRY(psat_dimacs_write_header(output, counted, error));
  PSAT_TRY(write_projection(output, text, "c p show ", cells, error));
  return write_projection(output, text, "c ind ", cells, error);
}

static psat_status drain(psat_cnf *cnf) {
  return cnf->context ? psat_dimacs_write_clauses(cnf->context, cnf, cnf->error) : PSAT_OK;
}

psat_status psat_export(const char *path, const psat_board *puzzle, const psat_encoding_plan *plan,
                        const psat_deadline *deadline, psat_formula_size *size, psat_error *error) {
  psat_cnf cnf = {.drain = drain, .deadline = deadline, .error = error};
  psat_output *output = NULL;
  psat_text text = {0};
  psat_status status = psat_encode(&cnf, puzzle, plan, NULL);
  *size = (psat_formula_size){cnf.variables, cnf.clauses};
  describe(&text, puzzle, plan);
  if (status == PSAT_OK)
    status = psat_output_open(path, &output, error);
  if (status == PSAT_OK)
    status = write_preamble(output, &text, &cnf, psat_board_area(puzzle), error);
  if (status == PSAT_OK) {
    cnf.clauses = 0;
    cnf.context = output;
    status = psat_encode(&cnf, puzzle, plan, NULL);
  }
  psat_text_free(&text);
  psat_cnf_free(&cnf);
  return psat_output_close(output, status, error);
}

typedef struct description {
  uint64_t version;
  psat_text puzzle;
} description;

static void note_comment(void *context, const char *text) {
  description *const found = context;
  if (psat_scan_word(&text, "puzzlesat-cnf "))
    (void)psat_scan_count(&text, &found->version);
  else if (found->version && psat_scan_word(&text, "puzzle ") && !strchr(text, ' '))
    psat_text_add(&found->puzzle, text);
}

static psat_status read_description(const description *found, psat_position whole, psat_kinds kinds,
                                    psat_board *puzzle, psat_error *error) {
  PSAT_TRY(psat_text_status(&found->puzzle, error));
  if (!found->version)
    return psat_fail_at(error, whole,
                        "there is no 'c puzzlesat-cnf' comment, so this formula was not written by "
                        "'puzzlesat encode'");
  if (found->version > PSAT_EXPORT_VERSION)
    return psat_fail_at(error, whole,
                        "written in format version %" PRIu64 ", which needs a newer puzzlesat",
                        found->version);
  return psat_one_line_read(psat_text_string(&found->puzzle), whole, kinds, puzzle, error);
}

psat_status psat_import(const psat_source *source, psat_kinds kinds, psat_cnf *cnf,
                        psat_board *puzzle, psat_error *error) {
  const psat_position whole = {psat_source_name(source), 0, 0};
  description found = {0};
  psat_dimacs_options options = {.comment = note_comment, .context = &found};
  psat_status status = psat_dimacs_read(source, &options, cnf, error);
  if (status == PSAT_OK)
    status = read_description(&found, whole, kinds, puzzle, error);
  if (status == PSAT_OK && cnf->variables < psat_board_area(puzzle))
    status =
        psat_fail_at(error, whole, "the formula has fewer variables than its puzzle has cells");
  psat_text_free(&found.puzzle);
  return status;
}
