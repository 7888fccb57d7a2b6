/* An assignment.json. */
#include "audit/assignment.h"
#include "jobs/kinds.h"
#include "target.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
  const psat_source source = fuzzed_source(bytes, size);
  psat_request request = {0};
  json_t *points = NULL;
  psat_error error;
  if (accepted(psat_assignment_read(&request, &points, &source, psat_all_kinds, &error), &error))
    require(request.timeout > 0 && request.scope.max_size <= PSAT_LARGEST_ASSIGNED);
  json_decref(points);
  return 0;
}
