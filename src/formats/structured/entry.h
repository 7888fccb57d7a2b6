/* A puzzle that stands as a field in a structured file, and is still to be read. */
#ifndef PSAT_FORMATS_STRUCTURED_ENTRY_H
#define PSAT_FORMATS_STRUCTURED_ENTRY_H

#include "formats/format.h"

/* All zeros at first. It may be reused until its texts are freed. */ #include "formats/offers.h"

    typedef struct psat_entry {
  psat_text puzzle, solution;
  int rows, columns; /* As other fields state them, or 0. */
  psat_offers offers;
  psat_position position;
  char name[100]; /* Of the field, for messages. */
} psat_entry;

#define PSAT_PUZZLE_FIELDS                                                                         \
  "puzzle|puzzles|problem|quiz|quizzes|task|grid|board|rows|clues|givens|initial|question|input"
#define PSAT_SOLUTION_FIELDS "solution|solutions|solved|answer|output"

#endif
