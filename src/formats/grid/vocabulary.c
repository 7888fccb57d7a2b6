#include "formats/grid/vocabulary.h"

#include "base/scan.h"

#include <assert.h>
#include <string.h>

static const psat_alphabet named_values = {
    "", "the values are as --values names them", {"", "", PSAT_OPEN_MARKS}};

static void define(psat_script *script, char symbol, int value) {
  script->values[psat_lower(symbol) & 127] = (uint8_t)value;
  psat_symbols_add(&script->all, psat_lower(symbol));
}

void psat_vocabulary_add(psat_vocabulary *vocabulary, const psat_kind *kind,
                         const psat_alphabet *alphabet) {
  assert(vocabulary->count < PSAT_MOST_SCRIPTS);
  psat_script *const script = &vocabulary->scripts[vocabulary->count++];
  *script = (psat_script){kind, alphabet, .needs = psat_symbols_of(alphabet->needs)};
  memset(script->values, PSAT_NO_VALUE, sizeof script->values);
  for (int value = PSAT_ZERO; value <= PSAT_OPEN; value++)
    for (const char *symbol = alphabet->symbols[value]; *symbol; symbol++)
      define(script, *symbol, value);
}

static psat_status add_values(psat_vocabulary *vocabulary, const psat_kind *kind,
                              const char *values, psat_lines *lines, psat_error *error) {
  char plain[4];
  PSAT_TRY(psat_decoder_adopt(lines->decoder, values, plain, sizeof plain, error));
  if (strlen(plain) != 2 || psat_lower(plain[0]) == psat_lower(plain[1]))
    return psat_fail(error, PSAT_BAD_USAGE,
                     "--values takes two characters that differ by more than case, such as OX");
  psat_vocabulary_add(vocabulary, kind, &named_values);
  psat_script own = vocabulary->scripts[vocabulary->count - 1];
  define(&own, plain[0], PSAT_ZERO);
  define(&own, plain[1], PSAT_ONE);
  memmove(vocabulary->scripts + 1, vocabulary->scripts,
          (size_t)(vocabulary->count - 1) * sizeof own);
  vocabulary->scripts[0] = own;
  return PSAT_OK;
}

static psat_status add_open(psat_vocabulary *vocabulary, const char *open, psat_lines *lines,
                            psat_error *error) {
  char plain[8];
  int kept = 0;
  PSAT_TRY(psat_decoder_adopt(lines->decoder, open, plain, sizeof plain, error));
  if (!*plain || psat_cell_word((psat_span){plain, plain + strlen(plain)}) == ' ')
    return PSAT_OK;
  for (int i = 0; i < vocabulary->count; i++) {
    psat_script script = vocabulary->scripts[i];
    if (psat_value_of(&script, (psat_mark){psat_lower(*plain), 0}) <= PSAT_ONE)
      continue;
    define(&script, *plain, PSAT_OPEN);
    script.needs = psat_symbols_of(NULL);
    vocabulary->scripts[kept++] = script;
  }
  vocabulary->count = kept;
  return kept && !plain[1] ? PSAT_OK
                           : psat_fail(error, PSAT_BAD_USAGE,
                                       "--open takes one character that is not one of the values");
}

psat_status psat_vocabulary_extend(psat_vocabulary *vocabulary, const psat_kind *kind,
                                   const psat_read_options *options, psat_lines *lines,
                                   psat_error *error) {
  if (options->values)
    PSAT_TRY(add_values(vocabulary, kind, options->values, lines, error));
  return options->open ? add_open(vocabulary, options->open, lines, error) : PSAT_OK;
}

const psat_script *psat_nearest_script(const psat_vocabulary *vocabulary, const psat_mark *marks,
                                       size_t count, int *strangers) {
  const psat_script *nearest = vocabulary->scripts;
  *strangers = (int)count;
  for (int i = 0; i < vocabulary->count; i++) {
    int lacked = 0;
    for (size_t mark = 0; mark < count && lacked < *strangers; mark++)
      lacked += psat_value_of(&vocabulary->scripts[i], marks[mark]) == PSAT_NO_VALUE;
    nearest = lacked < *strangers ? &vocabulary->scripts[i] : nearest;
    *strangers = PSAT_MIN(*strangers, lacked);
  }
  return nearest;
}

bool psat_vocabulary_has(const psat_vocabulary *vocabulary, psat_symbols symbols) {
  for (int i = 0; i < vocabulary->count; i++)
    if (psat_symbols_within(symbols, vocabulary->scripts[i].all))
      return true;
  return false;
}
