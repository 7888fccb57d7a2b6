/* From nested values, such as JSON, to the grids, lists and titles of a draft. */
#ifndef PSAT_FORMATS_VALUES_VALUES_H
#define PSAT_FORMATS_VALUES_VALUES_H

#include "formats/draft.h"

typedef struct psat_gatherer psat_gatherer;

/* tree.c: nested values as JSON, Python, JavaScript, C, NumPy, MiniZinc, Essence and ASP write
 * them. One parser takes them all: any bracket opens a list, and a list whose items have keys is an
 * object. */

typedef struct psat_value {
  struct psat_value *key, *first, *next;
  const char *text; /* Of a word or a string; that of a list is empty. */
  uint64_t line;
  uint32_t column, count, length;
  bool is_list, is_string;
} psat_value;

/* A failure is the draft's fault, and looks like the end of the input. */
typedef struct psat_parser {
  psat_lines *lines;
  psat_draft *draft;
  const char *line, *at;     /* The current line, or null at the end; and a place in it, or "". */
  PSAT_ARRAY(char *) blocks; /* Of the values. */
  size_t used, values;       /* The bytes of the last block, and the values in all. */
  psat_text string;
} psat_parser;

/* Frees the values. */
void psat_parser_clear(psat_parser *self);
/* Steps over blanks, line ends and comments. False at the end. */
bool psat_skip_space(psat_parser *self);
/* These three give null after a failure. Rows that are parted by commas need no outer bracket. */
psat_value *psat_parse_value(psat_parser *self);
psat_value *psat_parse_rows(psat_parser *self);
psat_value *psat_stop_parser(psat_parser *self, const char *cause);

static inline psat_span psat_text_of(const psat_value *value) {
  return (psat_span){value->text, value->text + value->length};
}

static inline bool psat_is_object(const psat_value *value) {
  return value && value->first && value->first->key;
}

typedef const psat_value *psat_item;

#define PSAT_EACH_ITEM(item, list)                                                                 \
  for (psat_item item = (list)->first; (item); (item) = (item)->next)

/* statements.c: the values that stand in a file by themselves: a list, an object, "name = value",
 * or a fact. */

/* In lower case, with its words parted by spaces and without digits: "grid size". */
typedef struct psat_name {
  char words[48];
} psat_name;

typedef struct psat_field {
  psat_name name;
  psat_syntax syntax;
  const psat_value *value;
  psat_position place;
} psat_field;

psat_name psat_name_of(psat_span text);
/* Whether it is just one of the names, which are parted by '|'. */
bool psat_is_named(const psat_name *name, const char *names);
bool psat_starts_value(psat_lines *lines, size_t ahead);
/* Frees the values of the last. Its own may be null. After a failure, the line is dropped. */
psat_field psat_next_statement(psat_gatherer *self);

/* parts.c: what a value could be to a puzzle, by its shape and its name. */

typedef enum psat_part {
  PSAT_LABEL, /* A number or some words. It may give the size, or the stars. */
  PSAT_SOLUTION,
  PSAT_NEST, /* Other values. */
  PSAT_DATA, /* Numbers of no known use. */
  PSAT_GRID,
  PSAT_TEXT, /* A string, or a list of rows as strings, to be read as a file is. */
  PSAT_ENTRIES,
  PSAT_GROUPS /* The cells of each region. */
} psat_part;

/* A name that a format of one kind fixes. */
typedef struct psat_known_name {
  const psat_kind *kind;
  const psat_form *form;
  const psat_list_name *list; /* Null if there is none. */
} psat_known_name;

#define PSAT_SIZE_NAMES                                                                            \
  "n|size|side|dim|dimension|dimensions|shape|grid size|board size|puzzle size|gridsize|boardsize"

psat_known_name psat_look_up_name(const psat_gatherer *self, const psat_field *field);
psat_part psat_part_of(const psat_gatherer *self, const psat_field *field);
/* An item of an object, as a field. An item of a list has the list's name. */
psat_field psat_field_at(const psat_field *owner, const psat_value *item);
/* Also from the item's key, if that has a cell. */
psat_entry psat_entry_at(const psat_field *owner, const psat_value *item, psat_heading heading,
                         bool with_triples);
/* A value without a name may be a puzzle too. */
bool psat_names_puzzle(const psat_field *field);

/* search.c: finds the puzzles in a value, at any depth. */

typedef struct psat_find {
  psat_field field; /* A grid, a text, or an object with all the parts of one puzzle. */
  psat_title title; /* What the objects around it say. */
  const char *path; /* Of a string that --field led to: the rest of that path. Otherwise null. */
} psat_find;

/* Replaces the gatherer's finds. Gives whether some has a grid or a text, and not just entries. */
bool psat_search_value(psat_gatherer *self, const psat_field *field);
/* Adds a label's name and value, as words of a title. */
void psat_title_add_field(psat_title *title, const psat_field *field, psat_kinds kinds);

/* fields.c: puts a field of a puzzle into the draft, or else makes it the draft's fault. False,
 * with nothing taken, for a grid or a text when the draft has no use for another. */
bool psat_take_field(psat_gatherer *self, const psat_field *field);

/* paths.c: adds to the error the fields of the gatherer's record that hold a puzzle by themselves.
 * False if none does. */
bool psat_suggest_paths(psat_gatherer *self, psat_error *error);

#endif
