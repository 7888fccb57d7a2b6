#include "linux/store/store.h"

#include "formats/one_line.h"
#include "formats/writer.h"
#include "linux/os/files.h"
#include "sat/dimacs.h"
#include "sat/proofs/proof.h"
#include "sat/solvers/solver.h"

#include <inttypes.h>
#include <limits.h>

static const char INTRODUCTION[] =
    "# Certificates\n\n"
    "Cell (r, c), counted from 0, is variable r * width + c + 1, and true means 1 or a queen.\n"
    "Each part's formula is the puzzle's encoding, unit clauses that choose the part, and a "
    "clause\n"
    "that blocks each listed solution in the part. Its proof shows that it has no further model.\n"
    "Where there are several parts, the cover has for each the negation of its 'c part' lines, "
    "and\n"
    "its proof shows that they leave nothing out. Each command must print 's VERIFIED'.\n\n"
    "What is left to you is to check the solutions, and that the encoding states the rules.\n";

static void forget_puzzle(psat_certificate *self) {
  psat_text_free(&self->solutions);
  psat_cnf_free(&self->cover);
  self->solution_count = self->parts = 0;
}

static void begin(psat_proof_store *proof_store, const psat_board *puzzle) {
  psat_certificate *const self = (psat_certificate *)proof_store;
  forget_puzzle(self);
  self->puzzles++;
  self->puzzle = puzzle;
  self->cover.variables = psat_board_area(puzzle);
}

static void add_solution(psat_proof_store *proof_store, const psat_board *solution) {
  psat_certificate *const self = (psat_certificate *)proof_store;
  psat_text_add(&self->solutions, self->solution_count++ ? "\n" : "");
  for (int row = 0; row < solution->height; row++) {
    psat_write_row(&self->solutions, solution, row, solution->kind->answer_symbols, '\0');
    psat_text_char(&self->solutions, '\n');
  }
}

static psat_status make_path(psat_certificate *self, const char *stem, const char *ending,
                             char path[PATH_MAX], psat_error *error) {
  char name[64];
  psat_print_to(name, sizeof name, "%" PRIu64 "-%s.%s", self->puzzles, stem, ending);
  if (!*self->files.draft) {
    PSAT_TRY(psat_folder_open(&self->files, self->folder, "certificates", self->inputs, error));
    PSAT_TRY(psat_folder_expect(&self->files, "README.md", error));
  }
  return psat_folder_place(&self->files, name, path, error);
}

static psat_status write_formula(psat_certificate *self, const char *name,
                                 const psat_text *comments, const psat_cnf *cnf,
                                 psat_error *error) {
  char path[PATH_MAX];
  psat_output *output = NULL;
  PSAT_TRY(psat_text_status(comments, error));
  PSAT_TRY(make_path(self, name, "cnf", path, error));
  PSAT_TRY(psat_output_open(path, &output, error));
  const psat_status status =
      psat_output_write(output, psat_text_string(comments), comments->count, error);
  return psat_output_close(
      output, status == PSAT_OK ? psat_dimacs_write(output, cnf, error) : status, error);
}

static psat_status add_part(psat_proof_store *proof_store, const psat_board *part,
                            const psat_cnf *cnf, const char *proof_path, psat_error *error) {
  psat_certificate *const self = (psat_certificate *)proof_store;
  psat_text comments = {0};
  psat_output *output = NULL;
  char name[32];
  char path[PATH_MAX];
  for (int cell = 0; cell < psat_board_area(part); cell++) {
    const psat_literal literal = part->cells[cell] == PSAT_ONE ? cell + 1 : -(cell + 1);
    if (part->cells[cell] == self->puzzle->cells[cell])
      continue;
    psat_text_printf(&comments, "c part %d\n", literal);
    comments.failed |= !PSAT_PUSH(self->cover.literals, -literal);
  }
  comments.failed |= !PSAT_PUSH(self->cover.literals, 0);
  self->cover.clauses = ++self->parts;
  psat_print_to(name, sizeof name, "part-%" PRIu64, self->parts);
  const psat_status status = write_formula(self, name, &comments, cnf, error);
  psat_text_free(&comments);
  PSAT_TRY(status);
  PSAT_TRY(make_path(self, name, "drat", path, error));
  PSAT_TRY(psat_output_open(path, &output, error));
  return psat_output_close(output, psat_output_copy_file(output, proof_path, error), error);
}

static psat_status prove_cover(psat_certificate *self, psat_error *error) {
  psat_solver solver = {
      .spec = &psat_picosat_spec, .cnf = &self->cover, .deadline = self->deadline};
  char path[PATH_MAX];
  PSAT_TRY(write_formula(self, "cover", &(psat_text){0}, &self->cover, error));
  PSAT_TRY(make_path(self, "cover", "drat", path, error));
  PSAT_TRY(psat_output_open(path, &solver.proof, error));
  const psat_status status =
      psat_solver_finish_proof(&solver, psat_solver_solve(&solver, error), error);
  const bool is_covered = solver.model.claim == PSAT_UNSATISFIABLE;
  psat_solver_close(&solver);
  PSAT_TRY(status);
  return is_covered
             ? psat_require_refutation(&self->cover, path, "picosat", self->deadline, error)
             : psat_fail(error, PSAT_ENGINE_FAULT, "the parts of the search leave something out");
}

static void add_command(psat_certificate *self, const char *name) {
  psat_text_printf(&self->readme, "    drat-trim %" PRIu64 "-%s.cnf %" PRIu64 "-%s.drat\n",
                   self->puzzles, name, self->puzzles, name);
}

static psat_status complete(psat_proof_store *proof_store, psat_error *error) {
  psat_certificate *const self = (psat_certificate *)proof_store;
  psat_text *const readme = &self->readme;
  char path[PATH_MAX];
  if (self->parts > 1)
    PSAT_TRY(prove_cover(self, error));
  PSAT_TRY(make_path(self, "solutions", "txt", path, error));
  PSAT_TRY(psat_write_file(path, &self->solutions, error));
  psat_text_printf(readme, "%s\n## Puzzle %" PRIu64 "\n\n`", readme->count ? "" : INTRODUCTION,
                   self->puzzles);
  psat_one_line_write(readme, self->puzzle);
  psat_text_printf(readme,
                   "` has exactly %" PRIu64 " solution%s, in `%" PRIu64 "-solutions.txt`.\n\n",
                   self->solution_count, self->solution_count == 1 ? "" : "s", self->puzzles);
  for (uint64_t part = 1; part <= self->parts; part++) {
    psat_print_to(path, sizeof path, "part-%" PRIu64, part);
    add_command(self, path);
  }
  if (self->parts > 1)
    add_command(self, "cover");
  return psat_text_status(readme, error);
}

/* Writes the README, if any puzzle was completed. */
static psat_status close_folder(psat_proof_store *proof_store, psat_error *error) {
  psat_certificate *const self = (psat_certificate *)proof_store;
  const bool has_any = self->readme.count > 0;
  const psat_status status = psat_folder_close(
      &self->files,
      has_any ? psat_folder_write(&self->files, "README.md", &self->readme, error) : PSAT_CANCELLED,
      error);
  forget_puzzle(self);
  psat_text_free(&self->readme);
  return has_any ? status : PSAT_OK;
}

psat_proof_store *psat_new_certificate(const psat_options *given) {
  psat_certificate *const self = malloc(sizeof *self);
  if (self)
    *self = (psat_certificate){{begin, add_solution, add_part, complete, close_folder},
                               given->output,
                               given->operands,
                               given->deadline};
  return self ? &self->proof_store : NULL;
}
