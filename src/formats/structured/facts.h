/* ASP facts: comments, #const and #show are dealt with here, and a kind reads each fact. */
#ifndef PSAT_FORMATS_STRUCTURED_FACTS_H
#define PSAT_FORMATS_STRUCTURED_FACTS_H

#include "io/lines.h"

enum { PSAT_MOST_CONSTANTS = 8 };

/* Set the fields above the blank line. */
typedef struct psat_facts psat_facts;
struct psat_facts {
  psat_lines *lines;
  psat_error *error;
  const char *opener; /* The predicates of which a second fact starts the next puzzle. */
  /* Takes a fact, from its name to its last bracket. False if it is none of the kind's. */
  bool (*read_fact)(psat_facts *facts, psat_position start);
  const char *expected; /* Some examples, for the message if not. */

  psat_status status; /* `read_fact` may set it, to give a message of its own. */
  const char *at;     /* In the current line; null at the end of the input. */
  bool is_opened;
  int constant_count;
  struct {
    char name[32];
    int value;
  } constants[PSAT_MOST_CONSTANTS];
};

/* Whether facts start `ahead` lines on, and the first is of these predicates. Constants with no
 * fact after them are claimed if `or_none`. */
bool psat_facts_claim(psat_lines *lines, size_t ahead, const char *predicates, bool or_none);
/* Reads one puzzle's statements, and drops their lines even when it fails. */
psat_status psat_facts_read(psat_facts *facts);

/* Each of these steps over space and comments, and then over what it matches. */
bool psat_facts_take(psat_facts *facts, const char *word);
/* One of the names, which are parted by '|', and its opening bracket. */
bool psat_facts_take_predicate(psat_facts *facts, const char *names);
bool psat_facts_take_number(psat_facts *facts, int *value);
/* 0 if there is none of that name. */
int psat_facts_constant(const psat_facts *facts, const char *name);

#endif
