#ifndef PSAT_TESTS_FUZZ_TARGET_H
#define PSAT_TESTS_FUZZ_TARGET_H

/* What the fuzz targets share. Each aborts if a parser breaks its contract. */
#include <stdlib.h>

#include "base/io/input.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

static inline psat_source fuzzed_source(const uint8_t *bytes, size_t size) {
  return (psat_source){"input", size ? (const void *)bytes : "", size, NULL};
}

static inline void require(bool holds) {
  if (!holds)
    abort();
}

/* A parser may refuse its input, but must then say why. */
static inline bool accepted(psat_status status, const psat_error *error) {
  require(status == PSAT_OK || (error->status == status && error->message[0]));
  return status == PSAT_OK;
}

#endif
