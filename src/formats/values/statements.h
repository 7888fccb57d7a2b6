/* The values that stand in a file by themselves: a list, an object, "name = value", or a fact. */
#ifndef PSAT_FORMATS_VALUES_STATEMENTS_H
#define PSAT_FORMATS_VALUES_STATEMENTS_H

#include "formats/format.h"
#include "formats/values/tree.h"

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

#endif
