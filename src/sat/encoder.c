#include "sat/encoder.h"

#include "base/random.h"
#include "base/scan.h"

#include <string.h>

static psat_status find_encoding(const psat_board *puzzle, const char *name, size_t length,
                                 const psat_encoding **found, psat_error *error) {
  const psat_kind *const kind = puzzle->kind;
  char known[200] = "";
  for (const psat_encoding *encoding = NULL; (encoding = kind->encoder->next_encoding(encoding));) {
    if (kind->encoder->applies && !kind->encoder->applies(encoding, puzzle))
      continue;
    *found = encoding;
    if (strlen(encoding->name) == length && strncmp(encoding->name, name, length) == 0)
      return PSAT_OK;
    psat_print_to(known + strlen(known), sizeof known - strlen(known), "%s%s", *known ? ", " : "",
                  encoding->name);
  }
  return psat_fail(error, PSAT_BAD_USAGE, "%s%s puzzles have no encoding '%.*s'; theirs are %s",
                   kind->encoder->applies ? "such " : "", kind->name, (int)length, name, known);
}

bool psat_is_linear(const psat_encoding *encoding) {
  return strcmp(encoding->name, PSAT_LINEAR_ENCODING) == 0;
}

static const char *default_encoding(const psat_board *puzzle,
                                    const psat_encoding_request *request) {
  const psat_encoding *found = NULL;
  psat_error ignored;
  if (request->syntax != PSAT_DIMACS)
    return PSAT_LINEAR_ENCODING;
  return request->usual && find_encoding(puzzle, request->usual, strlen(request->usual), &found,
                                         &ignored) == PSAT_OK
             ? request->usual
             : puzzle->kind->encoder->default_encoding(puzzle);
}

static bool needs_sparse_map(const psat_board *puzzle) {
  return puzzle->width > PSAT_MAX_ORDINARY_SIDE;
}

static bool decide(psat_choice choice, bool by_default) {
  return choice == PSAT_DEFAULT ? by_default : choice == PSAT_YES;
}

static psat_status apply_options(const char *options, psat_encoding_plan *plan, psat_error *error) {
  while (*options == '+') {
    const char *const option = ++options;
    const bool is_eager = psat_scan_word(&options, "eager");
    const bool on = !is_eager && !psat_scan_word(&options, "no-");
    bool *flag = NULL;
    if (is_eager || psat_scan_word(&options, "lazy"))
      flag = &plan->lazy;
    else if (psat_scan_word(&options, "redundant"))
      flag = &plan->redundant;
    else if (psat_scan_word(&options, "simplify"))
      flag = &plan->simplify;
    else if (psat_scan_word(&options, "break-symmetry"))
      flag = &plan->break_symmetry;
    if (!flag || (*options && *options != '+'))
      return psat_fail(
          error, PSAT_BAD_USAGE,
          "unknown encoding option '%s'; there are eager and lazy; and redundant, simplify and "
          "break-symmetry, each also with no- before it",
          option);
    *flag = on;
  }
  return PSAT_OK;
}

psat_status psat_plan_encoding(const psat_board *puzzle, const psat_encoding_request *request,
                               bool simplify_by_default, psat_encoding_plan *plan,
                               psat_error *error) {
  const psat_encoder *const encoder = puzzle->kind->encoder;
  const char *const asked = request->name ? request->name : "";
  const size_t asked_length = strcspn(asked, "+");
  const char *const name = asked_length ? asked : default_encoding(puzzle, request);
  *plan = (psat_encoding_plan){
      .redundant = decide(request->redundant, encoder->redundant_by_default),
      .simplify = decide(request->simplify, simplify_by_default || needs_sparse_map(puzzle)),
      .break_symmetry = decide(request->break_symmetry, false),
      .lazy = decide(request->lazy, false),
      .shuffle = request->shuffle};
  PSAT_TRY(find_encoding(puzzle, name, strcspn(name, "+"), &plan->encoding, error));
  PSAT_TRY(apply_options(asked + asked_length, plan, error));
  plan->lazy &= encoder->refine != NULL;
  plan->syntax = psat_is_linear(plan->encoding) ? request->linear_syntax : request->syntax;
  if (psat_is_linear(plan->encoding) && plan->syntax == PSAT_DIMACS)
    return psat_fail(error, PSAT_BAD_USAGE,
                     "the encoding linear is not CNF; it is for clasp, z3 and cbc, and for files "
                     "that end in .opb, .lp or .smt2");
  return PSAT_OK;
}

