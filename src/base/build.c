#include "base/build.h"

#include "build_facts.h"

const char *psat_build_version(void) {
  return PSAT_BUILD_VERSION;
}

const char *psat_build_compiler(void) {
  return PSAT_BUILD_COMPILER;
}

const char *psat_build_flags(void) {
  return PSAT_BUILD_FLAGS;
}
