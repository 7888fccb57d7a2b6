#include "audit/assignment.h"

#include <math.h>
#include <string.h>

enum { BUILDS, SMALL, LARGER, UNSOLVABLE, NO_FAULT, FIRST_RULE };
enum { LARGEST_SMALL = 6 };

static const char RULE[] = "rule: ";
static const char *const names[] = {"builds", "small boards", "larger boards", "no solution",
                                    "no fault anywhere"};

/* Solving is most of the work. The last share is for the groups of the rules together. */
static const double shares[] = {5, 30, 25, 10, 10, 20};

void psat_name_group(const psat_case *each, char name[PSAT_LONGEST_GROUP_NAME]) {
  psat_print_to(name, PSAT_LONGEST_GROUP_NAME, "%s%s", each->rule ? RULE : "",
                each->rule ? each->rule
                           : names[!each->is_solvable                     ? UNSOLVABLE
                                   : each->puzzle.height <= LARGEST_SMALL ? SMALL
                                                                          : LARGER]);
}

bool psat_is_group_name(const char *name, const psat_kind *kind) {
  for (size_t i = 0; i < PSAT_LENGTH(names); i++)
    if (strcmp(names[i], name) == 0)
      return true;
  return strncmp(name, RULE, strlen(RULE)) == 0 &&
         psat_is_listed(kind->examiner->rules, name + strlen(RULE));
}

static psat_group *group_of(psat_marks *marks, const psat_case *each) {
  psat_group added = {{0}};
  int place = 0;
  psat_name_group(each, added.name);
  while (place < marks->count && strcmp(marks->groups[place].name, added.name) != 0)
    place++;
  if (place == marks->count && place < PSAT_MOST_GROUPS)
    marks->groups[marks->count++] = added;
  return &marks->groups[place < PSAT_MOST_GROUPS ? place : UNSOLVABLE];
}

psat_status psat_plan_marks(psat_marks *scheme, psat_case_list *cases, const psat_request *request,
                            double points) {
  const psat_case *each = NULL;
  double whole = 0;
  double given = 0;
  *scheme = (psat_marks){FIRST_RULE, .points = points};
  for (int i = 0; i < FIRST_RULE; i++) {
    psat_print_to(scheme->groups[i].name, PSAT_LONGEST_GROUP_NAME, "%s", names[i]);
    scheme->groups[i].cases = i == BUILDS || i == NO_FAULT;
  }
  PSAT_TRY(psat_case_at(cases, SIZE_MAX, &each));
  for (each = cases->cases.items; each < PSAT_END_OF(cases->cases); each++)
    if (psat_is_required(each, request->task, &request->scope))
      group_of(scheme, each)->cases++;
  for (int i = 0; i < scheme->count; i++)
    whole += scheme->groups[i].points = !scheme->groups[i].cases ? 0
                                        : i < FIRST_RULE
                                            ? shares[i]
                                            : shares[FIRST_RULE] / (scheme->count - FIRST_RULE);
  /* In hundredths of the whole, so that they are round numbers. */
  for (int i = 0; i < scheme->count; i++) {
    const double hundredths = round(100 * scheme->groups[i].points / whole);
    scheme->groups[i].points = hundredths * points / 100;
    given += hundredths;
  }
  scheme->groups[NO_FAULT].points =
      (round(100 * shares[NO_FAULT] / whole) + 100 - given) * points / 100;
  return PSAT_OK;
}

/* "No solution" is what a broken search says of everything. So it earns credit only if the solver
 * filled in a twin: a solvable case, best of the same size and one that takes undoing. */
static bool has_twin_filled(const psat_audit *audit, size_t index) {
  const psat_case *const cases = audit->cases->cases.items;
  size_t twin = index;
  size_t best = 0;
  for (size_t step = 1; step < audit->outcomes.count; step++) {
    const size_t other = (index + step) % audit->outcomes.count;
    const int size = cases[other].puzzle.height;
    if (!cases[other].is_solvable || audit->outcomes.items[other] <= PSAT_TOO_SLOW ||
        size < PSAT_LEAST_CLEAR_SIDE)
      continue;
    const size_t merit = 1U + (size == cases[index].puzzle.height) + 2U * cases[other].needs_undo;
    twin = merit > best ? other : twin;
    best = PSAT_MAX(best, merit);
  }
  return best && audit->outcomes.items[twin] >= PSAT_FILLED_IN;
}

static double credit_for(const psat_audit *audit, size_t index) {
  const psat_case_result outcome = audit->outcomes.items[index];
  if (!audit->cases->cases.items[index].is_solvable)
    return outcome == PSAT_RIGHT && has_twin_filled(audit, index);
  /* A count shows no board, but a known slip may show that one rule is missing. */
  const bool is_near =
      outcome == PSAT_ONE_RULE_OFF || (outcome == PSAT_FILLED_IN && *audit->slip &&
                                       audit->session.connection.format.task == PSAT_COUNTS);
  return outcome == PSAT_RIGHT ? 1 : is_near ? 0.5 : 0;
}

psat_marks psat_mark(const psat_marks *scheme, const psat_audit *audit) {
  const psat_fault fault = audit->finding.fault;
  psat_marks marks = *scheme;
  psat_group *const groups = marks.groups;
  for (int i = 0; i < marks.count && audit->outcomes.count; i++)
    groups[i].cases = i == BUILDS || i == NO_FAULT;
  for (size_t i = 0; i < audit->outcomes.count; i++) {
    if (audit->outcomes.items[i] == PSAT_NOT_ASKED)
      continue;
    psat_group *const group = group_of(&marks, &audit->cases->cases.items[i]);
    const double credit = credit_for(audit, i);
    group->cases++;
    group->right += credit >= 1;
    group->earned += credit;
  }
  groups[BUILDS].earned = groups[BUILDS].right = fault < PSAT_FAULT_NO_BUILD;
  for (psat_group *group = groups; group < groups + marks.count; group++) {
    group->right = fault ? group->right : group->cases;
    group->earned = !fault ? group->points
                    : group->cases
                        ? round(1000 * group->points * group->earned / group->cases) / 1000
                        : 0;
    marks.earned += group->earned;
  }
  marks.earned = fault ? round(1000 * marks.earned) / 1000 : marks.points;
  return marks;
}

double psat_score_of(const psat_marks *marks) {
  return round(1000 * marks->earned / marks->points) / 1000;
}
