/* What a starter printed for a file of cases. */
#include "audit/audit.h"
#include "audit/connect/subjects.h"
#include "jobs/kinds.h"
#include "target.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
  const psat_source source = fuzzed_source(bytes, size);
  psat_request request = psat_plain_request(psat_find_kind(psat_all_kinds, "queens", 6), NULL);
  psat_recorded recorded = {0};
  psat_error error;
  const psat_case *each = NULL;
  request.scope.sizes = psat_sizes_between(1, 4);
  psat_case_list cases = psat_cases_for(&request, request.scope, &error);
  require(psat_case_at(&cases, SIZE_MAX, &each) == PSAT_OK);
  if (accepted(psat_recorded_open(&recorded, &source, &cases, &request, &error), &error))
    for (size_t i = 0; i < recorded.replies.count; i++)
      require(!recorded.replies.items[i].end ||
              recorded.replies.items[i].start <= recorded.replies.items[i].end);
  psat_recorded_free(&recorded);
  psat_case_list_free(&cases);
  return 0;
}
