/* The results of `grade`: a table, and the files of its folder. */
#ifndef PSAT_COMMAND_OUTPUT_GRADE_BOOK_H
#define PSAT_COMMAND_OUTPUT_GRADE_BOOK_H

#include "audit/marks.h"
#include "io/table.h"
#include "jobs/output/audit_report.h"
#include "store/folder.h"

typedef struct grade {
  const char *pupil;
  psat_audit_report report;
  psat_marks marks;
  double seconds;
} grade;

/* All zeros at first. */
typedef struct grade_book {
  psat_folder folder;
  psat_table table, sheet;
  psat_text cases;                      /* Of the JUnit file. */
  psat_text rows[PSAT_FAULT_EMPTY + 1]; /* Of the page, for each fault. */
  size_t with_fault[PSAT_FAULT_EMPTY + 1];
  size_t count, failed, unknown;
  double total_score;
} grade_book;

psat_status grade_book_open(grade_book *self, const char *folder, psat_error *error);
/* Also writes the pupil's files, if there is a folder. */
psat_status grade_book_add(grade_book *self, const grade *each, psat_error *error);
void grade_put_json(psat_object *object, const grade *each);
void grade_book_summarise(const grade_book *self, const char *folder, psat_text *out);
/* Saves it if `status` is PSAT_OK, and frees it. Returns the final status. */
psat_status grade_book_close(grade_book *self, psat_status status, psat_error *error);

#endif
