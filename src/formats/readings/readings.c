#include "formats/readings/readings.h"

#include "base/bits.h"

psat_patch psat_row_as_square(psat_patch whole, int row) {
  whole.first_row = row;
  whole.row_count = 1;
  whole.width = whole.height = psat_exact_root((size_t)whole.grid->rows.items[row].width);
  return whole;
}

psat_position psat_place_of(const psat_patch *patch, int row, uint32_t column) {
  const psat_statements *const said = &patch->draft->said;
  return patch->row_count
             ? (psat_position){*said->field ? said->field : said->start.file,
                               patch->grid->rows.items[patch->first_row + row].line, column}
             : said->start;
}

static const uint64_t CAPITALS = 0x7fffffe;

static psat_symbols symbols_in(const psat_patch *patch) {
  const psat_symbols drawn = !patch->row_count ? psat_symbols_of(" ")
                             : patch->row_count == 1
                                 ? patch->grid->rows.items[patch->first_row].used
                                 : patch->grid->used;
  psat_symbols used = psat_symbols_union(drawn, patch->draft->said.listed);
  used.bits[1] |= (used.bits[1] & CAPITALS) << ('a' - 'A'); /* Alphabets are in lower case. */
  return used;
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
         (said->has_signs && kind->has_signs) || (said->has_regions && kind->has_regions);
}

/* A grid has signs only if it shows some or is said to, and then it has no other kind. */
static bool is_eligible(const psat_patch *patch, const psat_kind *kind) {
  const psat_statements *const said = &patch->draft->said;
  if (said->kind || said->has_signs)
    return said->kind ? kind == said->kind : kind->has_signs;
  return !kind->has_regions &&
         (is_named(patch, kind) ||
          (!kind->has_signs &&
           (!kind->posed_by_size || patch->row_count != 1 || patch->height == 1)));
}

/* The script that lacks the fewest of the patch's marks, and the first that it lacks. */
typedef struct nearest {
  const psat_script *script;
  int unknown_cells, row;
  psat_written mark;
} nearest;

static nearest weigh(const psat_patch *patch, const psat_script *script) {
  nearest found = {script};
  for (int row = 0; row < patch->row_count; row++) {
    const psat_written *const marks = psat_marks_of(patch->grid, patch->first_row + row);
    for (int i = 0; i < patch->grid->rows.items[patch->first_row + row].width; i++)
      if (psat_value_of(script, marks[i].glyph) == PSAT_NO_VALUE && !found.unknown_cells++)
        found = (nearest){script, 1, row, marks[i]};
  }
  return found;
}

static nearest find_nearest(const psat_patch *patch) {
  const psat_vocabulary *const vocabulary = patch->vocabulary;
  const psat_symbols used = symbols_in(patch);
  nearest best = {NULL};
  for (const psat_script *script = vocabulary->scripts;
       script < vocabulary->scripts + vocabulary->count; script++) {
    if (!is_eligible(patch, script->kind) ||
        (best.script && (script->alphabet->needs_title ||
                         !psat_symbols_within(psat_symbols_of(script->alphabet->needs), used))))
      continue;
    const nearest own = weigh(patch, script);
    best = !best.script || own.unknown_cells < best.unknown_cells ? own : best;
  }
  return best.script ? best : weigh(patch, vocabulary->scripts);
}

static const psat_script *script_of_regions(const psat_patch *patch) {
  for (int i = 0; i < patch->vocabulary->count && !patch->draft->said.has_signs; i++)
    if (patch->vocabulary->scripts[i].kind->has_regions)
      return &patch->vocabulary->scripts[i];
  return NULL;
}

static bool reads_as_regions(const psat_patch *patch, const psat_script *script, bool has_others) {
  const psat_statements *const said = &patch->draft->said;
  if (patch->vocabulary->kind == script->kind || said->has_regions)
    return true;
  if (!has_others && patch->width == patch->height &&
      (patch->titled == script->kind || psat_symbols_have_any(said->listed, "3cC\x1f")))
    return true;
  return (!has_others || patch->titled == script->kind) &&
         psat_are_regions(patch, find_nearest(patch).unknown_cells);
}

