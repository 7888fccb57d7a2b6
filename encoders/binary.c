/* Two clauses for each three neighbours, a cardinality constraint for each line, and for each two
 * parallel lines a variable per position that implies that they differ there. */
#include "encoders/encoders.h"

#include "encoders/cardinality/cardinality.h"

enum { LONGEST = 64, NO_TRIPLE = -1 };

typedef struct line {
  int length;
  int cells[LONGEST];
  psat_literal literals[LONGEST];
} line;

static int line_count(const psat_board *board, bool in_rows) {
  return in_rows ? board->height : board->width;
}

/* Null `cells` stands for the plain cell variables. */
static void gather(line *to, const psat_board *board, const psat_literal *cells, bool in_rows,
                   int index) {
  to->length = line_count(board, !in_rows);
  for (int i = 0; i < to->length; i++) {
    to->cells[i] = in_rows ? index * board->width + i : i * board->width + index;
    to->literals[i] = cells ? cells[to->cells[i]] : to->cells[i] + 1;
  }
}

static void forbid_triples(psat_cnf *cnf, const line *at, int except) {
  for (int i = 0; i + 2 < at->length; i++)
    for (int sign = -1; sign <= 1 && i != except; sign += 2)
      PSAT_CLAUSE(cnf, sign * at->literals[i], sign * at->literals[i + 1],
                  sign * at->literals[i + 2]);
}

static psat_literal differ(psat_cnf *cnf, psat_literal first, psat_literal second, bool redundant) {
  if (abs(first) == PSAT_TRUE)
    return first == PSAT_TRUE ? -second : second;
  if (abs(second) == PSAT_TRUE)
    return second == PSAT_TRUE ? -first : first;
  const psat_literal differs = psat_cnf_variable(cnf);
  PSAT_CLAUSE(cnf, -differs, first, second);
  PSAT_CLAUSE(cnf, -differs, -first, -second);
  if (redundant) {
    PSAT_CLAUSE(cnf, differs, -first, second);
    PSAT_CLAUSE(cnf, differs, first, -second);
  }
  return differs;
}

static void require_distinct(psat_cnf *cnf, const line *first, const line *second, bool redundant) {
  psat_literal somewhere[LONGEST];
  for (int i = 0; i < first->length; i++)
    if (first->literals[i] == -second->literals[i]) /* Opposite constants. */
      return;
  for (int i = 0; i < first->length; i++)
    somewhere[i] = differ(cnf, first->literals[i], second->literals[i], redundant);
  psat_cnf_clause(cnf, somewhere, first->length);
}

static bool are_equal_in(const psat_board *model, const line *first, const line *second) {
  for (int i = 0; i < first->length; i++)
    if (model->cells[first->cells[i]] != model->cells[second->cells[i]])
      return false;
  return true;
}

/* Which pairs of lines to keep apart: all, but for the waived one; or those equal in a model. */
typedef struct pair_filter {
  const psat_binary_waiver *waiver;
  const psat_board *model;
} pair_filter;

static bool is_waived(const psat_binary_waiver *waiver, bool in_rows, int first, int second) {
  return waiver && waiver->rule == PSAT_RULE_DISTINCT && waiver->in_rows == in_rows &&
         PSAT_MIN(waiver->line, waiver->other) == first &&
         PSAT_MAX(waiver->line, waiver->other) == second;
}

static bool separate_lines(psat_cnf *cnf, const psat_board *board, const psat_literal *cells,
                           bool redundant, pair_filter filter) {
  line lines[LONGEST];
  bool added = false;
  for (int in_rows = 1; in_rows >= 0 && !psat_binary_allows_repeats(board); in_rows--)
    for (int second = 0; second < line_count(board, in_rows); second++) {
      gather(&lines[second], board, cells, in_rows, second);
      for (int first = 0; first < second; first++) {
        if (is_waived(filter.waiver, in_rows, first, second) ||
            (filter.model && !are_equal_in(filter.model, &lines[first], &lines[second])))
          continue;
        require_distinct(cnf, &lines[first], &lines[second], redundant);
        added = true;
      }
    }
  return added;
}

