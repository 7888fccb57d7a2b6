/* What a user can ask of a job, through any front end: every option is one row of a table, and one
 * field here. */
#ifndef PSAT_JOBS_OPTIONS_H
#define PSAT_JOBS_OPTIONS_H

#include "base/scan.h"
#include "engines/compare.h"
#include "formats/format.h"

enum { PSAT_MAX_SOLVERS = 16, PSAT_MAX_OPTIONS = 96 };

typedef struct psat_amount {
  bool given;
  uint64_t value;
} psat_amount;

typedef struct psat_share {
  uint64_t part, parts; /* 0 of 0 when not given. */
} psat_share;

/* Parted by commas on the command line. */
typedef struct psat_name_list {
  size_t count;
  const char *names[PSAT_MAX_ENGINES];
} psat_name_list;

typedef struct psat_host psat_host;

typedef struct psat_options {
  bool help, version, json, certify, all, trace, trace_boards, explain, pairs;
  bool redundant, no_redundant, simplify, no_simplify, break_symmetry, verdict, lenient;
  bool long_names, shuffle, no_shuffle, clues, broken_clues, no_shrink, no_sandbox, contract;
  double timeout, cpu_limit; /* 0 when not given. */
  psat_amount limit, threads, count, seed, repeat, jobs, memory, min_size, max_size;
  psat_amount solvable, unsolvable, min_nodes, points, run_as;
  psat_share shard;
  const char *format, *engine, *task, *proof, *encoding, *output, *level, *to;
  const char *header, *form, *separator, *open, *values, *input, *none, *sizes, *cnf, *numbering;
  const char *projection, *prover, *baseline, *metric, *function, *like, *language, *field,
      *answers, *rows, *columns;
  psat_text typed; /* The lines of --type. */
  psat_name_list engines, families;
  const char *swept; /* A setting that was given a range. */
  psat_series sweep;
  psat_settings settings; /* The options that only some kind understands. */
  psat_solver_spec solvers[PSAT_MAX_SOLVERS + 1];
  psat_program programs[PSAT_MAX_SOLVERS + 1], encoders[PSAT_MAX_SOLVERS + 1];

  const char **operands; /* After the command's name. */
  size_t operand_count;
  const char *const *program; /* What follows "--" in an audit; null otherwise. */
  const char *own_path;       /* Of the command; null in another front end. */
  const psat_deadline *deadline;
  bool has_colour;
  /* The command's; null in another front end. `print` takes the text so far, and tells whether to
   * go on. `progress` is null too where it would not be seen. */
  const psat_host *host;
  bool (*print)(psat_text *text);
  void (*complain)(const char *lines);
  void (*progress)(void *unused, double fraction_done);
  void (*label)(const char *format, ...) PSAT_PRINTF(1); /* Names the work. Never null. */
  void (*listener)(const char *news, void *data);        /* A library's user's; or null. */
  void *listener_data;

  psat_read_options reading; /* These two are derived from the above. */
  psat_registry registry;

  bool given[PSAT_MAX_OPTIONS];   /* For each row of the table. */
  PSAT_ARRAY(const char *) words; /* Holds the operands. */
  PSAT_ARRAY(char *) owned;
  PSAT_ARRAY(struct psat_typed_option {
    const struct psat_option *row;
    const char *argument;
  })
  typed_options;
} psat_options;

typedef enum psat_option_type {
  PSAT_FLAG_OPTION,
  PSAT_TEXT_OPTION,
  PSAT_NUMBER_OPTION,
  PSAT_SECONDS_OPTION,
  PSAT_SHARE_OPTION,
  PSAT_NAMES_OPTION,
  PSAT_SOLVER_OPTION,
  PSAT_PROGRAM_OPTION,
  PSAT_ENCODER_OPTION,
  PSAT_SETTING_OPTION,
  PSAT_LINE_OPTION
} psat_option_type;

/* NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): ordered for the table's rows. */
typedef struct psat_option {
  const char *name;
  psat_option_type type;
  size_t offset;
  const char *argument; /* Null if it takes none. */
  const char *help;
  uint64_t least, most; /* Of a number. */
  char letter;
} psat_option;

/* Ends with a null name. */
extern const psat_option psat_option_table[];

/* Bad usage, with the nearest name, if there is none. `typed` may have dashes and a value. */
psat_status psat_find_option(const char *typed, const psat_option **row, psat_error *error);
/* `argument` is null for a flag. Solvers and programs are for the host to define. */
psat_status psat_options_set(psat_options *parsed, const psat_option *row, const char *argument,
                             psat_error *error);
/* A copy that lasts as long as the options; null when memory ran out. */
char *psat_options_keep(psat_options *parsed, const char *text);
/* Once all are set. */
psat_status psat_options_finish(psat_options *parsed, psat_error *error);
void psat_options_free(psat_options *parsed);

/* Finds `text` among `choices`, which end with null. A null `text` leaves `index` as it is. */
psat_status psat_options_choose(const char *text, const char *noun, const char *const *choices,
                                int *index, psat_error *error);
/* Like psat_options_choose for --task, with only the space-separated tasks `allowed`. */
psat_status psat_options_task(const psat_options *given, const char *allowed, psat_task *task,
                              psat_error *error);

/* Without --engines: the built-in ones, and each --program. */
psat_name_list psat_options_engines(const psat_options *given);

/* Without --engine: the first --program, or else the usual one. */
static inline const char *psat_options_engine(const psat_options *given, const char *usual) {
  return given->engine ? given->engine : given->programs[0].name ? given->programs[0].name : usual;
}

static inline uint64_t psat_amount_or(psat_amount given, uint64_t by_default) {
  return given.given ? given.value : by_default;
}

#endif
