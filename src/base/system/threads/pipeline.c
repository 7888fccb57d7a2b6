#include "base/system/pipeline.h"

#include "base/memory.h"

#include <pthread.h>

/* How far a thread may run ahead of a slow job. It bounds the memory. */
enum { SLOTS_PER_THREAD = 32 };

typedef struct ring {
  const psat_pipeline *pipeline;
  /* Two locks, so that one thread can make a job while another delivers one. */
  pthread_mutex_t making, delivering;
  pthread_cond_t slot_freed;
  size_t slots;
  char *jobs;
  bool *finished;
  size_t made;      /* Under `making`. */
  bool exhausted;   /* Under `making`. */
  size_t delivered; /* Under `delivering`, like `finished`. */
  bool stopped;     /* Under `delivering`. */
} ring;

static void *job_at(const ring *jobs, size_t index) {
  return jobs->jobs + index % jobs->slots * jobs->pipeline->job_size;
}

static bool wait_for_slot(ring *jobs) {
  (void)pthread_mutex_lock(&jobs->delivering);
  while (!jobs->stopped && jobs->made - jobs->delivered == jobs->slots)
    (void)pthread_cond_wait(&jobs->slot_freed, &jobs->delivering);
  const bool running = !jobs->stopped;
  (void)pthread_mutex_unlock(&jobs->delivering);
  return running;
}

static bool make_job(ring *jobs, size_t *index) {
  (void)pthread_mutex_lock(&jobs->making);
  *index = jobs->made;
  const bool made = !jobs->exhausted && wait_for_slot(jobs) &&
                    jobs->pipeline->make(jobs->pipeline->context, job_at(jobs, *index));
  jobs->exhausted = !made;
  jobs->made += made;
  (void)pthread_mutex_unlock(&jobs->making);
  return made;
}

static void finish_job(ring *jobs, size_t index) {
  (void)pthread_mutex_lock(&jobs->delivering);
  jobs->finished[index % jobs->slots] = true;
  for (; !jobs->stopped && jobs->finished[jobs->delivered % jobs->slots]; jobs->delivered++) {
    jobs->finished[jobs->delivered % jobs->slots] = false;
    jobs->stopped =
        !jobs->pipeline->deliver(jobs->pipeline->context, job_at(jobs, jobs->delivered));
  }
  (void)pthread_cond_broadcast(&jobs->slot_freed);
  (void)pthread_mutex_unlock(&jobs->delivering);
}

static void *serve(void *argument) {
  ring *const jobs = argument;
  for (size_t index = 0; make_job(jobs, &index); finish_job(jobs, index))
    jobs->pipeline->work(jobs->pipeline->context, job_at(jobs, index));
  return NULL;
}

psat_status psat_pipeline_run(const psat_pipeline *pipeline, psat_error *error) {
  const int threads = PSAT_MIN(PSAT_MAX(pipeline->threads, 1), PSAT_MAX_THREADS);
  ring jobs = {.pipeline = pipeline,
               .making = PTHREAD_MUTEX_INITIALIZER,
               .delivering = PTHREAD_MUTEX_INITIALIZER,
               .slot_freed = PTHREAD_COND_INITIALIZER,
               .slots = threads == 1 ? 1 : (size_t)threads * SLOTS_PER_THREAD};
  jobs.jobs = calloc(jobs.slots, pipeline->job_size);
  jobs.finished = PSAT_NEW(bool, jobs.slots);
  const bool allocated = jobs.jobs && jobs.finished;
  if (allocated) {
    /* A thread that cannot start only costs speed: the caller's own does the work. */
    pthread_t helpers[PSAT_MAX_THREADS];
    int started = 0;
    while (started < threads - 1 && pthread_create(&helpers[started], NULL, serve, &jobs) == 0)
      started++;
    (void)serve(&jobs);
    while (started)
      (void)pthread_join(helpers[--started], NULL);
    for (size_t i = 0; pipeline->release && i < jobs.slots; i++)
      pipeline->release(job_at(&jobs, i));
  }
  free(jobs.jobs);
  free(jobs.finished);
  return allocated ? PSAT_OK : psat_no_memory(error);
}
