#include "linux/sources/sources.h"

#include "linux/os/files.h"

#include <archive.h>
#include <archive_entry.h>
#include <dlfcn.h>
#include <fcntl.h>
#include <locale.h>
#include <string.h>
#include <unistd.h>

/* libarchive is loaded when it is needed. Linked, it and the libraries behind it would double the
 * time that every command takes to start. A static command can load nothing, and links it. */
/* clang-format off */
#define CALLS(X) \
  X(entry_filetype) X(entry_hardlink) X(entry_pathname) X(entry_size) X(error_string) \
  X(read_data) X(read_free) X(read_new) X(read_next_header) X(read_open_filename) \
  X(read_support_filter_bzip2) X(read_support_filter_gzip) X(read_support_filter_xz) \
  X(read_support_format_all) X(write_new) X(write_set_format_zip) X(write_open_filename) \
  X(write_header) X(write_data) X(write_close) X(write_free) X(entry_new) X(entry_free) \
  X(entry_set_pathname) X(entry_set_mode) X(entry_set_size) X(entry_set_mtime)
/* clang-format on */
#define DECLARE(name) __typeof__(archive_##name) *(name);
#define LINK(name) self->library.name = archive_##name;
#define FIND(name)                                                                                 \
  is_whole &= (*(void **)&self->library.name = dlsym(handle, "archive_" #name)) != NULL;

typedef struct archiver {
  struct {
    CALLS(DECLARE)
  } library;
  const char *path, *folder;
  struct archive *archive;
  int most_megabytes;
  int64_t bytes;
  int files;
  psat_error *error;
} archiver;

bool psat_is_archive(const char *path) {
  return psat_has_ending(path, ".zip .tar .tgz .tar.gz .tar.xz .tar.bz2 .7z .rar");
}

static psat_status refuse(const archiver *self) {
  const char *const cause = self->library.error_string(self->archive);
  return psat_fail(self->error, PSAT_BAD_INPUT, "%s: cannot unpack: %s", self->path,
                   cause ? cause : "it is damaged");
}

static psat_status count_bytes(archiver *self, int64_t bytes) {
  if (bytes <= ((int64_t)self->most_megabytes << 20) - self->bytes)
    return PSAT_OK;
  return psat_fail(self->error, PSAT_BAD_INPUT, "%s unpacks to more than the limit of %d MiB",
                   self->path, self->most_megabytes);
}

static psat_status write_content(archiver *self, int descriptor, const char *target) {
  char bytes[1 << 14];
  for (la_ssize_t got = 0; (got = self->library.read_data(self->archive, bytes, sizeof bytes));
       self->bytes += got) {
    if (got < 0)
      return refuse(self);
    PSAT_TRY(count_bytes(self, got)); /* The size in its header may be a lie. */
    if (!psat_write_fully(descriptor, bytes, (size_t)got))
      return psat_fail_errno(self->error, target, "write");
  }
  return PSAT_OK;
}

static psat_status unpack_entry(archiver *self, struct archive_entry *entry) {
  const char *const name = self->library.entry_pathname(entry);
  char target[PATH_MAX];
  if (!name)
    return refuse(self);
  psat_print_to(target, sizeof target, "%s/%s/", self->folder, name);
  if (*name == '/' || strstr(target, "/../"))
    return psat_fail(self->error, PSAT_BAD_INPUT, "%s has a path that leads out of its folder: %s",
                     self->path, name);
  for (const char *part = name; *part; part += strcspn(part, "/"), part += *part == '/') {
    char own[NAME_MAX + 1];
    psat_print_to(own, sizeof own, "%.*s", (int)strcspn(part, "/"), part);
    if (psat_is_clutter(own) && strcmp(own, ".") != 0)
      return PSAT_OK;
  }
  self->files++;
  if (self->library.entry_filetype(entry) == AE_IFDIR)
    return psat_make_folder(target, self->error);
  if (self->library.entry_filetype(entry) != AE_IFREG || self->library.entry_hardlink(entry))
    return PSAT_OK;
  PSAT_TRY(count_bytes(self, self->library.entry_size(entry)));
  *strrchr(target, '/') = '\0';
  char *const slash = strrchr(target, '/');
  *slash = '\0';
  PSAT_TRY(psat_make_folder(target, self->error));
  *slash = '/';
  const int descriptor = open(target, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0600);
  if (descriptor < 0)
    return psat_fail_errno(self->error, name, "unpack");
  const psat_status status = write_content(self, descriptor, target);
  (void)close(descriptor);
  return status;
}

static psat_status unpack(archiver *self) {
  struct archive_entry *entry = NULL;
  (void)self->library.read_support_format_all(self->archive);
  (void)self->library.read_support_filter_gzip(self->archive);
  (void)self->library.read_support_filter_xz(self->archive);
  (void)self->library.read_support_filter_bzip2(self->archive);
  if (self->library.read_open_filename(self->archive, self->path, 1 << 16) != ARCHIVE_OK)
    return refuse(self);
  for (int outcome = 0;
       (outcome = self->library.read_next_header(self->archive, &entry)) != ARCHIVE_EOF;) {
    if (outcome < ARCHIVE_WARN)
      return refuse(self);
    if (self->files == PSAT_MOST_PACKED_FILES)
      return psat_fail(self->error, PSAT_BAD_INPUT, "%s has more than the limit of %d files",
                       self->path, PSAT_MOST_PACKED_FILES);
    PSAT_TRY(unpack_entry(self, entry));
  }
  return PSAT_OK;
}

static psat_status load_library(archiver *self) {
#ifdef PSAT_LINKS_ARCHIVE
  CALLS(LINK)
  return PSAT_OK;
#else
  void *const handle = dlopen("libarchive.so.13", RTLD_NOW);
  bool is_whole = handle != NULL;
  if (handle) {
    CALLS(FIND)
  }
  return is_whole ? PSAT_OK
                  : psat_fail(self->error, PSAT_IO_ERROR,
                              "%s: an archive needs libarchive; on Debian, install libarchive13",
                              self->path);
#endif
}

psat_status psat_unpack(const char *path, const char *folder, int most_megabytes,
                        psat_error *error) {
  archiver self = {
      .path = path, .folder = folder, .most_megabytes = most_megabytes, .error = error};
  PSAT_TRY(load_library(&self));
  self.archive = self.library.read_new();
  /* libarchive gives names in the encoding of the thread's locale. */
  locale_t utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0);
  locale_t usual = uselocale(utf8);
  const psat_status status = self.archive ? unpack(&self) : psat_no_memory(error);
  (void)uselocale(usual);
  if (utf8)
    freelocale(utf8);
  (void)self.library.read_free(self.archive);
  return status;
}

static bool add_entry(const archiver *self, const psat_packed_file *file) {
  enum { YEAR_2000 = 946728000 }; /* A fixed time, so that the same files give the same archive. */
  struct archive_entry *const entry = self->library.entry_new();
  if (!entry)
    return false;
  self->library.entry_set_pathname(entry, file->name);
  self->library.entry_set_mode(entry, AE_IFREG | 0755);
  self->library.entry_set_size(entry, (la_int64_t)file->content.count);
  self->library.entry_set_mtime(entry, YEAR_2000, 0);
  const bool is_added =
      self->library.write_header(self->archive, entry) == ARCHIVE_OK &&
      self->library.write_data(self->archive, file->content.items, file->content.count) ==
          (la_ssize_t)file->content.count;
  self->library.entry_free(entry);
  return is_added;
}

psat_status psat_pack_zip(const char *path, const psat_packed_file *files, size_t count,
                          psat_error *error) {
  archiver self = {.path = path, .error = error};
  PSAT_TRY(load_library(&self));
  self.archive = self.library.write_new();
  if (!self.archive)
    return psat_no_memory(error);
  bool is_written = self.library.write_set_format_zip(self.archive) == ARCHIVE_OK &&
                    self.library.write_open_filename(self.archive, path) == ARCHIVE_OK;
  for (size_t i = 0; i < count && is_written; i++)
    is_written = add_entry(&self, &files[i]);
  const psat_status status = is_written && self.library.write_close(self.archive) == ARCHIVE_OK
                                 ? PSAT_OK
                                 : psat_fail_errno(error, path, "write");
  (void)self.library.write_free(self.archive);
  return status;
}
