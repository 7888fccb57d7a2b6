/* Boards, results and searches, for people and as JSON. */
#ifndef PSAT_JOBS_OUTPUT_SHOW_H
#define PSAT_JOBS_OUTPUT_SHOW_H

#include "base/io/json.h"
#include "board/kind.h"
#include "formats/one_line.h"
#include "jobs/jobs.h"

/* drawing.c: boards with signs between their cells, or with regions. */

bool psat_is_drawn(const psat_board *board);
/* `puzzle`, whose clues are set off on a terminal, and `marked` may be null. */
void psat_draw_board(psat_text *out, bool has_colour, const psat_board *board, const char *symbols,
                     const psat_board *puzzle, const psat_violation *marked);
/* The fields "signs", or "regions" and "stars", if the board has them. */
void psat_put_markings(psat_object *object, const psat_board *board);
bool psat_is_marked(const psat_violation *marked, int cell);

/* show.c: boards and results, for people and as JSON. */

/* A solution, with the puzzle's clues set off on a terminal; or as pairs, if asked and possible. */
void psat_show_solution(psat_text *out, const psat_options *given, const psat_board *solution,
                        const psat_board *puzzle);
/* A puzzle or a board that is filled in, with the cells of `marked`, which may be null, in
 * brackets. */
void psat_show_board(psat_text *out, const psat_options *given, const psat_board *board,
                     bool is_answer, const psat_violation *marked);

json_t *psat_json_of_solution(const psat_board *solution);
/* In 0, 1 and '.', whatever the kind. */
json_t *psat_json_of_cells(const psat_board *board);
json_t *psat_json_of_rows(const psat_board *board, bool is_answer);
/* The fields "rule", "message" and "cells". */
void psat_put_violation(psat_object *object, const psat_violation *violation, int width);

/* Says what is known of why the turn's puzzle has no solution: a clue that breaks a rule, or the
 * distinct-lines rule. Writes to `object` with --json, and otherwise to the turn's text. */
void psat_show_why_unsolvable(psat_turn *current, psat_object *object);
/* The part of an unsolvable puzzle that conflicts, and the rules that are to blame. */
void psat_show_conflict(psat_text *out, const psat_options *given, const psat_board *puzzle,
                        const psat_board *core, bool is_minimal);
void psat_put_conflict(psat_object *object, const psat_board *core, bool is_minimal);
/* A line that says what was read, and in which form. */
void psat_show_reading(psat_text *out, const psat_puzzle *puzzle);
/* The same at the end of the last line, for one of many puzzles. */
void psat_show_reading_in_line(psat_text *out, const psat_puzzle *puzzle);
/* "native in 1.20 ms, 37 nodes" */
void psat_show_effort(psat_text *out, const psat_engine *engine, const psat_result *result);
/* The fields "engine", "nodes" and "seconds", and "error" if it did not finish. */
void psat_put_effort(psat_object *object, const psat_engine *engine, const psat_result *result);

/* trace.c: printing the steps of a textbook search. */

typedef struct psat_tracer {
  psat_turn *current;
  psat_board board; /* The puzzle, with what the search has placed. */
  uint64_t steps;
} psat_tracer;

/* Tells whether to go on. */
bool psat_trace_step(psat_tracer *self, const psat_step *step);

/* walk.c: the steps of a textbook search, as walk/walk.js shows them. */

enum { PSAT_WALK_MOST_STEPS = 20000 };

/* Set `puzzle`, and `board` to a copy of it. Free `steps` and `board` when done. */
typedef struct psat_walk {
  const psat_board *puzzle;
  psat_board board; /* With what the search has placed. */
  psat_text steps;  /* As the items of a JSON list. */
  int count;
} psat_walk;

/* Tells whether there is room for more. */
bool psat_walk_add(psat_walk *self, const psat_step *step);
/* As one offline page; or only the data, if the path ends in ".json". `limit` is the search's. */
psat_status psat_walk_save(const psat_walk *self, uint64_t limit, const char *path,
                           psat_error *error);

#endif
