/* The jobs. A front end gathers options and operands, finds the job in the table, does it, and
 * shows what it wrote: a record in JSON, or text for people. */
#ifndef PSAT_JOBS_JOBS_H
#define PSAT_JOBS_JOBS_H

#include "formats/family.h"
#include "formats/reader.h"
#include "jobs/kinds.h"
#include "jobs/options.h"
#include "sat/export.h"

/* With many puzzles, trouble outranks no, and no outranks open. */
enum { PSAT_EXIT_DONE = 0, PSAT_EXIT_NO = 1, PSAT_EXIT_TROUBLE = 2, PSAT_EXIT_OPEN = 3 };

/* A job's work and what comes of it: all of it, or that on one puzzle. */
typedef struct psat_turn {
  const psat_options *given;
  void *context;
  psat_puzzle puzzle; /* A front end may hand one over, in place of an operand. */
  uint64_t number;    /* From 1. */
  bool is_one_of_many;
  psat_text out;
  psat_text warnings;
  int code;
  bool is_last;        /* Set it to skip the remaining puzzles. */
  psat_error *failure; /* Gets the latest. May be null. */
} psat_turn;

/* It fails if it cannot be done at all. A failure on one puzzle goes into the turn. */
typedef psat_status psat_job_function(psat_turn *turn, psat_error *error);

typedef struct psat_job_row {
  const char *name;
  psat_job_function *run;
  size_t least_operands, most_operands;
  const char *options;      /* Their names, parted by spaces. */
  const char *host_options; /* Those that only the command has. May be null. */
  bool takes_puzzle;        /* As its first operand. */
} psat_job_row;

#define PSAT_READING_OPTIONS " allow-repeats stars diagonals format values open base field "

/* Ends with a null name. */
extern const psat_job_row psat_jobs[];

/* Looks in the table, and then in `more`, which may be null. */
psat_status psat_find_job(const char *name, const psat_job_row *more, const psat_job_row **job,
                          psat_error *error);
bool psat_job_takes(const psat_job_row *job, const char *option, bool has_host);
/* Bad usage for an option that is not the job's. */
psat_status psat_check_options(const psat_job_row *job, const psat_options *given,
                               psat_error *error);

psat_job_function psat_solve_job, psat_count_job, psat_compare_job, psat_check_job, psat_encode_job,
    psat_decode_job, psat_sat_job, psat_convert_job, psat_generate_job, psat_starter_job,
    psat_cases_job, psat_audit_job, psat_list_job;

/* encode.c: formulas in a folder, for `encode` and `generate`. */

typedef struct psat_origin {
  const psat_family_spec *spec;
  uint64_t seed, index;
} psat_origin;

typedef struct psat_exports {
  const psat_options *given;
  psat_export_options options;
  const char *ending; /* Such as "cnf.gz". */
  bool with_verdicts;
  uint64_t count;
  uint64_t undecided;              /* Verdicts that a limit left open. */
  struct psat_export_files *files; /* The host's. */
} psat_exports;

psat_status psat_exports_open(psat_exports *exports, const psat_options *given, psat_error *error);
/* Completes the manifest, which then lists whatever was written, and says so. */
psat_status psat_exports_close(psat_exports *exports, psat_turn *turn, psat_error *error);
void psat_describe_export(psat_object *object, const psat_puzzle *puzzle,
                          const psat_encoding_plan *plan, const char *file, psat_formula_size size);

/* What the jobs need of an operating system. Only the command has one. */
struct psat_host {
  /* These two give null when memory ran out. Release the result with free. */
  psat_checkpoint *(*new_checkpoint)(const char *path, psat_text *warnings);
  psat_proof_store *(*new_proof_store)(const psat_options *given);
  /* `entry` gets the puzzle's line of the manifest. `origin` is null unless it was generated. */
  psat_status (*add_export)(psat_exports *exports, const psat_puzzle *puzzle,
                            const psat_origin *origin, const psat_encoding_plan *plan,
                            psat_text *entry, psat_error *error);
  psat_status (*close_exports)(psat_exports *exports, psat_error *error);
  psat_job_function *audit; /* Of a source or a command. */
};

/* convert.c: puzzles as --to, --json and -o ask, for `convert` and `generate`. */

typedef struct psat_puzzle_writer {
  psat_output *file; /* Null for the turn's own text. */
  uint64_t count;
} psat_puzzle_writer;

psat_status psat_writer_open(psat_puzzle_writer *writer, const psat_options *given,
                             psat_error *error);
/* Takes over `more`, which has further fields for JSON, and may be null. */
psat_status psat_writer_add(psat_puzzle_writer *writer, psat_turn *turn, json_t *more,
                            psat_error *error);
/* Keeps the file only if all went well. */
psat_status psat_writer_close(psat_puzzle_writer *writer, const psat_turn *turn, psat_status status,
                              psat_error *error);

/* decode.c */

/* The puzzle's formula as psat_to_cnf makes it, ready for decoding. Free it even after a failure.
 */
psat_status psat_encode_for_decoding(const psat_board *puzzle, const psat_encoding_request *request,
                                     const psat_deadline *deadline, psat_imported *formula,
                                     psat_error *error);
/* The checked board that a model stands for. `origin` names the model in messages. */
psat_status psat_decode_model(const psat_imported *formula, const psat_model *model,
                              const char *origin, psat_board *solution, psat_error *error);

/* puzzles.c and puzzle_loop.c: what a job is given. */

/* Like psat_reader_next, but refuses a puzzle whose number of stars is in doubt. */
psat_status psat_next_puzzle(psat_reader *reader, const psat_deadline *deadline,
                             psat_puzzle *puzzle, bool *found, psat_error *error);
/* Unless the turn has a puzzle, reads it from the first operand, which must hold just one. */
psat_status psat_take_one_puzzle(psat_turn *turn, psat_error *error);
/* Handles the turn's puzzle, or else each in the operands from `first` on, in a turn of its own
 * that has the same context. A bad one is reported, and the rest still run. */
psat_status psat_each_puzzle(psat_turn *turn, size_t first, int threads,
                             void (*handle)(psat_turn *), psat_error *error);
/* The file that the last operand names. Without a host, it is the text itself, and has this name.
 */
psat_source psat_last_operand(const psat_options *given, const char *name,
                              const psat_deadline *deadline);

/* turn.c */

/* Prints what there is so far, if the front end can. Tells whether to go on. */
bool psat_turn_flush(psat_turn *current);
/* Hands the news, which it releases, to the listener, if there is one. */
void psat_tell(const psat_options *given, json_t *news);
/* Adds each line to the warnings, after the label. */
void psat_turn_warn(psat_turn *current, const char *label, const char *lines);
/* Notes a failure. Bad usage would repeat for each puzzle, so it ends the loop. */
void psat_turn_fail(psat_turn *current, const psat_error *error);
/* Writes "file:line", or the one-line form of a puzzle that was an operand itself. */
void psat_turn_name(const psat_turn *current, psat_text *out);
/* For a job whose output is not for people: warns that the puzzle could be read another way. */
void psat_turn_warn_of_doubt(psat_turn *current);
/* That name as a comment, above each of many puzzles. */
void psat_turn_title(psat_turn *current);
void psat_turn_free(psat_turn *current);
int psat_exit_code_of(psat_status status);
int psat_exit_code_of_verdict(psat_verdict verdict);
int psat_worse_exit(int first, int second);

#endif
