/* puzzlesat: solve N-Queens, binary puzzles, Tango and Star Battle by SAT and by backtracking, and
 * cross-check them.
 *
 * The library never prints, exits or keeps global state. A call that fails returns a status, leaves
 * a message in its context, sets the handles that it would have made to null, and leaks nothing.
 * A context belongs to one thread at a time; boards and formulas may be read by many at once.
 * No pointer may be null unless its comment says so. See docs/library.md for an example. */
#ifndef PSAT_PUZZLESAT_H
#define PSAT_PUZZLESAT_H

#include <puzzlesat/error.h>
#include <puzzlesat/types.h>

#include <stdbool.h>
#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif
#pragma GCC visibility push(default)

const char *psat_version(void);

/* Settings, registered engines, and the latest error. */
typedef struct psat_context psat_context;

/* Null when memory ran out. */
psat_context *psat_context_new(void);
/* Accepts null, as all the delete functions do. */
void psat_context_delete(psat_context *context);
/* Of the latest call that failed. */
const psat_error *psat_context_error(const psat_context *context);
/* For each engine and puzzle. 0, the default, is no limit. */
void psat_set_timeout(psat_context *context, double seconds);
/* For counting. */
void psat_set_threads(psat_context *context, int threads);
/* Whether binary puzzles that are read from now on may have equal rows or columns. */
void psat_set_allow_repeats(psat_context *context, bool allowed);
/* While true, calls end with PSAT_CANCELLED. Safe from another thread or a signal handler. */
void psat_set_cancelled(psat_context *context, bool cancelled);

/* Gets a board that is valid only during the call. Returning false stops the series. */
typedef bool psat_board_callback(const psat_board *board, void *data);

/* Reads the first puzzle of a text, in any form. `format` is as for --format, or null. */
psat_status psat_parse(psat_context *context, const char *text, const char *format,
                       psat_board **puzzle);
/* The same from a file, plain or compressed. */
psat_status psat_load(psat_context *context, const char *path, const char *format,
                      psat_board **puzzle);
/* Streams each puzzle of a file, up to the first bad one. */
psat_status psat_load_each(psat_context *context, const char *path, const char *format,
                           psat_board_callback *callback, void *data);
/* As "one-line", "grid", "csv", "unruly", "param", "facts" or "numbers". Release the text with
 * free(). */
psat_status psat_board_to_text(psat_context *context, const psat_board *board, const char *format,
                               char **text);
void psat_board_delete(psat_board *board);

/* "queens", "binary", "tango" or "stars". */
const char *psat_board_kind(const psat_board *board);
int psat_board_width(const psat_board *board);
int psat_board_height(const psat_board *board);
bool psat_board_allows_repeats(const psat_board *board);
/* Tango: '=' or 'x' between a cell, counted from 0, and the one right of it or below it; else 0. */
char psat_board_sign(const psat_board *board, int row, int column, bool below);
/* Stars: a cell's region, counted from 0; negative if it has none. */
int psat_board_region(const psat_board *board, int row, int column);
/* Stars: how many each row, column and region has. 0 for the other kinds. */
int psat_board_stars(const psat_board *board);
/* Width times height cells, in reading order: PSAT_ZERO, PSAT_ONE or PSAT_OPEN. */
const uint8_t *psat_board_cells(const psat_board *board);

/* `engine` is named as on the command line, or null for "native". Each solution is checked before
 * it is handed over. No solution is PSAT_OK with a null `*solution`; a time-out never is. */
psat_status psat_solve(psat_context *context, const psat_board *puzzle, const char *engine,
                       psat_board **solution);
/* Stops at `limit`, unless that is 0. After a failure the count is a lower bound. */
psat_status psat_count_solutions(psat_context *context, const psat_board *puzzle,
                                 const char *engine, uint64_t limit, uint64_t *count);
psat_status psat_list_solutions(psat_context *context, const psat_board *puzzle, const char *engine,
                                psat_board_callback *callback, void *data);
/* Null if the cells solve the puzzle. Otherwise which rule they break, and where; that text lasts
 * until the next check in this context. */
const char *psat_check(psat_context *context, const psat_board *puzzle, const uint8_t *cells);

/* Cell i is variable i + 1. `encoding` is as for --encoding, or null. */
psat_status psat_to_cnf(psat_context *context, const psat_board *puzzle, const char *encoding,
                        psat_cnf **cnf);
/* Streams the puzzle's formula to a file, with the comments that `puzzlesat decode` needs. */
psat_status psat_export_dimacs(psat_context *context, const psat_board *puzzle,
                               const char *encoding, const char *path);
psat_status psat_load_dimacs(psat_context *context, const char *path, psat_cnf **cnf);
/* Like psat_export_dimacs, it compresses if the path ends in ".gz", and is all or nothing. */
psat_status psat_save_dimacs(psat_context *context, const psat_cnf *cnf, const char *path);
int32_t psat_cnf_variable_count(const psat_cnf *cnf);
uint64_t psat_cnf_clause_count(const psat_cnf *cnf);
/* All the clauses, each ending with 0; `*length` counts those too. */
const int32_t *psat_cnf_literals(const psat_cnf *cnf, size_t *length);
void psat_cnf_delete(psat_cnf *cnf);

/* Where a registered engine hands in its work. */
typedef struct psat_sink psat_sink;
/* Must hand in every solution, until one of the two calls below returns false, and then return. */
typedef void psat_engine_callback(const psat_board *puzzle, psat_sink *sink, void *data);

/* Makes `name` an engine for one kind of puzzle, in this context. */
psat_status psat_register_engine(psat_context *context, const char *name, const char *kind,
                                 psat_engine_callback *callback, void *data);
bool psat_sink_solution(psat_sink *sink, const uint8_t *cells);
/* Counts a search node. Only through this can the time limit stop a search without solutions. */
bool psat_sink_node(psat_sink *sink);

/* The outcome of running several engines on one puzzle. */
typedef struct psat_cross_check psat_cross_check;

/* An engine that times out or answers wrongly is part of the outcome, not a failure of the call. */
psat_status psat_cross_check_run(psat_context *context, const psat_board *puzzle,
                                 const char *const *engines, size_t engine_count, psat_task task,
                                 psat_cross_check **outcome);
psat_agreement psat_cross_check_agreement(const psat_cross_check *outcome);
/* After a disagreement: what it is, and the board that it is about. Otherwise "" and null. */
const char *psat_cross_check_dispute(const psat_cross_check *outcome);
const psat_board *psat_cross_check_witness(const psat_cross_check *outcome);
/* How the engine at this index fared. The time leaves out the checking. Any of the three may be
 * null. An index past the end is PSAT_BAD_USAGE. */
psat_status psat_cross_check_engine(const psat_cross_check *outcome, size_t index, uint64_t *count,
                                    uint64_t *nodes, double *seconds);
void psat_cross_check_delete(psat_cross_check *outcome);

#pragma GCC visibility pop
#ifdef __cplusplus
}
#endif

#endif
