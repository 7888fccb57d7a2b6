#include "formats/request.h"

#include "base/suggest.h"

#include <string.h>

typedef struct names {
  psat_request *request;
  const psat_kind *kind;
  const psat_alphabet *alphabet;
} names;

static bool take_own_name(names *self, const psat_kind *kind, psat_suggestion *suggestion) {
  for (const psat_alphabet *alphabet = kind->alphabets; alphabet->name; alphabet++)
    if (psat_suggestion_offer(suggestion, alphabet->name)) {
      self->alphabet = alphabet;
      return true;
    }
  for (const psat_format *format = kind->formats; format->form.name; format++)
    if (psat_suggestion_offer(suggestion, format->form.name)) {
      self->request->format = format;
      return true;
    }
  return psat_suggestion_offer(suggestion, kind->name);
}

static psat_status take_name(names *self, const char *name, psat_kinds kinds, psat_error *error) {
  psat_suggestion suggestion = {.typed = name};
  for (psat_common_form form = PSAT_FORM_GRID; form < PSAT_COMMON_FORMS; form++)
    if (psat_suggestion_offer(&suggestion, psat_common_forms[form].name)) {
      if (form <= PSAT_FORM_LINES)
        self->request->shape = form == PSAT_FORM_LINES ? PSAT_ONE_A_LINE : PSAT_ONE_GRID;
      return PSAT_OK;
    }
  while (*kinds && !take_own_name(self, *kinds, &suggestion))
    kinds++;
  if (!*kinds)
    return psat_suggestion_fail(&suggestion, "format", error);
  if (self->kind && self->kind != *kinds)
    return psat_fail(error, PSAT_BAD_USAGE, "the names given to --format contradict each other");
  self->kind = *kinds;
  return PSAT_OK;
}

psat_status psat_request_parse(psat_request *request, const psat_read_options *options,
                               psat_kinds kinds, psat_tokens *tokens, psat_error *error) {
  names self = {request};
  for (const char *at = options->format; at && *at;) {
    char name[64];
    const size_t length = strcspn(at, ",");
    psat_print_to(name, sizeof name, "%.*s", (int)PSAT_MIN(length, sizeof name), at);
    PSAT_TRY(take_name(&self, name, kinds, error));
    at += length + (at[length] != '\0');
  }
  request->kind = self.kind;
  request->grids_only = request->shape != PSAT_ANY_SHAPE || self.alphabet || options->values;
  for (psat_kinds kind = kinds; *kind && !options->values; kind++)
    for (const psat_alphabet *alphabet = (*kind)->alphabets; alphabet->name; alphabet++)
      if (self.kind ? self.kind == *kind && (!self.alphabet || alphabet == self.alphabet)
                    : !(*kind)->needs_naming)
        psat_vocabulary_add(&tokens->vocabulary, *kind, alphabet);
  return psat_vocabulary_extend(&tokens->vocabulary, self.kind ? self.kind : *kinds, options,
                                &tokens->lines, error);
}
