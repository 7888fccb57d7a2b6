#include "base/system/files.h"

#include <fcntl.h>
#include <string.h>
#include <unistd.h>

bool psat_file_exists(const char *path) {
  return access(path, F_OK) == 0;
}

int psat_open_for_reading(const char *path) {
  return strcmp(path, "-") == 0 ? fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0)
                                : open(path, O_RDONLY | O_CLOEXEC);
}

FILE *psat_open_stream(const char *path) {
  return fopen(path, "w+e");
}

FILE *psat_open_buffer(char *buffer, size_t size) {
  return fmemopen(buffer, size, "w");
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
