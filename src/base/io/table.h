/* A table of text cells, and the ways to write it. A user's text stays text in each of them. */
#ifndef PSAT_BASE_IO_TABLE_H
#define PSAT_BASE_IO_TABLE_H

#include "base/memory.h"
#include "base/text.h"

typedef enum psat_markup {
  PSAT_PLAIN,
  PSAT_CSV,
  PSAT_MARKDOWN,
  PSAT_LATEX,
  PSAT_HTML,
  PSAT_ROFF /* Only for text. */
} psat_markup;

enum { PSAT_MAX_COLUMNS = 100 };

/* Start with only `layout` set: a letter for each column, 'l' for text, 'p' for text that may wrap,
 * or 'r' for numbers. The first row added is the heading. */
typedef struct psat_table {
  const char *layout;
  psat_text cells; /* Each with its terminator, in reading order. */
  size_t count;
  char own_layout[PSAT_MAX_COLUMNS + 1]; /* Room for one that is no constant. */
} psat_table;

void psat_table_add(psat_table *table, const char *format, ...) PSAT_PRINTF(2);
/* Adds several cells, which are parted by '|'. */
void psat_table_add_all(psat_table *table, const char *cells);
/* A time in a unit that suits it, with three digits. */
void psat_table_add_duration(psat_table *table, double seconds);
/* Those whose cells are all among `idle`, which are parted by '|'. */
void psat_table_drop_idle_columns(psat_table *table, const char *idle);
void psat_table_write(psat_text *out, const psat_table *table, psat_markup markup);
void psat_table_free(psat_table *table);

void psat_text_duration(psat_text *out, double seconds);
void psat_text_escaped(psat_text *out, const char *text, psat_markup markup);

#endif
