/* Which alphabet a patch of a grid is written in, and with that, which kind of puzzle it is. */
#include "base/scan.h"
#include "formats/grid.h"

#include <string.h>

enum { SYMBOLS = 128, NOT_IN_ALPHABET = 3, MOST_READINGS = 16 };

typedef struct reading {
  const psat_kind *kind;
  const psat_alphabet *alphabet;
  bool breaks_no_rule;
  uint64_t hash;
} reading;

typedef struct readings {
  reading items[MOST_READINGS];
  int count;
} readings;

static void tabulate(const psat_alphabet *alphabet, uint8_t values[SYMBOLS]) {
  memset(values, NOT_IN_ALPHABET, SYMBOLS);
  for (int value = PSAT_ZERO; value <= PSAT_OPEN; value++)
    for (const char *symbol = alphabet->symbols[value]; *symbol; symbol++)
      values[*symbol & (SYMBOLS - 1)] = (uint8_t)value;
}

static const psat_grid_row *row_of(const psat_patch *patch, size_t row) {
  return &patch->grid->rows.items[patch->first_row + row];
}

static char symbol_at(const psat_patch *patch, size_t row, int index) {
  return (char)(patch->grid->marks.items[row_of(patch, row)->first + (size_t)index].symbol &
                (SYMBOLS - 1));
}

bool psat_patch_translate(const psat_patch *patch, const psat_alphabet *alphabet, uint8_t *cells) {
  uint8_t values[SYMBOLS];
  tabulate(alphabet, values);
  for (size_t row = 0; row < patch->row_count; row++)
    for (int i = 0; i < row_of(patch, row)->width; i++)
      if ((*cells++ = values[(int)symbol_at(patch, row, i)]) == NOT_IN_ALPHABET)
        return false;
  return true;
}

static size_t count_covered(const size_t census[SYMBOLS], const psat_alphabet *alphabet) {
  size_t covered = 0;
  for (int value = PSAT_ZERO; value <= PSAT_OPEN; value++)
    for (const char *symbol = alphabet->symbols[value]; *symbol; symbol++)
      covered += census[(int)*symbol];
  return covered;
}

static bool has_all(const size_t census[SYMBOLS], const char *symbols) {
  for (; symbols && *symbols; symbols++)
    if (!census[(int)*symbols])
      return false;
  return true;
}

static psat_status refuse_symbol(const psat_patch *patch, const psat_alphabet *nearest,
                                 psat_error *error) {
  uint8_t values[SYMBOLS];
  tabulate(nearest, values);
  for (size_t row = 0; row < patch->row_count; row++)
    for (int i = 0; i < row_of(patch, row)->width; i++) {
      const char symbol = symbol_at(patch, row, i);
      const psat_position place = {patch->grid->file, row_of(patch, row)->line,
                                   psat_grid_marks(patch->grid, patch->first_row + row)[i].column};
      if (values[(int)symbol] != NOT_IN_ALPHABET)
        continue;
      if (symbol == PSAT_CROWDED)
        return psat_fail_at(error, place, "this field holds more than one cell");
      if (symbol < ' ' || symbol > '~')
        return psat_fail_at(error, place,
                            "unknown character (not printable ASCII) in a grid where %s",
                            nearest->summary);
      return psat_fail_at(error, place, "unknown character '%c' in a grid where %s", symbol,
                          nearest->summary);
    }
  return psat_fail(error, PSAT_BAD_INPUT, "the grid's symbols fit no alphabet");
}

static psat_status build(const psat_patch *patch, reading way, const psat_hints *hints,
                         psat_board *board, psat_error *error) {
  PSAT_TRY(psat_board_init(board, way.kind, patch->width, patch->height, error));
  PSAT_TRY(psat_relax(board, hints->settings, error));
  return psat_patch_translate(patch, way.alphabet, board->cells)
             ? PSAT_OK
             : refuse_symbol(patch, way.alphabet, error);
}

