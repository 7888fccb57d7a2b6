/* A sample input for --like, and a puzzle written in its form. */
#include "audit/connect/connect.h"
#include "jobs/kinds.h"
#include "target.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
  const psat_source source = fuzzed_source(bytes, size);
  for (psat_kinds kind = psat_all_kinds; *kind; kind++) {
    psat_dialect *dialect = NULL;
    psat_sample sample = {0};
    psat_text text = {0};
    psat_error error;
    if (accepted(psat_dialect_open(&dialect, &source, *kind, &(psat_read_options){0}, &error),
                 &error)) {
      require(psat_probe_make(&sample, (psat_probe){PSAT_PROBE_ONE, 6}, *kind, &(psat_settings){0},
                              NULL, &error) == PSAT_OK);
      psat_dialect_write(&text, dialect, &sample.reply.puzzle);
      require(!text.failed);
    }
    psat_text_free(&text);
    psat_reply_free(&sample.reply);
    psat_dialect_close(dialect);
  }
  return 0;
}
