#include "formats/readings/readings.h"

enum { ALL = (1U << PSAT_COUNTINGS) - 1 };

/* The countings that have this bit. */
static psat_countings having(unsigned bit) {
  psat_countings found = 0;
  for (unsigned counting = 0; counting < PSAT_COUNTINGS; counting++)
    found |= counting & bit ? 1U << counting : 0;
  return found;
}

psat_countings psat_countings_allowed(const psat_settings *settings) {
  int base = 0;
  if (!psat_setting(settings, "base", &base))
    return ALL;
  return base ? having(PSAT_FROM_1) : ALL & ~having(PSAT_FROM_1);
}

unsigned psat_first_counting(psat_countings countings) {
  return (unsigned)psat_take_lowest(&(uint64_t){countings});
}

unsigned psat_open_questions(psat_countings countings, const psat_settings *settings) {
  unsigned open = 0;
  for (unsigned bit = 1; bit < PSAT_COUNTINGS && !psat_setting(settings, "base", NULL); bit *= 2)
    open |= countings & having(bit) && countings & ~having(bit) ? bit : 0;
  return open;
}

bool psat_locate_entry(const psat_entry *entry, unsigned counting, int height, int width,
                       int cells[2]) {
  const int base = entry->base == PSAT_UNKNOWN_BASE ? (int)(counting & PSAT_FROM_1) : entry->base;
  const bool is_turned = entry->list && entry->list->is_column_first;
  const int *const rows = is_turned ? entry->columns : entry->rows;
  const int *const columns = is_turned ? entry->rows : entry->columns;
  const bool is_before = entry->has_open_side && counting & PSAT_SIGN_BEFORE;
  const int top = base + (is_before ? rows[1] - rows[0] : 0);
  const int left = base + (is_before ? columns[1] - columns[0] : 0);
  for (int i = 0; i < entry->count; i++) {
    if (rows[i] < top || columns[i] < left || rows[i] - top >= height || columns[i] - left >= width)
      return false;
    cells[i] = (rows[i] - top) * width + columns[i] - left;
  }
  return true;
}

psat_countings psat_countings_of(const psat_draft *draft, unsigned *matters) {
  psat_size size = psat_draft_size(draft);
  psat_countings fitting = ALL;
  *matters = 0;
  if (draft->grid.rows.count == 1 && psat_exact_root((size_t)size.columns))
    size.rows = size.columns = psat_exact_root((size_t)size.columns);
  for (size_t i = 0; i < draft->entries.count && !draft->said.is_whole; i++) {
    const psat_entry *const entry = &draft->entries.items[i];
    const unsigned own = (entry->base == PSAT_UNKNOWN_BASE ? PSAT_FROM_1 : 0) |
                         (entry->has_open_side ? PSAT_SIGN_BEFORE : 0);
    *matters |= own;
    for (unsigned counting = 0; own && counting < PSAT_COUNTINGS; counting++)
      if (!psat_locate_entry(entry, counting, size.rows, size.columns, (int[2]){0}))
        fitting &= ~(1U << counting);
  }
  /* An entry that is off the board either way gets an error, whatever the file goes on to show. */
  *matters = fitting ? *matters : 0;
  return fitting;
}
