#include "puzzles/stars/native/search.h"

#include "base/hash_map.h"
#include "base/memory.h"

enum { ROWS = PSAT_STAR_ROWS, COLUMNS = PSAT_STAR_COLUMNS, REGIONS = PSAT_STAR_REGIONS };
enum { SORTS = 2, MOST_FILLINGS = 2048, MOST_ENDINGS = 60000000 };

/* A number for each column, and for each region. Each is a field of a word, below a guard bit that
 * shows a borrow. `index` has them all as the digits of one number. */
typedef struct needs {
  uint64_t fields[SORTS];
  uint64_t index;
} needs;

/* A way to give a row its stars. */
typedef struct filling {
  needs taken;
  uint32_t stars;
} filling;

/* So many boards have this last row, and the needs with this number. */
typedef struct ending {
  uint64_t boards; /* All ones for too many. */
  uint32_t stars, group;
} ending;

typedef struct group {
  needs left;
  uint32_t first, count; /* Of its endings. */
} group;

typedef struct layer {
  PSAT_ARRAY(group) groups;
  PSAT_ARRAY(ending) endings;
} layer;

typedef struct counter {
  const psat_star_deducer *board;
  const psat_sky *sky;
  int field_bits;
  uint64_t guards;
  needs ones[SORTS][PSAT_STARS_MAX + 1];
  needs all;
  int filling_count;
  filling fillings[MOST_FILLINGS];
} counter;

static needs plus(needs first, needs second) {
  return (needs){{first.fields[0] + second.fields[0], first.fields[1] + second.fields[1]},
                 first.index + second.index};
}

/* False if the needs outgrow their words. */
static bool lay_out(counter *self) {
  const int size = self->board->size;
  uint64_t digit = 1;
  int most = 1;
  for (int sort = 0; sort < PSAT_STAR_UNITS; sort++)
    for (int unit = 0; unit < size; unit++)
      most = PSAT_MAX(most, self->sky->need[sort][unit]);
  self->field_bits = psat_highest((uint64_t)most) + 2;
  if (self->field_bits * size > 64)
    return false;
  for (int sort = 0; sort < SORTS; sort++)
    for (int unit = 0; unit < size; unit++) {
      const int need = self->sky->need[COLUMNS + sort][unit];
      needs *const one = &self->ones[sort][unit];
      one->fields[sort] = psat_bit(unit * self->field_bits);
      one->index = digit;
      self->guards |= one->fields[sort] << (self->field_bits - 1);
      for (int star = 0; star < need; star++)
        self->all = plus(self->all, *one);
      if (__builtin_mul_overflow(digit, (uint64_t)need + 1, &digit))
        return false;
    }
  return true;
}

static void add_fillings(counter *self, int row, uint64_t open, int stars, filling so_far) {
  if (!stars && self->filling_count < MOST_FILLINGS)
    self->fillings[self->filling_count++] = so_far;
  while (stars && psat_count_bits(open) >= stars && self->filling_count < MOST_FILLINGS) {
    const int column = psat_take_lowest(&open);
    const needs taken =
        plus(self->ones[0][column], self->ones[1][self->board->region_at[ROWS][row][column]]);
    add_fillings(self, row, open & ~psat_bit(column + 1), stars - 1,
                 (filling){plus(so_far.taken, taken), so_far.stars | 1U << column});
  }
}

/* False if there are too many. */
static bool list_fillings(counter *self, int row) {
  self->filling_count = 0;
  add_fillings(self, row, psat_open_in(self->sky, ROWS, row), self->sky->need[ROWS][row],
               (filling){0});
  return self->filling_count < MOST_FILLINGS;
}

static int room_in_line(uint64_t open) {
  return psat_count_bits(psat_block_starts(open));
}

/* At most how many stars a column or a region can get in these rows. */
static int room_of(const counter *self, int sort, int unit, uint64_t rows) {
  int room = sort ? 0 : room_in_line(psat_open_in(self->sky, COLUMNS, unit) & rows);
  for (rows &= sort ? self->board->region_lines[ROWS][unit] : 0; rows;) {
    const int row = psat_take_lowest(&rows);
    room += room_in_line(psat_open_in(self->sky, ROWS, row) &
                         self->board->region_cells[ROWS][unit][row]);
  }
  return PSAT_MIN(room, self->sky->need[COLUMNS + sort][unit]);
}

/* The ways to deal out the stars of the first rows to the columns, or to the regions. */
static double ways_to_share(const counter *self, int sort, int rows) {
  double ways[PSAT_MOST_STARS * PSAT_STARS_MAX + 1] = {1};
  double total = 0;
  int stars = 0;
  for (int row = 0; row < rows; row++)
    stars += self->sky->need[ROWS][row];
  for (int unit = 0; unit < self->board->size; unit++) {
    const int most = room_of(self, sort, unit, psat_low_bits(rows));
    const int least =
        self->sky->need[COLUMNS + sort][unit] - room_of(self, sort, unit, ~psat_low_bits(rows));
    for (int sum = stars; sum >= 0; sum--) {
      double added = 0;
      for (int share = least; share <= PSAT_MIN(most, sum); share++)
        added += ways[sum - share];
      ways[sum] = added;
    }
  }
  /* Cells of no region may have taken any of the stars. */
  for (int sum = sort && self->board->region_lines[ROWS][PSAT_LOOSE_REGION] ? 0 : stars;
       sum <= stars; sum++)
    total += ways[sum];
  return total;
}

