/* How to talk to someone's program. Each field is one option of the command. */
#ifndef PSAT_PROGRAMS_PROTOCOL_H
#define PSAT_PROGRAMS_PROTOCOL_H

#include "engines/program.h"
#include "formats/notation.h"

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
  char form[PSAT_LONGEST_SYMBOL]; /* The name of a psat_notation; empty for the first. */
  char separator[PSAT_LONGEST_SYMBOL], open[PSAT_LONGEST_SYMBOL];
  char values[3]; /* Empty for the kind's own. */
  psat_duty duty;
  psat_none_style none;
} psat_protocol;

psat_protocol psat_usual_protocol(void);
/* What the program is given on standard input, or in its file. */
void psat_write_input(psat_text *text, const psat_protocol *protocol, const psat_board *puzzle);
/* Which of these follows its own arguments; or null. */
const char *psat_added_argument(psat_delivery delivery, const char *path, const char *size,
                                const psat_text *input);
/* Whether its input tells the program the whole puzzle. */
bool psat_is_conveyed(const psat_protocol *protocol, const psat_board *puzzle);
/* As options, quoted for a shell. */
void psat_write_protocol(psat_text *text, const psat_protocol *protocol);

#endif
