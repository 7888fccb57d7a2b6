/* A score from named groups of cases, which are the same for every solver. */
#ifndef PSAT_AUDIT_MARKS_H
#define PSAT_AUDIT_MARKS_H

#include "audit/audit.h"

typedef struct psat_group {
  char name[PSAT_LONGEST_GROUP_NAME];
  int cases, right;
  double points, earned;
} psat_group;

typedef struct psat_marks {
  int count;
  psat_group groups[PSAT_MOST_GROUPS];
  double points, earned;
} psat_marks;

/* Makes all the cases, and shares the points among their groups in the usual way. */
psat_status psat_plan_marks(psat_marks *scheme, psat_case_list *cases, const psat_request *request,
                            double points);

/* Whether a group of this kind's cases can have that name. */
bool psat_is_group_name(const char *name, const psat_kind *kind);

psat_marks psat_mark(const psat_marks *scheme, const psat_audit *audit);

/* From 0 to 1. */
double psat_score_of(const psat_marks *marks);

#endif
