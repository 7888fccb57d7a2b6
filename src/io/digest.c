#include "io/digest.h"

#include <sha256.h>

psat_status psat_digest_file(const char *path, char digest[PSAT_DIGEST_SIZE], psat_error *error) {
  return SHA256File(path, digest) ? PSAT_OK : psat_fail_errno(error, path, "read");
}
