/* From what someone's solver did with one puzzle (a reply) to one typed value (an answer). Reading
 * accuses nobody: that is for the judge. */
#ifndef PSAT_AUDIT_ANSWERS_ANSWER_H
#define PSAT_AUDIT_ANSWERS_ANSWER_H

#include "audit/answers/style.h"
#include "base/hash_set.h"
#include "base/io/input.h"
#include "base/io/json.h"
#include "board/board_list.h"
#include "engines/program.h"

/* On a smaller board, a size, a count and a board all look alike. */
enum { PSAT_LEAST_CLEAR_SIDE = 4 };

typedef enum psat_reply_end {
  PSAT_REPLY_ENDED,
  PSAT_REPLY_WANTED_MORE, /* It stopped on finding that its input was at an end. */
  PSAT_REPLY_RAISED,      /* An uncaught error, with a traceback. */
  PSAT_REPLY_NO_STACK,
  PSAT_REPLY_NO_MEMORY,
  PSAT_REPLY_MISSING, /* From a recorded output. */
  PSAT_REPLY_SIGNALLED,
  PSAT_REPLY_NOT_BUILT, /* Its errors are the compiler's. */
  PSAT_REPLY_ENDLESS,   /* It was stopped at the limit on output. */
  PSAT_REPLY_SLOW
} psat_reply_end;

/* All zeros at first. It may be reused until it is freed. */
typedef struct psat_reply {
  psat_board puzzle;
  psat_text call, input; /* As they are shown to the user. */
  psat_text output, errors;
  /* From a driver: an object with what the function returned, as "return", with its arguments
   * after the call, and with the variables that it changed. */
  json_t *values;
  psat_reply_end end;
  int status; /* The exit status, or the signal. */
  psat_time time;
  bool read_input;    /* Only a hint: it may have opened its input by name. */
  bool was_disturbed; /* By a signal from outside. */
  char ending[400];   /* Such as "exited with status 1: too big". */
} psat_reply;

/* For a program that exited with a status other than 0. */
psat_reply_end psat_end_by_traceback(const char *errors);
void psat_reply_free(psat_reply *reply);

typedef enum psat_answer_type {
  PSAT_ANSWERS, /* With boards, a total, or both. */
  PSAT_SAYS_NONE,
  PSAT_GIVES_FORMULA,
  PSAT_OFF_BOARD, /* This one and all after it have a note. */
  PSAT_WRONG_FORM,
  PSAT_CRASHES,
  PSAT_RAISES_FOR_NONE, /* With the error that it raises wherever there is no solution. */
  PSAT_DECLINES,
  PSAT_OTHER_SIZE,
  PSAT_GIVES_UP,
  PSAT_UNREADABLE,
  PSAT_TIMES_OUT
} psat_answer_type;

/* All zeros at first. It may be reused until it is freed. */
typedef struct psat_answer {
  psat_answer_type type;
  psat_board_list boards;        /* Those that it offers as solutions, in order. */
  psat_hash_set distinct, shown; /* Their hashes: alone, and with their headings. */
  size_t repeated;               /* The place, from 1, of the first that came twice; or 0. */
  bool has_total;
  uint64_t total;
  bool denies; /* After its boards, it says that there is no solution. */
  /* No form was stated. So an unfinished board may be how it says that there is no solution, and a
   * total may stand for the rest of a list. */
  bool may_stop_short;
  uint64_t unread_line; /* The first that looks like a part of an answer and is none; or 0. */
  char note[500];       /* What it did, as the rest of a sentence: "returns 3 columns". */
  const char *option;   /* One that would settle what it meant; or null. */
} psat_answer;

/* One board under two headings is no repetition. */
psat_status psat_answer_add(psat_answer *answer, const psat_board *board, uint64_t heading,
                            psat_error *error);
void psat_answer_set(psat_answer *answer, psat_answer_type type, const char *format, ...)
    PSAT_PRINTF(3);
void psat_answer_free(psat_answer *answer);

typedef enum psat_value_shape {
  PSAT_NO_VALUE, /* The answer is printed. */
  PSAT_GRID,
  PSAT_COLUMNS,
  PSAT_PAIRS,
  PSAT_COUNT
} psat_value_shape;

/* Where in a reply's values the answer is, and how it is laid out. */
typedef struct psat_value_format {
  psat_value_shape shape;
  bool is_list, is_transposed;
  int base;
  char symbols[2][8]; /* Of a grid's 0 and 1. An empty one stands for any other. */
  char variable[64];
  char member[32]; /* A key or an index within the variable; or empty. */
} psat_value_format;

/* A Bloom filter. Sets of words are only ever compared, so nothing more is kept of them. */
typedef struct psat_word_set {
  uint64_t bits[32];
} psat_word_set;

/* A number in a text: between which words it stands, and its place from the last such. */
typedef struct psat_number_place {
  bool exists;
  bool is_doubtful; /* Nothing else could be the total, but it may as well count steps. */
  uint64_t slot;
  size_t from_end;
} psat_number_place;

/* How a solver says that there is no solution, if the user states it. */
typedef enum psat_none_style {
  PSAT_NONE_IN_WORDS,
  PSAT_NONE_BY_SILENCE,
  PSAT_NONE_BY_ERROR,
  PSAT_NONE_UNSTATED
} psat_none_style;

/* How a solver's replies are to be read. It holds no pointer. */
typedef struct psat_output_format {
  psat_program_task task; /* These three may be stated. The rest is learnt from samples. */
  psat_none_style none;
  bool is_contract;

  psat_value_format value;
  psat_styles styles;
  struct psat_margin {
    size_t size;
    uint64_t hash;
  } margins[2];        /* Boards that start or end every reply are a demonstration. */
  psat_word_set words; /* Those of its answers, and the slots of their numbers. */
  psat_word_set data;  /* Lines of data that all its answers have, and so are no answer. */
  unsigned statements; /* Those that all its answers make. */
  psat_number_place total;
  uint64_t none_signature; /* Of what it says only where there is no solution; or 0. */
  size_t none_length;
  bool none_is_silent, none_is_error;
  bool status_matters, has_preamble, shows_steps;
  bool echoes; /* The puzzle, beside its answer. */
} psat_output_format;

enum { PSAT_MOST_SAMPLES = 13 };

typedef struct psat_sample {
  psat_reply reply;
  uint64_t count, classes; /* Of the puzzle's solutions: all, and up to symmetry. */
} psat_sample;

/* Whether its answer can show how the solver answers: it has a solution, and is not tiny. */
static inline bool psat_is_clear(const psat_sample *sample) {
  return sample->count && sample->reply.puzzle.height >= PSAT_LEAST_CLEAR_SIDE;
}

/* Keeps what is stated. `values` are the symbols that it was given for 0 and 1, or null. */
psat_status psat_learn_format(psat_output_format *format, bool is_task_stated,
                              const psat_sample *samples, int count, const char *values,
                              psat_error *error);

psat_status psat_read_reply(psat_answer *answer, const psat_reply *reply,
                            const psat_output_format *format, psat_error *error);

/* A text that stands alone, in the forms that the manual lists. `values` may be null. */
psat_status psat_read_answer(psat_answer *answer, const psat_board *puzzle,
                             const psat_source *source, psat_program_task task, const char *values,
                             psat_error *error);

#endif
