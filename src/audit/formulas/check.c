/* Whether someone's formula, projected on the cells, has exactly a puzzle's solutions. */
#include "audit/formulas/formulas.h"

#include "audit/cases/examiner.h"
#include "base/hash_set.h"
#include "sat/propagation.h"
#include "sat/solvers/solver.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_LISTED = 5000, LISTED_A_CASE = 20, SAMPLES = 4, RANDOM_CASES = 40, LEAST_AREA = 16 };

/* Listing is given up past about this many literals looked at. */
static const double MOST_WORK = 2e8;

typedef struct checker {
  psat_exam exam; /* First, as its callback finds the checker by it. */
  psat_formula_check *check;
  psat_cnf *cnf;
  size_t own_literals;
  psat_board model, part;
  psat_hash_set allowed;
  bool is_cut_short;
  psat_status status;
  psat_error *error;
} checker;

static void add_clause_on(checker *self, const psat_board *board, bool as_units) {
  for (int cell = 0; cell < psat_board_area(board); cell++) {
    const psat_literal is_so = self->check->formula->cells[cell] * (board->cells[cell] ? 1 : -1);
    if (board->cells[cell] != PSAT_OPEN &&
        (!PSAT_PUSH(self->cnf->literals, as_units ? is_so : -is_so) ||
         (as_units && !PSAT_PUSH(self->cnf->literals, 0))))
      self->status = psat_no_memory(self->error);
  }
  if (!as_units && !PSAT_PUSH(self->cnf->literals, 0))
    self->status = psat_no_memory(self->error);
}

static psat_status next_model(checker *self, psat_solver *solver, bool *found) {
  PSAT_TRY(self->status);
  PSAT_TRY(psat_solver_solve(solver, self->error));
  *found = solver->model.claim == PSAT_SATISFIABLE;
  for (int cell = 0; *found && cell < psat_board_area(&self->model); cell++) {
    const psat_literal literal = self->check->formula->cells[cell];
    self->model.cells[cell] = (solver->model.values[abs(literal)] > 0) == (literal > 0);
  }
  return PSAT_OK;
}

/* The formula as it was given, with the cells of `assumed` set, if that is not null. */
static psat_solver begin_solving(checker *self, const psat_board *assumed, uint64_t seed) {
  psat_literal last = 0;
  for (int cell = 0; cell < psat_board_area(&self->model); cell++)
    last = PSAT_MAX(last, abs(self->check->formula->cells[cell]));
  self->cnf->literals.count = self->own_literals;
  if (assumed)
    add_clause_on(self, assumed, true);
  return (psat_solver){.spec = &psat_picosat_spec,
                       .cnf = self->cnf,
                       .seed = seed,
                       .random_phases = seed != 0,
                       .deadline = self->check->deadline,
                       .wanted = last};
}

static psat_status allows(checker *self, const psat_board *board, bool *is_allowed) {
  psat_solver solver = begin_solving(self, board, 0);
  const psat_status status = next_model(self, &solver, is_allowed);
  psat_solver_close(&solver);
  return status;
}

static psat_status note_flaw(checker *self, psat_flaw flaw, const psat_board *board) {
  self->check->flaw = flaw;
  return psat_board_copy(&self->check->board, board, self->error);
}

/* Every board that the formula allows must be a solution. */
static psat_status list_models(checker *self, const psat_board *assumed, uint64_t most,
                               uint64_t seed) {
  psat_formula_check *const check = self->check;
  psat_solver solver = begin_solving(self, assumed, seed);
  psat_status status = PSAT_OK;
  bool found = true;
  free(self->allowed.slots);
  self->allowed = (psat_hash_set){0};
  while (status == PSAT_OK && !check->flaw && self->allowed.count < most &&
         (status = next_model(self, &solver, &found)) == PSAT_OK && found) {
    status = psat_check_answer(check->puzzle, &self->model, &check->violation)
                 ? psat_hash_set_add(&self->allowed, psat_board_hash(&self->model), self->error)
                 : note_flaw(self, PSAT_ALLOWS_TOO_MUCH, &self->model);
    add_clause_on(self, &self->model, false);
  }
  self->is_cut_short = found;
  psat_solver_close(&solver);
  return status;
}

static bool require_allowed(void *context, const psat_board *solution) {
  checker *const self = context;
  bool is_allowed = psat_hash_set_has(&self->allowed, psat_board_hash(solution));
  if (!is_allowed && self->is_cut_short)
    self->status = allows(self, solution, &is_allowed);
  if (!is_allowed && self->status == PSAT_OK)
    self->status = note_flaw(self, PSAT_EXCLUDES_A_SOLUTION, solution);
  self->check->solutions++;
  return is_allowed && self->status == PSAT_OK;
}

