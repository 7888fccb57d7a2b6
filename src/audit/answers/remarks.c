/* The words, the numbers and the lines of data that a text has beside its boards. */
#include "audit/answers/reading.h"

/* Words are told apart by their starts, so that a plural is no new word. */
enum { STEM = 4, BITS = 8 * sizeof(psat_word_set) };

void psat_word_set_add(psat_word_set *set, uint64_t hash) {
  for (int i = 0; i < 3; i++, hash /= BITS)
    set->bits[hash % BITS / 64] |= UINT64_C(1) << hash % 64;
}

bool psat_word_set_has(const psat_word_set *set, uint64_t hash) {
  psat_word_set one = {{0}};
  psat_word_set_add(&one, hash);
  return !psat_word_set_excess(&one, set);
}

uint64_t psat_word_set_excess(const psat_word_set *set, const psat_word_set *other) {
  uint64_t hash = 0;
  for (int i = 0; i < BITS / 64; i++)
    if (set->bits[i] & ~other->bits[i])
      hash = psat_mix(hash + (uint64_t)i) ^ (set->bits[i] & ~other->bits[i]);
  return hash;
}

static uint64_t stem_of(const char *word) {
  uint64_t hash = 0;
  for (int i = 0; i < STEM && psat_is_alphabetic(word[i]); i++)
    hash = psat_mix(hash + (unsigned char)psat_lower(word[i]));
  return hash;
}

/* Passes over "14200", "14,200" or "1.5e-05". */
static const char *scan_number(const char *at, uint64_t *value) {
  const char *const start = at;
  bool is_whole = psat_scan_count(&at, value) && (start[-1] != '-' || psat_is_word_part(start[-2]));
  const bool may_have_groups = is_whole && at - start <= 3;
  while (may_have_groups && *at == ',' && strspn(at + 1, "0123456789") == 3 &&
         *value < UINT64_MAX / 1001) {
    uint64_t group = 0;
    at++;
    (void)psat_scan_count(&at, &group);
    *value = *value * 1000 + group;
  }
  for (size_t joint = 0; (joint = strspn(at, ".e+-")) <= 2 && psat_is_digit(at[joint]) &&
                         (!joint || *at == 'e' || (*at == '.' && joint == 1));
       at += joint + 1)
    is_whole = false;
  *value = is_whole ? *value : PSAT_NOT_WHOLE;
  return at;
}

uint64_t psat_slot_name(psat_span line, const char *number) {
  uint64_t ignored = 0;
  const char *after = scan_number(number, &ignored);
  while (after < line.end && !psat_is_alphabetic(*after) && !psat_is_digit(*after))
    after++;
  while (number > line.start && !psat_is_alphabetic(number[-1]) && !psat_is_digit(number[-1]))
    number--;
  const char *before = number;
  while (before > line.start && psat_is_alphabetic(before[-1]))
    before--;
  /* Two words before it, as "all solutions" and "unique solutions" are not one. */
  const char *earlier = before - (before > line.start && before < number && before[-1] == ' ');
  while (earlier < before && earlier > line.start && psat_is_alphabetic(earlier[-1]))
    earlier--;
  const uint64_t following = after < line.end ? stem_of(after) : 0;
  if (following)
    return psat_mix(following + 1) ^ (before < number ? stem_of(before) : 0);
  return before < number ? psat_mix(stem_of(before)) ^ psat_mix(stem_of(earlier) + 2) : 0;
}

const psat_slot *psat_find_slot(const psat_remarks *remarks, uint64_t name) {
  for (int i = 0; i < remarks->slot_count; i++)
    if (remarks->slots[i].name == name)
      return &remarks->slots[i];
  return NULL;
}

