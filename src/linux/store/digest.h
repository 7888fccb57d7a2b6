/* SHA-256, in hexadecimal. */
#ifndef PSAT_LINUX_STORE_DIGEST_H
#define PSAT_LINUX_STORE_DIGEST_H

#include "base/error.h"

enum { PSAT_DIGEST_SIZE = 65 };

void psat_digest_text(const char *text, char digest[PSAT_DIGEST_SIZE]);
psat_status psat_digest_file(const char *path, char digest[PSAT_DIGEST_SIZE], psat_error *error);

#endif
