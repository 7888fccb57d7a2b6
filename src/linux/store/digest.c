#include "linux/store/store.h"

#include <sha256.h>
#include <string.h>

void psat_digest_text(const char *text, char digest[PSAT_DIGEST_SIZE]) {
  (void)SHA256Data((const uint8_t *)text, strlen(text), digest);
}

psat_status psat_digest_file(const char *path, char digest[PSAT_DIGEST_SIZE], psat_error *error) {
  return SHA256File(path, digest) ? PSAT_OK : psat_fail_errno(error, path, "read");
}
