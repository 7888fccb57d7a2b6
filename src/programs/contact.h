/* Finding out how to talk to a program, by its response to a few probes. */
#ifndef PSAT_PROGRAMS_CONTACT_H
#define PSAT_PROGRAMS_CONTACT_H

#include "programs/probes.h"
#include "programs/reply.h"

/* How much of an answer a reply is. */
typedef enum psat_rating {
  PSAT_NO_ANSWER,
  PSAT_WORDS_ONLY,  /* A count that is not right, or a denial. */
  PSAT_SOME_BOARD,  /* Of the right size. */
  PSAT_WELL_SHAPED, /* Finished, with the clues kept and the rest not all alike. */
  PSAT_RIGHT
} psat_rating;

/* What the user has settled, and is not to be varied. */
typedef struct psat_settled {
  bool delivery, header, separator, open, values, duty, none, form;
} psat_settled;

/* Fill in the fields above the blank line; the rest starts as zeros. */
typedef struct psat_contact psat_contact;
struct psat_contact {
  psat_speaker *speaker; /* Its protocol has what is settled, and gets what is learnt. */
  psat_settled settled;
  psat_probe probe;
  bool with_clues;
  int size_step;  /* 2 if only even sizes are asked; otherwise 1. */
  double timeout; /* For a first reply; 0 for the usual. */
  /* For a program that prints a formula. May be null. */
  psat_status (*rate_formula)(psat_contact *contact, psat_rating *rating);
  psat_error *error;

  bool is_made;
  const char *obstacle;  /* If not: a sentence on why, or null. */
  int size;              /* At which it was made. */
  double startup;        /* The time of the quickest answer. */
  bool fails_when_right; /* So its exit status means nothing. */
  psat_sizes declined;
  psat_hash_set wordings;
  psat_reply reply; /* The latest; without contact, the best attempt. */
  int runs;
};

/* Fails only if the program cannot be started, or the work is cancelled. */
psat_status psat_make_contact(psat_contact *contact);
void psat_contact_free(psat_contact *contact);

#endif
