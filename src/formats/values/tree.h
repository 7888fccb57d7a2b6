/* Nested values as JSON, Python, JavaScript, C, NumPy, MiniZinc, Essence and ASP write them. One
 * tokeniser takes them all: any bracket opens a list, and a list whose items have keys is an
 * object. */
#ifndef PSAT_FORMATS_VALUES_TREE_H
#define PSAT_FORMATS_VALUES_TREE_H

#include "base/io/lines.h"
#include "base/memory.h"
#include "formats/symbols.h"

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

#endif
