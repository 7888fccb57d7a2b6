#ifndef PSAT_TESTS_SUPPORT_MIMIC_H
#define PSAT_TESTS_SUPPORT_MIMIC_H

/* A made-up program, as a subject: a choice of habits and perhaps a fault, with no process. */
#include "audit/connect/connect.h"

typedef enum mimic_fault {
  NO_FAULT,
  BAD_BOARD, /* These show from `fault_from` on. */
  FALSE_DENIAL,
  CRASHES,
  LOSES_ONE, /* These need a list or a count. */
  REPEATS_ONE,
  WRONG_TOTAL,
  MIMIC_FAULTS
} mimic_fault;

typedef struct mimic {
  psat_subject subject;
  psat_random random;
  psat_program_task task;
  psat_delivery delivery;
  int style, language, none, total, noise;
  bool has_banner, has_headings, echoes, starts_wrong, refuses_small;
  mimic_fault fault;
  int fault_from;
} mimic;

mimic random_mimic(const psat_kind *kind, uint64_t seed, bool is_faulty);
const char *describe_mimic(const mimic *program);

#endif
