#include "formats/draft.h"

static const char ACROSS[] = "h|horizontal*|across|right";
static const char DOWN[] = "v|vertical*|down|below|bottom";
static const char SIDES[] = "right|below|bottom";

psat_term_role psat_role_of_name(const char *name) {
  return psat_find_any(name, "row|r|y")                         ? PSAT_ROW_TERM
         : psat_find_any(name, "col|column|c|x")                ? PSAT_COLUMN_TERM
         : psat_find_any(name, "region|color|colour")           ? PSAT_NAME_TERM
         : psat_find_any(name, "value|val|v|type|symbol|state") ? PSAT_VALUE_TERM
                                                                : PSAT_ANY_TERM;
}

psat_heading psat_heading_of(const char *name) {
  const bool differs = psat_find_any(name, "diff*|oppos*|cross*|uneq*|noteq*|neq|not");
  const bool is_equal = psat_find_any(name, "equal*|same|eq") && !psat_find_any(name, "not");
  const bool has_suns = psat_find_any(name, "sun|suns");
  const bool has_moons = psat_find_any(name, "moon|moons");
  const bool is_down = psat_find_any(name, DOWN);
  psat_heading heading = {.has_side = psat_find_any(name, SIDES)};
  if (is_down == !psat_find_any(name, ACROSS))
    heading.direction = is_down ? PSAT_DOWN : PSAT_ACROSS;
  if (differs + is_equal + has_suns + has_moons == 1)
    heading.glyph = differs ? 'x' : is_equal ? '=' : has_suns ? 's' : 'm';
  return heading;
}

static void add_glyph(psat_terms *terms, psat_glyph glyph) {
  terms->is_broken |= terms->words.glyph != 0;
  terms->words.glyph = glyph;
}

/* Gives the end of the word. */
static const char *add_word(psat_terms *terms, const char *start, const char *limit) {
  const char *end = start + 1;
  while (end < limit && (psat_is_letter(*start) ? psat_is_letter(*end) : *end == '='))
    end++;
  const psat_glyph glyph = psat_glyph_of((psat_span){start, end});
  const bool is_down = psat_scan_any(&(const char *){start}, DOWN);
  if (is_down || psat_scan_any(&(const char *){start}, ACROSS))
    terms->words = (psat_heading){terms->words.glyph, is_down ? PSAT_DOWN : PSAT_ACROSS,
                                  psat_scan_any(&start, SIDES)};
  else
    add_glyph(terms, glyph);
  terms->is_broken |= glyph >= PSAT_FIRST_WORD && !terms->words.direction;
  return end;
}

void psat_terms_add(psat_terms *terms, psat_span text, psat_term_role role) {
  const bool is_number = psat_is_digit(text.start[*text.start == '-']);
  const psat_glyph whole = is_number && role < PSAT_VALUE_TERM ? 0 : psat_glyph_of(text);
  if (role == PSAT_NAME_TERM || (!is_number && whole == ' ') ||
      (is_number ? role == PSAT_VALUE_TERM
                 : whole < PSAT_FIRST_WORD && psat_span_length(text) > 1)) {
    add_glyph(terms, whole);
    return;
  }
  for (const char *at = text.start; at < text.end && !terms->is_broken;) {
    const bool is_axis = psat_is_one_of(*at, "rcRC") && psat_is_digit(at[1]); /* As in "r1c2". */
    const psat_term_role own = !is_axis                 ? PSAT_MIN(role, PSAT_ANY_TERM)
                               : psat_lower(*at) == 'r' ? PSAT_ROW_TERM
                                                        : PSAT_COLUMN_TERM;
    int *const count = &terms->counts[own];
    at += is_axis;
    terms->counts_from_1 |= is_axis;
    if ((*at != '-' || at == text.start) && psat_scan_int(&at, &terms->numbers[own][*count]))
      terms->is_broken = ++*count == (int)PSAT_LENGTH(terms->numbers[own]);
    else if (psat_is_one_of(*at, PSAT_FIELD_BREAKS ":()[]{}<>-_|"))
      at++;
    else
      at = add_word(terms, at, text.end);
  }
}

psat_entry psat_entry_of(const psat_terms *terms, psat_heading heading, bool with_triples,
                         psat_position place) {
  const int *const counts = terms->counts;
  const int *const unnamed = terms->numbers[PSAT_ANY_TERM];
  const bool is_named = counts[PSAT_ROW_TERM] || counts[PSAT_COLUMN_TERM];
  const psat_heading way = terms->words.direction ? terms->words : heading;
  psat_entry entry = {is_named ? counts[PSAT_ROW_TERM] : counts[PSAT_ANY_TERM] / 2,
                      .base = terms->counts_from_1 ? 1 : PSAT_UNKNOWN_BASE,
                      terms->words.glyph ? terms->words.glyph : heading.glyph, place,
                      .has_named_axes = is_named};
  int spare = is_named ? counts[PSAT_ANY_TERM] : counts[PSAT_ANY_TERM] % 2;
  for (size_t i = 0; i < 2; i++) {
    entry.rows[i] = is_named ? terms->numbers[PSAT_ROW_TERM][i] : unnamed[2 * i];
    entry.columns[i] = is_named ? terms->numbers[PSAT_COLUMN_TERM][i] : unnamed[2 * i + 1];
  }
  const int value = unnamed[is_named ? 0 : 2];
  if (with_triples && entry.count == 1 && spare == 1 && !entry.glyph && value >= 0 && value <= 9) {
    entry.glyph = (psat_glyph)('0' + value);
    spare = 0;
  }
  const bool is_sign = psat_is_one_of(psat_character_of(entry.glyph), PSAT_SIGN_MARKS);
  if (entry.count == 1 && is_sign && way.direction) {
    entry.count = 2;
    entry.rows[1] = PSAT_MIN(entry.rows[0], PSAT_MAX_SIDE) + (way.direction == PSAT_DOWN);
    entry.columns[1] = PSAT_MIN(entry.columns[0], PSAT_MAX_SIDE) + (way.direction == PSAT_ACROSS);
    entry.has_open_side = !way.has_side;
  }
  const bool is_clue =
      entry.count == 1 && entry.glyph && entry.glyph != '=' && !terms->words.direction;
  entry.count *= !terms->is_broken && !spare && counts[PSAT_ROW_TERM] == counts[PSAT_COLUMN_TERM] &&
                 (entry.count == 2 ? is_sign : is_clue);
  return entry;
}
