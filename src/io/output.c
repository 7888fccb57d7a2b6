#include "io/output.h"

#include "io/codec.h"
#include "base/deadline.h"
#include "base/memory.h"
#include "base/random.h"
#include "base/scan.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { BUFFER_SIZE = 1 << 16 };

struct psat_output {
  int descriptor;
  bool skip_sync;
  void *gzip;
  size_t used;
  char path[PATH_MAX];
  char temporary[PATH_MAX + 32]; /* Empty when writing in place. */
  uint8_t plain[BUFFER_SIZE];
  uint8_t packed[BUFFER_SIZE];
};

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

static int open_temporary(psat_output *output) {
  const char *const slash = strrchr(output->path, '/');
  const int folder_length = slash ? (int)(slash - output->path) + 1 : 0;
  psat_random random = psat_random_stream((uint64_t)(psat_now() * 1e9), (uint64_t)getpid());
  int descriptor = -1;
  do {
    psat_print_to(output->temporary, sizeof output->temporary, "%.*s.psat-%016" PRIx64,
                  folder_length, output->path, psat_random_next(&random));
    descriptor = open(output->temporary, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
  } while (descriptor < 0 && errno == EEXIST);
  return descriptor;
}

static int open_destination(psat_output *output, const char *path) {
  if (strcmp(path, "-") == 0 || strcmp(path, "/dev/stdout") == 0) {
    psat_print_to(output->path, sizeof output->path, "<stdout>");
    return fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 0);
  }
  struct stat old;
  const bool exists = stat(path, &old) == 0;
  if (!exists && errno != ENOENT)
    return -1;
  if (!exists || !realpath(path, output->path))
    psat_print_to(output->path, sizeof output->path, "%s", path);
  if (exists && !S_ISREG(old.st_mode))
    return open(path, O_WRONLY | O_CLOEXEC);
  if (exists && access(path, W_OK) != 0)
    return -1;
  const int descriptor = open_temporary(output);
  if (descriptor >= 0 && exists)
    (void)fchmod(descriptor, old.st_mode & 0777);
  return descriptor;
}

psat_status psat_output_open(const char *path, psat_output **output, psat_error *error) {
  *output = NULL;
  if (psat_ends_with(path, ".xz") || psat_ends_with(path, ".bz2"))
    return psat_fail(error, PSAT_BAD_USAGE, "%s: only gzip is written; end the name in .gz", path);
  psat_output *const opened = calloc(1, sizeof *opened);
  if (!opened)
    return psat_no_memory(error);
  opened->descriptor = open_destination(opened, path);
  if (opened->descriptor < 0) {
    psat_describe_errno(error, path, "write");
    free(opened);
    return PSAT_IO_ERROR;
  }
  if (psat_ends_with(path, ".gz")) {
    opened->gzip = psat_gzip_encoder.open();
    if (!opened->gzip) {
      (void)psat_output_close(opened, PSAT_NO_MEMORY, error);
      return psat_no_memory(error);
    }
  }
  *output = opened;
  return PSAT_OK;
}

void psat_output_skip_sync(psat_output *output) {
  output->skip_sync = true;
}

static bool flush(psat_output *output, bool last) {
  psat_codec_buffers buffers = {.in = output->plain, .in_size = output->used, .last = last};
  output->used = 0;
  if (!output->gzip)
    return psat_write_fully(output->descriptor, buffers.in, buffers.in_size);
  psat_codec_result result = PSAT_CODEC_MORE;
  while (result == PSAT_CODEC_MORE && (last || buffers.in_size)) {
    buffers.out = output->packed;
    buffers.out_size = BUFFER_SIZE;
    result = psat_gzip_encoder.step(output->gzip, &buffers);
    if (!psat_write_fully(output->descriptor, output->packed, BUFFER_SIZE - buffers.out_size))
      return false;
  }
  return result == PSAT_CODEC_MORE || result == PSAT_CODEC_END;
}

psat_status psat_output_write(psat_output *output, const void *bytes, size_t size,
                              psat_error *error) {
  for (const char *at = bytes; size;) {
    const size_t part = PSAT_MIN(size, BUFFER_SIZE - output->used);
    memcpy(output->plain + output->used, at, part);
    output->used += part;
    at += part;
    size -= part;
    if (output->used == BUFFER_SIZE && !flush(output, false))
      return psat_fail_errno(error, output->path, "write");
  }
  return PSAT_OK;
}

psat_status psat_output_close(psat_output *output, psat_status status, psat_error *error) {
  if (!output)
    return status;
  const bool renames = output->temporary[0] != '\0';
  if (status == PSAT_OK &&
      (!flush(output, true) || (renames && !output->skip_sync && fsync(output->descriptor) != 0)))
    status = psat_fail_errno(error, output->path, "write");
  if (close(output->descriptor) != 0 && status == PSAT_OK)
    status = psat_fail_errno(error, output->path, "write");
  if (renames && status == PSAT_OK && rename(output->temporary, output->path) != 0)
    status = psat_fail_errno(error, output->path, "replace");
  if (renames && status != PSAT_OK)
    (void)unlink(output->temporary);
  if (output->gzip)
    psat_gzip_encoder.close(output->gzip);
  free(output);
  return status;
}

psat_status psat_write_file(const char *path, const psat_text *text, psat_error *error) {
  psat_output *output = NULL;
  PSAT_TRY(psat_text_status(text, error));
  PSAT_TRY(psat_output_open(path, &output, error));
  return psat_output_close(output, psat_output_write(output, text->items, text->count, error),
                           error);
}

psat_status psat_scratch_write(const char *path, const char *text, psat_error *error) {
  psat_output *output = NULL;
  PSAT_TRY(psat_output_open(path, &output, error));
  psat_output_skip_sync(output);
  return psat_output_close(output, psat_output_write(output, text, strlen(text), error), error);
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
