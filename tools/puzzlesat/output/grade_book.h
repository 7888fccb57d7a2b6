/* The results of `grade`: a table, grades.csv, junit.xml, and a report for each program. */
#ifndef PSAT_COMMAND_OUTPUT_GRADE_BOOK_H
#define PSAT_COMMAND_OUTPUT_GRADE_BOOK_H

#include "command/output/audit_report.h"
#include "io/table.h"

/* Set `given`; the rest starts as zeros. */
typedef struct grade_book {
  const options *given;
  psat_table table, sheet;
  psat_text cases; /* Of the JUnit file. */
  size_t count, failed, unknown;
} grade_book;

/* Also writes the program's report, if there is a folder. */
psat_status grade_book_add(grade_book *self, const char *program, const audit_report *outcome,
                           double seconds, psat_error *error);
psat_status grade_book_save(const grade_book *self, psat_error *error);
void grade_book_summarise(const grade_book *self, psat_text *out);
void grade_book_free(grade_book *self);

#endif
