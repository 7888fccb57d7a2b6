/* What this build is. */
#ifndef PSAT_BASE_BUILD_H
#define PSAT_BASE_BUILD_H

const char *psat_build_version(void);
const char *psat_build_compiler(void);
const char *psat_build_flags(void);

#endif
