#include "formats/draft.h"

#include "base/memory.h"

static const char ACROSS[] = "h|horizontal*|across|right";
static const char SIDES[] = "right|below|bottom";
static const char DOWN[] = "v|vertical*|down|below|bottom";

psat_term_role psat_role_of_name(const char *name) {
  return psat_find_any(name, "row|r|y")                         ? PSAT_ROW_TERM
         : psat_find_any(name, "col|column|c|x")                ? PSAT_COLUMN_TERM
         : psat_find_any(name, "region|color|colour")           ? PSAT_NAME_TERM
         : psat_find_any(name, "value|val|v|type|symbol|state") ? PSAT_VALUE_TERM
                                                                : PSAT_ANY_TERM;
}

static void add_glyph(psat_entry_terms *terms, psat_glyph glyph) {
  terms->is_broken |= terms->glyph != 0;
  terms->glyph = glyph;
}

static void add_number(psat_entry_terms *terms, int number, psat_term_role role) {
  terms->is_broken |= terms->counts[role] == (int)PSAT_LENGTH(terms->numbers[role]);
  if (!terms->is_broken)
    terms->numbers[role][terms->counts[role]++] = number;
}

/* Gives the end of the word. */
static const char *add_word(psat_entry_terms *terms, const char *start, const char *limit) {
  const char *end = start + 1;
  while (end < limit && (psat_is_letter(*start) ? psat_is_letter(*end) : *end == '='))
    end++;
  const psat_glyph glyph = psat_glyph_of((psat_span){start, end});
  if (psat_scan_any(&(const char *){start}, ACROSS))
    terms->direction = PSAT_ACROSS;
  else if (psat_scan_any(&(const char *){start}, DOWN))
    terms->direction = PSAT_DOWN;
  else
    add_glyph(terms, glyph);
  terms->has_side |= psat_scan_any(&start, SIDES);
  terms->is_broken |= glyph >= 128 && !terms->direction;
  return end;
}

void psat_terms_add(psat_entry_terms *terms, psat_span text, psat_term_role role) {
  const bool is_number = psat_is_digit(text.start[*text.start == '-']);
  const psat_glyph whole = is_number && role < PSAT_VALUE_TERM ? 0 : psat_glyph_of(text);
  if (role == PSAT_NAME_TERM || (is_number ? role == PSAT_VALUE_TERM : whole == ' ') ||
      (!is_number && whole < 128 && psat_span_length(text) > 1)) {
    add_glyph(terms, whole);
    return;
  }
  for (const char *at = text.start; at < text.end && !terms->is_broken;) {
    int number = 0;
    /* As in "r1c2". */
    const bool is_axis = psat_is_one_of(psat_lower(*at), "rc") && psat_is_digit(at[1]);
    const psat_term_role own = !is_axis                 ? PSAT_MIN(role, PSAT_ANY_TERM)
                               : psat_lower(*at) == 'r' ? PSAT_ROW_TERM
                                                        : PSAT_COLUMN_TERM;
    at += is_axis;
    terms->counts_from_1 |= is_axis;
    if ((*at != '-' || at == text.start) && psat_scan_int(&at, &number))
      add_number(terms, number, own);
    else if (psat_is_one_of(*at, PSAT_FIELD_BREAKS ":()[]{}<>-_|"))
      at++;
    else
      at = add_word(terms, at, text.end);
  }
}

psat_entry_terms psat_terms_of_heading(const char *heading) {
  const bool differs = psat_find_any(heading, "diff*|oppos*|cross*|uneq*|noteq*|neq|not");
  const bool is_equal = psat_find_any(heading, "equal*|same|eq") && !psat_find_any(heading, "not");
  const bool has_suns = psat_find_any(heading, "sun|suns");
  const bool has_moons = psat_find_any(heading, "moon|moons");
  const bool is_across = psat_find_any(heading, ACROSS);
  const bool is_down = psat_find_any(heading, DOWN);
  psat_entry_terms terms = {.direction = is_across == is_down ? PSAT_NO_DIRECTION
                                         : is_down            ? PSAT_DOWN
                                                              : PSAT_ACROSS};
  terms.has_side = psat_find_any(heading, SIDES);
  if (differs + is_equal + has_suns + has_moons == 1)
    terms.glyph = differs ? 'x' : is_equal ? '=' : has_suns ? 's' : 'm';
  return terms;
}

/* Gives the numbers that are left over. */
static int take_cells(const psat_entry_terms *terms, psat_entry *entry) {
  const int *const counts = terms->counts;
  entry->has_named_axes = counts[PSAT_ROW_TERM] || counts[PSAT_COLUMN_TERM];
  entry->count = entry->has_named_axes ? counts[PSAT_ROW_TERM] : counts[PSAT_ANY_TERM] / 2;
  if (entry->count > 2 || counts[PSAT_ROW_TERM] != counts[PSAT_COLUMN_TERM])
    entry->count = 0;
  for (size_t i = 0; i < (size_t)entry->count; i++) {
    entry->rows[i] = entry->has_named_axes ? terms->numbers[PSAT_ROW_TERM][i]
                                           : terms->numbers[PSAT_ANY_TERM][2 * i];
    entry->columns[i] = entry->has_named_axes ? terms->numbers[PSAT_COLUMN_TERM][i]
                                              : terms->numbers[PSAT_ANY_TERM][2 * i + 1];
  }
  return counts[PSAT_ANY_TERM] - (entry->has_named_axes ? 0 : 2 * entry->count);
}

bool psat_entry_of(const psat_entry_terms *terms, const psat_entry_terms *heading,
                   bool with_triples, psat_entry *entry) {
  const psat_direction direction = terms->direction ? terms->direction : heading->direction;
  *entry = (psat_entry){.base = terms->counts_from_1 ? 1 : PSAT_UNKNOWN_BASE,
                        .glyph = terms->glyph ? terms->glyph : heading->glyph};
  int spare = take_cells(terms, entry);
  const int last = terms->numbers[PSAT_ANY_TERM][PSAT_MAX(terms->counts[PSAT_ANY_TERM] - 1, 0)];
  if (with_triples && entry->count == 1 && spare == 1 && !entry->glyph && last >= 0 && last <= 9) {
    entry->glyph = (psat_glyph)('0' + last);
    spare = 0;
  }
  const bool is_sign = psat_is_one_of(psat_character_of(entry->glyph), "=xX");
  if (entry->count == 1 && is_sign && direction) {
    entry->count = 2;
    entry->rows[1] = PSAT_MIN(entry->rows[0], PSAT_MAX_SIDE) + (direction == PSAT_DOWN);
    entry->columns[1] = PSAT_MIN(entry->columns[0], PSAT_MAX_SIDE) + (direction == PSAT_ACROSS);
    entry->has_open_side = !(terms->direction ? terms : heading)->has_side;
  }
  return !terms->is_broken && !spare && entry->glyph &&
         (entry->count == 2 ? is_sign : entry->count && entry->glyph != '=' && !terms->direction);
}
