#include "formats/vocabulary.h"

#include "base/suggest.h"

#include <assert.h>
#include <string.h>

static const psat_alphabet named_values = {
    "", "the values are as --values names them", {"", "", PSAT_OPEN_MARKS}};

static void define(psat_script *script, char symbol, int value) {
  const char lower = psat_lower(symbol);
  const char cases[] = {lower, (char)(psat_is_letter(lower) ? lower - 'a' + 'A' : lower)};
  for (size_t i = 0; i < sizeof cases; i++) {
    script->values[cases[i] & 127] = (uint8_t)value;
    psat_symbols_add(&script->all, cases[i]);
  }
}

void psat_script_init(psat_script *script, const psat_kind *kind, const psat_alphabet *alphabet) {
  *script = (psat_script){kind, alphabet};
  memset(script->values, PSAT_NO_VALUE, sizeof script->values);
  for (int value = PSAT_ZERO; value <= PSAT_OPEN; value++)
    for (const char *symbol = alphabet->symbols[value]; *symbol; symbol++)
      define(script, *symbol, value);
}

static psat_script *add_script(psat_vocabulary *self, const psat_kind *kind,
                               const psat_alphabet *alphabet) {
  assert(self->count < PSAT_MOST_SCRIPTS);
  psat_script_init(&self->scripts[self->count], kind, alphabet);
  return &self->scripts[self->count++];
}

/* Whether the name is the kind's own, or implies it. */
static bool implies(psat_vocabulary *self, const psat_kind *kind, psat_suggestion *suggestion) {
  for (const psat_format *format = kind->formats; format->form.name; format++)
    if (psat_suggestion_offer(suggestion, format->form.name)) {
      self->format = format;
      return true;
    }
  return psat_suggestion_offer(suggestion, kind->name) ||
         (kind->has_signs &&
          psat_suggestion_offer(suggestion, psat_common_forms[PSAT_FORM_SIGNED].name)) ||
         (kind->has_regions &&
          psat_suggestion_offer(suggestion, psat_common_forms[PSAT_FORM_REGIONS].name));
}

static psat_status take_name(psat_vocabulary *self, const char *name, psat_error *error) {
  psat_suggestion suggestion = {.typed = name};
  for (psat_kinds kind = self->kinds; *kind; kind++) {
    for (const psat_alphabet *alphabet = (*kind)->alphabets; alphabet->name; alphabet++)
      if (psat_suggestion_offer(&suggestion, alphabet->name)) {
        self->alphabet = alphabet->name;
        return PSAT_OK;
      }
    if (!implies(self, *kind, &suggestion))
      continue;
    if (self->kind && self->kind != *kind)
      return psat_fail(error, PSAT_BAD_USAGE, "the names given to --format contradict each other");
    self->kind = *kind;
    return PSAT_OK;
  }
  for (psat_common_form form = PSAT_FORM_GRID; form < PSAT_COMMON_FORMS; form++)
    if (psat_suggestion_offer(&suggestion, psat_common_forms[form].name)) {
      if (form <= PSAT_FORM_LINES)
        self->layout = form == PSAT_FORM_LINES ? PSAT_ONE_A_LINE : PSAT_ONE_GRID;
      return PSAT_OK;
    }
  return psat_suggestion_fail(&suggestion, "format", error);
}

static psat_status add_values(psat_vocabulary *self, psat_lines *lines, psat_error *error) {
  char plain[4];
  PSAT_TRY(psat_decoder_adopt(lines->decoder, self->options->values, plain, sizeof plain, error));
  if (strlen(plain) != 2 || psat_lower(plain[0]) == psat_lower(plain[1]))
    return psat_fail(error, PSAT_BAD_USAGE,
                     "--values takes two characters that differ by more than case, such as OX");
  for (psat_kinds kind = self->kinds; *kind; kind++)
    if (self->kind ? self->kind == *kind : !(*kind)->places_ones) {
      psat_script *const script = add_script(self, *kind, &named_values);
      define(script, plain[0], PSAT_ZERO);
      define(script, plain[1], PSAT_ONE);
    }
  return PSAT_OK;
}

static psat_status add_open(psat_vocabulary *self, psat_lines *lines, psat_error *error) {
  char plain[8];
  int kept = 0;
  PSAT_TRY(psat_decoder_adopt(lines->decoder, self->options->open, plain, sizeof plain, error));
  if (psat_glyph_of(psat_span_of(plain)) == ' ')
    return PSAT_OK;
  for (int i = 0; i < self->count; i++)
    if (psat_value_of(&self->scripts[i], (unsigned char)*plain) > PSAT_ONE) {
      self->scripts[kept] = self->scripts[i];
      define(&self->scripts[kept++], *plain, PSAT_OPEN);
    }
  self->count = kept;
  return kept && !plain[1] ? PSAT_OK
                           : psat_fail(error, PSAT_BAD_USAGE,
                                       "--open takes one character that is not one of the values");
}

psat_status psat_vocabulary_init(psat_vocabulary *vocabulary, psat_kinds kinds,
                                 const psat_read_options *options, psat_lines *lines,
                                 psat_error *error) {
  vocabulary->kinds = kinds;
  vocabulary->options = options;
  for (const char *at = options->format; at && *at;) {
    char name[64];
    const size_t length = strcspn(at, ",");
    psat_print_to(name, sizeof name, "%.*s", (int)PSAT_MIN(length, sizeof name), at);
    PSAT_TRY(take_name(vocabulary, name, error));
    at += length + (at[length] != '\0');
  }
  for (psat_kinds kind = kinds; *kind && !vocabulary->hinted; kind++)
    if ((*kind)->has_regions && psat_setting(&options->settings, (*kind)->number.setting, NULL))
      vocabulary->hinted = *kind;
  for (; *kinds && !options->values; kinds++)
    for (const psat_alphabet *alphabet = (*kinds)->alphabets; alphabet->name; alphabet++)
      if ((!vocabulary->kind || vocabulary->kind == *kinds) &&
          (!vocabulary->alphabet || strcmp(vocabulary->alphabet, alphabet->name) == 0))
        (void)add_script(vocabulary, *kinds, alphabet);
  if (options->values)
    PSAT_TRY(add_values(vocabulary, lines, error));
  if (!vocabulary->count)
    return psat_fail(error, PSAT_BAD_USAGE, "the names given to --format contradict each other");
  return options->open ? add_open(vocabulary, lines, error) : PSAT_OK;
}

bool psat_vocabulary_has(const psat_vocabulary *vocabulary, psat_symbols symbols) {
  for (int i = 0; i < vocabulary->count; i++)
    if (psat_symbols_within(symbols, vocabulary->scripts[i].all))
      return true;
  return false;
}

int psat_count_unknown_cells(const psat_script *script, const psat_written *marks, int count) {
  int unknown_cells = 0;
  for (int i = 0; i < count; i++)
    unknown_cells += psat_value_of(script, marks[i].glyph) == PSAT_NO_VALUE;
  return unknown_cells;
}
