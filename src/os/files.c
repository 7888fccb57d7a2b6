#include "os/files.h"

#include "base/scan.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

static int folder_length(const char *path) {
  const char *const slash = strrchr(path, '/');
  return slash ? (int)(slash - path) + 1 : 0;
}

static int own_descriptor(const char *path) {
  const char *name = path + folder_length(path);
  char folder[PATH_MAX];
  char real[PATH_MAX];
  int descriptor = -1;
  if (!psat_scan_int(&name, &descriptor) || *name)
    return -1;
  psat_print_to(folder, sizeof folder, "%.*s.", folder_length(path), path);
  if (!realpath(folder, real))
    return -1;
  psat_print_to(folder, sizeof folder, "/proc/%d/fd", (int)getpid());
  return strcmp(folder, real) == 0 ? descriptor : -1;
}

bool psat_follow_links(const char *path, char target[PATH_MAX]) {
  enum { MOST_LINKS = 40 };
  char link[PATH_MAX];
  psat_print_to(target, PATH_MAX, "%s", path);
  for (int links = 0; links < MOST_LINKS; links++) {
    const ssize_t length = own_descriptor(target) < 0 ? readlink(target, link, sizeof link) : -1;
    if (strlen(target) + 1 == PATH_MAX) {
      errno = ENAMETOOLONG;
      return false;
    }
    if (length <= 0)
      return true;
    const int kept = link[0] == '/' ? 0 : folder_length(target);
    psat_print_to(target + kept, (size_t)(PATH_MAX - kept), "%.*s", (int)length, link);
  }
  errno = ELOOP;
  return false;
}

int psat_named_descriptor(const char *path) {
  char target[PATH_MAX];
  if (strcmp(path, "-") == 0)
    return STDOUT_FILENO;
  return psat_follow_links(path, target) ? own_descriptor(target) : -1;
}

psat_lock psat_try_lock(int descriptor) {
  if (flock(descriptor, LOCK_EX | LOCK_NB) == 0)
    return PSAT_LOCKED;
  return errno == EWOULDBLOCK ? PSAT_LOCK_TAKEN : PSAT_LOCK_UNSUPPORTED;
}

bool psat_write_fully(int descriptor, const void *bytes, size_t size) {
  for (const char *at = bytes; size;) {
    const ssize_t written = write(descriptor, at, size);
    if (written <= 0)
      return false;
    at += written;
    size -= (size_t)written;
  }
  return true;
}

psat_status psat_make_folder(const char *path, psat_error *error) {
  char partial[PATH_MAX];
  for (size_t end = 1; end <= strlen(path); end++) {
    if (path[end] && path[end] != '/')
      continue;
    psat_print_to(partial, sizeof partial, "%.*s", (int)end, path);
    if (mkdir(partial, 0777) != 0 && errno != EEXIST)
      return psat_fail_errno(error, partial, "make the folder");
  }
  struct stat made;
  if (stat(path, &made) != 0 || !S_ISDIR(made.st_mode))
    return psat_fail(error, PSAT_IO_ERROR, "%s: not a folder", path);
  return PSAT_OK;
}

FILE *psat_callback_stream(void *context,
                           ssize_t (*write)(void *context, const char *bytes, size_t size)) {
  return fopencookie(context, "w", (cookie_io_functions_t){.write = write});
}
