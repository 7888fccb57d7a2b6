/* Takes from a file all that belongs to its next puzzle, from lines and from values alike. */
#ifndef PSAT_FORMATS_GATHER_H
#define PSAT_FORMATS_GATHER_H

#include "formats/text/text.h"
#include "formats/values/values.h"

/* Open the lines, and set the next four; the rest starts as zeros. */
struct psat_gatherer {
  psat_lines lines;
  const psat_vocabulary *vocabulary;
  const psat_format *expected; /* That of the last puzzle, or as the user says; or null. */
  psat_layout layout;          /* As the user or a list says. */
  const char *path;            /* Where the puzzle is in each record; or null. */
  int depth;                   /* Above 0 in a field of another file. */
  psat_draft *draft;

  psat_token tokens[PSAT_LOOKAHEAD];
  psat_columns columns;
  psat_title next_title; /* The words since the last grid. */
  psat_heading heading;  /* What the last of them say of a list below. */
  uint64_t after_grid;   /* The line that follows the last grid, or puzzle of one line. */
  bool is_in_lines;      /* That was a line of cells. */
  bool wants_solution, is_in_comment;

  psat_parser parser;
  const char *rest;   /* Of the current line, if it has another statement. */
  bool is_collection; /* The items of the outermost list come one at a time, however many. */
  psat_name constant; /* As "#const" last set it. */
  int constant_value;
  psat_field held;   /* A statement that was read, and belongs to the next puzzle. */
  psat_field record; /* The one that the draft came from, while its values are there. */
  PSAT_ARRAY(psat_find) finds;
  size_t next_find;
};

/* False at the end of the file, if nothing is left. Failures become the draft's fault. */
bool psat_gather(psat_gatherer *self, psat_draft *draft);
/* Takes the next statement, or find in one. False if the draft is complete without it. */
bool psat_take_value(psat_gatherer *self);
/* Reads a field's string as a file is read, into the draft. `path` may be null. */
void psat_take_text(psat_gatherer *self, const psat_field *field, const char *text,
                    const char *path, bool is_solution);
/* For the string of a field. Null after a failure, which is the draft's fault. */
psat_gatherer *psat_open_inner(psat_gatherer *outer, const char *name, const char *text);
void psat_gatherer_free(psat_gatherer *self);

#endif
