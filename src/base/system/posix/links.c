#include "base/system/posix/links.h"

#include "base/scan.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static int folder_length(const char *path) {
  const char *const slash = strrchr(path, '/');
  return slash ? (int)(slash - path) + 1 : 0;
}

static int own_descriptor(const char *path) {
  const char *name = path + folder_length(path);
  char folder[PSAT_LONGEST_PATH];
  char real[PSAT_LONGEST_PATH];
  int descriptor = -1;
  if (!psat_scan_int(&name, &descriptor) || *name)
    return -1;
  psat_print_to(folder, sizeof folder, "%.*s.", folder_length(path), path);
  if (!realpath(folder, real))
    return -1;
  return realpath("/dev/fd", folder) && strcmp(folder, real) == 0 ? descriptor : -1;
}

bool psat_follow_links(const char *path, char target[PSAT_LONGEST_PATH]) {
  enum { MOST_LINKS = 40 };
  char link[PSAT_LONGEST_PATH];
  psat_print_to(target, PSAT_LONGEST_PATH, "%s", path);
  for (int links = 0; links < MOST_LINKS; links++) {
    const ssize_t length = own_descriptor(target) < 0 ? readlink(target, link, sizeof link) : -1;
    if (strlen(target) + 1 == PSAT_LONGEST_PATH) {
      errno = ENAMETOOLONG;
      return false;
    }
    if (length <= 0)
      return true;
    const int kept = link[0] == '/' ? 0 : folder_length(target);
    psat_print_to(target + kept, (size_t)(PSAT_LONGEST_PATH - kept), "%.*s", (int)length, link);
  }
  errno = ELOOP;
  return false;
}

int psat_named_descriptor(const char *path) {
  char target[PSAT_LONGEST_PATH];
  if (strcmp(path, "-") == 0)
    return STDOUT_FILENO;
  return psat_follow_links(path, target) ? own_descriptor(target) : -1;
}