static psat_status visit_solutions(checker *self, const psat_board *puzzle, uint64_t limit,
                                   uint64_t seed, bool (*visit)(void *, const psat_board *)) {
  psat_search search = {.puzzle = puzzle,
                        .limit = limit,
                        .seed = seed,
                        .deadline = self->check->deadline,
                        .visit = visit,
                        .context = visit == psat_keep_first ? (void *)&self->part : self,
                        .error = self->error};
  psat_find_backtracker(puzzle->kind, "native")->search(&search);
  return search.status != PSAT_OK ? search.status : self->status;
}

/* Compares both sides, among the boards that have the cells of `assumed`. */
static psat_status compare_within(checker *self, const psat_board *assumed, uint64_t most,
                                  uint64_t seed) {
  PSAT_TRY(list_models(self, assumed, most, seed));
  if (self->check->flaw)
    return PSAT_OK;
  return visit_solutions(self, assumed ? assumed : self->check->puzzle, self->is_cut_short ? 1 : 0,
                         seed, require_allowed);
}

static psat_status ask_aimed_case(psat_exam *exam, const psat_board *aimed, const char *aim,
                                  bool may_be_hard) {
  checker *const self = (checker *)exam;
  const psat_board *const puzzle = self->check->puzzle;
  (void)aim, (void)may_be_hard;
  if (self->check->flaw || aimed->width != puzzle->width || aimed->height != puzzle->height)
    return PSAT_OK;
  for (int cell = 0; cell < psat_board_area(puzzle); cell++)
    self->part.cells[cell] =
        puzzle->cells[cell] == PSAT_OPEN ? aimed->cells[cell] : puzzle->cells[cell];
  self->check->cases++;
  return compare_within(self, &self->part, LISTED_A_CASE, 0);
}

static psat_status gather_evidence(checker *self) {
  psat_formula_check *const check = self->check;
  const psat_board *const puzzle = check->puzzle;
  self->exam = (psat_exam){
      puzzle->kind,
      {.max_size = PSAT_MAX(puzzle->width, puzzle->height), .clues = true, .broken_clues = true},
      .deadline = check->deadline,
      .error = self->error,
      .take = ask_aimed_case};
  if (puzzle->kind->number.setting)
    psat_settings_put(&self->exam.scope.settings, puzzle->kind->number.setting, puzzle->number);
  PSAT_TRY(puzzle->kind->examiner->compose(&self->exam, puzzle->width, puzzle->height));
  for (uint64_t seed = 1; seed <= RANDOM_CASES && !check->flaw; seed++, check->cases++)
    PSAT_TRY(compare_within(self, NULL, 2, seed));
  return PSAT_OK;
}

/* Under the right numbering a flawed formula still takes most solutions, and objects to most
 * changes of one cell. Under a wrong one it does only one of the two. */
static psat_status score_numbering(checker *self, int *score) {
  const psat_board *const puzzle = self->check->puzzle;
  psat_random random = {1};
  bool is_allowed = false;
  *score = 0;
  for (uint64_t seed = 0; seed < SAMPLES; seed++) {
    memset(self->part.cells, PSAT_ZERO, (size_t)psat_board_area(puzzle));
    PSAT_TRY(visit_solutions(self, puzzle, 1, seed, psat_keep_first));
    PSAT_TRY(allows(self, &self->part, &is_allowed));

    for (int change = 0; is_allowed && change < SAMPLES; change++) {
      uint8_t *const cell = &self->part.cells[psat_random_below(&random, psat_board_area(puzzle))];
      bool is_changed_allowed = false;
      *cell = !*cell;
      PSAT_TRY(allows(self, &self->part, &is_changed_allowed));
      *cell = !*cell;
      *score += !is_changed_allowed;
    }
  }
  return PSAT_OK;
}

static int count_unused_cells(const checker *self, const bool *is_used) {
  int count = 0;
  for (int cell = 0; cell < psat_board_area(&self->model); cell++)
    count += !is_used[abs(self->check->formula->cells[cell])];
  return count;
}

/* Takes the usual rule that scores best. It is shown only if it scores half, and on a board that is
 * large enough for that to mean something. */
