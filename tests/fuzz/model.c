/* A solver's output. */
#include "sat/model.h"
#include "target.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
  enum { VARIABLES = 20 };
  const psat_source source = fuzzed_source(bytes, size);
  psat_model model = {0};
  psat_error error;
  if (accepted(psat_model_read(&source, VARIABLES, &model, &error), &error))
    for (int variable = 1; variable <= VARIABLES; variable++)
      require(model.claim != PSAT_UNSATISFIABLE || !model.values[variable]);
  psat_model_free(&model);
  return 0;
}
