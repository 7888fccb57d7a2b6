#include "grading/roster.h"

#include "base/scan.h"
#include "grading/archive.h"

#include <dirent.h>
#include <string.h>
#include <sys/stat.h>

static bool is_folder(const char *path) {
  struct stat details;
  return stat(path, &details) == 0 && S_ISDIR(details.st_mode);
}

typedef struct naming {
  size_t pupil, key; /* The lengths of these two, which start the entry's name. */
  const char *file;
  bool is_canvas;
} naming;

/* Moodle: "Ann Lee_123_assignsubmission_file_solver.py", or a folder without the last part. */
static bool is_moodle(const char *name, naming *found) {
  const char *const mark = strstr(name, "_assignsubmission_");
  if (!mark)
    return false;
  const char *const type = mark + strlen("_assignsubmission_");
  const char *number = mark;
  while (number > name && psat_is_digit(number[-1]))
    number--;
  *found = (naming){(size_t)((number > name + 1 && number < mark ? number - 1 : mark) - name),
                    (size_t)(mark - name), type + strcspn(type, "_")};
  found->file += *found->file == '_';
  return true;
}

/* Canvas: "leeann_123_4567_solver.py", with "_LATE" before the numbers if it was. */
static bool is_canvas(const char *name, naming *found) {
  const char *at = name + strcspn(name, "_");
  const size_t pupil = (size_t)(at - name);
  uint64_t number = 0;
  (void)psat_scan_word(&at, "_late");
  if (!psat_scan_word(&at, "_") || !psat_scan_count(&at, &number))
    return false;
  const size_t key = (size_t)(at - name);
  if (!psat_scan_word(&at, "_") || !psat_scan_count(&at, &number) || !psat_scan_word(&at, "_") ||
      !*at)
    return false;
  *found = (naming){pupil, key, at, true};
  return true;
}

/* Canvas also turns "solver.py" into "solver-1.py" when it is handed in again. */
static void drop_attempt_number(char *file) {
  char *const dash = strrchr(file, '-');
  const size_t digits = dash ? strspn(dash + 1, "0123456789") : 0;
  if (digits && dash[1 + digits] == '.')
    memmove(dash, dash + 1 + digits, strlen(dash + 1 + digits) + 1);
}

static psat_status add_part(psat_roster *self, const char *name, naming parts, const char *path,
                            psat_error *error) {
  const psat_part part = {strndup(name, parts.pupil), strdup(path), strndup(name, parts.key),
                          strdup(is_folder(path) ? "" : parts.file)};
  if (!PSAT_PUSH(self->parts, part)) {
    free(part.pupil), free(part.path), free(part.key), free(part.file_name);
    return psat_no_memory(error);
  }
  if (!part.pupil || !part.path || !part.key || !part.file_name)
    return psat_no_memory(error);
  if (parts.is_canvas)
    drop_attempt_number(part.file_name);
  return PSAT_OK;
}

static int by_name(const void *left, const void *right) {
  const psat_part *const first = left;
  const psat_part *const second = right;
  const int order = strcmp(first->pupil, second->pupil);
  return order                             ? order
         : strcmp(first->key, second->key) ? strcmp(first->key, second->key)
                                           : strcmp(first->path, second->path);
}

static psat_status read_class(psat_roster *self, const char *folder, psat_error *error) {
  DIR *const listing = opendir(folder);
  psat_status status = listing ? PSAT_OK : psat_fail_errno(error, folder, "read");
  for (const struct dirent *entry = NULL; status == PSAT_OK && (entry = readdir(listing));) {
    const char *const name = entry->d_name;
    naming parts = {strlen(name), strlen(name), name};
    char path[PATH_MAX];
    psat_print_to(path, sizeof path, "%s/%s", folder, name);
    if (!is_moodle(name, &parts) && !is_folder(path))
      (void)is_canvas(name, &parts);
    if (!psat_is_clutter(name))
      status = add_part(self, name, parts, path, error);
  }
  if (listing)
    (void)closedir(listing);
  if (status == PSAT_OK && self->parts.count)
    qsort(self->parts.items, self->parts.count, sizeof *self->parts.items, by_name);
  return status;
}

