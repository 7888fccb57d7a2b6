/* The results of marking: a table, and the files of its folder. */
#ifndef PSAT_LINUX_GRADING_GRADE_BOOK_H
#define PSAT_LINUX_GRADING_GRADE_BOOK_H

#include "base/io/table.h"
#include "jobs/output/audit_report.h"
#include "linux/store/store.h"

typedef struct psat_grade {
  const char *student, *id;
  psat_audit_report report;
  double seconds;
} psat_grade;

/* Writes its report, and its results as Gradescope reads them. */
psat_status psat_save_grade(const psat_folder *folder, const psat_grade *grade,
                            const char *report_name, const char *results_name, psat_error *error);

/* All zeros at first. */
typedef struct psat_grade_book {
  psat_folder folder;
  const char *layout;
  psat_table table, sheet;
  json_t *rows; /* For the templates. */
  size_t count, failed, unknown, reviewed;
  double points, total_points;
} psat_grade_book;

psat_status psat_grade_book_open(psat_grade_book *book, const char *folder, const char *layout,
                                 psat_error *error);

/* Also writes the student's files, if there is a folder. */
psat_status psat_grade_book_add(psat_grade_book *book, const psat_grade *grade, psat_error *error);
void psat_grade_book_summarise(const psat_grade_book *book, psat_text *out);

/* Saves it if `status` is PSAT_OK, and frees it. Returns the final status. */
psat_status psat_grade_book_close(psat_grade_book *book, psat_status status, psat_error *error);

#endif
