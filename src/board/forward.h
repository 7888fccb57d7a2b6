/* Forward checking, for any kind. Each variable has a domain of values. Setting one strikes, from
 * the domains of the others, each value that would now break a rule; an empty domain ends the
 * branch. The root is a node, and so is each value that is tried. */
#ifndef PSAT_BOARD_FORWARD_H
#define PSAT_BOARD_FORWARD_H

#include "board/kind.h"

enum { PSAT_UNSET = -1 };

typedef struct psat_csp {
  const psat_board *puzzle;
  int variables, values;
  int *chosen;  /* By variable: its value, or PSAT_UNSET. */
  int *sizes;   /* Of the domains. */
  bool *struck; /* By variable and value. */
  int *trail;   /* What was struck, in order. */
  size_t depth; /* Of the trail. */
  bool is_dead;
} psat_csp;

typedef struct psat_csp_rules {
  /* A variable is then a row, and its value the column of its 1. Otherwise it is a cell. */
  bool by_rows;
  bool ones_first;
  /* Strikes what the value just chosen rules out, or sets `is_dead`. */
  void (*look_ahead)(psat_csp *csp, int variable);
} psat_csp_rules;

/* Does nothing to a variable that is set, or a value that is out of range or gone. */
void psat_strike(psat_csp *csp, int variable, int value);

/* The variables in order; and the one with the fewest values first, the earliest of equals. */
void psat_forward_search(psat_search *search);
void psat_mrv_search(psat_search *search);

/* Like the second, but at each node it also strikes each value that another variable cannot go
 * with. */
void psat_mac_search(psat_search *search);

/* Their rows in a kind's table. */
#define PSAT_FORWARD_CHECKER(name, summary, function)                                              \
  { name, summary, .naive = true, .search = (function), .node_unit = "values tried" }
#define PSAT_FORWARD_CHECKERS                                                                      \
  PSAT_FORWARD_CHECKER("forward", "forward checking", psat_forward_search),                        \
      PSAT_FORWARD_CHECKER("mrv", "forward checking, with the fewest values first",                \
                           psat_mrv_search),                                                       \
      PSAT_FORWARD_CHECKER("mac", "mrv, with arc consistency kept at each node", psat_mac_search)

#endif
