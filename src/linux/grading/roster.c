#include "linux/grading/grading.h"

#include "linux/os/files.h"
#include "linux/sources/sources.h"

#include <dirent.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define TAKE(field, start, end)                                                                    \
  psat_print_to(field, sizeof(field), "%.*s", (int)((end) - (start)), start)

static bool is_folder(const char *path) {
  struct stat details;
  return stat(path, &details) == 0 && S_ISDIR(details.st_mode);
}

static const char *skip_digits(const char *at) {
  return at + strspn(at, "0123456789");
}

/* "Ann Lee_123_assignsubmission_file_solver.py", or a folder without the last part. */
static bool is_moodle(const char *name, size_t shared, psat_part *part) {
  const char *const mark = strstr(name, "_assignsubmission_");
  const char *id = mark;
  (void)shared;
  if (!mark)
    return false;
  while (id > name && psat_is_digit(id[-1]))
    id--;
  const char *const type = mark + strlen("_assignsubmission_");
  const char *const file = type + strcspn(type, "_");
  TAKE(part->student, name, id > name + 1 && id < mark ? id - 1 : mark);
  TAKE(part->id, id < mark ? id : name, mark);
  TAKE(part->file_name, file + (*file == '_'), name + strlen(name));
  return true;
}

/* "Lab 3_alee_attempt_2026-01-31-12-00-00_solver.py", and a receipt that ends in ".txt" in place of
 * the file's name. The title is what all the entries share. */
static bool is_blackboard(const char *name, size_t shared, psat_part *part) {
  const char *const mark = strstr(name, "_attempt_");
  const char *const time = mark ? mark + strlen("_attempt_") : "";
  const char *const file = time + strspn(time, "0123456789-");
  if (file == time)
    return false;
  const char *user = PSAT_MIN(name + shared, mark);
  while (user > name && user[-1] != '_')
    user--;
  TAKE(part->student, user, mark);
  TAKE(part->id, user, mark);
  TAKE(part->attempt, time, file);
  TAKE(part->file_name, file + 1, *file == '_' ? name + strlen(name) : file + 1);
  return true;
}

/* "leeann_LATE_123_4567_solver.py", where "LATE_" is there only if it was. In anonymous marking,
 * "anon_Xy3zA" stands for both the name and the first number. A text entry is
 * "leeann_123_text.html". */
static bool is_canvas(const char *name, size_t shared, psat_part *part) {
  (void)shared;
  for (const char *id = name; id && !is_folder(part->path);
       id = strchr(id, '_'), id = id ? id + 1 : NULL) {
    const bool is_anonymous = strncmp(id, "anon_", 5) == 0;
    const char *const end = is_anonymous ? id + 5 + strcspn(id + 5, "_") : skip_digits(id);
    const char *const file = *end == '_' ? skip_digits(end + 1) : "";
    const bool is_entry = psat_is_listed("_text.html _link.html", end);
    if (end == id || !(is_entry || (*file == '_' && file > end + 1 && file[1])))
      continue;
    const char *const late =
        id - name >= 5 && strncasecmp(id - 5, "late_", 5) == 0 && (id - name == 5 || id[-6] == '_')
            ? id - 5
            : id;
    TAKE(part->student, late > name ? name : id, late > name ? late - 1 : end);
    TAKE(part->id, id, end);
    TAKE(part->file_name, is_entry ? end + 1 : file + 1, name + strlen(name));
    return true;
  }
  return false;
}

static bool is_anything(const char *name, size_t shared, psat_part *part) {
  (void)shared;
  psat_print_to(part->student, sizeof part->student, "%s", name);
  psat_print_to(part->file_name, sizeof part->file_name, "%s", psat_base_name(name));
  return true;
}

/* The first that every entry fits is taken. */
static const struct {
  const char *name;
  bool (*fits)(const char *name, size_t shared, psat_part *part);
} layouts[] = {{"Moodle's", is_moodle},
               {"Blackboard's", is_blackboard},
               {"Canvas's", is_canvas},
               {"one entry for each student", is_anything}};

