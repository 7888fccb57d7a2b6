#include "formats/grid/readings.h"

#include "base/bits.h"
#include "base/scan.h"

psat_patch psat_whole_grid(const psat_layout *layout) {
  return (psat_patch){layout, 0, layout->rows.count, layout->width, (int)layout->rows.count};
}

psat_patch psat_row_as_square(const psat_layout *layout, size_t row) {
  const int side = psat_exact_root((size_t)layout->rows.items[row].width);
  return (psat_patch){layout, row, 1, side, side};
}

static const psat_row *row_of(const psat_patch *patch, size_t row) {
  return &patch->layout->rows.items[patch->first_row + row];
}

static psat_symbols symbols_in(const psat_patch *patch) {
  psat_symbols used = psat_symbols_of(NULL);
  for (size_t index = 0; index < patch->row_count; index++) {
    const psat_row *const row = row_of(patch, index);
    if (row->style <= PSAT_SPACED) /* No padding has been cut from it. */
      used = psat_symbols_union(used, row->used);
    for (int i = 0; row->style > PSAT_SPACED && i < row->width; i++)
      psat_symbols_add(&used, psat_mark_at(patch->layout->block, row, i).symbol);
  }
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

static bool has_shape(const psat_kind *kind, const psat_patch *patch) {
  return PSAT_MAX(patch->width, patch->height) <= kind->max_size &&
         (!kind->square || patch->width == patch->height);
}

/* Only some kinds are kept one a line, unless the user names just one. */
static bool is_eligible(const psat_script *script, const psat_patch *patch,
                        const psat_vocabulary *vocabulary) {
  return (int)patch->row_count == patch->height || script->kind->one_a_line ||
         vocabulary->scripts[0].kind == script->kind;
}

void psat_list_readings(const psat_patch *patch, const psat_vocabulary *vocabulary,
                        psat_readings *readings) {
  const psat_symbols used = symbols_in(patch);
  const psat_kind *const titled = patch->layout->block->title.kind;
  readings->count = 0;
  for (const psat_script *script = vocabulary->scripts;
       script < vocabulary->scripts + vocabulary->count; script++) {
    if (!psat_symbols_within(used, script->all) || !has_shape(script->kind, patch) ||
        !is_eligible(script, patch, vocabulary))
      continue;
    const bool is_only_kind = vocabulary->scripts[0].kind == script->kind;
    const bool is_remote =
        vocabulary->count > 1 &&
        (!psat_symbols_within(script->needs, used) ||
         (script->alphabet->needs_title && titled != script->kind && !is_only_kind));
    psat_reading *same = readings->items;
    while (same < readings->items + readings->count && !read_alike(same->script, script, used))
      same++;
    if (same == readings->items + readings->count)
      readings->items[readings->count++] = (psat_reading){script, is_remote};
    else if (same->is_remote && !is_remote)
      *same = (psat_reading){script, false};
  }
}

static psat_status refuse_symbol(const psat_patch *patch, const psat_row *row, psat_mark mark,
                                 const psat_script *nearest, psat_kinds kinds, psat_error *error) {
  const psat_block *const block = patch->layout->block;
  const psat_position place = {block->file, row->line, mark.column};
  char name[200];
  char shown[32] = "(not printable ASCII)";
  if (mark.symbol == PSAT_CROWDED)
    return psat_fail_at(error, place, "this field holds more than one cell");
  if (mark.symbol >= ' ' && mark.symbol <= '~')
    psat_print_to(shown, sizeof shown, "'%c'", mark.symbol);
  psat_name_stray(kinds, block->text.items + row->text, name, sizeof name);
  return psat_fail_at(error, place, "unknown character %s in a grid where %s%s", shown,
                      nearest->alphabet->summary,
                      *name ? name : "; name other symbols with --values and --open");
}

/* The first mark that the script lacks, or null; and how many it lacks. */
static const psat_row *find_stranger(const psat_patch *patch, const psat_script *script,
                                     psat_mark *first, size_t *count) {
  const psat_row *place = NULL;
  *count = 0;
  for (size_t row = 0; row < patch->row_count; row++)
    for (int i = 0; i < row_of(patch, row)->width; i++) {
      const psat_mark mark = psat_mark_at(patch->layout->block, row_of(patch, row), i);
      if (psat_value_of(script, mark) == PSAT_NO_VALUE && !(*count)++) {
        place = row_of(patch, row);
        *first = mark;
      }
    }
  return place;
}

psat_status psat_refuse_patch(const psat_patch *patch, const psat_vocabulary *vocabulary,
                              psat_kinds kinds, psat_error *error) {
  const psat_symbols used = symbols_in(patch);
  const psat_script *nearest = vocabulary->scripts;
  size_t fewest = SIZE_MAX;
  size_t count = 0;
  psat_mark mark = {0};
  for (const psat_script *script = nearest; script < vocabulary->scripts + vocabulary->count;
       script++) {
    (void)find_stranger(patch, script, &mark, &count);
    if (count < fewest && is_eligible(script, patch, vocabulary) &&
        psat_symbols_within(script->needs, used) && !script->alphabet->needs_title) {
      fewest = count;
      nearest = script;
    }
  }
  const psat_row *const row = find_stranger(patch, nearest, &mark, &count);
  if (row)
    return refuse_symbol(patch, row, mark, nearest, kinds, error);
  psat_board board = {0};
  if (psat_board_init(&board, nearest->kind, patch->width, patch->height, error) == PSAT_OK)
    (void)psat_fail(error, PSAT_BAD_INPUT, "this grid's symbols fit no alphabet");
  psat_board_free(&board);
  return psat_locate(error, (psat_position){patch->layout->block->file, row_of(patch, 0)->line, 1});
}

psat_status psat_patch_read(const psat_patch *patch, const psat_script *script, psat_board *board,
                            psat_error *error) {
  PSAT_TRY(psat_board_init(board, script->kind, patch->width, patch->height, error));
  uint8_t *cell = board->cells;
  for (size_t index = 0; index < patch->row_count; index++) {
    const psat_row row = *row_of(patch, index);
    const psat_mark *const marks = patch->layout->block->marks.items + row.first;
    for (int i = 0; i < row.width; i++)
      *cell++ = psat_value_of(script, marks[i * row.step]);
  }
  return PSAT_OK;
}
