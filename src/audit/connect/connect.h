/* Connecting to someone's solver: what is called, how it gets a puzzle, and how it replies. What
 * the user states binds. The entry point comes from the source alone. Only the way of passing the
 * puzzle and of reading the reply are found by trying, since neither makes a wrong solver right. */
#ifndef PSAT_AUDIT_CONNECT_CONNECT_H
#define PSAT_AUDIT_CONNECT_CONNECT_H

#include "audit/cases/cases.h"
#include "audit/connect/source.h"
#include "audit/judge.h"
#include "engines/engine.h"
#include "formats/format.h"

typedef enum psat_delivery {
  PSAT_BY_STDIN, /* And by whatever placeholders its arguments have. */
  PSAT_BY_FILE,  /* These three add an argument. */
  PSAT_BY_SIZE,
  PSAT_BY_LINE,
  PSAT_BY_SIZE_ON_STDIN,
  PSAT_BY_NOTHING,
  PSAT_BY_NAME_ON_STDIN /* That of a file with the puzzle. */
} psat_delivery;

typedef enum psat_header_style {
  PSAT_HEADER_SIZE,
  PSAT_HEADER_NONE,
  PSAT_HEADER_BOTH,
  PSAT_HEADER_CASES,
  PSAT_HEADER_NUMBER /* The size, and the kind's number even if it is 1. */
} psat_header_style;

/* As the options take them. Each list ends with null. */
extern const char *const psat_delivery_names[],
    *const psat_header_names[], *const psat_program_task_names[], *const psat_none_names[];

enum { PSAT_LONGEST_SYMBOL = 32, PSAT_LONGEST_NAMES = 160 };

/* How a program gets a puzzle. Each field is one option of the command. */
typedef struct psat_protocol {
  psat_delivery delivery;
  psat_header_style header;
  char form[PSAT_LONGEST_SYMBOL]; /* The name of a psat_notation; empty for the first. */
  char separator[PSAT_LONGEST_SYMBOL], open[PSAT_LONGEST_SYMBOL];
  char values[3]; /* Empty for the kind's own. */
} psat_protocol;

/* The dialect of a user's sample input. */
typedef struct psat_dialect psat_dialect;

psat_status psat_dialect_open(psat_dialect **dialect, const psat_source *sample,
                              const psat_kind *kind, const psat_read_options *options,
                              psat_error *error);
void psat_dialect_write(psat_text *text, const psat_dialect *dialect, const psat_board *puzzle);
bool psat_dialect_has_number(const psat_dialect *dialect);
void psat_dialect_close(psat_dialect *dialect);

/* What the user asks for. The same request may serve many solvers. */
typedef struct psat_request {
  const psat_kind *kind;
  psat_scope scope;
  uint64_t seed;
  double timeout; /* CPU seconds for each case; 0 for the usual. */
  const psat_deadline *deadline;
  psat_protocol protocol;
  psat_program_task task;
  psat_none_style none;
  struct psat_stated {
    bool delivery, header, separator, open, values, form, task;
    bool sizes; /* Then each of them must be answered. */
  } stated;
  bool is_contract;
  const char *function; /* These four may be null. */
  const char *typed;    /* Its standard input, with {n}, {file} and {puzzle}. */
  const psat_dialect *dialect;
  const psat_numbering *numbering;
} psat_request;

/* With nothing stated. */
psat_request psat_plain_request(const psat_kind *kind, const psat_deadline *deadline);

/* One run of a solver. Any of the texts but the last two may be null. */
typedef struct psat_question {
  const char *request;  /* For the language's driver. Without it, the solver runs as a program. */
  const char *flags;    /* For building the driver. */
  const char *program;  /* In place of the source's own text. */
  const char *argument; /* It follows the program's own, and may be {n} or {file}. */
  const char *input, *file;
  int size;
  bool may_share_process; /* With the questions before it. */
  double cpu_seconds;     /* 0 for no limit. */
  size_t output_bytes;
} psat_question;

/* The means to run a solver: processes, an interpreter of the front end's, or an engine. */
typedef struct psat_subject psat_subject;
struct psat_subject {
  /* For a program, it also sets the reply's `call`. It fails only if the solver cannot be started,
   * or the work is cancelled. */
  psat_status (*ask)(psat_subject *subject, const psat_question *question, psat_reply *reply,
                     psat_error *error);
  const char *puzzle_path;          /* Of the file in which a program finds the puzzle. */
  bool has_placeholders;            /* Its command says where the puzzle goes. */
  bool is_recorded;                 /* It has replies only to the required cases. */
  const psat_solver_source *source; /* Null for a command. */
  const psat_engine *engine;        /* If not null, the only field that is set. */
};

/* What puzzles must share for one connection to serve them all. */
typedef struct psat_variant {
  char kind[16];
  bool with_clues;
  int number; /* That of the kind's header, such as the stars. */
} psat_variant;

psat_variant psat_variant_of(const psat_board *puzzle);
bool psat_is_same_variant(psat_variant first, psat_variant second);

