#include "cnf/export.h"

#include "base/scan.h"
#include "formats/one_line.h"

#include <inttypes.h>
#include <string.h>

typedef struct description {
  uint64_t version;
  psat_text puzzle;
  psat_imported *imported;
} description;

static void note_numbers(description *found, const char *text, psat_cell_list *list, int base) {
  for (int number = 0; psat_scan_int(&text, &number) && number > 0; text = psat_skip_blanks(text))
    found->puzzle.failed |= !PSAT_PUSH(*list, number - base);
}

static void note_comment(void *context, const char *text) {
  description *const found = context;
  if (psat_scan_word(&text, "puzzlesat-cnf "))
    (void)psat_scan_count(&text, &found->version);
  else if (found->version && psat_scan_word(&text, "puzzle ") && !strchr(text, ' '))
    psat_text_add(&found->puzzle, text);
  else if (found->version >= PSAT_SHUFFLED_EXPORT_VERSION && psat_scan_word(&text, "cells "))
    note_numbers(found, text, &found->imported->cells, 0);
  else if (found->version >= PSAT_SPARSE_EXPORT_VERSION && psat_scan_word(&text, "listed "))
    note_numbers(found, text, &found->imported->map.listed, 1);
}

static psat_status read_description(const description *found, psat_position whole, psat_kinds kinds,
                                    psat_board *puzzle, psat_error *error) {
  PSAT_TRY(psat_text_status(&found->puzzle, error));
  if (!found->version)
    return psat_fail_at(error, whole,
                        "there is no 'c puzzlesat-cnf' comment, so this formula was not written by "
                        "'puzzlesat encode'");
  if (found->version > PSAT_SPARSE_EXPORT_VERSION)
    return psat_fail_at(error, whole,
                        "written in format version %" PRIu64 ", which needs a newer puzzlesat",
                        found->version);
  return psat_one_line_read(psat_text_string(&found->puzzle), whole, kinds, puzzle, error);
}

static psat_status place_cells(const description *found, psat_position whole, psat_error *error) {
  psat_imported *const imported = found->imported;
  psat_cell_map *const map = &imported->map;
  map->is_sparse = found->version >= PSAT_SPARSE_EXPORT_VERSION;
  const int area = map->count =
      map->is_sparse ? (int)map->listed.count : psat_board_area(&imported->puzzle);
  for (size_t i = 0; i < map->listed.count; i++)
    if (map->listed.items[i] >= psat_board_area(&imported->puzzle))
      return psat_fail_at(error, whole, "the 'c listed' lines name a cell that is off the board");
  for (int cell = 0; found->version < PSAT_SHUFFLED_EXPORT_VERSION && cell < area; cell++)
    if (!PSAT_PUSH(imported->cells, cell + 1))
      return psat_no_memory(error);
  if (imported->cells.count != (size_t)area)
    return psat_fail_at(error, whole,
                        "the 'c cells' lines name %zu variables, but the puzzle has %d cells",
                        imported->cells.count, area);
  for (size_t cell = 0; cell < imported->cells.count; cell++)
    if (imported->cells.items[cell] < 1 || imported->cells.items[cell] > imported->cnf.variables)
      return psat_fail_at(error, whole,
                          "the formula has fewer variables than its puzzle has cells, or not the "
                          "ones that it names");
  return PSAT_OK;
}

psat_status psat_import(const psat_source *source, psat_kinds kinds, psat_imported *imported,
                        psat_error *error) {
  const psat_position whole = {psat_source_name(source), 0, 0};
  description found = {.imported = imported};
  psat_dimacs_options options = {.comment = note_comment, .context = &found};
  psat_status status = psat_dimacs_read(source, &options, &imported->cnf, error);
  if (status == PSAT_OK)
    status = read_description(&found, whole, kinds, &imported->puzzle, error);
  if (status == PSAT_OK)
    status = place_cells(&found, whole, error);
  psat_text_free(&found.puzzle);
  return status;
}

void psat_imported_free(psat_imported *imported) {
  psat_cnf_free(&imported->cnf);
  psat_board_free(&imported->puzzle);
  free(imported->cells.items);
  psat_cell_map_free(&imported->map);
}
