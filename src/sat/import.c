#include "sat/export.h"

#include "base/scan.h"
#include "formats/one_line.h"

#include <inttypes.h>
#include <string.h>

typedef struct description {
  uint64_t version;
  bool names_cells, is_sparse;
  psat_text puzzle;
  psat_imported *imported;
} description;

static void note_numbers(description *found, const char *text, psat_cell_list *list, int base) {
  for (int number = 0; psat_scan_int(&text, &number) && number > 0; text = psat_skip_blanks(text))
    found->puzzle.failed |= !PSAT_PUSH(*list, number - base);
}

static bool scan_mark(const char **text, psat_cnf_syntax syntax) {
  char mark[32];
  psat_print_to(mark, sizeof mark, "puzzlesat-%s ", psat_syntaxes[syntax].ending);
  return psat_scan_word(text, mark);
}

static void note_comment(void *context, const char *text) {
  description *const found = context;
  psat_imported *const imported = found->imported;
  const bool is_dimacs = imported->syntax == PSAT_DIMACS;
  if (scan_mark(&text, imported->syntax)) {
    (void)psat_scan_count(&text, &found->version);
    found->names_cells = is_dimacs && found->version >= PSAT_SHUFFLED_EXPORT_VERSION;
    found->is_sparse = is_dimacs && found->version >= PSAT_SPARSE_EXPORT_VERSION;
  }
  if (!found->version)
    return;
  if (psat_scan_word(&text, "puzzle ") && !strchr(text, ' ')) {
    psat_text_add(&found->puzzle, text);
  } else if (!is_dimacs && psat_scan_word(&text, "variables ")) {
    (void)psat_scan_int(&text, &imported->cnf.variables);
    imported->cnf.variables = PSAT_MIN(imported->cnf.variables, PSAT_MAX_VARIABLES);
  } else if ((found->names_cells || !is_dimacs) && psat_scan_word(&text, "cells ")) {
    found->names_cells = true;
    note_numbers(found, text, &imported->cells, 0);
  } else if ((found->is_sparse || !is_dimacs) && psat_scan_word(&text, "listed ")) {
    found->is_sparse = true;
    note_numbers(found, text, &imported->map.listed, 1);
  }
}

/* The first character tells the syntax. */
static psat_status read_formula(psat_cursor *cursor, description *found, psat_error *error) {
  psat_imported *const imported = found->imported;
  for (psat_cnf_syntax syntax = PSAT_OPB; syntax < PSAT_SYNTAXES; syntax++)
    if (psat_cursor_peek(cursor) == psat_syntaxes[syntax].comment)
      imported->syntax = syntax;
  if (imported->syntax == PSAT_DIMACS)
    return psat_dimacs_read_on(cursor,
                               &(psat_dimacs_options){.comment = note_comment, .context = found},
                               &imported->cnf, error);
  while (psat_cursor_peek(cursor) == psat_syntaxes[imported->syntax].comment) {
    char line[128];
    psat_cursor_rest_of_line(cursor, line, sizeof line);
    note_comment(found, psat_skip_blanks(line + 1));
    cursor->literals = imported->cells.count + imported->map.listed.count;
    while (psat_is_line_break(psat_cursor_skip_blanks(cursor)))
      psat_cursor_newline(cursor);
  }
  return psat_cursor_close(cursor, PSAT_OK, error);
}

static psat_status read_description(const description *found, psat_position whole, psat_kinds kinds,
                                    psat_board *puzzle, psat_error *error) {
  const psat_cnf_syntax syntax = found->imported->syntax;
  PSAT_TRY(psat_text_status(&found->puzzle, error));
  if (!found->version)
    return psat_fail_at(error, whole,
                        "there is no '%c puzzlesat-%s' comment, so this formula was not written by "
                        "'puzzlesat encode'",
                        psat_syntaxes[syntax].comment, psat_syntaxes[syntax].ending);
  if (found->version >
      (syntax == PSAT_DIMACS ? (uint64_t)PSAT_SPARSE_EXPORT_VERSION : PSAT_LINEAR_EXPORT_VERSION))
    return psat_fail_at(error, whole,
                        "written in format version %" PRIu64 ", which needs a newer puzzlesat",
                        found->version);
  return psat_one_line_read(psat_text_string(&found->puzzle), whole, kinds, puzzle, error);
}

static psat_status place_cells(const description *found, psat_position whole, psat_error *error) {
  psat_imported *const imported = found->imported;
  psat_cell_map *const map = &imported->map;
  map->is_sparse = found->is_sparse;
  const int area = map->count =
      map->is_sparse ? (int)map->listed.count : psat_board_area(&imported->puzzle);
  for (size_t i = 0; i < map->listed.count; i++)
    if (map->listed.items[i] >= psat_board_area(&imported->puzzle))
      return psat_fail_at(error, whole, "the 'c listed' lines name a cell that is off the board");
  for (int cell = 0; !found->names_cells && cell < area; cell++)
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
  psat_cursor cursor;
  PSAT_TRY(psat_cursor_open(&cursor, source, false, error));
  psat_status status = read_formula(&cursor, &found, error);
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
