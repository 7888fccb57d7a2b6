/* Finding out how to talk to a program, and then putting puzzles to it. A guess may decide how we
 * talk to it; it never decides what we say about it. */
#ifndef PSAT_PROGRAMS_CONTACT_H
#define PSAT_PROGRAMS_CONTACT_H

#include "programs/judge.h"
#include "programs/probes.h"
#include "programs/sizes.h"
#include "programs/subject.h"

/* What the user has settled, and is not to be varied. */
typedef struct psat_settled {
  bool delivery, header, separator, open, values, duty, none, form;
  bool sizes; /* They are named, so they are a requirement. */
} psat_settled;

/* What contact has taught. knowledge.c lists each field, down to those of the habits. */
typedef struct psat_knowledge {
  psat_sort sort;
  psat_protocol protocol;
  psat_habits habits;
  psat_time startup;   /* Of its quickest answer. */
  psat_sizes answered; /* Those at which its replies followed our puzzles. */
  bool is_picky;       /* It takes no other size. */
  int troubled_size;   /* One of the others at which it crashed or claimed something; or 0. */
  int asked, right;    /* Of the middling puzzles that have a solution. */
  psat_probe probe;    /* One that it answered, and the digest of that answer. */
  uint64_t digest;
  size_t cap; /* The length at which its lists stop; or 0. */
  bool is_random, leaks_state;
  int numbering_rule; /* Of an encoder; see numbering.h. */
} psat_knowledge;

/* Fill in the fields above the blank line, and `known.sort` and `known.protocol` with what is
 * settled. The rest starts as zeros. */
typedef struct psat_contact psat_contact;
struct psat_contact {
  psat_subject *subject;
  const psat_kind *kind;
  psat_settings settings;
  psat_settled settled;
  psat_sizes sizes;   /* Those that it may be asked. */
  int preferred_size; /* Or 0. */
  double timeout;     /* For a first reply; 0 for the usual. */
  const psat_deadline *deadline;
  /* For a program that prints a formula. May be null. */
  psat_status (*judge_formula)(const psat_contact *contact, psat_finding *finding);
  const void *context;
  psat_error *error;

  psat_knowledge known;
  bool is_made;
  const char *obstacle; /* If not: a sentence on why, or null. */
  /* The replies that it learnt from. Without contact, the first is the best attempt. */
  psat_sample samples[PSAT_MOST_SAMPLES];
  int sample_count;
};

/* Fails only if the program cannot be started, or the work is cancelled. */
psat_status psat_make_contact(psat_contact *contact);
void psat_contact_free(psat_contact *contact);

typedef struct psat_patience {
  double cpu_seconds; /* Beyond its start-up; 0 for no limit. */
  double own_seconds; /* For our own search; 0 for no limit. */
  size_t output_bytes;
} psat_patience;

/* Puts a puzzle to the program, and reads and judges the reply. An accusation is left standing only
 * if no other reading fits the program's replies, for which it may be asked more. */
psat_status psat_examine(psat_contact *contact, const psat_board *puzzle, psat_patience patience,
                         psat_finding *finding);
/* How the replies of middling size that it learnt from are judged. */
typedef struct psat_soundness {
  int right, wrong; /* Only puzzles with a solution count as right. */
  psat_sizes sizes; /* Of the right ones. */
  bool ignores_a_part;
} psat_soundness;

psat_status psat_weigh_soundness(const psat_contact *contact, psat_soundness *soundness);
/* Only the asking. The reply has its puzzle, and `trailer` follows its input. */
psat_status psat_ask(psat_contact *contact, psat_question question, const char *trailer,
                     psat_reply *reply);

#endif
