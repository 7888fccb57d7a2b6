/* Does jobs on several threads and delivers their results in the order in which they were made. */
#ifndef PSAT_BASE_SYSTEM_PIPELINE_H
#define PSAT_BASE_SYSTEM_PIPELINE_H

#include "base/error.h"

enum { PSAT_MAX_THREADS = 256 };

/* A job is `job_size` bytes, zeroed at first and then reused for later jobs. */
typedef struct psat_pipeline {
  int threads;
  size_t job_size;
  void *context;
  bool (*make)(void *context, void *job);    /* One at a time. False when there are no more. */
  void (*work)(void *context, void *job);    /* In parallel. */
  bool (*deliver)(void *context, void *job); /* One at a time, in order. False stops the rest. */
  void (*release)(void *job);                /* At the end, for each slot. May be null. */
} psat_pipeline;

psat_status psat_pipeline_run(const psat_pipeline *pipeline, psat_error *error);

#endif
