/* From nested values, such as JSON, to the grids, lists and titles of a draft. */
#ifndef PSAT_FORMATS_VALUES_VALUES_H
#define PSAT_FORMATS_VALUES_VALUES_H

#include "base/io/lines.h"
#include "base/memory.h"
#include "formats/draft.h"
#include "formats/format.h"
#include "formats/symbols.h"
#include "formats/vocabulary.h"

/* tree.c: nested values as JSON, Python, JavaScript, C, NumPy, MiniZinc, Essence and ASP write
 * them. One tokeniser takes them all: any bracket opens a list, and a list whose items have keys is
 * an object. */

enum { PSAT_MAX_NESTING = 16 };

/* A place in the tree. 0 is an empty word that stands for no value. */
typedef uint32_t psat_node;

typedef struct psat_value {
  psat_node key, first, next;
  uint32_t count;
  uint32_t text, length; /* Of a word or a string. */
  uint32_t column;
  bool is_list, is_string;
  uint64_t line;
} psat_value;

/* All zeros at first. It may be reused until it is freed. */
typedef struct psat_tree {
  PSAT_ARRAY(psat_value) values;
  psat_text text;
} psat_tree;

typedef struct psat_parser {
  psat_lines *lines;
  const char *line, *at; /* The current line, and a place in it; null at the end of the input. */
  psat_tree *tree;
  psat_error *error;
} psat_parser;

psat_status psat_tree_clear(psat_tree *tree, psat_error *error);
/* Steps over blanks, line ends and comments. */
psat_status psat_skip_space(psat_parser *parser);
psat_status psat_parse_value(psat_parser *parser, psat_node *value);
psat_status psat_new_list(psat_parser *parser, psat_node *list);
/* `last` is the list's last item, or 0, and becomes `item`. */
void psat_append_item(psat_tree *tree, psat_node list, psat_node *last, psat_node item);
void psat_tree_free(psat_tree *tree);

static inline const psat_value *psat_value_at(const psat_tree *tree, psat_node node) {
  return &tree->values.items[node];
}

/* It ends with a null byte. That of a list is empty. */
static inline psat_span psat_text_at(const psat_tree *tree, psat_node node) {
  const char *const start = tree->text.items + psat_value_at(tree, node)->text;
  return (psat_span){start, start + psat_value_at(tree, node)->length};
}

static inline bool psat_is_object(const psat_tree *tree, psat_node node) {
  return psat_value_at(tree, psat_value_at(tree, node)->first)->key != 0;
}

#define PSAT_EACH_ITEM(item, tree, list)                                                           \
  for (psat_node item = psat_value_at(tree, list)->first; (item);                                  \
       (item) = psat_value_at(tree, item)->next)

/* statements.c: the values that stand in a file by themselves: a list, an object, "name = value",
 * or a fact. */

/* In lower case, with its words parted by spaces and without digits: "grid size". */
typedef struct psat_name {
  char words[48];
} psat_name;

typedef struct psat_field {
  psat_name name;
  psat_syntax syntax;
  psat_node value;
  psat_position place;
} psat_field;

/* Set `lines`; the rest starts as zeros. */
typedef struct psat_value_reader {
  psat_lines *lines;
  psat_tree tree;
  const char *rest;   /* Of the current line, if it has another statement. */
  bool is_collection; /* The items of the outermost list come one at a time, however many. */
  struct {
    psat_name name;
    int value;
  } constant; /* As "#const" last set it. */
} psat_value_reader;

psat_name psat_name_of(psat_span text);
/* Whether it is just one of the names, which are parted by '|'. */
bool psat_is_named(const psat_name *name, const char *names);
bool psat_starts_value(psat_lines *lines, size_t ahead);
/* Replaces the tree. The value may be 0. After a failure, the line is dropped. */
psat_status psat_next_statement(psat_value_reader *reader, psat_field *field, psat_error *error);

/* parts.c: what a value could be to a puzzle, by its shape and its name. */

typedef enum psat_part {
  PSAT_LABEL, /* A number or some words. It may give the size, or offer a number. */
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
  const psat_format *format;
  const psat_list_name *list; /* Null if there is none. */
} psat_known_name;

#define PSAT_SIZE_NAMES                                                                            \
  "n|size|side|dim|dimension|dimensions|shape|grid size|board size|puzzle size|gridsize|boardsize"

psat_known_name psat_look_up_name(const psat_field *field, psat_kinds kinds);
/* Three numbers are an entry only on a board whose `side` is known, and is larger. */
psat_part psat_part_of(const psat_tree *tree, const psat_field *field, int side, psat_kinds kinds);
/* An item of an object, as a field. An item of a list has the list's name. */
psat_field psat_field_at(const psat_tree *tree, const psat_field *owner, psat_node item);
/* Also from the item's key, if that has a cell. */
bool psat_entry_at(const psat_tree *tree, psat_node item, const psat_entry_terms *heading,
                   bool with_triples, psat_entry *entry);
/* A value without a name may be a puzzle too. */
bool psat_names_puzzle(const psat_field *field);

/* search.c: finds the puzzles in a value, at any depth. */

typedef struct psat_find {
  psat_field field; /* A grid, a text, or an object with all the parts of one puzzle. */
  psat_title title; /* What the objects around it say. */
  const char *path; /* Of a string that a path led to: the rest of that path. Otherwise null. */
} psat_find;

/* All zeros at first. Free `found.items`. */
typedef struct psat_finds {
  PSAT_ARRAY(psat_find) found;
  size_t next;
  bool have_cells; /* Some find has a grid or a text, and not just entries. */
} psat_finds;

/* `path` is as --field takes it, or null. */
psat_status psat_search_value(psat_finds *finds, const psat_tree *tree, const psat_field *field,
                              const char *path, psat_kinds kinds, psat_error *error);
/* Adds a label's name and value, as words of a title. */
void psat_title_add_field(psat_title *title, const psat_tree *tree, const psat_field *field,
                          psat_kinds kinds);

/* fields.c: puts each field of a puzzle into its draft, or else makes it the draft's fault. */

typedef struct psat_field_taker {
  const psat_value_reader *values;
  psat_draft *draft;
  psat_kinds kinds;
  /* Reads a string as a file is read, into the draft. */
  void (*take_text)(void *context, const psat_field *field, psat_span text, psat_layout layout,
                    const char *path, bool is_solution);
  void *context;
} psat_field_taker;

/* False, with nothing taken, for a grid or a text when the draft has no use for another. */
bool psat_take_field(const psat_field_taker *taker, const psat_field *field);

#endif