void psat_list_readings(const psat_patch *patch, psat_readings *readings) {
  const psat_vocabulary *const vocabulary = patch->vocabulary;
  const psat_symbols used = symbols_in(patch);
  const bool has_choice = !vocabulary->alphabet && !vocabulary->options->open;
  bool has_any = false;
  readings->count = 0;
  for (const psat_script *script = vocabulary->scripts;
       script < vocabulary->scripts + vocabulary->count; script++) {
    const psat_kind *const kind = script->kind;
    if (!psat_symbols_within(used, script->all) || !is_eligible(patch, kind) ||
        PSAT_MAX(patch->width, patch->height) > kind->max_size ||
        (kind->square && patch->width != patch->height))
      continue;
    const bool is_remote =
        has_choice && (!psat_symbols_within(psat_symbols_of(script->alphabet->needs), used) ||
                       (script->alphabet->needs_title && !is_named(patch, kind)));
    psat_reading *same = readings->items;
    while (same < readings->items + readings->count && !read_alike(same->script, script, used))
      same++;
    if (same == readings->items + readings->count || (same->is_remote && !is_remote))
      *same = (psat_reading){script, .is_remote = is_remote};
    readings->count += same == readings->items + readings->count;
    has_any |= !is_remote;
  }
  const psat_script *const regions = script_of_regions(patch);
  readings->count *= has_any;
  if (regions && reads_as_regions(patch, regions, has_any))
    *readings = (psat_readings){1, {{regions}}};
}

static psat_status refuse_symbol(const psat_patch *patch, nearest found, psat_error *error) {
  const psat_position place = psat_place_of(patch, found.row, found.mark.column);
  char shown[32] = "(not printable ASCII)";
  if (psat_character_of(found.mark.glyph) == PSAT_LONG_NAME)
    return psat_fail_at(error, place, "this field holds more than one cell");
  if (found.mark.glyph >= ' ' && found.mark.glyph <= '~')
    psat_print_to(shown, sizeof shown, "'%c'", (char)found.mark.glyph);
  return psat_fail_at(error, place,
                      "unknown character %s in a grid where %s; name other symbols with --values "
                      "and --open",
                      shown, found.script->alphabet->summary);
}

static psat_status describe_unknown(const psat_patch *patch, psat_error *error) {
  const psat_symbols used = patch->row_count ? patch->grid->used : patch->draft->said.listed;
  psat_text seen = {0};
  for (int symbol = '!'; symbol <= '~'; symbol++)
    if (psat_symbols_have_any(used, (const char[]){(char)symbol, '\0'}))
      psat_text_printf(&seen, " %c", symbol);
  if (psat_symbols_have_any(used, (const char[]){PSAT_LONG_NAME, '\0'}))
    psat_text_add(&seen, seen.count ? " and longer words" : " words or numbers");
  (void)psat_fail_at(
      error, psat_place_of(patch, 0, 1),
      "this is %d rows of %d cells, made of%s, which is no puzzle that we know. " PSAT_PLAIN_FORMS
      ". Name other symbols with --values and --open, or the kind "
      "with --format",
      patch->height, patch->width, psat_text_string(&seen));
  psat_text_free(&seen);
  return PSAT_BAD_INPUT;
}

/* A few unknown symbols are slips. With more, nothing shows which kind was meant. */
psat_status psat_refuse_patch(const psat_patch *patch, psat_error *error) {
  const nearest found = find_nearest(patch);
  const psat_script *const regions = script_of_regions(patch);
  const bool are_names = regions && psat_are_nearly_regions(patch, found.unknown_cells);
  psat_board board = {0};
  if (!are_names && found.unknown_cells >= PSAT_MAX(patch->width, 3))
    return describe_unknown(patch, error);
  if (!are_names && found.unknown_cells)
    return refuse_symbol(patch, found, error);
  const psat_status status =
      are_names ? psat_read_board(patch, &(psat_reading){regions}, &board, error)
                : psat_board_init(&board, found.script->kind, patch->width, patch->height, error);
  psat_board_free(&board);
  return status == PSAT_OK ? describe_unknown(patch, error)
                           : psat_locate(error, psat_place_of(patch, 0, 1));
}

psat_status psat_read_cells(const psat_patch *patch, const psat_script *script, psat_board *board,
                            psat_error *error) {
  PSAT_TRY(psat_board_init(board, script->kind, patch->width, patch->height, error));
  uint8_t *cell = board->cells;
  for (int row = patch->first_row; row < patch->first_row + patch->row_count; row++) {
    const psat_written *const marks = psat_marks_of(patch->grid, row);
    for (int i = 0, width = patch->grid->rows.items[row].width; i < width; i++)
      *cell++ = psat_value_of(script, marks[i].glyph);
  }
  return PSAT_OK;
}

static psat_status put_sign(const psat_entry *entry, const int cells[2], psat_board *board,
                            psat_error *error) {
  const psat_sign sign = entry->glyph == '=' ? PSAT_SAME : PSAT_OPPOSITE;
  if (!board->signs)
    return psat_fail(error, PSAT_BAD_INPUT, "a %s puzzle has no signs", board->kind->name);
  if (abs(entry->rows[0] - entry->rows[1]) + abs(entry->columns[0] - entry->columns[1]) != 1)
    return psat_fail(error, PSAT_BAD_INPUT,
                     "this sign is between (%d,%d) and (%d,%d), which are not neighbours",
                     entry->rows[0], entry->columns[0], entry->rows[1], entry->columns[1]);
  uint8_t *const place = &board->signs[2 * PSAT_MIN(cells[0], cells[1]) +
                                       (cells[0] / board->width != cells[1] / board->width)];
  if (*place == !sign)
    return psat_fail(error, PSAT_BAD_INPUT, "these cells were given the other sign before");
  *place = (uint8_t)sign;
  return PSAT_OK;
}

