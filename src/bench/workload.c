#include "bench/bench.h"

#include "base/hash_map.h"
#include "base/scan.h"
#include "formats/family.h"
#include "formats/one_line.h"
#include "jobs/jobs.h"
#include "sat/dimacs.h"
#include "sat/encoder.h"

#include <dirent.h>
#include <inttypes.h>
#include <limits.h>
#include <string.h>
#include <sys/stat.h>

enum { MOST_ITEMS = 1000000 };

/* Keeps the item with `text` as its puzzle, or as the path of its formula. */
static psat_status push(psat_workload *workload, psat_item item, const char *text,
                        psat_error *error) {
  if (workload->items.count == MOST_ITEMS)
    return psat_fail(error, PSAT_BAD_USAGE, "an experiment is limited to %d puzzles", MOST_ITEMS);
  char *const copy = strdup(text);
  *(item.shape.kind ? &item.puzzle : &item.formula) = copy;
  if (copy && PSAT_PUSH(workload->items, item))
    return PSAT_OK;
  free(copy);
  return psat_no_memory(error);
}

static psat_status push_puzzle(psat_workload *workload, psat_item item, const psat_board *board,
                               psat_error *error) {
  psat_text line = {0};
  item.shape = (psat_board){board->kind, board->width, board->height, board->number};
  item.encoding = board->kind->encoder->default_encoding(board);
  item.open_in_a_row = (psat_board_count(board, PSAT_OPEN) + board->height - 1) / board->height;
  item.hash = psat_board_hash(board);
  item.size = PSAT_MAX(board->width, board->height);
  psat_one_line_write(&line, board);
  const psat_status status =
      line.failed ? psat_no_memory(error) : push(workload, item, line.items, error);
  psat_text_free(&line);
  return status;
}

static psat_status add_generated(psat_workload *workload, const char *text, psat_error *error) {
  psat_family_spec spec;
  psat_item item = {0};
  psat_board board = {0};
  PSAT_TRY(psat_family_spec_parse(text, workload->kinds, &spec, error));
  const bool has_level = spec.family->levels && spec.parameter >= 0;
  if (workload->swept)
    return psat_fail(error, PSAT_BAD_USAGE,
                     "a range in --%s is for files; give a family its range in its name, as in "
                     "diagonals:15:8..16",
                     workload->swept);
  spec.settings = workload->options->settings;
  item.parameter_name = spec.family->parameter;
  item.parameter = has_level ? -1 : spec.parameter;
  psat_print_to(item.family, sizeof item.family, "%s%s%s", spec.family->name, has_level ? " " : "",
                has_level ? spec.family->levels[spec.parameter] : "");
  psat_status status = PSAT_OK;
  for (uint64_t index = 0; index < workload->instances && status == PSAT_OK; index++) {
    psat_print_to(item.name, sizeof item.name, "%s #%" PRIu64, text, index + 1);
    status = psat_generate_puzzle(&spec, workload->seed, index, workload->deadline, &board, error);
    if (status == PSAT_OK)
      status = push_puzzle(workload, item, &board, error);
  }
  psat_board_free(&board);
  return status;
}

/* Files are of one family with the others of their sort in the same folder. */
static void name_family(psat_item *item, const char *sort, const char *path) {
  const char *const end = path ? strrchr(path, '/') : NULL;
  const char *start = end;
  while (start && start > path && start[-1] != '/')
    start--;
  if (end && start + strspn(start, ".") < end && strncmp(path, "/dev/", 5) != 0)
    psat_print_to(item->family, sizeof item->family, "%s in %.*s", sort, (int)(end - start), start);
  else
    psat_print_to(item->family, sizeof item->family, "%s", sort);
}

static bool is_only_a_size(psat_board board) {
  board.number = board.kind->number.usual;
  return psat_board_is_plain(&board);
}

static psat_status add_read(psat_workload *workload, const char *operand,
                            const psat_read_options *options, int parameter, psat_error *error) {
  const psat_source source = psat_operand_source(operand, workload->kinds, workload->deadline);
  psat_reader *reader = NULL;
  psat_puzzle puzzle = {0};
  psat_status status = psat_reader_open(&source, workload->kinds, options, &reader, error);
  for (bool found = true;
       status == PSAT_OK &&
       (status = psat_next_puzzle(reader, workload->deadline, &puzzle, &found, error)) == PSAT_OK &&
       found;) {
    psat_item item = {.parameter = parameter, .parameter_name = workload->swept};
    if (*puzzle.doubt)
      psat_text_printf(&workload->warnings, "%s:%" PRIu64 ": %s\n", puzzle.position.file,
                       puzzle.position.line, puzzle.doubt);
    if (source.bytes)
      psat_print_to(item.name, sizeof item.name, "%.80s", operand);
    else
      psat_print_to(item.name, sizeof item.name, "%.170s:%" PRIu64, psat_source_name(&source),
                    puzzle.position.line);
    if (parameter < 0 && !psat_has_clues(&puzzle.board) && is_only_a_size(puzzle.board))
      psat_print_to(item.family, sizeof item.family, "empty %s", puzzle.board.kind->name);
    else
      name_family(&item, parameter < 0 ? puzzle.board.kind->name : workload->swept,
                  source.bytes ? NULL : operand);
    status = push_puzzle(workload, item, &puzzle.board, error);
  }
  psat_puzzle_free(&puzzle);
  psat_reader_close(reader);
  return status;
}

static psat_status add_puzzles(psat_workload *workload, const char *operand, psat_error *error) {
  psat_read_options options = *workload->options;
  if (!workload->swept)
    return add_read(workload, operand, &options, -1, error);
  for (int64_t place = 0, value = 0; (value = psat_series_at(&workload->sweep, place)) >= 0;
       place++) {
    psat_settings_put(&options.settings, workload->swept, (int)value);
    PSAT_TRY(add_read(workload, operand, &options, (int)value, error));
  }
  return PSAT_OK;
}

