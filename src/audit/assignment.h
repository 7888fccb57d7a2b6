/* Assignments, and their marks. */
#ifndef PSAT_AUDIT_ASSIGNMENT_H
#define PSAT_AUDIT_ASSIGNMENT_H

#include "audit/audit.h"

/* marks.c: a score from named groups of cases, which are the same for every solver. */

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

/* assignment.c: an assignment: the contract for one kind and task, with its sizes, time limit, seed
 * and points.
 */

/* The starters in C have arrays of this side. */
enum { PSAT_LARGEST_ASSIGNED = 64 };

/* Reads the file into the request, and gives its points by group, which the caller releases. */
psat_status psat_assignment_read(psat_request *request, json_t **points, const psat_source *source,
                                 psat_kinds kinds, psat_error *error);

/* Fills in what the teacher has left open: the sizes, the time limit and the number of stars. */
psat_status psat_assignment_complete(psat_request *request, psat_error *error);

/* Puts the file's points in place of the usual ones. Those of a group that has no case at these
 * sizes are shared among the others. */
psat_status psat_assignment_weigh(psat_marks *scheme, json_t *points, const char *file,
                                  psat_error *error);

void psat_assignment_write(psat_text *out, const psat_request *request, const psat_marks *scheme);

/* The values for a template about the contract; null when memory ran out. */
json_t *psat_contract_values(const psat_request *request);

/* A source that keeps the contract, and leaves `solve` to fill in. */
void psat_write_starter(psat_text *out, const psat_request *request, const psat_language *language);

/* An answer as a program prints it under the contract. */
psat_status psat_write_contract_answer(psat_text *out, const psat_board *puzzle,
                                       psat_program_task task, psat_error *error);

#endif
