/* Who has handed in what: a class as Moodle, Canvas or a folder of clones lays it out. */
#ifndef PSAT_GRADING_ROSTER_H
#define PSAT_GRADING_ROSTER_H

#include "sources/submission.h"

/* One file or folder. A pupil's parts come together. */
typedef struct psat_part {
  char *pupil, *path;
  char *key;       /* Tells two pupils of one name apart. */
  char *file_name; /* Without what the site has added. */
} psat_part;

/* All zeros at first. */
typedef struct psat_roster {
  PSAT_ARRAY(psat_part) parts;
  size_t pupils;
  psat_scratch unpacked;
} psat_roster;

/* A lone archive or folder is the class. Otherwise each input is one pupil's. */
psat_status psat_roster_read(psat_roster *roster, const char *const *inputs, size_t count,
                             psat_error *error);
/* Where the parts of the next pupil start. */
size_t psat_roster_next(const psat_roster *roster, size_t first);
/* Copies the parts of one pupil, and unpacks the archives among them. */
psat_status psat_roster_hand_in(const psat_roster *roster, size_t first,
                                psat_submission *submission);
void psat_roster_free(psat_roster *roster);

#endif
