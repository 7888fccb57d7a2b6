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
/* How many stars the Star Battles that are read or made from now on have. 0, the default, leaves it
 * to the file; one that does not say is refused, unless one star is the plain meaning. */
void psat_set_stars(psat_context *context, int stars);
/* What the lists of cells in a file count from: 0 or 1. -1, the default, leaves it to the file. */
void psat_set_base(psat_context *context, int base);
/* Where the puzzle is in each JSON record that is read from now on, as for --field; or null. */
psat_status psat_set_field(psat_context *context, const char *path);
/* While true, calls end with PSAT_CANCELLED. Safe from another thread or a signal handler. */
void psat_set_cancelled(psat_context *context, bool cancelled);
/* Is asked often during long work, from any thread of a count. False ends it with PSAT_CANCELLED.
 */
typedef bool psat_watcher_callback(void *data);
/* `watcher` may be null. */
void psat_set_watcher(psat_context *context, psat_watcher_callback *watcher, void *data);

/* Gets news from within psat_run_job, as JSON: each engine's record as it ends in a comparison, and
 * {"done": FRACTION} during a count. */
typedef void psat_listener_callback(const char *news, void *data);
/* `listener` may be null. */
void psat_set_listener(psat_context *context, psat_listener_callback *listener, void *data);

/* Gets a board that is valid only during the call. Returning false stops the series. */
typedef bool psat_board_callback(const psat_board *board, void *data);

/* Reads the first puzzle of a text, in any form. `format` is as for --format, or null. */
psat_status psat_parse(psat_context *context, const char *text, const char *format,
                       psat_board **puzzle);
/* The same from a file, plain or compressed. */
psat_status psat_load(psat_context *context, const char *path, const char *format,
                      psat_board **puzzle);
/* These two stream each puzzle, up to the first bad one. */
psat_status psat_parse_each(psat_context *context, const char *text, const char *format,
                            psat_board_callback *callback, void *data);
psat_status psat_load_each(psat_context *context, const char *path, const char *format,
                           psat_board_callback *callback, void *data);
/* Of the latest puzzle that was read: how, in words; and another likely reading, or "". */
const char *psat_context_reading(const psat_context *context);
const char *psat_context_doubt(const psat_context *context);
/* Each array is in reading order, and may be null. `signs` has two characters for each cell, '=',
 * 'x' or ' ': toward the cell on its right, then the one below. `regions` are as psat_board_region
 * gives them, by any numbers below 1,024. */
psat_status psat_board_new(psat_context *context, const char *kind, int width, int height,
                           const uint8_t *cells, const char *signs, const int *regions,
                           psat_board **puzzle);
/* The puzzle at `index`, from 0, of those that `puzzlesat generate FAMILY --seed SEED` makes. The
 * family is as in "tango:6" or "binary:10:hard". */
psat_status psat_generate(psat_context *context, const char *family, uint64_t seed, uint64_t index,
                          psat_board **puzzle);
/* As "one-line", "grid", "csv", "unruly", "param", "facts", "numbers" or "puzzlink". Release the
 * text with psat_free or free. */
psat_status psat_board_to_text(psat_context *context, const psat_board *board, const char *format,
                               char **text);
/* For keeping a board that a callback got. */
psat_status psat_board_clone(psat_context *context, const psat_board *board, psat_board **copy);
void psat_board_delete(psat_board *board);
/* For what this library allocates. On Windows, the caller's free may not be ours. */
void psat_free(void *memory);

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
/* The puzzle with only clues, signs or regions that conflict, none of which can be spared. Null if
 * it has a solution. */
psat_status psat_explain(psat_context *context, const psat_board *puzzle, psat_board **conflict);
/* Counts by PicoSAT, and checks a proof that there are no more. */
psat_status psat_certify(psat_context *context, const psat_board *puzzle, uint64_t *count);
/* Returning false stops the search. */
typedef bool psat_step_callback(const psat_step *step, void *data);
/* The steps of the textbook search, up to its `limit`-th solution, or all if that is 0. */
psat_status psat_trace(psat_context *context, const psat_board *puzzle, uint64_t limit,
                       psat_step_callback *callback, void *data);

/* The names of the encodings that suit the puzzle, the default first; null past the last. */
const char *psat_encoding_name(const psat_board *puzzle, int index);
/* Cell i is variable i + 1. `encoding` is as for --encoding, or null. */
psat_status psat_to_cnf(psat_context *context, const psat_board *puzzle, const char *encoding,
                        psat_cnf **cnf);
/* Streams the puzzle's formula to a file, with the comments that `puzzlesat decode` needs. A path
 * that ends in ".opb", ".lp" or ".smt2" gets that form. */
psat_status psat_export_dimacs(psat_context *context, const psat_board *puzzle,
                               const char *encoding, const char *path);
psat_status psat_load_dimacs(psat_context *context, const char *path, psat_cnf **cnf);
/* Like psat_export_dimacs, it compresses if the path ends in ".gz", and is all or nothing. */
psat_status psat_save_dimacs(psat_context *context, const psat_cnf *cnf, const char *path);
/* From clauses that each end with 0; `length` counts those too. */
psat_status psat_cnf_new(psat_context *context, const int32_t *literals, size_t length,
                         psat_cnf **cnf);
/* `solver` is null for PicoSAT. The model is verified, and has a literal for each variable; release
 * it with psat_free. It is null if the formula is unsatisfiable. */
psat_status psat_solve_cnf(psat_context *context, const psat_cnf *cnf, const char *solver,
                           int32_t **model);
/* The checked solution that literals, in any order, give psat_to_cnf's formula or its cells. */
psat_status psat_decode(psat_context *context, const psat_board *puzzle, const char *encoding,
                        const int32_t *model, size_t length, psat_board **solution);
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
/* An engine that cannot finish calls one of these before it returns, lest it be taken to say that
 * there are no more solutions. The run ends with PSAT_ENGINE_FAILED, or with PSAT_TIMED_OUT. */
void psat_sink_fail(psat_sink *sink, const char *reason);
void psat_sink_give_up(psat_sink *sink, const char *reason);

/* Runs someone's code, by an order and a reply in JSON that docs/library.md describes. The reply
 * must last until the next call. Null cancels the work. */
typedef const char *psat_interpreter_callback(const char *order, void *data);
/* Makes `name` an engine of the solver in a Python or JavaScript source, which `file` tells apart.
 * With a `function`, only that is called. With null, the source may also be run as a program. */
psat_status psat_register_source(psat_context *context, const char *name, const char *file,
                                 const char *text, const char *function,
                                 psat_interpreter_callback *interpreter, void *data);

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

/* Does a job as the command of that name does. `*output` is what that prints: text for people, or
 * with the option "json" a record. Release it with psat_free. `*exit_status` is the command's.
 *
 *   job                                     puzzle   operand
 *   solve, count, compare, encode, convert  needed   null
 *   check                                   needed   the answer
 *   decode                                  needed   a solver's output for its formula
 *   audit                                   or null  the kind, or the text of an assignment;
 *                                                    the option "engine" names a registered one
 *   starter, cases                          null     the kind, or the text of an assignment
 *   generate                                null     the family
 *   sat                                     null     the formula
 *   list                                    null     null
 *
 * `options` are as on the command line, without the dashes: {"engine=picosat", "json", NULL}. */
psat_status psat_run_job(psat_context *context, const char *job, const psat_board *puzzle,
                         const char *operand, const char *const *options, char **output,
                         int *exit_status);

#pragma GCC visibility pop
#ifdef __cplusplus
}
#endif

#endif
