#include "audit/marks.h"

#include <string.h>

enum { BUILDS, SMALL, UNSOLVABLE, LARGER, NO_FAULT, FIRST_RULE };
enum { LARGEST_SMALL = 6 };

/* The groups of cases share the rest evenly. */
static const double WEIGHT_OF_BUILDING = 0.1;
static const double WEIGHT_OF_NO_FAULT = 0.1;

static int group_of_rule(psat_marks *marks, const char *rule) {
  char name[sizeof marks->groups->name];
  int group = FIRST_RULE;
  psat_print_to(name, sizeof name, "rule: %s", rule);
  while (group < marks->count && strcmp(marks->groups[group].name, name) != 0)
    group++;
  if (group == PSAT_MOST_GROUPS)
    return UNSOLVABLE;
  memcpy(marks->groups[group].name, name, sizeof name);
  marks->count += group == marks->count;
  return group;
}

static psat_status note_case(psat_exam *exam, const psat_board *puzzle, const char *aim) {
  psat_syllabus *const self = (psat_syllabus *)exam;
  psat_search search = {
      .puzzle = puzzle, .limit = 1, .deadline = exam->deadline, .error = exam->error};
  const uint64_t hash = psat_board_hash(puzzle);
  (void)aim;
  for (size_t i = 0; i < self->cases.count; i++)
    if (self->cases.items[i].hash == hash)
      return PSAT_OK;
  psat_find_backtracker(exam->kind, "native")->search(&search);
  const int group = exam->rule                        ? group_of_rule(&self->blank, exam->rule)
                    : !search.count                   ? UNSOLVABLE
                    : puzzle->height <= LARGEST_SMALL ? SMALL
                                                      : LARGER;
  self->blank.groups[group].cases++;
  return PSAT_PUSH(self->cases, (psat_marked_case){hash, group, search.count > 0,
                                                   puzzle->height >= PSAT_LEAST_MIDDLING_SIDE})
             ? search.status
             : psat_no_memory(exam->error);
}

psat_status psat_syllabus_make(psat_syllabus *syllabus, const psat_audit_request *request,
                               psat_error *error) {
  psat_marks *const blank = &syllabus->blank;
  int with_cases = 0;
  *syllabus = (psat_syllabus){
      {request->kind, request->scope, true, {request->seed}, request->deadline, error, note_case},
      {FIRST_RULE,
       {{"builds", 1},
        {"small boards"},
        {"no solution"},
        {"larger boards"},
        {"no fault anywhere", 1}}}};
  psat_scope_narrow_to_one(&syllabus->exam.scope, request->settled.sizes);
  PSAT_TRY(psat_exam_run(&syllabus->exam));
  for (int group = SMALL; group < blank->count; group++)
    with_cases += group != NO_FAULT && blank->groups[group].cases;
  for (int group = SMALL; group < blank->count; group++)
    blank->groups[group].weight =
        blank->groups[group].cases
            ? (1 - WEIGHT_OF_BUILDING - WEIGHT_OF_NO_FAULT) / PSAT_MAX(with_cases, 1)
            : 0;
  blank->groups[BUILDS].weight = WEIGHT_OF_BUILDING;
  blank->groups[NO_FAULT].weight = with_cases ? WEIGHT_OF_NO_FAULT : 1 - WEIGHT_OF_BUILDING;
  return PSAT_OK;
}

void psat_syllabus_free(psat_syllabus *syllabus) {
  free(syllabus->cases.items);
}

psat_marks psat_mark(const psat_syllabus *syllabus, const psat_audit *audit) {
  const psat_fault fault = audit->finding.fault;
  psat_marks marks = syllabus->blank;
  bool solves_some = false;
  /* To say "no solution" earns nothing for a program that says it of everything. */
  for (int is_solvable = 1; is_solvable >= !solves_some; is_solvable--)
    for (size_t i = 0; i < syllabus->cases.count; i++) {
      const psat_marked_case *const each = &syllabus->cases.items[i];
      const bool is_right =
          each->is_solvable == is_solvable && psat_hash_set_has(&audit->right, each->hash);
      marks.groups[each->group].right += is_right;
      solves_some |= is_right && each->is_middling;
    }
  marks.groups[BUILDS].right = fault < PSAT_FAULT_NO_BUILD;
  for (psat_group *group = marks.groups; group < marks.groups + marks.count; group++) {
    group->right = fault ? group->right : group->cases;
    group->score = group->cases ? group->weight * group->right / group->cases : 0;
    marks.score += group->score;
  }
  marks.score = fault ? (int)(1000 * marks.score + 0.5) / 1000.0 : 1;
  return marks;
}