/* `glyphs` is null unless the entries name regions. */
static psat_status put_entry(const psat_entry *entry, unsigned counting,
                             const psat_reading *reading, psat_board *board, psat_glyph *glyphs,
                             psat_error *error) {
  int cells[2] = {0, 0};
  const int base = entry->base == PSAT_UNKNOWN_BASE ? (int)(counting & PSAT_FROM_1) : entry->base;
  if (!psat_locate_entry(entry, counting, board->height, board->width, cells)) {
    psat_entry first = *entry;
    first.count = 1;
    const int off = psat_locate_entry(&first, counting, board->height, board->width, cells);
    return psat_fail(error, PSAT_BAD_INPUT,
                     "(%d, %d) is off the board, which counts from %d to %d here", entry->rows[off],
                     entry->columns[off], base, PSAT_MAX(board->width, board->height) - 1 + base);
  }
  if (entry->count == 2)
    return put_sign(entry, cells, board, error);
  const uint8_t value = psat_value_of(reading->script, entry->glyph);
  if (glyphs ? glyphs[*cells] != 0 : value > PSAT_ONE && entry->glyph != ' ')
    return psat_fail(error, PSAT_BAD_INPUT,
                     glyphs ? "this cell has a region already" : "this cell is given no value");
  if (glyphs)
    glyphs[*cells] = entry->glyph;
  return glyphs ? PSAT_OK
                : psat_put_clue(board, *cells / board->width, *cells % board->width, value, error);
}

static psat_status put_entries(const psat_patch *patch, const psat_reading *reading,
                               psat_board *board, psat_glyph *glyphs, psat_error *error) {
  const psat_draft *const draft = patch->draft;
  const psat_list_name *limited = NULL;
  int applied = 0;
  int wanted = INT32_MAX;
  for (const psat_entry *entry = draft->entries.items; entry < PSAT_END_OF(draft->entries);
       entry++) {
    const psat_list_name *const list = entry->list && entry->list->apply ? entry->list : NULL;
    limited = list && psat_setting(&patch->vocabulary->options->settings, list->setting, &wanted)
                  ? list
                  : limited;
    if (list && applied++ >= 4 * PSAT_MAX_SIDE)
      return psat_fail(error, PSAT_BAD_INPUT, "more %s than any board has", list->setting);
    if ((list ? applied <= wanted ? list->apply(board, entry->rows[0], entry->columns[0], error)
                                  : PSAT_OK
              : put_entry(entry, patch->counting, reading, board, glyphs, error)) != PSAT_OK)
      return psat_locate(error,
                         (psat_position){draft->said.start.file, entry->line, entry->column});
  }
  if (limited && applied < wanted)
    return psat_fail(error, PSAT_BAD_INPUT, "--%s asks for %d, but the file lists %d",
                     limited->setting, wanted, applied);
  return PSAT_OK;
}

static psat_status read_regions(const psat_patch *patch, const psat_reading *reading,
                                psat_board *board, psat_error *error) {
  psat_glyph glyphs[PSAT_MOST_REGION_CELLS] = {0};
  int regions[PSAT_MOST_REGION_CELLS];
  PSAT_TRY(psat_board_init(board, reading->script->kind, patch->width, patch->height, error));
  (void)psat_copy_glyphs(patch, glyphs);
  PSAT_TRY(put_entries(patch, reading, board, glyphs, error));
  const int hole = psat_name_regions(glyphs, psat_board_area(board), regions);
  if (hole < 0)
    return psat_set_regions(board, regions, error);
  const int row = patch->row_count > 1 ? hole / board->width : 0;
  const uint32_t column =
      patch->row_count
          ? psat_marks_of(patch->grid, patch->first_row + row)[hole - row * board->width].column
          : 0;
  return psat_fail_at(error, psat_place_of(patch, row, column),
                      "the cell at (%d, %d) has no region, in what seems a grid of regions; '@' is "
                      "a cell in none",
                      hole / board->width + 1, hole % board->width + 1);
}

psat_status psat_read_board(const psat_patch *patch, const psat_reading *reading, psat_board *board,
                            psat_error *error) {
  if (reading->script->kind->has_regions)
    return read_regions(patch, reading, board, error);
  PSAT_TRY(psat_read_cells(patch, reading->script, board, error));
  return put_entries(patch, reading, board, NULL, error);
}