static psat_status find_numbering(checker *self, const bool *is_used) {
  enum { FULL_SCORE = SAMPLES * SAMPLES };
  psat_formula_check *const check = self->check;
  psat_numbering rules[PSAT_MOST_NUMBERINGS];
  const int area = psat_board_area(check->puzzle);
  int best_score = -2;
  psat_apply_numbering_rules(check->puzzle, self->cnf, rules);
  for (int i = 0; i < PSAT_MOST_NUMBERINGS && best_score < FULL_SCORE; i++) {
    int score = 0;
    if (!rules[i].first)
      continue;
    PSAT_TRY(psat_number_cells(check->formula, check->puzzle, &rules[i], self->error));
    const int unused = count_unused_cells(self, is_used);
    if (2 * unused < area)
      PSAT_TRY(score_numbering(self, &score));
    score = PSAT_MAX(score - (unused * FULL_SCORE + area - 1) / area, 0) - (2 * unused >= area);
    check->rule = score > best_score ? i : check->rule;
    best_score = PSAT_MAX(best_score, score);
  }
  check->is_numbering_a_guess = 2 * best_score < FULL_SCORE || area < LEAST_AREA;
  return psat_number_cells(check->formula, check->puzzle,
                           best_score < -1 ? &(psat_numbering){1, check->puzzle->width, 1}
                                           : &rules[check->rule],
                           self->error);
}

/* Under a guessed numbering, only having a model or having none is the formula's own doing. */
static psat_status doubt_flaw(checker *self) {
  psat_formula_check *const check = self->check;
  bool has_model = false;
  PSAT_TRY(allows(self, NULL, &has_model));
  self->part.cells[0] = PSAT_OPEN;
  PSAT_TRY(visit_solutions(self, check->puzzle, 1, 0, psat_keep_first));
  const bool is_solvable = self->part.cells[0] != PSAT_OPEN;
  if (has_model == is_solvable)
    check->flaw = PSAT_FLAW_UNKNOWN;
  else if (has_model)
    check->flaw = PSAT_HAS_A_MODEL;
  return PSAT_OK;
}

static psat_status count_propagated(checker *self) {
  psat_formula_check *const check = self->check;
  psat_model fixed = {0};
  self->cnf->literals.count = self->own_literals;
  const psat_status status = psat_propagate_units(self->cnf, &fixed, self->error);
  for (int cell = 0; status == PSAT_OK && cell < psat_board_area(check->puzzle); cell++)
    check->propagated += check->puzzle->cells[cell] == PSAT_OPEN &&
                         psat_is_settled(&fixed, abs(check->formula->cells[cell]));
  psat_model_free(&fixed);
  return status;
}

static psat_status check_all(checker *self, bool *is_used) {
  psat_formula_check *const check = self->check;
  const double affordable = MOST_WORK / (double)(self->own_literals + 1);
  for (size_t i = 0; i < self->own_literals; i++)
    is_used[abs(self->cnf->literals.items[i])] = true;
  PSAT_TRY(psat_board_copy(&self->model, check->puzzle, self->error));
  PSAT_TRY(psat_board_copy(&self->part, check->puzzle, self->error));
  PSAT_TRY(check->given || check->formula->named.count
               ? psat_number_cells(check->formula, check->puzzle, check->given, self->error)
               : find_numbering(self, is_used));
  PSAT_TRY(count_propagated(self));
  PSAT_TRY(compare_within(self, NULL,
                          (uint64_t)PSAT_MIN(PSAT_MAX(affordable, LISTED_A_CASE), MOST_LISTED), 0));
  check->is_exhaustive = !self->is_cut_short;
  if (!check->flaw && !check->is_exhaustive)
    PSAT_TRY(gather_evidence(self));
  /* Models that are all solutions show the numbering too. */
  if (check->flaw == PSAT_EXCLUDES_A_SOLUTION && self->allowed.count &&
      psat_board_area(check->puzzle) >= LEAST_AREA)
    check->is_numbering_a_guess = false;
  return check->flaw && check->is_numbering_a_guess ? doubt_flaw(self) : PSAT_OK;
}

psat_status psat_check_formula(psat_formula_check *check, psat_error *error) {
  checker self = {.check = check,
                  .cnf = &check->formula->cnf,
                  .own_literals = check->formula->cnf.literals.count,
                  .error = error};
  bool *const is_used = PSAT_NEW(bool, check->formula->cnf.variables);
  const psat_status status = is_used ? check_all(&self, is_used) : psat_no_memory(error);
  check->formula->cnf.literals.count = self.own_literals;
  psat_board_free(&self.model);
  psat_board_free(&self.part);
  psat_board_free(&self.exam.work);
  free(self.allowed.slots);
  free(is_used);
  return status;
}
