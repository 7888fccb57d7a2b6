#include "engines/ledger.h"

#include "base/memory.h"
#include "base/scan.h"
#include "formats/one_line.h"

#include <inttypes.h>
#include <string.h>

static const char FORMAT[] = "puzzlesat-count";

static psat_status check_heading(psat_ledger *self, json_t *line, psat_position position,
                                 psat_error *error) {
  const char *key = NULL;
  json_t *value = NULL;
  if (strcmp(psat_get_string(line, "format"), FORMAT) != 0)
    return psat_fail_at(error, position,
                        "this is no file of 'puzzlesat count', so it is left alone");
  if (psat_get_count(line, "version") > PSAT_LEDGER_VERSION)
    return psat_fail_at(error, position,
                        "written in format version %" PRIu64 ", which needs a newer puzzlesat",
                        psat_get_count(line, "version"));
  json_object_foreach(self->heading, key, value) {
    if (!json_equal(value, json_object_get(line, key)))
      return psat_fail_at(error, position,
                          "this is another count, whose \"%s\" differs; name another file", key);
  }
  self->has_heading = true;
  return PSAT_OK;
}

/* A count is text, as JSON readers round numbers long before 64 bits. */
static psat_status add_line(void *context, json_t *line, psat_position position,
                            psat_error *error) {
  psat_ledger *const self = context;
  if (!self->has_heading || json_object_get(line, "format"))
    return check_heading(self, line, position, error);
  const uint64_t part = psat_get_count(line, "part");
  const char *digits = psat_get_string(line, "count");
  uint64_t count = 0;
  if (part < 1 || part > self->parts || !psat_scan_count(&digits, &count) || *digits)
    return psat_fail_at(error, position,
                        "expected a \"part\" from 1 to %" PRIu64 ", and its \"count\" in quotes",
                        self->parts);
  struct psat_ledger_entry *const entry = &self->entries[part - 1];
  if (entry->is_done && entry->count != count)
    return psat_fail_at(error, position, "part %" PRIu64 " is given two different counts", part);
  *entry = (struct psat_ledger_entry){true, count, psat_get_count(line, "nodes")};
  return PSAT_OK;
}

psat_status psat_ledger_open(psat_ledger *ledger, const char *path, psat_text *warnings,
                             psat_error *error) {
  psat_journal_reader reader = {add_line, ledger, warnings, 0};
  psat_object heading = {0};
  psat_put_string(&heading, "format", FORMAT);
  psat_put_count(&heading, "version", PSAT_LEDGER_VERSION);
  psat_put_puzzle(&heading, ledger->puzzle);
  psat_put_string(&heading, "engine", ledger->engine);
  psat_put_string(&heading, "split", ledger->engine_splits ? "engine" : "cells");
  psat_put_count(&heading, "parts", ledger->parts);
  ledger->journal = (psat_journal)PSAT_CLOSED_JOURNAL;
  ledger->heading = psat_object_take(&heading);
  ledger->entries = PSAT_NEW(struct psat_ledger_entry, ledger->parts);
  if (!ledger->heading || !ledger->entries)
    return psat_no_memory(error);
  PSAT_TRY(psat_journal_open(&ledger->journal, path, &reader, error));
  return ledger->has_heading ? PSAT_OK
                             : psat_journal_append(&ledger->journal, ledger->heading, error);
}

psat_status psat_ledger_add(psat_ledger *ledger, uint64_t part, uint64_t count, uint64_t nodes,
                            psat_error *error) {
  psat_object object = {0};
  psat_put_count(&object, "part", part + 1);
  psat_put(&object, "count", json_sprintf("%" PRIu64, count));
  psat_put_count(&object, "nodes", nodes);
  json_t *const line = psat_object_take(&object);
  const psat_status status =
      line ? psat_journal_append(&ledger->journal, line, error) : psat_no_memory(error);
  json_decref(line);
  return status;
}

psat_status psat_ledger_close(psat_ledger *ledger, psat_status status, psat_error *error) {
  json_decref(ledger->heading);
  free(ledger->entries);
  return psat_journal_close(&ledger->journal, status, error);
}
