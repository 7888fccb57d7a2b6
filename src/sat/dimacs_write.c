#include "sat/dimacs.h"

#include <inttypes.h>
#include <string.h>

enum { BUFFER_SIZE = 1 << 14 };

psat_status psat_dimacs_write_header(psat_output *output, const psat_cnf *cnf, psat_error *error) {
  char header[64];
  psat_print_to(header, sizeof header, "p cnf %" PRId32 " %" PRIu64 "\n", cnf->variables,
                cnf->clauses);
  return psat_output_write(output, header, strlen(header), error);
}

char *psat_format_literal(char *to, psat_literal literal) {
  uint32_t value = (uint32_t)abs(literal);
  int digits = 1;
  for (uint32_t bound = 10; value >= bound; bound *= 10)
    digits++;
  *to = '-';
  char *const end = to + (literal < 0) + digits;
  for (char *at = end; digits--; value /= 10)
    *--at = (char)('0' + value % 10);
  *end = literal ? ' ' : '\n';
  return end + 1;
}

psat_status psat_dimacs_write_clauses(psat_output *output, const psat_cnf *cnf, psat_error *error) {
  char buffer[BUFFER_SIZE + PSAT_LONGEST_LITERAL];
  for (size_t next = 0; next < cnf->literals.count;) {
    char *end = buffer;
    while (next < cnf->literals.count && end - buffer < BUFFER_SIZE)
      end = psat_format_literal(end, cnf->literals.items[next++]);
    PSAT_TRY(psat_output_write(output, buffer, (size_t)(end - buffer), error));
  }
  return PSAT_OK;
}

psat_status psat_dimacs_write(psat_output *output, const psat_cnf *cnf, psat_error *error) {
  PSAT_TRY(psat_dimacs_write_header(output, cnf, error));
  return psat_dimacs_write_clauses(output, cnf, error);
}