static void choose_layout(psat_roster *self) {
  const char *const first = psat_base_name(self->parts.items->path);
  size_t shared = strlen(first);
  for (size_t i = 0; i < self->parts.count; i++)
    while (strncmp(first, psat_base_name(self->parts.items[i].path), shared) != 0)
      shared--;
  for (size_t layout = 0, fitting = 0; fitting < self->parts.count; layout++) {
    self->layout = layouts[layout].name;
    for (fitting = 0; fitting < self->parts.count; fitting++) {
      psat_part *const part = &self->parts.items[fitting];
      *part = (psat_part){part->path};
      if (!layouts[layout].fits(psat_base_name(part->path), shared, part))
        break;
    }
  }
}

/* A student's latest attempt comes first. */
static int by_student(const void *left, const void *right) {
  const psat_part *const first = left;
  const psat_part *const second = right;
  const int orders[] = {strcmp(first->student, second->student), strcmp(first->id, second->id),
                        strcmp(second->attempt, first->attempt)};
  for (size_t i = 0; i < PSAT_LENGTH(orders); i++)
    if (orders[i])
      return orders[i];
  return strcmp(first->path, second->path);
}

static psat_status add_part(psat_roster *self, const char *folder, const char *name,
                            psat_error *error) {
  psat_text path = {0};
  psat_text_printf(&path, "%s%s%s", folder, *folder ? "/" : "", name);
  if (!path.failed && PSAT_PUSH(self->parts, (psat_part){path.items}))
    return PSAT_OK;
  psat_text_free(&path);
  return psat_no_memory(error);
}

static void forget_parts(psat_roster *self) {
  while (self->parts.count)
    free(self->parts.items[--self->parts.count].path);
}

static psat_status list_class(psat_roster *self, const char *folder, psat_error *error) {
  DIR *const listing = opendir(folder);
  psat_status status = listing ? PSAT_OK : psat_fail_errno(error, folder, "read");
  for (const struct dirent *entry = NULL; status == PSAT_OK && (entry = readdir(listing));)
    if (!psat_is_clutter(entry->d_name))
      status = add_part(self, folder, entry->d_name, error);
  if (listing)
    (void)closedir(listing);
  return status;
}

/* A folder that was zipped is the one entry of its zip. */
static psat_status list_packed_class(psat_roster *self, const char *path, psat_error *error) {
  char inner[PATH_MAX];
  PSAT_TRY(psat_scratch_open(&self->unpacked, error));
  self->claim = psat_claim_folder(self->unpacked.folder);
  PSAT_TRY(psat_unpack(path, self->unpacked.folder, PSAT_MOST_CLASS_MEGABYTES, error));
  PSAT_TRY(list_class(self, self->unpacked.folder, error));
  if (self->parts.count != 1 || !is_folder(self->parts.items->path) ||
      strstr(self->parts.items->path, "_assignsubmission_"))
    return PSAT_OK;
  psat_print_to(inner, sizeof inner, "%s", self->parts.items->path);
  forget_parts(self);
  return list_class(self, inner, error);
}

/* Entries that import one another are one student's work, and no class. */
static psat_status require_independent(const psat_roster *self, const char *input,
                                       psat_error *error) {
  psat_code code = {0};
  psat_status status = PSAT_OK;
  for (const psat_part *part = self->parts.items;
       part < PSAT_END_OF(self->parts) && status == PSAT_OK; part++) {
    const psat_language *const language = *part->id ? NULL : psat_language_of(part->path);
    if (!language || psat_code_load(&code, psat_file_source(part->path, NULL), language->comment,
                                    &(psat_error){0}) != PSAT_OK)
      continue;
    for (const psat_part *other = self->parts.items; other < PSAT_END_OF(self->parts); other++)
      if (other != part &&
          (psat_has_ending(other->path, language->companions) || is_folder(other->path)) &&
          psat_imports(&code, other->file_name))
        status = psat_fail(error, PSAT_BAD_USAGE,
                           "%s uses %s, so %s seems to be one student's work, and no class; mark "
                           "that with 'puzzlesat audit KIND %s -o DIR'",
                           part->file_name, other->file_name, input, input);
  }
  psat_code_free(&code);
  return status;
}

