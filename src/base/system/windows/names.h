/* Windows takes names in UTF-16. */
#ifndef PSAT_BASE_SYSTEM_WINDOWS_NAMES_H
#define PSAT_BASE_SYSTEM_WINDOWS_NAMES_H

#include "base/system/files.h"

#include <wchar.h>

typedef struct psat_wide_name {
  wchar_t units[PSAT_LONGEST_PATH]; /* Empty, which names no file, if it is too long. */
} psat_wide_name;

const wchar_t *psat_widen(psat_wide_name *wide, const char *name);

#endif
