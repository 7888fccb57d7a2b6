/* For a build without threads. */
#include "base/system/pipeline.h"

#include <stdlib.h>

psat_status psat_pipeline_run(const psat_pipeline *pipeline, psat_error *error) {
  void *const job = calloc(1, pipeline->job_size);
  if (!job)
    return psat_no_memory(error);
  for (bool goes_on = true; goes_on && pipeline->make(pipeline->context, job);) {
    pipeline->work(pipeline->context, job);
    goes_on = pipeline->deliver(pipeline->context, job);
  }
  if (pipeline->release)
    pipeline->release(job);
  free(job);
  return PSAT_OK;
}
