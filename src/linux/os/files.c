#include "linux/os/files.h"

#include "base/system/scratch.h"
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

psat_lock psat_try_lock(int descriptor) {
  if (flock(descriptor, LOCK_EX | LOCK_NB) == 0)
    return PSAT_LOCKED;
  return errno == EWOULDBLOCK ? PSAT_LOCK_TAKEN : PSAT_LOCK_UNSUPPORTED;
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

psat_status psat_refuse_overwriting(const char *output, const char *const *inputs,
                                    psat_error *error) {
  const bool is_standard = strcmp(output, "-") == 0;
  struct stat written;
  struct stat read;
  if ((is_standard ? fstat(STDOUT_FILENO, &written) : stat(output, &written)) != 0 ||
      !S_ISREG(written.st_mode))
    return PSAT_OK;
  for (; inputs && *inputs; inputs++)
    if ((strcmp(*inputs, "-") == 0 ? fstat(STDIN_FILENO, &read) : stat(*inputs, &read)) == 0 &&
        read.st_dev == written.st_dev && read.st_ino == written.st_ino)
      return psat_fail(
          error, PSAT_BAD_USAGE,
          "%s: this output is also an input, which would be lost; write to another file",
          is_standard ? "<stdout>" : output);
  return PSAT_OK;
}

static const char CLAIM[] = ".claimed";

int psat_claim_folder(const char *path) {
  const int folder = open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  /* The mark comes only after the lock, so a folder that has the one without the other is
   * abandoned. */
  if (folder >= 0 && psat_try_lock(folder) == PSAT_LOCKED)
    (void)close(openat(folder, CLAIM, O_WRONLY | O_CREAT | O_CLOEXEC, 0600));
  return folder;
}

void psat_remove_abandoned(const char *parent, const char *prefix) {
  DIR *const listing = opendir(parent);
  for (const struct dirent *entry = NULL; listing && (entry = readdir(listing));) {
    char path[PATH_MAX];
    struct stat details;
    if (strncmp(entry->d_name, prefix, strlen(prefix)) != 0)
      continue;
    psat_print_to(path, sizeof path, "%s/%s", parent, entry->d_name);
    const int folder = open(path, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
    if (folder >= 0 && fstatat(folder, CLAIM, &details, AT_SYMLINK_NOFOLLOW) == 0 &&
        details.st_uid == geteuid() && psat_try_lock(folder) == PSAT_LOCKED)
      psat_remove_folder(path);
    (void)close(folder);
  }
  if (listing)
    (void)closedir(listing);
}
