#include "os/process_tree.h"

#include "base/scan.h"

#include <dirent.h>
#include <fcntl.h>
#include <stdalign.h>
#include <string.h>
#include <unistd.h>

/* "PID (NAME) STATE PARENT ...", where the name may hold anything. */
static pid_t parent_of(int all, const char *name) {
  char text[256];
  const int folder = openat(all, name, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  const int file = openat(folder, "stat", O_RDONLY | O_CLOEXEC);
  const ssize_t size = read(file, text, sizeof text - 1);
  int parent = 0;
  (void)close(file);
  (void)close(folder);
  text[size > 0 ? size : 0] = '\0';
  const char *const end = strrchr(text, ')');
  if (end && strlen(end) > 4)
    (void)psat_scan_int(&(const char *){end + 4}, &parent);
  return parent;
}

void psat_for_each_child(pid_t parent, void (*visit)(pid_t child, void *context), void *context) {
  alignas(struct dirent64) char entries[4096];
  const int all = open("/proc", O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  for (ssize_t size = 0; (size = getdents64(all, entries, sizeof entries)) > 0;)
    for (ssize_t at = 0; at < size;) {
      const struct dirent64 *const entry = (const struct dirent64 *)(entries + at);
      int process = 0;
      if (psat_scan_int(&(const char *){entry->d_name}, &process) &&
          parent_of(all, entry->d_name) == parent)
        visit(process, context);
      at += entry->d_reclen;
    }
  (void)close(all);
}
