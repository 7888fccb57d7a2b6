#include "linux/store/store.h"

#include "base/io/output.h"
#include "base/system/scratch.h"
#include "linux/os/files.h"

#include <dirent.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { RECORD_VERSION = 1 };

static void join(char path[PATH_MAX], const char *folder, const char *name) {
  psat_print_to(path, PATH_MAX, "%s/%s", folder, name);
}

static void find_record(const psat_folder *folder, char path[PATH_MAX]) {
  psat_print_to(path, PATH_MAX, "%s/.puzzlesat-%s", folder->path, folder->job);
}

static psat_status spare_inputs(const psat_folder *folder, const char *const *inputs,
                                psat_error *error) {
  const char *name = NULL;
  json_t *digest = NULL;
  json_object_foreach(folder->earlier, name, digest) {
    char path[PATH_MAX];
    join(path, folder->path, name);
    PSAT_TRY(psat_refuse_overwriting(path, inputs, error));
  }
  return PSAT_OK;
}

psat_status psat_folder_open(psat_folder *folder, const char *path, const char *job,
                             const char *const *inputs, psat_error *error) {
  char record_path[PATH_MAX];
  *folder = (psat_folder){path, job};
  PSAT_TRY(psat_make_folder(path, error));
  find_record(folder, record_path);
  json_t *const record = json_load_file(record_path, 0, NULL);
  const uint64_t version = psat_get_count(record, "version");
  if (version == RECORD_VERSION)
    folder->earlier = json_incref(json_object_get(record, "files"));
  json_decref(record);
  if (version > RECORD_VERSION)
    return psat_fail(error, PSAT_BAD_INPUT, "%s was written by a later version of puzzlesat", path);
  PSAT_TRY(spare_inputs(folder, inputs, error));
  join(folder->draft, path, ".psat-XXXXXX");
  psat_remove_abandoned(path, ".psat-");
  if (mkdtemp(folder->draft)) {
    folder->claim = psat_claim_folder(folder->draft);
    return PSAT_OK;
  }
  folder->draft[0] = '\0';
  return psat_fail_errno(error, path, "write");
}

static bool has_digest(const char *path, const char *wanted) {
  char digest[PSAT_DIGEST_SIZE];
  struct stat details;
  return *wanted && lstat(path, &details) == 0 && S_ISREG(details.st_mode) &&
         psat_digest_file(path, digest, &(psat_error){0}) == PSAT_OK && strcmp(digest, wanted) == 0;
}

/* A file that is the same as the new one loses nothing, whoever wrote it. */
static psat_status require_room(const psat_folder *folder, const char *name, const char *new_digest,
                                psat_error *error) {
  const char *const old_digest = psat_get_string(folder->earlier, name);
  char path[PATH_MAX];
  join(path, folder->path, name);
  if (lstat(path, &(struct stat){0}) != 0 || has_digest(path, old_digest) ||
      has_digest(path, new_digest))
    return PSAT_OK;
  return psat_fail(error, PSAT_IO_ERROR,
                   "%s %s, so nothing is written: move it, or name another folder", path,
                   *old_digest ? "has been changed since puzzlesat wrote it"
                               : "is not known to be from puzzlesat");
}

psat_status psat_folder_expect(const psat_folder *folder, const char *name, psat_error *error) {
  return require_room(folder, name, "", error);
}

static psat_status make_parent(char path[PATH_MAX], psat_error *error) {
  char *const slash = strrchr(path, '/');
  *slash = '\0';
  const psat_status status = psat_make_folder(path, error);
  *slash = '/';
  return status;
}

psat_status psat_folder_place(const psat_folder *folder, const char *name, char path[PATH_MAX],
                              psat_error *error) {
  join(path, folder->draft, name);
  return make_parent(path, error);
}

psat_status psat_folder_write(const psat_folder *folder, const char *name, const psat_text *text,
                              psat_error *error) {
  char path[PATH_MAX];
  PSAT_TRY(psat_folder_place(folder, name, path, error));
  return psat_write_file(path, text, error);
}

/* `prefix` is empty, or a folder within the draft with its slash. */
static psat_status list_draft(const psat_folder *folder, const char *prefix, psat_object *files,
                              psat_error *error) {
  char path[PATH_MAX];
  char name[PATH_MAX];
  psat_status status = PSAT_OK;
  join(path, folder->draft, prefix);
  DIR *const listing = opendir(path);
  if (!listing)
    return psat_fail_errno(error, path, "read");
  for (const struct dirent *entry = NULL; status == PSAT_OK && (entry = readdir(listing));) {
    char digest[PSAT_DIGEST_SIZE] = "";
    struct stat details;
    psat_print_to(path, sizeof path, "%s/%s%s", folder->draft, prefix, entry->d_name);
    const bool is_folder = stat(path, &details) == 0 && S_ISDIR(details.st_mode);
    psat_print_to(name, sizeof name, "%s%s%s", prefix, entry->d_name, is_folder ? "/" : "");
    if (*entry->d_name == '.')
      continue;
    status =
        is_folder ? list_draft(folder, name, files, error) : psat_digest_file(path, digest, error);
    if (status == PSAT_OK && !is_folder) {
      psat_put_string(files, name, digest);
      status = require_room(folder, name, digest, error);
    }
  }
  (void)closedir(listing);
  return status;
}

/* The record could have been edited, so a name in it must not lead out of the folder. */
static void remove_earlier(const psat_folder *folder) {
  const char *name = NULL;
  json_t *digest = NULL;
  json_object_foreach(folder->earlier, name, digest) {
    char path[PATH_MAX];
    join(path, folder->path, name);
    if (strstr(name, "../") || !json_is_string(digest) ||
        !has_digest(path, json_string_value(digest)))
      continue;
    (void)unlink(path);
    *strrchr(path, '/') = '\0';
    if (strchr(name, '/'))
      (void)rmdir(path);
  }
}

static psat_status move_in(const psat_folder *folder, json_t *files, psat_error *error) {
  char paths[2][PATH_MAX];
  psat_text record = {0};
  const char *name = NULL;
  json_t *digest = NULL;
  remove_earlier(folder);
  psat_json_write(&record, json_pack("{sssisO}", "format", "puzzlesat-folder", "version",
                                     RECORD_VERSION, "files", files));
  find_record(folder, paths[0]);
  const psat_status status = psat_write_file(paths[0], &record, error);
  psat_text_free(&record);
  PSAT_TRY(status);
  json_object_foreach(files, name, digest) {
    join(paths[0], folder->draft, name);
    join(paths[1], folder->path, name);
    PSAT_TRY(make_parent(paths[1], error));
    if (rename(paths[0], paths[1]) != 0)
      return psat_fail_errno(error, paths[1], "write");
  }
  return PSAT_OK;
}

psat_status psat_folder_close(psat_folder *folder, psat_status status, psat_error *error) {
  psat_object files = {0};
  if (status == PSAT_OK && *folder->draft)
    status = list_draft(folder, "", &files, error);
  if (status == PSAT_OK && files.failed)
    status = psat_no_memory(error);
  if (status == PSAT_OK && files.json)
    status = move_in(folder, files.json, error);
  if (*folder->draft) {
    psat_remove_folder(folder->draft);
    (void)close(folder->claim);
  }
  json_decref(files.json);
  json_decref(folder->earlier);
  *folder = (psat_folder){0};
  return status;
}
