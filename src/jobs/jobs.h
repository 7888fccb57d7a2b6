/* The jobs. Each writes its record, or its text for people, into the turn. The macros name the
 * options that every front end offers. */
#ifndef PSAT_JOBS_JOBS_H
#define PSAT_JOBS_JOBS_H

#include "jobs/puzzles.h"
#include "jobs/turn.h"
#include "sat/export.h"

#define PSAT_READING_OPTIONS " allow-repeats stars diagonals format values open base field "
#define PSAT_ENCODING_OPTIONS                                                                      \
  " encoding redundant no-redundant simplify no-simplify break-symmetry "
#define PSAT_SOLVE_OPTIONS                                                                         \
  " engine all limit pairs explain trace trace-boards output proof seed timeout "
#define PSAT_COUNT_OPTIONS " engine limit threads shard seed timeout "
#define PSAT_COMPARE_OPTIONS " engines task certify prover pairs shuffle seed timeout "

#define PSAT_STARTER_OPTIONS " language task allow-repeats "

psat_status psat_starter_job(psat_text *out, const psat_options *given, const char *kind,
                             psat_error *error);

void psat_solve_job(psat_turn *current);
/* Whether it prints as it goes, which only one thread can do in order. */
bool psat_solve_job_streams(const psat_options *given);
/* `ledger` may be null. */
void psat_count_job(psat_turn *current, psat_ledger *ledger);
void psat_check_job(psat_turn *current, const psat_source *answer);
/* `output` is a solver's, for the formula. The turn needs no puzzle. */
void psat_decode_job(psat_turn *current, const psat_imported *formula, const psat_source *output);
/* The checked board that a model stands for. `origin` names the model in messages. */
psat_status psat_decode_model(const psat_imported *formula, const psat_model *model,
                              const char *origin, psat_board *solution, psat_error *error);

#endif
