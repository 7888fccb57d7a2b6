#include "formats/readings/readings.h"

static const uint64_t CAPITALS = 0x7fffffe;

psat_patch psat_row_as_square(psat_patch whole, int row) {
  whole.grid = psat_row_of(&whole.grid, row);
  whole.width = whole.height = psat_exact_root((size_t)whole.grid.rows.items->width);
  whole.used = psat_symbols_union(psat_symbols_in(&whole.grid), whole.draft->said.listed);
  return whole;
}

psat_position psat_place_of(const psat_patch *patch, int cell) {
  const int width = psat_grid_width(&patch->grid);
  return width ? psat_place_in(&patch->grid, cell / width, cell % width) : patch->draft->said.start;
}

static bool read_alike(const psat_script *first, const psat_script *second, psat_symbols used) {
  for (int word = 0; word < 2; word++)
    while (used.bits[word]) {
      const int symbol = 64 * word + psat_take_lowest(&used.bits[word]);
      if (first->values[symbol] != second->values[symbol])
        return false;
    }
  return first->kind == second->kind;
}

static bool is_named(const psat_patch *patch, const psat_kind *kind) {
  const psat_statements *const said = &patch->draft->said;
  return patch->vocabulary->kind == kind || patch->titled == kind || said->kind == kind ||
         (said->has_signs && kind->has_signs);
}

/* A grid has signs only if it shows some or is said to, and then it has no other kind. */
static bool is_eligible(const psat_patch *patch, const psat_kind *kind) {
  const psat_statements *const said = &patch->draft->said;
  const bool is_one_line = patch->grid.rows.count == 1 && patch->height > 1;
  if (said->kind || said->has_signs)
    return said->kind ? kind == said->kind : kind->has_signs;
  return !kind->has_regions &&
         (is_named(patch, kind) || !(kind->has_signs || (kind->posed_by_size && is_one_line)));
}

static bool has_needed_symbols(const psat_patch *patch, const psat_alphabet *alphabet) {
  psat_symbols used = patch->used;
  used.bits[1] |= (used.bits[1] & CAPITALS) << ('a' - 'A'); /* Alphabets are in lower case. */
  return psat_symbols_within(psat_symbols_of(alphabet->needs), used);
}

/* The script that lacks the fewest of the patch's marks, and how many those are. */
static const psat_script *find_nearest(const psat_patch *patch, int *fewest) {
  const psat_script *best = patch->vocabulary->scripts;
  for (int i = 0; i < patch->vocabulary->count; i++) {
    const psat_script *const script = &patch->vocabulary->scripts[i];
    int unknown = 0;
    for (int row = 0; row < psat_grid_height(&patch->grid); row++)
      unknown += psat_count_unknown_cells(script, psat_marks_of(&patch->grid, row),
                                          patch->grid.rows.items[row].width);
    if (!i || (is_eligible(patch, script->kind) && !script->alphabet->needs_title &&
               has_needed_symbols(patch, script->alphabet) &&
               (unknown < *fewest || !is_eligible(patch, best->kind)))) {
      best = script;
      *fewest = unknown;
    }
  }
  return best;
}

static const psat_script *script_of_regions(const psat_patch *patch) {
  for (int i = 0; i < patch->vocabulary->count && !patch->draft->said.has_signs; i++)
    if (patch->vocabulary->scripts[i].kind->has_regions)
      return &patch->vocabulary->scripts[i];
  return NULL;
}

static bool reads_as_regions(const psat_patch *patch, const psat_kind *kind, bool has_others) {
  const psat_statements *const said = &patch->draft->said;
  int unknown_cells = 0;
  if (patch->vocabulary->kind == kind || said->has_regions ||
      (!has_others && patch->width == patch->height &&
       (patch->titled == kind || psat_symbols_have_any(said->listed, "3cC" PSAT_LONG_NAME))))
    return true;
  if (has_others && patch->titled != kind)
    return false;
  (void)find_nearest(patch, &unknown_cells);
  return psat_likeness_to_regions(patch, unknown_cells) == PSAT_REGIONS;
}

void psat_list_readings(const psat_patch *patch, psat_readings *readings) {
  const psat_vocabulary *const vocabulary = patch->vocabulary;
  const bool has_choice = !vocabulary->alphabet && !vocabulary->options->open;
  bool has_any = false;
  readings->count = 0;
  for (const psat_script *script = vocabulary->scripts;
       script < vocabulary->scripts + vocabulary->count; script++) {
    const psat_kind *const kind = script->kind;
    if (!psat_symbols_within(patch->used, script->all) || !is_eligible(patch, kind) ||
        PSAT_MAX(patch->width, patch->height) > kind->max_size ||
        (kind->square && patch->width != patch->height))
      continue;
    const bool is_remote =
        has_choice && (!has_needed_symbols(patch, script->alphabet) ||
                       (script->alphabet->needs_title && !is_named(patch, kind)));
    int same = 0;
    while (same < readings->count && !read_alike(readings->items[same].script, script, patch->used))
      same++;
    if (same == readings->count || (readings->items[same].is_remote && !is_remote))
      readings->items[same] = (psat_reading){script, is_remote};
    readings->count += same == readings->count;
    has_any |= !is_remote;
  }
  const psat_script *const regions = script_of_regions(patch);
  readings->count *= has_any;
  if (regions && reads_as_regions(patch, regions->kind, has_any))
    *readings = (psat_readings){1, {{regions}}};
}

