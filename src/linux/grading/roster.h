/* Who has handed in what: a class as a course system or a folder of clones lays it out. */
#ifndef PSAT_LINUX_GRADING_ROSTER_H
#define PSAT_LINUX_GRADING_ROSTER_H

#include "linux/sources/submission.h"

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
