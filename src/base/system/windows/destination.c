#include "base/system/destination.h"

#include "base/system/scratch.h"
#include "base/system/windows/names.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <io.h>
#include <sys/stat.h>
#include <windows.h>

psat_status psat_destination_open(psat_destination *self, const char *path, psat_error *error) {
  const int named = psat_named_descriptor(path);
  psat_wide_name name;
  *self = (psat_destination){0};
  psat_print_to(self->path, sizeof self->path, "%s", path);
  if (named < 0)
    psat_print_to(self->temporary, sizeof self->temporary, "%s.psat-%016" PRIx64, path,
                  psat_unique_number());
  self->descriptor =
      named >= 0 ? _dup(named)
                 : _wopen(psat_widen(&name, self->temporary),
                          _O_WRONLY | _O_CREAT | _O_EXCL | _O_NOINHERIT, _S_IREAD | _S_IWRITE);
  return self->descriptor < 0 || _setmode(self->descriptor, _O_BINARY) < 0
             ? psat_fail_errno(error, path, "write")
             : PSAT_OK;
}

psat_status psat_destination_close(psat_destination *self, psat_status status, psat_error *error) {
  const bool replaces = self->temporary[0] != '\0';
  psat_wide_name from;
  psat_wide_name to;
  if (status == PSAT_OK && replaces && !self->skip_sync && _commit(self->descriptor) != 0)
    status = psat_fail_errno(error, self->path, "write");
  if (_close(self->descriptor) != 0 && status == PSAT_OK)
    status = psat_fail_errno(error, self->path, "write");
  if (status == PSAT_OK && replaces &&
      !MoveFileExW(psat_widen(&from, self->temporary), psat_widen(&to, self->path),
                   MOVEFILE_REPLACE_EXISTING)) {
    errno = EACCES;
    status = psat_fail_errno(error, self->path, "replace");
  }
  if (replaces && status != PSAT_OK)
    (void)_wunlink(psat_widen(&from, self->temporary));
  return status;
}