static bool is_candidate(const psat_patch *patch, reading way, const psat_hints *hints,
                         const size_t census[SYMBOLS]) {
  const bool is_one_line = patch->row_count == 1 && patch->height > 1;
  if (hints->kind ? hints->kind != way.kind : is_one_line && !way.kind->one_a_line)
    return false;
  return hints->alphabet ? hints->alphabet == way.alphabet : has_all(census, way.alphabet->needs);
}

/* Lists the alphabets that have all the symbols. If none has, lists the one that has the most. */
static void list_fitting(const psat_patch *patch, psat_kinds kinds, const psat_hints *hints,
                         readings *found) {
  size_t census[SYMBOLS] = {0};
  size_t best = 0;
  for (size_t row = 0; row < patch->row_count; row++)
    for (int i = 0; i < row_of(patch, row)->width; i++)
      census[(int)symbol_at(patch, row, i)]++;
  const size_t area = (size_t)patch->width * (size_t)patch->height;
  for (; *kinds; kinds++)
    for (const psat_alphabet *alphabet = (*kinds)->alphabets; alphabet->name; alphabet++) {
      const reading way = {.kind = *kinds, .alphabet = alphabet};
      if (!is_candidate(patch, way, hints, census))
        continue;
      const size_t covered = count_covered(census, alphabet);
      if (covered > best)
        found->count = 0;
      if (!found->count || (covered == area && found->count < MOST_READINGS))
        found->items[found->count++] = way;
      best = PSAT_MAX(best, covered);
    }
}

/* Keeps one of each different board among those whose kind allows this size. */
static psat_status drop_equivalent(const psat_patch *patch, const psat_hints *hints,
                                   readings *found, psat_board *board, psat_error *error) {
  int kept = 0;
  for (int i = 0; i < found->count; i++) {
    reading way = found->items[i];
    psat_violation violation;
    const psat_status status = build(patch, way, hints, board, error);
    if (status == PSAT_NO_MEMORY)
      return status;
    if (status != PSAT_OK)
      continue;
    way.breaks_no_rule = way.kind->check(board, &violation);
    way.hash = psat_hash(psat_hash_string(0, way.kind->name), board->cells,
                         (size_t)psat_board_area(board));
    int same = 0;
    while (same < kept && found->items[same].hash != way.hash)
      same++;
    if (same == kept)
      found->items[kept++] = way;
  }
  found->count = PSAT_MAX(kept, 1); /* With none, the first one's error is the one to give. */
  return PSAT_OK;
}

static int merit(reading way, const psat_hints *hints) {
  return 4 * (way.kind == hints->titled) + 2 * (way.alphabet == hints->previous) +
         way.breaks_no_rule;
}

static psat_status choose(readings *found, const psat_hints *hints, psat_error *error) {
  int best = 0;
  int rival = -1;
  for (int i = 1; i < found->count; i++) {
    const int lead = merit(found->items[i], hints) - merit(found->items[best], hints);
    rival = lead > 0 ? -1 : lead == 0 ? i : rival;
    best = lead > 0 ? i : best;
  }
  const reading one = found->items[0] = found->items[best];
  if (rival < 0)
    return PSAT_OK;
  const reading other = found->items[rival];
  return psat_fail(error, PSAT_BAD_INPUT,
                   "this grid can be read two ways: say --format %s if it is a %s puzzle where %s, "
                   "or --format %s if it is a %s puzzle where %s",
                   one.alphabet->name, one.kind->name, one.alphabet->summary, other.alphabet->name,
                   other.kind->name, other.alphabet->summary);
}

psat_status psat_patch_read(const psat_patch *patch, psat_kinds kinds, psat_hints *hints,
                            psat_board *board, psat_error *error) {
  readings found = {.count = 0};
  list_fitting(patch, kinds, hints, &found);
  if (!found.count)
    return psat_fail(error, PSAT_BAD_USAGE, "the names given to --format contradict each other");
  if (found.count > 1)
    PSAT_TRY(drop_equivalent(patch, hints, &found, board, error));
  if (choose(&found, hints, error) != PSAT_OK ||
      build(patch, found.items[0], hints, board, error) != PSAT_OK)
    return psat_locate(error, (psat_position){patch->grid->file, row_of(patch, 0)->line, 1});
  hints->previous = found.items[0].alphabet;
  return PSAT_OK;
}
