#include "puzzles/binary/native/count/count.h"

#include "base/bits.h"

#include <string.h>

static const uint64_t EACH_BYTE = UINT64_C(0x0101010101010101);

PSAT_INLINE uint64_t rows_of(const uint32_t *half, size_t stride) {
  return half[1] | (stride > 2 ? (uint64_t)half[2] << 32 : 0);
}

/* A sum, so that the order does not matter. */
PSAT_INLINE uint64_t hash_of(uint64_t rows, int depth) {
  uint64_t hash = 0;
  for (int i = 0; i < depth; i++) {
    const uint64_t mixed = ((rows >> 8 * i & 0xff) + 1) * UINT64_C(0x9e3779b97f4a7c15);
    hash += mixed * (mixed >> 29);
  }
  return hash;
}

/* No row stands twice in a half. Subtracting 1 from each byte borrows where a byte is 0. */
PSAT_INLINE bool have_same_rows(uint64_t first, uint64_t second, int depth) {
  bool are_same = true;
  for (int i = 0; i < depth; i++) {
    const uint64_t differences = second ^ (first >> 8 * i & 0xff) * EACH_BYTE;
    are_same &=
        ((differences - EACH_BYTE) & ~differences & EACH_BYTE << 7 & psat_low_bits(8 * depth)) != 0;
  }
  return are_same;
}

/* The first of each kind gets the weight of all. A slot holds an index from 1. */
PSAT_INLINE void weigh(const psat_merger *self, psat_half_span group, size_t stride, int depth,
                       int slot_bits) {
  uint32_t *const slots = self->slots.items;
  uint32_t *const weights = self->weights.items;
  for (uint32_t i = 0; i < group.count; i++) {
    const uint64_t rows = rows_of(group.first + i * stride, stride);
    uint64_t slot = hash_of(rows, depth) >> (64 - slot_bits);
    while (slots[slot] &&
           !have_same_rows(rows, rows_of(group.first + (slots[slot] - 1) * stride, stride), depth))
      slot = (slot + 1) & psat_low_bits(slot_bits);
    slots[slot] = slots[slot] ? slots[slot] : i + 1;
    weights[i] = 0;
    weights[slots[slot] - 1]++;
  }
}

/* The first copy is made without a branch, and kept only if it is wanted. */
PSAT_INLINE void sort_by_weight(psat_merger *self, psat_half_span group, size_t stride,
                                psat_half_span *spans) {
  for (int doublings = 0; doublings < PSAT_WEIGHT_CLASSES; doublings++) {
    uint32_t *const start = self->classes[doublings].items;
    uint32_t *to = start;
    for (size_t i = 0; i < group.count; i++) {
      uint32_t copies = self->weights.items[i] >> doublings &
                        (doublings + 1 < PSAT_WEIGHT_CLASSES ? 1 : UINT32_MAX);
      do {
        memcpy(to, group.first + i * stride, stride * sizeof *to);
        to += copies ? stride : 0;
      } while (copies-- > 1);
    }
    spans[doublings] = (psat_half_span){start, (size_t)(to - start) / stride, doublings};
  }
}

bool psat_merge_halves(psat_merger *self, psat_half_span group, size_t stride, int depth,
                       psat_half_span spans[PSAT_WEIGHT_CLASSES]) {
  enum { DEPTH_OF_12_BY_12 = 5 };
  const int slot_bits = psat_highest(group.count) + 2;
  bool has_room =
      PSAT_RESERVE(self->slots, psat_bit(slot_bits)) && PSAT_RESERVE(self->weights, group.count);
  for (int doublings = 0; doublings < PSAT_WEIGHT_CLASSES; doublings++)
    has_room = has_room &&
               PSAT_RESERVE(self->classes[doublings], ((group.count >> doublings) + 1) * stride);
  if (!has_room)
    return false;
  memset(self->slots.items, 0, psat_bit(slot_bits) * sizeof(uint32_t));
  if (depth == DEPTH_OF_12_BY_12) { /* As constants, so that the loops unroll. */
    weigh(self, group, 3, DEPTH_OF_12_BY_12, slot_bits);
    sort_by_weight(self, group, 3, spans);
  } else {
    weigh(self, group, stride, depth, slot_bits);
    sort_by_weight(self, group, stride, spans);
  }
  return true;
}

void psat_merger_free(psat_merger *self) {
  free(self->slots.items);
  free(self->weights.items);
  for (int doublings = 0; doublings < PSAT_WEIGHT_CLASSES; doublings++)
    free(self->classes[doublings].items);
}