static void forget_parts(psat_roster *self) {
  for (; self->parts.count; self->parts.count--) {
    const psat_part *const last = &self->parts.items[self->parts.count - 1];
    free(last->pupil), free(last->path), free(last->key), free(last->file_name);
  }
}

/* A folder that was zipped is the one entry of its zip. */
static psat_status read_packed_class(psat_roster *self, const char *path, psat_error *error) {
  char inner[PATH_MAX];
  PSAT_TRY(psat_scratch_open(&self->unpacked, error));
  PSAT_TRY(psat_unpack(path, self->unpacked.folder, PSAT_MOST_CLASS_MEGABYTES, error));
  PSAT_TRY(read_class(self, self->unpacked.folder, error));
  if (self->parts.count != 1 || !is_folder(self->parts.items->path) ||
      strstr(self->parts.items->path, "_assignsubmission_"))
    return PSAT_OK;
  psat_print_to(inner, sizeof inner, "%s", self->parts.items->path);
  forget_parts(self);
  return read_class(self, inner, error);
}

size_t psat_roster_next(const psat_roster *roster, size_t first) {
  size_t next = first + 1;
  while (next < roster->parts.count && *roster->parts.items[first].key &&
         strcmp(roster->parts.items[next].key, roster->parts.items[first].key) == 0)
    next++;
  return next;
}

psat_status psat_roster_read(psat_roster *roster, const char *const *inputs, size_t count,
                             psat_error *error) {
  const bool is_class = count == 1 && (is_folder(*inputs) || psat_is_archive(*inputs));
  if (is_class)
    PSAT_TRY((is_folder(*inputs) ? read_class : read_packed_class)(roster, *inputs, error));
  for (size_t i = 0; i < count && !is_class; i++) {
    const char *const slash = strrchr(inputs[i], '/');
    if (stat(inputs[i], &(struct stat){0}) != 0)
      return psat_fail_errno(error, inputs[i], "open");
    PSAT_TRY(add_part(roster, inputs[i],
                      (naming){strlen(inputs[i]), 0, slash ? slash + 1 : inputs[i]}, inputs[i],
                      error));
  }
  for (size_t first = 0; first < roster->parts.count; first = psat_roster_next(roster, first))
    roster->pupils++;
  return roster->pupils ? PSAT_OK
                        : psat_fail(error, PSAT_BAD_INPUT, "%s has no submission", *inputs);
}

static psat_status unpack_within(psat_submission *submission, const char *name) {
  psat_scratch unpacked = {{0}};
  char path[PATH_MAX];
  psat_error *const error = submission->audit.exam.error;
  psat_workspace_path(&submission->space, name, path);
  psat_status status = psat_scratch_open(&unpacked, error);
  if (status == PSAT_OK)
    status = psat_unpack(path, unpacked.folder, PSAT_MOST_COPIED_MEGABYTES, error);
  if (status == PSAT_OK)
    status = psat_workspace_copy(&submission->space, unpacked.folder, "", error);
  psat_scratch_close(&unpacked);
  return status;
}

psat_status psat_roster_hand_in(const psat_roster *roster, size_t first,
                                psat_submission *submission) {
  const psat_words *const files = &submission->space.files;
  for (size_t i = first; i < psat_roster_next(roster, first); i++)
    PSAT_TRY(psat_submission_add(submission, roster->parts.items[i].path,
                                 roster->parts.items[i].file_name));
  for (size_t i = 0, count = files->count; i < count; i++)
    if (psat_is_archive(files->list[i]) && !strchr(files->list[i], '/'))
      PSAT_TRY(unpack_within(submission, files->list[i]));
  return PSAT_OK;
}

void psat_roster_free(psat_roster *roster) {
  forget_parts(roster);
  free(roster->parts.items);
  psat_scratch_close(&roster->unpacked);
}