size_t psat_roster_next(const psat_roster *roster, size_t first) {
  const psat_part *const parts = roster->parts.items;
  size_t next = first + 1;
  while (next < roster->parts.count && *parts[first].id &&
         strcmp(parts[next].id, parts[first].id) == 0 &&
         strcmp(parts[next].student, parts[first].student) == 0)
    next++;
  return next;
}

psat_status psat_roster_read(psat_roster *roster, const char *const *inputs, size_t count,
                             psat_error *error) {
  const bool is_class = count == 1 && (is_folder(*inputs) || psat_is_archive(*inputs));
  roster->layout = "one input for each student";
  if (is_class)
    PSAT_TRY((is_folder(*inputs) ? list_class : list_packed_class)(roster, *inputs, error));
  for (size_t i = 0; i < count && !is_class; i++) {
    if (access(inputs[i], F_OK) != 0)
      return psat_fail_errno(error, inputs[i], "open");
    PSAT_TRY(add_part(roster, "", inputs[i], error));
    (void)is_anything(inputs[i], 0, &roster->parts.items[i]);
  }
  if (!roster->parts.count)
    return psat_fail(error, PSAT_BAD_INPUT, "%s has no submission", *inputs);
  if (is_class) {
    choose_layout(roster);
    qsort(roster->parts.items, roster->parts.count, sizeof *roster->parts.items, by_student);
    PSAT_TRY(require_independent(roster, *inputs, error));
  }
  for (size_t first = 0; first < roster->parts.count; first = psat_roster_next(roster, first))
    roster->students++;
  return PSAT_OK;
}

/* Canvas turns "solver.py" into "solver-1.py" when it is handed in again, which breaks an import.
 */
static void name_without_number(const psat_part *part, char name[NAME_MAX + 1]) {
  const char *const dash = strrchr(part->file_name, '-');
  const char *const end = dash ? skip_digits(dash + 1) : "";
  const bool has_number = *end == '.' && end > dash + 1;
  psat_print_to(name, NAME_MAX + 1, "%.*s%s", has_number ? (int)(dash - part->file_name) : NAME_MAX,
                part->file_name, has_number ? end : "");
}

psat_status psat_roster_hand_in(const psat_roster *roster, size_t first,
                                psat_submission *submission) {
  const psat_part *const parts = roster->parts.items;
  const size_t end = psat_roster_next(roster, first);
  for (size_t i = first; i < end && strcmp(parts[i].attempt, parts[first].attempt) == 0; i++) {
    char names[2][NAME_MAX + 1];
    bool is_renamed = strcmp(roster->layout, "Canvas's") == 0;
    name_without_number(&parts[i], names[0]);
    for (size_t other = first; other < end; other++) {
      name_without_number(&parts[other], names[1]);
      is_renamed &= other == i || strcmp(names[0], names[1]) != 0;
    }
    if (is_folder(parts[i].path) || *parts[i].file_name)
      PSAT_TRY(psat_submission_add(submission, parts[i].path,
                                   is_folder(parts[i].path) ? ""
                                   : is_renamed             ? names[0]
                                                            : parts[i].file_name));
  }
  return PSAT_OK;
}

void psat_roster_free(psat_roster *roster) {
  forget_parts(roster);
  free(roster->parts.items);
  if (*roster->unpacked.folder)
    (void)close(roster->claim);
  psat_scratch_close(&roster->unpacked);
}
