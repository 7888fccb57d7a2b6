/* A list of clues or signs in a sample: evenly spaced numbers that name each of them once. */
#include "audit/connect/dialect.h"

#include <string.h>

enum { MOST_OTHER_NUMBERS = 2, MOST_ENTRIES = 512 };

/* An item is an edge, or for a clue twice its cell. Gives its value, or PSAT_OPEN if it is not in
 * the list. */
static int value_of(const psat_board *board, psat_items items, int item) {
  const int value = items >= PSAT_ALL_SIGNS ? board->signs[item]
                    : item % 2              ? PSAT_OPEN
                                            : board->cells[item / 2];
  const bool is_left_out = ((items == PSAT_ZEROS || items == PSAT_SAME_SIGNS) && value != 0) ||
                           ((items == PSAT_ONES || items == PSAT_OPPOSITE_SIGNS) && value != 1) ||
                           items == (item % 2 ? PSAT_SIGNS_ACROSS : PSAT_SIGNS_DOWN);
  return is_left_out ? PSAT_OPEN : value;
}

int psat_count_items(const psat_board *board, psat_items items) {
  int count = 0;
  for (int item = 0; item < 2 * psat_board_area(board); item++)
    count += value_of(board, items, item) != PSAT_OPEN;
  return count;
}

/* The `place`-th number of the item's entry. */
static long number_of(const psat_dialect_part *part, const psat_board *board, int item, int place) {
  const int cell = place < 2 ? item / 2 : psat_cell_after(board, item / 2, item % 2);
  return part->base +
         (place % 2 != part->is_transposed ? cell % board->width : cell / board->width);
}

/* An item that these numbers name, and that is not `taken`; or -1. */
static int item_at(const psat_dialect_part *part, const psat_board *board, const psat_span *numbers,
                   const int *taken, int count) {
  for (int item = 0; item < 2 * psat_board_area(board); item++) {
    bool is_named = value_of(board, part->items, item) != PSAT_OPEN;
    for (int place = 0; is_named && place < part->numbers; place++)
      is_named = strtol(numbers[place].start, NULL, 10) == number_of(part, board, item, place);
    for (int i = 0; is_named && i < count; i++)
      is_named = taken[i] != item;
    if (is_named)
      return item;
  }
  return -1;
}

/* The brackets around the stretch, with a name before them and a full stop after; or nothing. */
static psat_span enclose(const char *text, psat_span inner) {
  int depth = 0;
  while (depth >= 0 && inner.start > text)
    depth += psat_is_one_of(*--inner.start, ")]}"), depth -= psat_is_one_of(*inner.start, "([{");
  for (int open = -depth; open > 0 && *inner.end; inner.end++)
    open += psat_is_one_of(*inner.end, "([{") - psat_is_one_of(*inner.end, ")]}");
  while (inner.start > text && *inner.start != '[' && psat_is_letter(inner.start[-1]))
    inner.start--;
  inner.end += *inner.end == '.';
  return depth < 0 ? inner : (psat_span){0};
}

/* An entry is the widest brackets that hold its numbers and none of its neighbours', or else its
 * line. */
static psat_span find_entry(const char *text, psat_span own, psat_span room) {
  psat_span found = {0};
  for (psat_span wider = {own.start, own.start};
       (wider = enclose(text, wider)).start && wider.start >= room.start && wider.end <= room.end;)
    found = wider.end >= own.end ? wider : found;
  psat_span line = {own.start, own.end + strcspn(own.end, "\r\n")};
  while (line.start > text && line.start[-1] != '\n')
    line.start--;
  const bool has_line = line.start >= room.start && line.end <= room.end;
  /* A sign may stand beside the brackets. */
  return has_line && (!found.start || line.end[-1] != ',') &&
                 strcspn(line.start, "[{") >= (size_t)(line.end - line.start)
             ? line
             : found;
}

static bool take_entries(const psat_dialect *dialect, psat_dialect_part *part,
                         const psat_span *numbers, size_t step, const int *items, int count) {
  const char *const text = dialect->text.items;
  for (int i = 0; i < count; i++, numbers += step) {
    const psat_span own = {numbers->start, numbers[part->numbers - 1].end};
    const psat_span room = {i ? part->at.end : text,
                            i + 1 < count ? numbers[step].start : text + dialect->text.count};
    const psat_span entry = find_entry(text, own, room);
    const psat_span gap = {part->at.end, entry.start};
    if (!entry.start || (i && gap.start + strspn(gap.start, ",; \t\r\n") < gap.end))
      return false;
    part->between[0] = i ? gap : (psat_span){0};
    part->at = (psat_span){i ? part->at.start : entry.start, entry.end};
    part->examples[2 * value_of(&dialect->board, part->items, items[i]) + items[i] % 2] = entry;
    for (part->skipped = 0; numbers - part->skipped > dialect->numbers.items &&
                            numbers[-1 - part->skipped].start >= entry.start;)
      part->skipped++;
  }
  return count > 1 && psat_is_free(dialect, part->at);
}

bool psat_find_list(psat_dialect *dialect, psat_items items) {
  const int count = psat_count_items(&dialect->board, items);
  int found[MOST_ENTRIES];
  for (int way = 0; way < 8 * (MOST_OTHER_NUMBERS + 1) && count && count <= MOST_ENTRIES; way++) {
    psat_dialect_part part = {
        .type = PSAT_PART_LIST, items, .base = way % 2, .is_transposed = way / 2 % 2};
    part.numbers = way < 4 * (MOST_OTHER_NUMBERS + 1) && items >= PSAT_ALL_SIGNS ? 4 : 2;
    const size_t step = (size_t)(part.numbers + way / 4 % (MOST_OTHER_NUMBERS + 1));
    for (size_t first = 0;
         first + (size_t)(count - 1) * step + (size_t)part.numbers <= dialect->numbers.count;
         first++) {
      const psat_span *const numbers = dialect->numbers.items + first;
      int named = 0;
      while (named < count &&
             (found[named] = item_at(&part, &dialect->board, numbers + (size_t)named * step, found,
                                     named)) >= 0)
        named++;
      if (named == count && take_entries(dialect, &part, numbers, step, found, count))
        return PSAT_PUSH(dialect->parts, part);
    }
  }
  return false;
}

void psat_write_list_part(psat_text *text, const psat_dialect_part *part,
                          const psat_board *puzzle) {
  int written = 0;
  for (int item = 0; item < 2 * psat_board_area(puzzle); item++) {
    const int value = value_of(puzzle, part->items, item);
    if (value == PSAT_OPEN)
      continue;
    /* With both cells named, an entry for the other direction serves as well. */
    psat_span rest =
        part->examples[(2 * value + item % 2) ^ !part->examples[2 * value + item % 2].start];
    if (written++)
      psat_add_span(text, part->between[0]);
    for (int place = -part->skipped; rest.start && place < part->numbers; place++) {
      const char *const number = rest.start + strcspn(rest.start, "0123456789");
      const char *const end = number + strspn(number, "0123456789");
      psat_add_span(text, (psat_span){rest.start, place < 0 ? end : number});
      if (place >= 0)
        psat_text_printf(text, "%ld", number_of(part, puzzle, item, place));
      rest.start = end;
    }
    psat_add_span(text, rest);
  }
}
