/* Nested lists, as JSON and Python write them, taken apart into rows of text. */
#ifndef PSAT_FORMATS_LIST_H
#define PSAT_FORMATS_LIST_H

#include "io/lines.h"

enum { PSAT_MAX_NESTING = 16 };

typedef enum psat_list_event {
  PSAT_LIST_ROW,   /* A list of plain values, or one string. */
  PSAT_LIST_CLOSE, /* The end of a list of rows or lists. */
  PSAT_LIST_END    /* The outermost one has closed, and its last line is dropped. */
} psat_list_event;

/* All zeros at first. */
typedef struct psat_list {
  bool active, opened;
  size_t offset; /* In the current line. */
  int depth;
  char brackets[PSAT_MAX_NESTING];
  char key[16]; /* The latest key of an object. */
  psat_text row;
  psat_position row_start;
} psat_list;

/* Whether the line opens a list of lists or of strings, or an object. */
bool psat_list_claims(const char *line);
void psat_list_begin(psat_list *list, psat_lines *lines);
psat_status psat_list_next(psat_list *list, psat_lines *lines, psat_list_event *event,
                           psat_error *error);

#endif
