/* Nested lists, as JSON, Python, NumPy and C write them, taken apart into rows of text and objects.
 */
#ifndef PSAT_FORMATS_STRUCTURED_LIST_H
#define PSAT_FORMATS_STRUCTURED_LIST_H

#include "io/json.h"
#include "io/lines.h"

enum { PSAT_MAX_NESTING = 16 };

typedef enum psat_list_event {
  PSAT_LIST_ROW,    /* A list of plain values, or one string. */
  PSAT_LIST_OBJECT, /* In `row`, as strict JSON with the same line breaks. */
  PSAT_LIST_CLOSE,  /* The end of a list of rows or lists. */
  PSAT_LIST_END     /* The outermost one has closed, at `offset` in the current line. */
} psat_list_event;

/* All zeros at first. */
typedef struct psat_list {
  bool active, opened;
  size_t offset; /* In the current line. */
  int depth;
  psat_text row;
  psat_position row_start;
} psat_list;

/* Where a list of lists or of strings, or an object, opens in the line; or null. */
const char *psat_find_list(const char *line);
/* The list opens at `start`, in the current line. */
void psat_list_begin(psat_list *list, psat_lines *lines, const char *start);
/* After a failure, the line is dropped and the list is over. */
psat_status psat_list_next(psat_list *list, psat_lines *lines, psat_list_event *event,
                           psat_error *error);
/* Parses the object that was just found. */
psat_status psat_list_object(const psat_list *list, json_t **object, psat_error *error);

#endif
