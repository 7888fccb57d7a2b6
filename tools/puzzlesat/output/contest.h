/* What `compare` keeps from puzzle to puzzle, and the ways in which it prints. */
#ifndef PSAT_COMMAND_OUTPUT_CONTEST_H
#define PSAT_COMMAND_OUTPUT_CONTEST_H

#include "command/puzzle_loop.h"

typedef struct engine_total {
  uint64_t finished;
  double seconds;
  double common_seconds; /* On the puzzles that every engine finished. */
} engine_total;

/* With --certify there is one more entrant after the engines, which proves what it finds. */
typedef struct contest {
  const options *given;
  name_list engines;
  psat_entrant *entrants;
  psat_comparison comparison;
  psat_certificate certificate;
  engine_total totals[PSAT_MAX_ENGINES + 1];
  uint64_t agreements[PSAT_DISAGREE + 1];
  uint64_t common;
  bool has_many;
} contest;

static inline const char *contest_prover(const contest *self) {
  return self->given->prover ? self->given->prover : "picosat";
}

bool contest_is_certified(const contest *self);

void contest_write_table(const contest *self, turn *current);
void contest_write_line(const contest *self, turn *current);
void contest_write_json(const contest *self, turn *current);
void contest_write_summary(const contest *self, psat_text *out);

#endif
