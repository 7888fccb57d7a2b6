/* How a kind reads the answers that are not grids. */
#ifndef PSAT_ANSWERS_FORMS_H
#define PSAT_ANSWERS_FORMS_H

#include "board/kind.h"

typedef struct psat_answer_line {
  const char *text;
  psat_position position;
  bool is_last_resort; /* It looked like a row, but no grid came of it. */
} psat_answer_line;

typedef struct psat_answer_sink psat_answer_sink;
struct psat_answer_sink {
  const psat_board *puzzle;
  psat_board board; /* To fill in before calling `take`. */
  void (*take)(psat_answer_sink *sink);
  psat_error *misfit; /* To fill in, unless it already says something. */
  void *state;        /* `state_size` bytes, zeros at first. */
};

typedef struct psat_answer_forms {
  size_t state_size;
  /* Whether it took the line. With a null line, it ends what it has gathered. */
  bool (*scan)(psat_answer_sink *sink, const psat_answer_line *line);
} psat_answer_forms;

/* For a square board with psat_kind.ones_wanted: each row's column, or pairs of row and column. */
extern const psat_answer_forms psat_placement_forms;

#define PSAT_MISFIT(sink, ...)                                                                     \
  ((sink)->misfit->status ? (void)0 : (void)psat_fail_at((sink)->misfit, __VA_ARGS__))

#endif
