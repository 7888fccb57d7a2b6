#include "command/overwriting.h"

#include "base/io/output.h"
#include "command/output/console.h"
#include "jobs/kinds.h"
#include "linux/os/files.h"

#include <string.h>

/* An audited program's source is as much the user's as a puzzle is. */
static psat_status refuse_output(const command *chosen, const psat_options *given,
                                 const char *output, psat_error *error) {
  const char *const proof[] = {chosen->reads_proof && given->proof ? given->proof : given->cnf,
                               NULL};
  const char *const *const inputs[] = {given->operands, given->program, proof};
  for (size_t i = 0; output && i < PSAT_LENGTH(inputs); i++)
    PSAT_TRY(psat_refuse_overwriting(output, inputs[i], error));
  return PSAT_OK;
}

psat_status refuse_overwriting(const command *chosen, const psat_options *given,
                               psat_error *error) {
  PSAT_TRY(refuse_output(chosen, given, given->output, error));
  if (!chosen->reads_proof)
    PSAT_TRY(refuse_output(chosen, given, given->proof, error));
  return refuse_output(chosen, given, "-", error);
}