double psat_stars_work_by_rows(const psat_star_deducer *board, const psat_sky *sky) {
  counter self = {board, sky};
  double work = 1;
  double groups = 1;
  if (!lay_out(&self))
    return 0;
  for (int row = 0; row < board->size; row++) {
    if (!list_fillings(&self, row) || groups * self.filling_count > MOST_ENDINGS)
      return 0;
    groups *= self.filling_count;
    work += groups;
    const double shares = ways_to_share(&self, 0, row + 1) * ways_to_share(&self, 1, row + 1);
    groups = PSAT_MIN(groups, shares);
  }
  return work;
}

/* A group's endings, by the columns that they touch in the next row. */
typedef struct touches {
  int count;
  bool may_overflow;
  uint32_t near[MOST_FILLINGS];
  uint64_t boards[MOST_FILLINGS];
} touches;

static uint64_t boards_clear_of(const touches *last, uint32_t stars) {
  uint64_t sum = 0;
  for (int i = 0; !last->may_overflow && i < last->count; i++)
    sum += last->boards[i] & -(uint64_t) !(last->near[i] & stars);
  for (int i = 0; last->may_overflow && i < last->count; i++)
    if (!(last->near[i] & stars) && __builtin_add_overflow(sum, last->boards[i], &sum))
      return UINT64_MAX;
  return sum;
}

/* `room` is what the later rows can give, with the guard bits. False when memory ran out. */
static bool extend(const counter *self, needs before, const touches *last, const uint64_t *room,
                   psat_hash_map *numbers, layer *next) {
  const uint64_t guards = self->guards;
  for (const filling *each = self->fillings; each < self->fillings + self->filling_count; each++) {
    const uint64_t columns = (before.fields[0] | guards) - each->taken.fields[0];
    const uint64_t regions = (before.fields[1] | guards) - each->taken.fields[1];
    const needs left = {{columns ^ guards, regions ^ guards}, before.index - each->taken.index};
    if (~(columns & regions & (room[0] - left.fields[0]) & (room[1] - left.fields[1])) & guards)
      continue;
    const uint64_t boards = boards_clear_of(last, each->stars);
    if (!boards)
      continue;
    uint64_t *const number = psat_hash_map_place(numbers, left.index + 1);
    if (!number || (!*number && !PSAT_PUSH(next->groups, (group){left})))
      return false;
    *number = *number ? *number : next->groups.count;
    next->groups.items[*number - 1].count++;
    if (!PSAT_PUSH(next->endings, ((ending){boards, each->stars, (uint32_t)*number - 1})))
      return false;
  }
  return true;
}

static bool add_row(counter *self, psat_search *search, int row, const layer *own, layer *next) {
  psat_hash_map numbers = {0};
  uint64_t room[SORTS] = {self->guards, self->guards};
  touches last;
  bool fits = list_fillings(self, row);
  for (int sort = 0; sort < SORTS; sort++)
    for (int unit = 0; unit < self->board->size; unit++)
      room[sort] += self->ones[sort][unit].fields[sort] *
                    (uint64_t)room_of(self, sort, unit, ~psat_low_bits(row + 1));
  for (size_t i = 0; i < own->groups.count && fits && psat_search_node(search, 0xfff); i++) {
    const group *const each = &own->groups.items[i];
    uint64_t total = 0;
    last.may_overflow = false;
    for (last.count = 0; last.count < (int)each->count; last.count++) {
      const ending end = own->endings.items[each->first + (uint32_t)last.count];
      last.near[last.count] = end.stars | end.stars << 1 | end.stars >> 1;
      last.boards[last.count] = end.boards;
      last.may_overflow |= __builtin_add_overflow(total, end.boards, &total);
    }
    fits = extend(self, each->left, &last, room, &numbers, next);
  }
  free(numbers.slots);
  return fits;
}

/* Moves what `next` has to `own`, with each group's endings together. */
static bool sort_endings(layer *next, layer *own) {
  const layer emptied = *own;
  uint32_t end = 0;
  own->groups = next->groups;
  next->groups = emptied.groups;
  next->groups.count = own->endings.count = 0;
  if (!PSAT_RESERVE(own->endings, next->endings.count))
    return false;
  for (size_t i = 0; i < own->groups.count; i++)
    own->groups.items[i].first = end += own->groups.items[i].count;
  for (; next->endings.count; own->endings.count++) {
    const ending each = next->endings.items[--next->endings.count];
    own->endings.items[--own->groups.items[each.group].first] = each;
  }
  return true;
}

void psat_stars_count_by_rows(psat_search *search, const psat_star_deducer *board,
                              const psat_sky *sky) {
  counter self = {board, sky};
  layer own = {0};
  layer next = {0};
  bool fits = lay_out(&self) && PSAT_PUSH(own.groups, ((group){self.all, 0, 1})) &&
              PSAT_PUSH(own.endings, (ending){1});
  for (int row = 0; row < board->size && fits && !search->stopped; row++)
    fits = add_row(&self, search, row, &own, &next) && sort_endings(&next, &own);
  if (!fits)
    psat_search_goes_on_after(search, psat_no_memory(search->error));
  for (size_t i = 0; i < own.endings.count && !search->stopped; i++)
    if (psat_search_add(search, own.endings.items[i].boards) &&
        own.endings.items[i].boards == UINT64_MAX)
      psat_search_add(search, 1);
  free(own.groups.items);
  free(own.endings.items);
  free(next.groups.items);
  free(next.endings.items);
}
