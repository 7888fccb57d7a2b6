#include "linux/store/store.h"

#include "base/memory.h"
#include "base/scan.h"
#include "formats/one_line.h"

#include <inttypes.h>
#include <string.h>

enum { CHECK_DIGITS = 16, FIRST_CHECKED_VERSION = 2 };

static const char FORMAT[] = "puzzlesat-count";

static psat_status check_heading(psat_checkpoint_file *self, json_t *line, psat_position position,
                                 psat_error *error) {
  const char *key = NULL;
  json_t *value = NULL;
  if (strcmp(psat_get_string(line, "format"), FORMAT) != 0)
    return psat_fail_at(error, position,
                        "this is no file of 'puzzlesat count', so it is left alone");
  if (psat_get_count(line, "version") > PSAT_CHECKPOINT_VERSION)
    return psat_fail_at(error, position,
                        "written in format version %" PRIu64 ", which needs a newer puzzlesat",
                        psat_get_count(line, "version"));
  json_object_foreach(self->heading, key, value) {
    if (strcmp(key, "version") != 0 && !json_equal(value, json_object_get(line, key)))
      return psat_fail_at(error, position,
                          "this is another count, whose \"%s\" differs; name another file", key);
  }
  self->version = psat_get_count(line, "version");
  return self->version ? PSAT_OK : psat_fail_at(error, position, "this heading has no version");
}

static void make_check(const psat_checkpoint_file *self, uint64_t part, uint64_t count,
                       char check[PSAT_DIGEST_SIZE]) {
  char text[256];
  psat_print_to(text, sizeof text, "%s %" PRIu64 "/%" PRIu64 " %" PRIu64, self->identity, part,
                self->checkpoint.parts, count);
  psat_digest_text(text, check);
  check[CHECK_DIGITS] = '\0';
}

/* A count is text, as JSON readers round numbers long before 64 bits. */
static psat_status add_line(void *context, json_t *line, psat_position position,
                            psat_error *error) {
  psat_checkpoint_file *const self = context;
  if (!self->version || json_object_get(line, "format"))
    return check_heading(self, line, position, error);
  const uint64_t part = psat_get_count(line, "part");
  const char *digits = psat_get_string(line, "count");
  uint64_t count = 0;
  if (part < 1 || part > self->checkpoint.parts || !psat_scan_count(&digits, &count) || *digits)
    return psat_fail_at(error, position,
                        "expected a \"part\" from 1 to %" PRIu64 ", and its \"count\" in quotes",
                        self->checkpoint.parts);
  char check[PSAT_DIGEST_SIZE];
  make_check(self, part, count, check);
  if (self->version >= FIRST_CHECKED_VERSION && strcmp(check, psat_get_string(line, "check")) != 0)
    return psat_fail_at(
        error, position,
        "this line does not match its check; delete it to count part %" PRIu64 " again", part);
  struct psat_checkpoint_entry *const entry = &self->checkpoint.entries[part - 1];
  if (entry->is_done && entry->count != count)
    return psat_fail_at(error, position, "part %" PRIu64 " is given two different counts", part);
  *entry = (struct psat_checkpoint_entry){true, count, psat_get_count(line, "nodes")};
  return PSAT_OK;
}

static psat_status add_heading(psat_checkpoint_file *self, psat_error *error) {
  self->version = PSAT_CHECKPOINT_VERSION;
  return psat_journal_append(&self->journal, self->heading, error);
}

static psat_status open_file(psat_checkpoint *checkpoint, psat_error *error) {
  psat_checkpoint_file *const self = (psat_checkpoint_file *)checkpoint;
  psat_journal_reader reader = {add_line, self, self->warnings, 0};
  psat_object heading = {0};
  psat_put_string(&heading, "format", FORMAT);
  psat_put_count(&heading, "version", PSAT_CHECKPOINT_VERSION);
  psat_put_puzzle(&heading, checkpoint->puzzle);
  psat_put_string(&heading, "engine", checkpoint->engine);
  psat_put_string(&heading, "split", checkpoint->engine_splits ? "engine" : "cells");
  psat_put_count(&heading, "parts", checkpoint->parts);
  self->journal = (psat_journal)PSAT_CLOSED_JOURNAL;
  self->heading = psat_object_take(&heading);
  checkpoint->entries = PSAT_NEW(struct psat_checkpoint_entry, checkpoint->parts);
  if (!self->heading || !checkpoint->entries)
    return psat_no_memory(error);
  psat_digest_text(psat_get_string(self->heading, "puzzle"), self->identity);
  PSAT_TRY(psat_journal_open(&self->journal, self->path, &reader, error));
  return self->version ? PSAT_OK : add_heading(self, error);
}

static psat_status add_part(psat_checkpoint *checkpoint, uint64_t part, uint64_t count,
                            uint64_t nodes, psat_error *error) {
  psat_checkpoint_file *const self = (psat_checkpoint_file *)checkpoint;
  psat_object object = {0};
  char check[PSAT_DIGEST_SIZE];
  if (self->version < PSAT_CHECKPOINT_VERSION)
    PSAT_TRY(add_heading(self, error));
  make_check(self, part + 1, count, check);
  psat_put_count(&object, "part", part + 1);
  psat_put(&object, "count", json_sprintf("%" PRIu64, count));
  psat_put_count(&object, "nodes", nodes);
  psat_put_string(&object, "check", check);
  json_t *const line = psat_object_take(&object);
  const psat_status status =
      line ? psat_journal_append(&self->journal, line, error) : psat_no_memory(error);
  json_decref(line);
  return status;
}

static psat_status close_file(psat_checkpoint *checkpoint, psat_status status, psat_error *error) {
  psat_checkpoint_file *const self = (psat_checkpoint_file *)checkpoint;
  json_decref(self->heading);
  free(checkpoint->entries);
  return psat_journal_close(&self->journal, status, error);
}

psat_checkpoint *psat_new_checkpoint(const char *path, psat_text *warnings) {
  psat_checkpoint_file *const file = malloc(sizeof *file);
  if (file)
    *file = (psat_checkpoint_file){{open_file, add_part, close_file}, path, warnings};
  return file ? &file->checkpoint : NULL;
}