typedef struct psat_function {
  char name[PSAT_LONGEST_NAMES];
  char parameters[2][PSAT_LONGEST_NAMES]; /* Of its class, and its own; parted by commas. */
  char flags[2 * PSAT_LONGEST_NAMES];     /* For building the driver around it. */
  bool seems_solver;
  int arguments; /* Which of the ways to pass a puzzle to it. */
} psat_function;

typedef enum psat_entry_type { PSAT_AS_PROGRAM, PSAT_AS_FUNCTION, PSAT_BY_CHANGE } psat_entry_type;

/* It holds no pointer, so that another process of the same executable can take it over. */
typedef struct psat_connection {
  psat_variant variant;
  psat_entry_type entry;
  psat_function function; /* For a program, the one that could be called in its place, if any. */
  psat_change change;
  psat_protocol protocol;
  psat_output_format format;
  bool is_made;
  bool is_stated;      /* In full, so its answers count before it has shown that it takes ours. */
  psat_time startup;   /* Of its quickest answer. */
  psat_sizes answered; /* Those at which its replies followed our probes. */
  bool takes_one_size;
  int numbering_rule; /* Of an encoder. */
} psat_connection;

/* Set the first three; the rest starts as zeros. */
typedef struct psat_session {
  psat_subject *subject;
  const psat_request *request;
  psat_error *error;

  psat_connection connection;
  psat_sample samples[PSAT_MOST_SAMPLES]; /* Those that it was learnt from. */
  int sample_count;
  /* Why there is no connection, with the best attempt; and the options to try next, if we know any.
   */
  psat_finding obstacle;
  char next[PSAT_LONGEST_NAMES + 40];
} psat_session;

/* Connects for puzzles like this one. Fails only if the solver cannot be started, the options do
 * not suit it, or the work is cancelled. */
psat_status psat_connect(psat_session *session, psat_variant variant, int likely_size);
void psat_session_free(psat_session *session);

/* Whether the connection tells the solver the whole puzzle. */
bool psat_is_conveyed(const psat_session *session, const psat_board *puzzle);

/* Puts the reply's puzzle to the solver. */
psat_status psat_ask(psat_session *session, double cpu_seconds, size_t output_bytes,
                     psat_reply *reply);

typedef struct psat_limits {
  double cpu_seconds; /* Beyond its start-up; 0 for no limit. */
  double own_seconds; /* For our own search; 0 for no limit. */
  size_t output_bytes;
} psat_limits;

/* Asks, reads the reply, and judges it. */
psat_status psat_examine(psat_session *session, const psat_board *puzzle, psat_limits limits,
                         psat_finding *finding);

/* Judges a sample, whose reply the finding only borrows during the call. */
psat_status psat_judge_sample(const psat_session *session, const psat_sample *sample,
                              psat_finding *finding);

/* The options that state this connection, quoted for a shell. */
void psat_write_connection(psat_text *text, const psat_session *session);

/* The entry point, in words; or nothing, for a command. */
void psat_describe_entry(const psat_session *session, char *text, size_t size);

/* A connected solver as an engine, or as an encoder. `psat_connect_engine` is bad usage, with the
 * reason, if there is no connection. */
psat_status psat_connect_engine(psat_session *session, const char *name, const psat_board *puzzle);
psat_status psat_search_by_solver(psat_session *session, const char *name, psat_search *search);
psat_status psat_encode_by_solver(psat_session *session, const char *name, psat_search *search,
                                  psat_cnf *cnf);

/* The parts of psat_connect. The first leaves an obstacle if there is no entry point. */
psat_status psat_choose_entry(psat_session *session);
psat_status psat_find_way(psat_session *session, int likely_size);
void psat_note_failed_build(psat_session *session, const char *log);

/* What a program is given on standard input, or in its file. */
void psat_write_input(psat_text *text, const psat_protocol *protocol, const psat_board *puzzle);
psat_protocol psat_contract_protocol(const psat_kind *kind);

/* How well a function's parameters suit a way to pass a puzzle. */
typedef enum psat_fit {
  PSAT_NO_SUCH_WAY, /* Nor any later one. */
  PSAT_UNFIT,
  PSAT_WITHOUT_SIZE, /* It gets an empty board, and must find the size from that. */
  PSAT_GUESSED,
  PSAT_PLAIN_FIT /* It gets the size or the puzzle, and nothing else. */
} psat_fit;

psat_fit psat_fit_of(const psat_function *function, const psat_kind *kind, psat_variant variant);
bool psat_takes_number(const psat_function *function, psat_variant variant);
psat_function psat_contract_function(const psat_kind *kind, const char *name);

/* The request for a driver, and the same call as a person would write it. */
void psat_write_call(psat_text *request, psat_text *call, const psat_connection *connection,
                     const psat_board *puzzle);

/* Also takes the driver's values off the end of the output. */
psat_status psat_ask_driver(psat_session *session, const psat_question *question,
                            psat_reply *reply);

#endif
