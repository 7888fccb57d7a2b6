#include "bench/workload.h"

#include "base/scan.h"
#include "formats/family.h"
#include "formats/reader.h"

#include <inttypes.h>
#include <string.h>
#include <unistd.h>

enum { MOST_ITEMS = 1000000 };

/* Takes over the board. */
static psat_status push(psat_workload *workload, psat_item *item, psat_error *error) {
  item->hash = psat_board_hash(&item->board);
  if (workload->items.count == MOST_ITEMS)
    return psat_fail(error, PSAT_BAD_USAGE, "an experiment is limited to %d puzzles", MOST_ITEMS);
  if (!PSAT_PUSH(workload->items, *item))
    return psat_no_memory(error);
  item->board = (psat_board){0};
  return PSAT_OK;
}

static psat_status add_generated(psat_workload *workload, const char *text, psat_error *error) {
  psat_family_spec spec;
  psat_item item = {0};
  PSAT_TRY(psat_family_spec_parse(text, workload->kinds, &spec, error));
  const bool has_level = spec.family->levels && spec.parameter >= 0;
  spec.settings = workload->options->settings;
  item.parameter = has_level ? -1 : spec.parameter;
  psat_print_to(item.family, sizeof item.family, "%s%s%s", spec.family->name, has_level ? " " : "",
                has_level ? spec.family->levels[spec.parameter] : "");
  psat_status status = PSAT_OK;
  for (uint64_t index = 0; index < workload->instances && status == PSAT_OK; index++) {
    psat_print_to(item.name, sizeof item.name, "%s #%" PRIu64, text, index + 1);
    const psat_deadline deadline = psat_deadline_within(workload->deadline, workload->timeout);
    status = psat_generate(&spec, workload->seed, index, &deadline, &item.board, error);
    if (status == PSAT_TIMED_OUT)
      (void)psat_fail(error, status,
                      "%s was not generated within --timeout; make it with 'puzzlesat generate'",
                      item.name);
    if (status == PSAT_OK)
      status = push(workload, &item, error);
  }
  psat_board_free(&item.board);
  return status;
}

static psat_status add_read(psat_workload *workload, const char *operand, psat_error *error) {
  const psat_source source = psat_operand_source(operand, workload->kinds, workload->deadline);
  psat_reader *reader = NULL;
  psat_puzzle puzzle = {0};
  psat_status status =
      psat_reader_open(&source, workload->kinds, workload->options, &reader, error);
  for (bool found = true; status == PSAT_OK &&
                          (status = psat_reader_next(reader, &puzzle, &found, error)) == PSAT_OK &&
                          found;) {
    psat_item item = {.board = puzzle.board, .parameter = -1};
    if (*puzzle.doubt)
      psat_text_printf(&workload->warnings, "%s:%" PRIu64 ": %s\n", puzzle.position.file,
                       puzzle.position.line, puzzle.doubt);
    if (source.bytes)
      psat_print_to(item.name, sizeof item.name, "%.80s", operand);
    else
      psat_print_to(item.name, sizeof item.name, "%.170s:%" PRIu64, psat_source_name(&source),
                    puzzle.position.line);
    psat_print_to(
        item.family, sizeof item.family, "%s%s",
        psat_board_count(&item.board, PSAT_OPEN) == psat_board_area(&item.board) ? "empty " : "",
        item.board.kind->name);
    status = push(workload, &item, error);
    puzzle.board = item.board;
  }
  psat_puzzle_free(&puzzle);
  psat_reader_close(reader);
  return status;
}

/* "binary:8" is the empty board, so that family needs its level, as in "binary:8:medium". */
static bool names_family(const psat_workload *workload, const char *operand) {
  const psat_kind *kind = NULL;
  const size_t length = strcspn(operand, ":");
  if (!operand[length] || !psat_find_family(workload->kinds, operand, length, &kind))
    return false;
  return !psat_find_kind(workload->kinds, operand, length) || strchr(operand + length + 1, ':');
}

psat_status psat_workload_add(psat_workload *workload, const char *operand, psat_error *error) {
  if (access(operand, F_OK) == 0)
    return add_read(workload, operand, error);
  for (const char *colon = strchr(operand, ':'); colon; colon = strchr(colon + 1, ':')) {
    const char *rest = colon + 1;
    psat_range values;
    if (!psat_scan_range(&rest, &values))
      continue;
    if (values.first < 0 || values.last < values.first || values.step < 1 ||
        values.last > MOST_ITEMS)
      return psat_fail(error, PSAT_BAD_USAGE, "the range in '%s' must rise, as in 8..20 or 8..20/2",
                       operand);
    for (int64_t value = values.first; value <= values.last; value += values.step) {
      char one[256];
      psat_print_to(one, sizeof one, "%.*s:%" PRId64 "%s", (int)(colon - operand), operand, value,
                    rest);
      PSAT_TRY(psat_workload_add(workload, one, error));
    }
    return PSAT_OK;
  }
  return names_family(workload, operand) ? add_generated(workload, operand, error)
                                         : add_read(workload, operand, error);
}

psat_status psat_workload_finish(psat_workload *workload, psat_error *error) {
  /* An open-addressed table of the latest item with each hash. */
  const size_t slots = 2 * workload->items.count + 1;
  const psat_item **const latest = PSAT_NEW(const psat_item *, slots);
  if (!latest)
    return psat_no_memory(error);
  for (size_t i = 0; i < workload->items.count; i++) {
    psat_item *const item = &workload->items.items[i];
    size_t slot = item->hash % slots;
    while (latest[slot] && latest[slot]->hash != item->hash)
      slot = (slot + 1) % slots;
    item->copy = latest[slot] ? latest[slot]->copy + 1 : 0;
    latest[slot] = item;
  }
  free(latest);
  return PSAT_OK;
}

void psat_workload_free(psat_workload *workload) {
  for (size_t i = 0; i < workload->items.count; i++)
    psat_board_free(&workload->items.items[i].board);
  free(workload->items.items);
  psat_text_free(&workload->warnings);
}
