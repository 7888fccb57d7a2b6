/* A score from named groups of cases, which are the same for every program. */
#ifndef PSAT_AUDIT_MARKS_H
#define PSAT_AUDIT_MARKS_H

#include "audit/audit.h"

enum { PSAT_MOST_GROUPS = 16 };

typedef struct psat_group {
  char name[40];
  int cases, right;
  double weight, score; /* The weights of all groups add up to 1. */
} psat_group;

typedef struct psat_marks {
  int count;
  psat_group groups[PSAT_MOST_GROUPS];
  double score;
} psat_marks;

typedef struct psat_marked_case {
  uint64_t hash;
  int group;
  bool is_solvable, is_middling;
} psat_marked_case;

typedef struct psat_syllabus {
  psat_exam exam; /* First, as its callback finds the rest by it. */
  psat_marks blank;
  PSAT_ARRAY(psat_marked_case) cases;
} psat_syllabus;

/* The cases that a program gets whatever its task. Free it even after a failure. */
psat_status psat_syllabus_make(psat_syllabus *syllabus, const psat_audit_request *request,
                               psat_error *error);
void psat_syllabus_free(psat_syllabus *syllabus);
/* A case that it did not answer counts as wrong, unless the audit passed. */
psat_marks psat_mark(const psat_syllabus *syllabus, const psat_audit *audit);

#endif
