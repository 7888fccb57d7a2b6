/* The command line: every option is one row of a table, and one field here. */
#ifndef PSAT_COMMAND_OPTIONS_H
#define PSAT_COMMAND_OPTIONS_H

#include "base/scan.h"
#include "engines/compare.h"
#include "formats/format.h"

enum { MAX_SOLVERS = 16, MAX_OPTIONS = 96 };

typedef struct number {
  bool given;
  uint64_t value;
} number;

typedef struct share {
  uint64_t part, parts; /* 0 of 0 when not given. */
} share;

/* Parted by commas on the command line. */
typedef struct name_list {
  size_t count;
  const char *names[PSAT_MAX_ENGINES];
} name_list;

typedef struct options {
  bool help, version, json, certify, all, trace, trace_boards, explain, pairs;
  bool redundant, no_redundant, simplify, no_simplify, break_symmetry, verdict, lenient, cpu;
  bool long_names, shuffle, clues, broken_clues, no_shrink, no_sandbox;
  double timeout, cpu_limit; /* 0 when not given. */
  number limit, threads, count, seed, parameter, repeat, jobs, memory, min_size, max_size;
  number solvable, unsolvable, min_nodes;
  share shard;
  const char *format, *engine, *task, *proof, *encoding, *output, *level, *to;
  const char *header, *form, *separator, *open, *values, *input, *none, *sizes, *cnf, *numbering;
  const char *projection, *prover, *baseline, *metric, *function;
  psat_text typed; /* The lines of --type. */
  name_list engines, families;
  const char *swept; /* A setting that was given a range. */
  psat_series sweep;
  psat_settings settings; /* The options that only some kind understands. */
  psat_solver_spec solvers[MAX_SOLVERS + 1];
  psat_program programs[MAX_SOLVERS + 1];

  const char **operands; /* After the command's name. */
  size_t operand_count;
  const char *const *program; /* What follows "--" in an audit; null otherwise. */
  const char *own_path;
  const psat_deadline *deadline;
  psat_read_options reading; /* These two are derived from the above. */
  psat_registry registry;

  bool given[MAX_OPTIONS];        /* For each row of the table. */
  PSAT_ARRAY(const char *) words; /* Holds the operands. */
  PSAT_ARRAY(char *) owned;
} options;

typedef enum option_type {
  FLAG,
  TEXT,
  NUMBER,
  SECONDS,
  SHARE,
  NAMES,
  SOLVER,
  PROGRAM,
  SETTING,
  LINE
} option_type;

/* NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): ordered for the table's rows. */
typedef struct option_row {
  const char *name;
  option_type type;
  size_t offset;
  const char *argument; /* Null if it takes none. */
  const char *help;
  uint64_t least, most; /* Of a number. */
  char letter;
} option;

/* Ends with a null name. */
extern const option option_table[];

/* The first operand is left in place: it is the command. Free the options even after a failure. */
psat_status options_parse(options *parsed, int argc, char **argv, const psat_deadline *deadline,
                          psat_error *error);
void options_free(options *parsed);

/* Whether `word` is one of the space-separated `words`. */
bool has_word(const char *words, const char *word);
/* Finds `text` among `choices`, which end with null. A null `text` leaves `index` as it is. */
psat_status options_choose(const char *text, const char *noun, const char *const *choices,
                           int *index, psat_error *error);
/* Like options_choose for --task, with only the space-separated tasks `allowed`. */
psat_status options_task(const options *given, const char *allowed, psat_task *task,
                         psat_error *error);

/* Without --engines: the built-in ones, and each --program. */
name_list options_engines(const options *given);

/* Without --engine: the first --program, or else the usual one. */
static inline const char *options_engine(const options *given, const char *usual) {
  return given->engine ? given->engine : given->programs[0].name ? given->programs[0].name : usual;
}

static inline uint64_t number_or(number given, uint64_t by_default) {
  return given.given ? given.value : by_default;
}

#endif
