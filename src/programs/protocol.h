/* How to talk to someone's program. Each field is one option of the command. */
#ifndef PSAT_PROGRAMS_PROTOCOL_H
#define PSAT_PROGRAMS_PROTOCOL_H

#include "board/kind.h"
#include "programs/sizes.h"

typedef enum psat_delivery {
  PSAT_BY_STDIN, /* And by whatever placeholders its arguments have. */
  PSAT_BY_FILE,  /* These three add an argument. */
  PSAT_BY_SIZE,
  PSAT_BY_LINE,
  PSAT_BY_SIZE_ON_STDIN,
  PSAT_BY_NOTHING,
  PSAT_BY_NAME_ON_STDIN /* That of a file with the puzzle. */
} psat_delivery;

typedef enum psat_header_style {
  PSAT_HEADER_SIZE,
  PSAT_HEADER_NONE,
  PSAT_HEADER_BOTH,
  PSAT_HEADER_CASES,
  PSAT_HEADER_NUMBER /* The size, and the kind's number even if it is 1. */
} psat_header_style;
typedef enum psat_duty { PSAT_SOLVES, PSAT_COUNTS, PSAT_LISTS, PSAT_ENCODES } psat_duty;
/* How it says that there is no solution. */
typedef enum psat_none_style {
  PSAT_NONE_IN_WORDS,
  PSAT_NONE_BY_SILENCE,
  PSAT_NONE_BY_ERROR
} psat_none_style;

/* Each ends with null. */
extern const char *const psat_delivery_names[],
    *const psat_header_names[], *const psat_duty_names[], *const psat_none_names[];

enum { PSAT_LONGEST_SYMBOL = 32 };

/* It holds no pointer, so that it can be handed to another process. */
typedef struct psat_protocol {
  psat_delivery delivery;
  psat_header_style header;
  char form[PSAT_LONGEST_SYMBOL]; /* The name of a psat_posing; empty for the first. */
  char separator[PSAT_LONGEST_SYMBOL], open[PSAT_LONGEST_SYMBOL];
  char values[3]; /* Empty for the kind's own. */
  psat_duty duty;
  psat_none_style none;
  psat_sizes sizes;
  int lines_before, lines_after; /* That are the same for every puzzle, and are not read. */
  int copies;                    /* How often it prints each solution. */
  bool has_bare_total;           /* A number by itself is the number of solutions. */
  bool ignores_misfits;          /* It always prints something that only looks like an answer. */
} psat_protocol;

psat_protocol psat_usual_protocol(void);
/* What the program is given on standard input, or in its file. */
void psat_write_input(psat_text *text, const psat_protocol *protocol, const psat_board *puzzle);
/* Fails if any input would leave out a part of the puzzle. */
psat_status psat_require_posable(const psat_board *puzzle, psat_error *error);
/* As options, quoted for a shell. */
void psat_write_protocol(psat_text *text, const psat_protocol *protocol);

#endif
