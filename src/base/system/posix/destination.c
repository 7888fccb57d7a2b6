#include "base/system/destination.h"

#include "base/memory.h"
#include "base/system/posix/links.h"
#include "base/system/scratch.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static int open_temporary(psat_destination *self, const struct stat *old) {
  const char *const slash = strrchr(self->path, '/');
  psat_print_to(self->temporary, sizeof self->temporary, "%.*s.psat-%016" PRIx64,
                slash ? (int)(slash - self->path) + 1 : 0, self->path, psat_unique_number());
  const int descriptor =
      open(self->temporary, O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, old ? 0600 : 0666);
  if (descriptor >= 0 && old) {
    self->copies = old->st_nlink > 1 || fchown(descriptor, old->st_uid, old->st_gid) != 0;
    (void)fchmod(descriptor, old->st_mode & 0777);
  }
  return descriptor;
}

static int open_descriptor(psat_destination *self, const char *path) {
  const int named = psat_named_descriptor(path);
  struct stat old;
  if (named >= 0) {
    psat_print_to(self->path, sizeof self->path, "%s", named == STDOUT_FILENO ? "<stdout>" : path);
    return fcntl(named, F_DUPFD_CLOEXEC, 0);
  }
  if (!psat_follow_links(path, self->path))
    return -1;
  if (stat(path, &old) != 0)
    return errno == ENOENT ? open_temporary(self, NULL) : -1;
  if (!S_ISREG(old.st_mode))
    return open(path, O_WRONLY | O_CLOEXEC);
  return access(path, W_OK) == 0 ? open_temporary(self, &old) : -1;
}

psat_status psat_destination_open(psat_destination *self, const char *path, psat_error *error) {
  self->temporary[0] = '\0';
  self->copies = self->skip_sync = false;
  self->descriptor = open_descriptor(self, path);
  return self->descriptor < 0 ? psat_fail_errno(error, path, "write") : PSAT_OK;
}

static bool copy_bytes(int from, int to, off_t start, off_t end) {
  char bytes[1 << 14];
  if (lseek(to, start, SEEK_SET) < 0)
    return false;
  while (start < end) {
    const ssize_t got =
        pread(from, bytes, (size_t)PSAT_MIN(end - start, (off_t)sizeof bytes), start);
    if (got <= 0 || !psat_write_fully(to, bytes, (size_t)got))
      return false;
    start += got;
  }
  return fsync(to) == 0;
}

/* What makes it longer is written first, so that a full disk leaves the old content. Should the
 * copy fail all the same, the temporary file stays. */
static psat_status copy_over(psat_destination *self, psat_error *error) {
  const off_t size = lseek(self->descriptor, 0, SEEK_END);
  const int old = open(self->path, O_RDWR | O_CLOEXEC);
  struct stat before;
  if (old < 0)
    return psat_fail_errno(error, self->path, "write");
  psat_status status =
      size < 0 || fstat(old, &before) != 0 ? psat_fail_errno(error, self->path, "write") : PSAT_OK;
  if (status == PSAT_OK && !copy_bytes(self->descriptor, old, before.st_size, size)) {
    status = psat_fail_errno(error, self->path, "write");
    (void)!ftruncate(old, before.st_size);
  } else if (status == PSAT_OK &&
             (ftruncate(old, size) != 0 ||
              !copy_bytes(self->descriptor, old, 0, PSAT_MIN(size, before.st_size)))) {
    psat_describe_errno(error, self->path, "write");
    status = psat_fail(error, PSAT_IO_ERROR, "%s; the new content is in %s", error->message,
                       self->temporary);
    self->temporary[0] = '\0';
  }
  (void)close(old);
  return status;
}

psat_status psat_destination_close(psat_destination *self, psat_status status, psat_error *error) {
  const bool replaces = self->temporary[0] != '\0';
  if (status == PSAT_OK && replaces && !self->skip_sync && fsync(self->descriptor) != 0)
    status = psat_fail_errno(error, self->path, "write");
  if (status == PSAT_OK && self->copies)
    status = copy_over(self, error);
  if (close(self->descriptor) != 0 && status == PSAT_OK)
    status = psat_fail_errno(error, self->path, "write");
  if (status == PSAT_OK && replaces && !self->copies && rename(self->temporary, self->path) != 0)
    status = psat_fail_errno(error, self->path, "replace");
  if (self->temporary[0] && (status != PSAT_OK || self->copies))
    (void)unlink(self->temporary);
  return status;
}