psat_status psat_plan_export(const psat_board *puzzle, psat_encoding_request request,
                             const char *name, psat_encoding_plan *plan, psat_error *error) {
  request.syntax = request.linear_syntax = psat_syntax_of_name(name);
  return psat_plan_encoding(puzzle, &request, false, plan, error);
}

void psat_plan_name(const psat_encoding_plan *plan, char *buffer, size_t size) {
  psat_print_to(buffer, size, "%s+%sredundant+%ssimplify+%sbreak-symmetry", plan->encoding->name,
                plan->redundant ? "" : "no-", plan->simplify ? "" : "no-",
                plan->break_symmetry ? "" : "no-");
}

/* Numbers the cells, and states the clues. */
static void map_cells(psat_cnf *cnf, const psat_board *puzzle, const psat_encoding_plan *plan,
                      psat_cell_map *map) {
  psat_cell_map_free(map);
  map->is_sparse = needs_sparse_map(puzzle);
  if (map->is_sparse && (!plan->simplify || plan->break_symmetry))
    cnf->status =
        psat_fail(cnf->error, PSAT_BAD_USAGE,
                  "past a side of %d, a formula is always simplified, and breaks no symmetry",
                  PSAT_MAX_ORDINARY_SIDE);
  else if (map->is_sparse)
    puzzle->kind->encoder->list_candidates(cnf, puzzle, &map->listed);
  cnf->variables = map->count = map->is_sparse ? (int)map->listed.count : psat_board_area(puzzle);
  map->literals = cnf->status == PSAT_OK ? psat_cnf_scratch(cnf, (size_t)map->count) : NULL;
  for (int i = 0; map->literals && i < map->count; i++) {
    const uint8_t clue = puzzle->cells[psat_mapped_cell(map, i)];
    const int sign = clue == PSAT_ONE ? 1 : -1;
    map->literals[i] = clue != PSAT_OPEN && plan->simplify ? sign * PSAT_TRUE : i + 1;
    if (clue != PSAT_OPEN)
      PSAT_CLAUSE(cnf, sign * (i + 1));
  }
}

psat_status psat_encode(psat_cnf *cnf, const psat_board *puzzle, const psat_encoding_plan *plan,
                        psat_cell_map *map) {
  const psat_encoder *const encoder = puzzle->kind->encoder;
  psat_cell_map own = {0};
  map = map ? map : &own;
  map_cells(cnf, puzzle, plan, map);
  if (cnf->status == PSAT_OK && plan->break_symmetry &&
      !(encoder->break_symmetry && encoder->break_symmetry(cnf, puzzle)))
    cnf->status = psat_fail(
        cnf->error, PSAT_BAD_USAGE,
        "symmetry breaking could lose every solution here, as the clues are not symmetric");
  if (cnf->status == PSAT_OK)
    encoder->encode(cnf, puzzle, map, plan);
  psat_cell_map_free(&own);
  return psat_cnf_finish(cnf);
}

static psat_status add_to_hash(psat_cnf *cnf) {
  uint64_t *const hash = cnf->context;
  *hash = psat_hash(*hash, cnf->literals.items, cnf->literals.count * sizeof(psat_literal));
  return PSAT_OK;
}

psat_status psat_hash_encoding(const psat_board *puzzle, const psat_encoding_plan *plan,
                               uint64_t *hash, psat_error *error) {
  psat_cnf cnf = {.drain = add_to_hash, .context = hash, .error = error};
  *hash = 0;
  const psat_status status = psat_encode(&cnf, puzzle, plan, NULL);
  if (cnf.counted.count)
    *hash = psat_hash(*hash, cnf.counted.items, cnf.counted.count * sizeof(psat_literal));
  psat_cnf_free(&cnf);
  return status;
}

void psat_block_solution(psat_cnf *cnf, const psat_board *puzzle, const psat_cell_map *map,
                         const uint8_t *solution) {
  const bool ones_identify = !map->is_foreign && puzzle->kind->encoder->ones_identify(puzzle);
  psat_literal *const clause = psat_cnf_scratch(cnf, (size_t)map->count);
  int size = 0;
  if (!clause)
    return;
  for (int i = 0; i < map->count; i++) {
    const int cell = psat_mapped_cell(map, i);
    if ((puzzle->cells[cell] == PSAT_OPEN || map->is_foreign) &&
        (solution[cell] == PSAT_ONE || !ones_identify))
      clause[size++] = solution[cell] == PSAT_ONE ? -(i + 1) : i + 1;
  }
  psat_cnf_clause(cnf, clause, size);
  free(clause);
}