static psat_status refuse_symbol(const psat_patch *patch, const psat_script *script,
                                 psat_error *error) {
  const int width = psat_grid_width(&patch->grid);
  char shown[32] = "(not printable ASCII)";
  psat_glyph glyph = 0;
  int cell = -1;
  do {
    cell++;
    glyph = psat_marks_of(&patch->grid, cell / width)[cell % width].glyph;
  } while (psat_value_of(script, glyph) != PSAT_NO_VALUE);
  if (psat_character_of(glyph) == *PSAT_LONG_NAME)
    return psat_fail_at(error, psat_place_of(patch, cell), "this field holds more than one cell");
  if (glyph >= ' ' && glyph <= '~')
    psat_print_to(shown, sizeof shown, "'%c'", (char)glyph);
  return psat_fail_at(error, psat_place_of(patch, cell),
                      "unknown character %s in a grid where %s; name other symbols with --values "
                      "and --open",
                      shown, script->alphabet->summary);
}

/* A few unknown symbols are slips. With more, nothing shows which kind was meant. */
psat_status psat_refuse_patch(const psat_patch *patch, psat_error *error) {
  int unknown_cells = 0;
  const psat_script *const nearest = find_nearest(patch, &unknown_cells);
  const psat_script *const regions = script_of_regions(patch);
  const bool are_names = regions && psat_likeness_to_regions(patch, unknown_cells) != PSAT_UNLIKE;
  psat_board board = {0};
  if (!are_names && unknown_cells && unknown_cells < PSAT_MAX(patch->width, 3))
    return refuse_symbol(patch, nearest, error);
  const psat_status status =
      are_names       ? psat_read_regions(patch, regions, &board, error)
      : unknown_cells ? PSAT_OK
                      : psat_board_init(&board, nearest->kind, patch->width, patch->height, error);
  psat_board_free(&board);
  if (status != PSAT_OK)
    return psat_locate(error, psat_place_of(patch, 0));
  (void)psat_fail_at(error, psat_place_of(patch, 0), "this is %d rows of %d cells, made of",
                     patch->height, patch->width);
  for (char symbol[] = "!"; *symbol <= '~'; ++*symbol)
    if (psat_symbols_have_any(patch->used, symbol))
      psat_add_to_error(error, " %s", symbol);
  if (psat_symbols_have_any(patch->used, PSAT_LONG_NAME))
    psat_add_to_error(error, psat_symbols_only(patch->used, " " PSAT_LONG_NAME)
                                 ? " words or numbers"
                                 : " and longer words");
  psat_add_to_error(error, ", which is no puzzle that we know. " PSAT_PLAIN_FORMS ". Name other "
                           "symbols with --values and --open, or the kind with --format");
  return PSAT_BAD_INPUT;
}

static void read_cells(const psat_grid *grid, const psat_script *script, uint8_t *cells) {
  for (int row = 0; row < psat_grid_height(grid); row++) {
    const psat_written *const marks = psat_marks_of(grid, row);
    for (int i = 0, width = grid->rows.items[row].width; i < width; i++)
      *cells++ = psat_value_of(script, marks[i].glyph);
  }
}

psat_status psat_read_board(const psat_patch *patch, const psat_script *script, psat_board *board,
                            psat_error *error) {
  if (script->kind->has_regions)
    return psat_read_regions(patch, script, board, error);
  PSAT_TRY(psat_board_init(board, script->kind, patch->width, patch->height, error));
  read_cells(&patch->grid, script, board->cells);
  return psat_put_entries(patch, script, board, NULL, error);
}

/* Where a 0 is only the lack of a 1, a board of nothing else was read in the wrong symbols. */
static bool read_solution(const psat_grid *grid, const psat_script *script, psat_board *board) {
  read_cells(grid, script, board->cells);
  const int ones = psat_board_count(board, PSAT_ONE);
  return ones + psat_board_count(board, PSAT_ZERO) == psat_board_area(board) &&
         (ones || !board->kind->places_ones);
}

psat_status psat_read_published(const psat_draft *draft, const psat_script *script,
                                psat_puzzle *puzzle, psat_error *error) {
  const psat_grid *const grid = &draft->solution;
  const psat_position start = psat_place_in(grid, 0, 0);
  const int height = psat_grid_height(grid);
  const int width = psat_grid_width(grid);
  psat_board *const board = &puzzle->published;
  PSAT_TRY(psat_require_rectangle(grid, error));
  PSAT_TRY(psat_board_copy(board, &puzzle->board, error));
  if (height == 1 && width != psat_board_area(board))
    return psat_fail_at(error, start, "the solution has %d cells, but the puzzle has %d", width,
                        psat_board_area(board));
  if (height != 1 && (height != board->height || width != board->width))
    return psat_fail_at(error, start,
                        "the solution has %d rows of %d, but the puzzle has %d rows of %d", height,
                        width, board->height, board->width);
  bool is_read = script && read_solution(grid, script, board);
  for (const psat_alphabet *each = board->kind->answer_alphabets; each->name && !is_read; each++) {
    psat_script other;
    psat_script_init(&other, board->kind, each);
    is_read = read_solution(grid, &other, board);
  }
  puzzle->has_published = is_read;
  return is_read ? PSAT_OK
                 : psat_fail_at(error, start,
                                "this solution has cells that are open, or in unknown symbols");
}
