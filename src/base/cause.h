/* The line of a program's errors that says what went wrong. */
#ifndef PSAT_BASE_CAUSE_H
#define PSAT_BASE_CAUSE_H

/* The last, unless an earlier one names an exception. Indented ones are its trace. */
const char *psat_find_cause(const char *errors, int *length);

#endif