/* It is read whole now, so that a bad file stops the experiment before it starts. */
static psat_status add_formula(psat_workload *workload, const psat_source *source, const char *path,
                               psat_error *error) {
  psat_item item = {.parameter = -1};
  psat_cnf cnf;
  psat_status status = psat_dimacs_read(
      source, &(psat_dimacs_options){.lenient = workload->is_lenient}, &cnf, error);
  item.size = cnf.variables;
  item.literals = cnf.literals.count;
  psat_cnf_free(&cnf);
  PSAT_TRY(status);
  PSAT_TRY(psat_digest_file(path, item.digest, error));
  psat_print_to(item.name, sizeof item.name, "%s", path);
  name_family(&item, "formulas", path);
  item.hash = psat_hash_string(0, item.digest);
  return push(workload, item, path, error);
}

static int is_work(const struct dirent *entry) {
  return *entry->d_name != '.' && strcmp(entry->d_name, "manifest.jsonl") != 0 &&
         !psat_scan_any(&(const char *){entry->d_name}, "readme|license|licence|sources");
}

/* Collections keep notes and tables beside their instances. */
static psat_status add_member(psat_workload *workload, const char *path, psat_error *error) {
  const psat_source source = psat_file_source(path, workload->deadline);
  const size_t before = workload->items.count;
  struct stat details;
  const psat_status status = psat_workload_add(workload, path, error);
  if (status != PSAT_BAD_INPUT || workload->items.count > before || stat(path, &details) != 0 ||
      !S_ISREG(details.st_mode) || psat_is_dimacs(&source))
    return status;
  psat_text_printf(&workload->warnings, "passed over %s\n", error->message);
  return PSAT_OK;
}

static psat_status add_folder(psat_workload *workload, const char *folder, psat_error *error) {
  struct dirent **entries = NULL;
  const int count = scandir(folder, &entries, is_work, versionsort);
  if (count < 0)
    return psat_fail_errno(error, folder, "read");
  const size_t before = workload->items.count;
  psat_status status = PSAT_OK;
  for (int i = 0; i < count; i++) {
    char path[PATH_MAX];
    psat_print_to(path, sizeof path, "%s%s%s", folder, psat_ends_with(folder, "/") ? "" : "/",
                  entries[i]->d_name);
    if (status == PSAT_OK)
      status = add_member(workload, path, error);
    free(entries[i]);
  }
  free(entries);
  return status == PSAT_OK && workload->items.count == before
             ? psat_fail(error, PSAT_BAD_USAGE, "%s: the folder has no puzzle and no formula",
                         folder)
             : status;
}

static psat_status add_path(psat_workload *workload, const char *path, mode_t mode,
                            psat_error *error) {
  const psat_source source = psat_file_source(path, workload->deadline);
  if (S_ISDIR(mode))
    return add_folder(workload, path, error);
  return S_ISREG(mode) && psat_is_dimacs(&source) ? add_formula(workload, &source, path, error)
                                                  : add_puzzles(workload, path, error);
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
  struct stat details;
  if (stat(operand, &details) == 0)
    return add_path(workload, operand, details.st_mode, error);
  for (const char *colon = strchr(operand, ':'); colon; colon = strchr(colon + 1, ':')) {
    const char *rest = colon + 1;
    psat_series values;
    const bool is_series = psat_scan_series(&rest, &values);
    if (!is_series && !psat_scan_range(&rest, values.parts))
      continue;
    if (!is_series || psat_series_at(&values, MOST_ITEMS) >= 0)
      return psat_fail(error, PSAT_BAD_USAGE, "the range in '%s' must rise, as in 8..20 or 8..20/2",
                       operand);
    for (int place = 0, value = 0; (value = psat_series_at(&values, place)) >= 0; place++) {
      char one[256];
      psat_print_to(one, sizeof one, "%.*s:%d%s", (int)(colon - operand), operand, value, rest);
      PSAT_TRY(psat_workload_add(workload, one, error));
    }
    return PSAT_OK;
  }
  return names_family(workload, operand) ? add_generated(workload, operand, error)
                                         : add_puzzles(workload, operand, error);
}

static bool is_larger(const psat_item *item, const psat_item *other) {
  return item->shape.number != other->shape.number ? item->shape.number > other->shape.number
                                                   : item->open_in_a_row > other->open_in_a_row;
}

static psat_status unify_encodings(psat_workload *workload, psat_error *error) {
  psat_item *const items = workload->items.items;
  psat_hash_map largest = {0}; /* By family, counted from 1. */
  uint64_t *place = &(uint64_t){0};
  for (size_t i = 0; i < workload->items.count && place; i++) {
    place = psat_hash_map_place(&largest, psat_hash_string(0, items[i].family) | 1);
    if (place && (!*place || is_larger(&items[i], &items[*place - 1])))
      *place = i + 1;
  }
  for (size_t i = 0; i < workload->items.count && place; i++)
    items[i].encoding =
        items[psat_hash_map_get(&largest, psat_hash_string(0, items[i].family) | 1) - 1].encoding;
  free(largest.slots);
  return place ? PSAT_OK : psat_no_memory(error);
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
  return unify_encodings(workload, error);
}

void psat_workload_free(psat_workload *workload) {
  for (size_t i = 0; i < workload->items.count; i++) {
    free(workload->items.items[i].puzzle);
    free(workload->items.items[i].formula);
  }
  free(workload->items.items);
  psat_text_free(&workload->warnings);
}