void psat_binary_encode(psat_cnf *cnf, const psat_board *puzzle, const psat_cell_map *map,
                        const psat_encoding_plan *plan) {
  const psat_literal *const cells = map->literals;
  line at;
  for (int in_rows = 1; in_rows >= 0; in_rows--)
    for (int index = 0; index < line_count(puzzle, in_rows); index++) {
      gather(&at, puzzle, cells, in_rows, index);
      if (!psat_cardinality_of(plan->encoding)->forbids_triples || plan->redundant)
        forbid_triples(cnf, &at, NO_TRIPLE);
      psat_between(cnf, psat_cardinality_of(plan->encoding), at.literals, at.length, at.length / 2,
                   (at.length + 1) / 2);
    }
  if (!plan->lazy)
    separate_lines(cnf, puzzle, cells, plan->redundant, (pair_filter){NULL, NULL});
}

static bool refine(psat_cnf *cnf, const psat_board *model, const psat_literal *cells,
                   const psat_encoding_plan *plan) {
  return separate_lines(cnf, model, cells, plan->redundant, (pair_filter){NULL, model});
}

/* Without clues, swapping 0 and 1 maps solutions to solutions, so the first cell may as well be 0.
 */
bool psat_binary_break_symmetry(psat_cnf *cnf, const psat_board *puzzle) {
  if (psat_board_count(puzzle, PSAT_OPEN) != psat_board_area(puzzle))
    return false;
  PSAT_CLAUSE(cnf, -1);
  return true;
}

const char *psat_binary_default_encoding(const psat_board *puzzle) {
  (void)puzzle;
  return "automaton";
}

bool psat_binary_ones_identify(const psat_board *puzzle) {
  return puzzle->width % 2 == 0 || puzzle->height % 2 == 0;
}

const psat_encoder psat_binary_encoder = {.next_encoding = psat_next_between,
                                          .default_encoding = psat_binary_default_encoding,
                                          .redundant_by_default = false,
                                          .encode = psat_binary_encode,
                                          .refine = refine,
                                          .break_symmetry = psat_binary_break_symmetry,
                                          .ones_identify = psat_binary_ones_identify};

static void encode_waived_line(psat_cnf *cnf, const psat_board *puzzle,
                               const psat_binary_waiver *waiver, bool in_rows, int index) {
  static const psat_cardinality counter = {.between = psat_sequential_between};
  const bool is_target = waiver->in_rows == in_rows && waiver->line == index;
  const bool is_other = waiver->in_rows == in_rows && waiver->other == index;
  const int sign = waiver->value ? 1 : -1;
  line at;
  line twin;
  gather(&at, puzzle, NULL, in_rows, index);
  const int most = (at.length + 1) / 2;
  forbid_triples(cnf, &at,
                 is_target && waiver->rule == PSAT_RULE_TRIPLE ? waiver->other : NO_TRIPLE);
  for (int i = 0; is_target && waiver->rule == PSAT_RULE_TRIPLE && i < 3; i++)
    PSAT_CLAUSE(cnf, sign * at.literals[waiver->other + i]);
  if (is_target && waiver->rule == PSAT_RULE_DISTINCT) {
    gather(&twin, puzzle, NULL, in_rows, waiver->other);
    for (int i = 0; i < at.length; i++)
      PSAT_CLAUSE(cnf, -differ(cnf, at.literals[i], twin.literals[i], true));
  }
  for (int i = 0; i < at.length; i++)
    at.literals[i] *= sign;
  if (waiver->rule == PSAT_RULE_BALANCE && is_target)
    psat_between(cnf, &counter, at.literals, at.length, most + 1, most + 1);
  else
    psat_between(cnf, &counter, at.literals, at.length,
                 at.length / 2 - (waiver->rule == PSAT_RULE_BALANCE && is_other), most);
}

void psat_binary_encode_waived(psat_cnf *cnf, const psat_board *puzzle,
                               const psat_binary_waiver *waiver) {
  cnf->variables = psat_board_area(puzzle);
  for (int in_rows = 1; in_rows >= 0; in_rows--)
    for (int index = 0; index < line_count(puzzle, in_rows); index++)
      encode_waived_line(cnf, puzzle, waiver, in_rows, index);
  separate_lines(cnf, puzzle, NULL, false, (pair_filter){waiver, NULL});
}
