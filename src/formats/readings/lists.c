#include "formats/readings/readings.h"

static int base_of(const psat_entry *entry, unsigned counting) {
  return entry->base == PSAT_UNKNOWN_BASE ? (int)(counting & PSAT_FROM_1) : entry->base;
}

/* Gives how many of its cells are on the board, before the first that is not. */
static int locate(const psat_entry *entry, unsigned counting, int height, int width, int cells[2]) {
  const bool is_turned = entry->list && entry->list->is_column_first;
  const int *const rows = is_turned ? entry->columns : entry->rows;
  const int *const columns = is_turned ? entry->rows : entry->columns;
  const bool is_before = entry->has_open_side && counting & PSAT_SIGN_BEFORE;
  const int top = base_of(entry, counting) + (is_before ? rows[1] - rows[0] : 0);
  const int left = base_of(entry, counting) + (is_before ? columns[1] - columns[0] : 0);
  for (int i = 0; i < entry->count; i++) {
    if (rows[i] < top || columns[i] < left || rows[i] - top >= height || columns[i] - left >= width)
      return i;
    cells[i] = (rows[i] - top) * width + columns[i] - left;
  }
  return entry->count;
}

static unsigned questions_of(const psat_entry *entry) {
  return (entry->base == PSAT_UNKNOWN_BASE ? PSAT_FROM_1 : 0) |
         (entry->has_open_side ? PSAT_SIGN_BEFORE : 0);
}

psat_countings psat_countings_of(const psat_draft *draft, psat_countings allowed) {
  psat_size size = psat_draft_size(draft);
  if (draft->entries.count && draft->grid.rows.count == 1 && psat_exact_root((size_t)size.columns))
    size.rows = size.columns = psat_exact_root((size_t)size.columns);
  for (const psat_entry *entry = draft->entries.items; entry < PSAT_END_OF(draft->entries); entry++)
    for (unsigned counting = 0; questions_of(entry) && allowed >> counting; counting++)
      if (locate(entry, counting, PSAT_MIN(size.rows, PSAT_MAX_SIDE),
                 PSAT_MIN(size.columns, PSAT_MAX_SIDE), (int[2]){0}) < entry->count)
        allowed &= ~(1U << counting);
  return allowed;
}

unsigned psat_open_questions(const psat_draft *draft, psat_countings allowed) {
  unsigned asked = 0;
  for (size_t i = 0; i < draft->entries.count; i++)
    asked |= questions_of(&draft->entries.items[i]);
  const psat_countings fitting = asked ? psat_countings_of(draft, allowed) : 0;
  const psat_countings from_1 = fitting & PSAT_COUNTINGS_FROM_1;
  const psat_countings before = fitting & PSAT_COUNTINGS_BEFORE;
  return asked & ((from_1 && from_1 != fitting ? PSAT_FROM_1 : 0U) |
                  (before && before != fitting ? PSAT_SIGN_BEFORE : 0U));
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

static psat_status put_entry(const psat_entry *entry, unsigned counting, const psat_script *script,
                             psat_board *board, psat_glyph *glyphs, psat_error *error) {
  int cells[2] = {0, 0};
  const int base = base_of(entry, counting);
  const int found = locate(entry, counting, board->height, board->width, cells);
  const uint8_t value = psat_value_of(script, entry->glyph);
  if (found < entry->count)
    return psat_fail(error, PSAT_BAD_INPUT,
                     "(%d, %d) is off the board, which counts from %d to %d here",
                     entry->rows[found], entry->columns[found], base,
                     PSAT_MAX(board->width, board->height) - 1 + base);
  if (entry->count == 2)
    return put_sign(entry, cells, board, error);
  if (glyphs ? glyphs[*cells] != 0 : value > PSAT_ONE && entry->glyph != ' ')
    return psat_fail(error, PSAT_BAD_INPUT,
                     glyphs ? "this cell has a region already" : "this cell is given no value");
  if (!glyphs)
    return psat_put_clue(board, *cells / board->width, *cells % board->width, value, error);
  glyphs[*cells] = entry->glyph;
  return PSAT_OK;
}

psat_status psat_put_entries(const psat_patch *patch, const psat_script *script, psat_board *board,
                             psat_glyph *glyphs, psat_error *error) {
  const char *setting = NULL;
  int applied = 0;
  int wanted = 4 * PSAT_MAX_SIDE; /* No board has more. */
  for (size_t i = 0; i < patch->draft->entries.count; i++) {
    const psat_entry *const entry = &patch->draft->entries.items[i];
    const psat_list_name *const list = entry->list && entry->list->apply ? entry->list : NULL;
    if (list && psat_setting(&patch->vocabulary->options->settings, list->setting, &wanted))
      setting = list->setting;
    if (list && applied++ >= 4 * PSAT_MAX_SIDE)
      return psat_fail(error, PSAT_BAD_INPUT, "more %s than any board has", list->setting);
    if (list ? applied <= wanted && list->apply(board, *entry->rows, *entry->columns, error)
             : put_entry(entry, patch->counting, script, board, glyphs, error) != PSAT_OK)
      return psat_locate(error, entry->place);
  }
  return setting && applied < wanted
             ? psat_fail(error, PSAT_BAD_INPUT, "--%s asks for %d, but the file lists %d", setting,
                         wanted, applied)
             : PSAT_OK;
}
