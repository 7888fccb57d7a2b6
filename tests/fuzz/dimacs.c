/* DIMACS, strictly, leniently, and with the comments of an export. */
#include "sat/dimacs.h"
#include "jobs/kinds.h"
#include "sat/export.h"
#include "target.h"

static void require_well_formed(const psat_cnf *cnf) {
  uint64_t clauses = 0;
  for (size_t i = 0; i < cnf->literals.count; i++)
    clauses += cnf->literals.items[i] == 0;
  require(clauses == cnf->clauses && psat_cnf_highest_used(cnf) <= cnf->variables);
  require(!cnf->literals.count || cnf->literals.items[cnf->literals.count - 1] == 0);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
  const psat_source source = fuzzed_source(bytes, size);
  psat_dimacs_options lenient = {.lenient = true};
  psat_imported imported = {0};
  psat_error error;
  psat_cnf cnf;
  if (accepted(psat_dimacs_read(&source, &lenient, &cnf, &error), &error))
    require_well_formed(&cnf);
  psat_cnf_free(&cnf);
  if (accepted(psat_import(&source, psat_all_kinds, &imported, &error), &error))
    require_well_formed(&imported.cnf);
  psat_imported_free(&imported);
  return 0;
}
