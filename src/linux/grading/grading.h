/* Setting an assignment, and marking what is handed in. */
#ifndef PSAT_LINUX_GRADING_GRADING_H
#define PSAT_LINUX_GRADING_GRADING_H

#include "base/io/table.h"
#include "jobs/jobs.h"
#include "jobs/output/audit_report.h"
#include "linux/sources/sources.h"
#include "linux/store/store.h"

/* The jobs of a course: setting an assignment, and auditing or marking what is handed in. */

psat_job_function psat_assign_job, psat_audit_source_job, psat_grade_job;

/* Writes the zip that Gradescope takes as an autograder. */
psat_status psat_write_autograder(const char *path, const psat_text *assignment, psat_error *error);

/* grade_book.c: the results of marking: a table, and the files of its folder. */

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

/* roster.c: who has handed in what: a class as a course system or a folder of clones lays it out.
 */

enum { PSAT_LONGEST_NAME = 1024 };

/* One file or folder. A student's parts come together. */
typedef struct psat_part {
  char *path;
  char student[PSAT_LONGEST_NAME];
  char id[NAME_MAX + 1];        /* The course system's; or empty. */
  char attempt[32];             /* Only the latest of a student's counts. */
  char file_name[NAME_MAX + 1]; /* Without what the system has added. Empty for a receipt. */
} psat_part;

/* All zeros at first. */
typedef struct psat_roster {
  PSAT_ARRAY(psat_part) parts;
  size_t students;
  const char *layout; /* Such as "Moodle's". */
  psat_scratch unpacked;
  int claim;
} psat_roster;

/* A lone archive or folder is the class. Otherwise each input is one student's. */
psat_status psat_roster_read(psat_roster *roster, const char *const *inputs, size_t count,
                             psat_error *error);

/* Where the parts of the next student start. */
size_t psat_roster_next(const psat_roster *roster, size_t first);

/* Copies the parts of one student. */
psat_status psat_roster_hand_in(const psat_roster *roster, size_t first,
                                psat_submission *submission);
void psat_roster_free(psat_roster *roster);

#endif
