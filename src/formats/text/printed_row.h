/* Cutting a stretch of a program's output into the symbols of cells. */
#ifndef PSAT_FORMATS_TEXT_PRINTED_ROW_H
#define PSAT_FORMATS_TEXT_PRINTED_ROW_H

#include "base/memory.h"
#include "base/scan.h"

/* What parts cells, and is never one itself. */
#define PSAT_CELL_BREAKS " \t\n,;|&\\[](){}\"'"

/* A character in lower case, or a hash of a short word such as "113" or "Q2". Never 0. */
typedef uint32_t psat_symbol;
/* The symbol of what is too long for a cell. */
enum { PSAT_PROSE = 1 };

typedef enum psat_cut {
  PSAT_BY_WORDS,
  PSAT_BY_CHARACTERS,
  PSAT_BY_FIELDS, /* Of a spreadsheet, where a cell may be empty. */
  PSAT_BY_PITCH   /* Equal widths within a frame, so that a cell may be blank. */
} psat_cut;

typedef struct psat_symbol_row {
  PSAT_ARRAY(psat_symbol) cells;
  PSAT_ARRAY(const char *) starts;
  bool failed; /* Memory ran out. */
} psat_symbol_row;

/* Replaces the row. Only PSAT_BY_PITCH needs the `width`. */
void psat_cut_symbols(psat_symbol_row *row, psat_span text, psat_cut cut, int width);
void psat_symbol_row_free(psat_symbol_row *row);
/* Moves `rest` past its next word, which is empty at the end. */
psat_span psat_next_word(psat_span *rest);
/* Whether they run as 1 2 3 or a b c do, and so label columns. */
bool psat_are_labels(const psat_symbol *cells, size_t count);

/* The decoder gives a byte above ASCII for each character that has no look-alike. */
static inline bool psat_is_alphabetic(char character) {
  return psat_is_letter(character) || (unsigned char)character >= 0x7f;
}

static inline bool psat_is_punctuation(psat_symbol symbol) {
  return symbol < 0x7f && !psat_is_word_part((char)symbol);
}

#endif