static const char *add_number(psat_remarks *remarks, psat_span line, const char *at) {
  uint64_t value = 0;
  const psat_span number = {at, scan_number(at, &value)};
  const uint64_t name = psat_slot_name(line, at);
  const psat_slot *const known = psat_find_slot(remarks, name);
  if (!known && remarks->slot_count == PSAT_MOST_SLOTS)
    return number.end;
  psat_slot *const slot = &remarks->slots[known ? known - remarks->slots : remarks->slot_count++];
  slot->name = name;
  memmove(slot->values + 1, slot->values, sizeof slot->values - sizeof *slot->values);
  slot->values[0] = value;
  slot->label = psat_label_of(line, number);
  slot->count++;
  return number.end;
}

bool psat_number_at(const psat_remarks *remarks, psat_number_place place, uint64_t *value) {
  const psat_slot *const slot = place.exists ? psat_find_slot(remarks, place.slot) : NULL;
  const bool is_there =
      slot && place.from_end < slot->count && slot->values[place.from_end] != PSAT_NOT_WHOLE;
  *value = is_there ? slot->values[place.from_end] : 0;
  return is_there;
}

unsigned psat_remarks_add(psat_remarks *remarks, psat_span line) {
  for (const char *at = line.start; at < line.end;) {
    const char *const start = at;
    while (at < line.end && psat_is_alphabetic(*at))
      at++;
    remarks->length += at > start || !psat_is_blank(*at);
    if (at - start > 1) {
      psat_word_set_add(&remarks->words, stem_of(start));
      remarks->last_word = psat_hash(0, start, (size_t)(at - start));
    }
    if (at == start)
      at = psat_is_digit(*at) ? add_number(remarks, line, at) : at + 1;
  }
  const unsigned statements = psat_statements_in(line);
  remarks->statements |= statements;
  return statements;
}

/* How many cells a word could be: one for a number or a sign, and more for a row run together. */
static int cells_in(psat_span word, bool is_in_sentence, uint64_t *kinds) {
  const int length = (int)(word.end - word.start);
  uint64_t own = 0;
  uint64_t value = 0;
  int letters = 0;
  for (const char *at = word.start; at < word.end; at++) {
    own |= UINT64_C(1) << (unsigned char)psat_lower(*at) % 61;
    letters += psat_is_alphabetic(*at);
  }
  const int different = __builtin_popcountll(own);
  const char *const digits = word.start + psat_is_one_of(*word.start, is_in_sentence ? "-#" : "-");
  const bool is_number =
      psat_is_digit(*digits) && scan_number(digits, &value) + is_in_sentence >= word.end;
  if (word.start + strspn(word.start, "+-=_~") < word.end) /* The rest is part of a frame. */
    *kinds |= own | UINT64_C(1) << 63;
  else
    *kinds |= own;
  if (is_number && (is_in_sentence || value == PSAT_NOT_WHOLE ||
                    word.start + strspn(word.start, "01") < word.end))
    return 1;
  if (length > 3 && different > 1 && (different == 2 || (different == 3 && length > 5)))
    return length;
  return letters > 1 || (letters && length > 2) ? 0 : 1;
}

int psat_width_of_data(psat_span line, int side) {
  psat_span rest = line;
  uint64_t kinds = 0;
  int run = 0;
  int widest = 0;
  bool is_in_sentence = false;
  for (psat_span word = psat_next_word(&rest); word.start < word.end;
       word = psat_next_word(&rest)) {
    const int cells = cells_in(word, is_in_sentence, &kinds);
    is_in_sentence |= !cells;
    const bool is_rule =
        word.end - word.start > 1 && word.start + strspn(word.start, "-=*#~") >= word.end;
    run = cells ? run + (is_rule && cells == 1 ? 0 : cells) : 0;
    kinds *= cells != 0;
    if (kinds >> 63 && __builtin_popcountll(kinds) > 2)
      widest = PSAT_MAX(widest, run);
  }
  int first = 0;
  const bool is_header =
      widest == 3 && psat_scan_int(&(const char *){line.start}, &first) && first == side;
  return !is_header && widest >= PSAT_MAX(3, (side + 1) / 2 + 1) && psat_column_labels(line) < 3
             ? widest
             : 0;
}
