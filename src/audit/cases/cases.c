#include "audit/cases/cases.h"

typedef struct meter {
  psat_case *measured;
  uint64_t most_tries;
} meter;

static bool count_step(void *context, const psat_step *step) {
  const meter *const self = context;
  psat_case *const each = self->measured;
  each->tries[0] += step->type == PSAT_STEP_TRY && !each->is_solvable;
  each->tries[1] += step->type == PSAT_STEP_TRY;
  each->needs_undo |= step->type == PSAT_STEP_UNDO && !each->is_solvable;
  each->is_solvable |= step->type == PSAT_STEP_SOLUTION;
  return each->tries[1] <= self->most_tries;
}

psat_status psat_measure_case(psat_case *each, const psat_exam *exam) {
  meter self = {each, exam->kind->examiner->most_tries};
  psat_search search = {.puzzle = &each->puzzle,
                        .deadline = exam->deadline,
                        .trace = count_step,
                        .context = &self,
                        .error = exam->error};
  psat_find_backtracker(exam->kind, "textbook")->search(&search);
  if (search.status != PSAT_OK || !each->may_be_hard || psat_is_easy(each, PSAT_SOLVES))
    return search.status;
  search = (psat_search){&each->puzzle, 1, .deadline = exam->deadline, .error = exam->error};
  psat_find_backtracker(exam->kind, "native")->search(&search);
  each->is_solvable = search.count > 0;
  return search.status;
}

static psat_status add(psat_case_list *list, psat_case *added, const char *aim) {
  const psat_board puzzle = added->puzzle;
  added->puzzle = (psat_board){0};
  psat_print_to(added->aim, sizeof added->aim, "%s", aim);
  if (!PSAT_RESERVE(list->cases, 1))
    return psat_no_memory(list->exam.error);
  PSAT_TRY(psat_board_copy(&added->puzzle, &puzzle, list->exam.error));
  list->cases.items[list->cases.count++] = *added;
  return PSAT_OK;
}

static psat_status take(psat_exam *exam, const psat_board *puzzle, const char *aim,
                        bool may_be_hard) {
  psat_case_list *const list = (psat_case_list *)exam;
  psat_case added = {*puzzle, .rule = exam->rule, .may_be_hard = may_be_hard};
  psat_violation violation;
  const size_t known = list->seen.count;
  PSAT_TRY(psat_hash_set_add(&list->seen, psat_board_hash(puzzle), exam->error));
  if (list->seen.count == known ||
      !(exam->scope.broken_clues || exam->kind->check(puzzle, &violation)))
    return PSAT_OK;
  PSAT_TRY(psat_measure_case(&added, exam));
  return may_be_hard || psat_is_easy(&added, PSAT_SOLVES) ? add(list, &added, aim) : PSAT_OK;
}

psat_status psat_add_own_case(psat_case_list *list, const psat_board *puzzle, const char *aim) {
  list->is_own = true;
  return add(list, &(psat_case){*puzzle}, aim);
}

static psat_status make_size(psat_exam *exam, uint64_t seed, int size) {
  enum { MOST_OBLONG = 2, ROUNDS_FOR_ONE_SIZE = 3 };
  const int rounds = exam->scope.has_one_size ? ROUNDS_FOR_ONE_SIZE : 1;
  for (int shape = 0; shape <= 2 * MOST_OBLONG; shape++) {
    const int shorter = size - MOST_OBLONG + shape / 2;
    const int width = shape % 2 ? shorter : size;
    const int height = shape % 2 ? size : shorter;
    exam->random = psat_random_stream(seed, (uint64_t)size << 8 | (uint64_t)shape);
    for (int round = 0; round < rounds && psat_exam_admits(exam, width, height); round++)
      PSAT_TRY(exam->kind->examiner->compose(exam, width, height));
  }
  return PSAT_OK;
}

psat_status psat_case_at(psat_case_list *list, size_t index, const psat_case **found) {
  while (index >= list->cases.count && !list->is_own &&
         list->made_size < PSAT_MIN(list->exam.kind->max_size, (int)PSAT_MAX_ORDINARY_SIDE)) {
    const psat_random seed = list->exam.random;
    list->exam.take = take;
    const psat_status status = make_size(&list->exam, seed.state, ++list->made_size);
    list->exam.random = seed;
    PSAT_TRY(status);
  }
  *found = index < list->cases.count ? &list->cases.items[index] : NULL;
  return PSAT_OK;
}

void psat_case_list_free(psat_case_list *list) {
  for (size_t i = 0; i < list->cases.count; i++)
    psat_board_free(&list->cases.items[i].puzzle);
  free(list->cases.items);
  free(list->seen.slots);
  psat_board_free(&list->exam.work);
}
