#include "jobs/audit.h"

#include "base/suggest.h"
#include "jobs/kinds.h"

#include <string.h>

static psat_status take_symbol(char symbol[PSAT_LONGEST_SYMBOL], const char *text,
                               psat_error *error) {
  if (!text)
    return PSAT_OK;
  psat_print_to(symbol, PSAT_LONGEST_SYMBOL, "%s",
                strcmp(text, "space") == 0        ? " "
                : psat_is_listed("tab \\t", text) ? "\t"
                                                  : text);
  return strlen(text) < PSAT_LONGEST_SYMBOL
             ? PSAT_OK
             : psat_fail(error, PSAT_BAD_USAGE, "'%s' is too long for a symbol", text);
}

static psat_status take_sizes(psat_audit_request *request, const psat_options *given,
                              psat_error *error) {
  psat_sizes *const sizes = &request->scope.sizes;
  int largest = 0;
  *sizes = psat_sizes_between(1, PSAT_MAX_ORDINARY_SIDE);
  if (given->sizes)
    PSAT_TRY(psat_sizes_parse(sizes, given->sizes, error));
  for (int size = 1; size <= PSAT_MAX_ORDINARY_SIDE; size++) {
    if ((uint64_t)size < given->min_size.value ||
        (uint64_t)size > psat_amount_or(given->max_size, PSAT_MAX_ORDINARY_SIDE))
      psat_sizes_set(sizes, size, false);
    largest = psat_sizes_have(sizes, size) ? size : largest;
  }
  request->scope.max_size = largest < PSAT_MAX_ORDINARY_SIDE || given->max_size.given ? largest : 0;
  request->settled.sizes = given->sizes || (given->min_size.given && given->max_size.given);
  request->scope.are_sizes_named = request->settled.sizes && request->scope.max_size;
  return largest
             ? PSAT_OK
             : psat_fail(error, PSAT_BAD_USAGE, "no case fits between --min-size and --max-size");
}

static psat_status take_protocol(psat_protocol *protocol, const psat_options *given,
                                 psat_error *error) {
  int choices[4] = {0};
  if (given->values && strlen(given->values) != 2)
    return psat_fail(error, PSAT_BAD_USAGE, "--values takes two characters, such as OX");
  PSAT_TRY(
      psat_options_choose(given->input, "way of input", psat_delivery_names, &choices[0], error));
  PSAT_TRY(
      psat_options_choose(given->header, "header style", psat_header_names, &choices[1], error));
  PSAT_TRY(psat_options_choose(given->task, "task", psat_duty_names, &choices[2], error));
  PSAT_TRY(
      psat_options_choose(given->none, "way to say none", psat_none_names, &choices[3], error));
  *protocol = psat_usual_protocol();
  protocol->delivery = (psat_delivery)choices[0];
  protocol->header = (psat_header_style)choices[1];
  protocol->duty = (psat_duty)choices[2];
  protocol->none = (psat_none_style)choices[3];
  psat_print_to(protocol->values, sizeof protocol->values, "%s",
                given->values ? given->values : "");
  PSAT_TRY(take_symbol(protocol->separator, given->separator, error));
  return take_symbol(protocol->open, given->open, error);
}

static psat_status take_form(psat_audit_request *request, const char *name, psat_error *error) {
  psat_suggestion suggestion = {.typed = name};
  if (!name)
    return PSAT_OK;
  for (const psat_notation *row = psat_notations_of(request->kind); row && row->name; row++)
    if (psat_suggestion_offer(&suggestion, row->name))
      return take_symbol(request->protocol.form, name, error);
  return psat_suggestion_fail(&suggestion, "form of input", error);
}

psat_status psat_audit_set_up(psat_audit_setup *setup, const psat_options *given, const char *kind,
                              psat_error *error) {
  psat_audit_request *const request = &setup->request;
  psat_numbering *const numbering = &setup->numbering;
  *request =
      (psat_audit_request){.scope = {.clues = given->clues,
                                     .settings = given->settings,
                                     .broken_clues = given->broken_clues},
                           .seed = given->seed.value,
                           .settled = {given->input, given->header, given->separator, given->open,
                                       given->values, given->task, given->none, given->form},
                           .numbering = given->numbering ? numbering : NULL,
                           .timeout = given->timeout,
                           .deadline = given->deadline};
  if (given->numbering)
    PSAT_TRY(psat_numbering_parse(numbering, given->numbering, error));
  PSAT_TRY(psat_choose_kind(kind, &request->kind, error));
  PSAT_TRY(take_protocol(&request->protocol, given, error));
  PSAT_TRY(take_form(request, given->form, error));
  return take_sizes(request, given, error);
}

psat_status psat_audit_finish(psat_audit *audit, const psat_options *given) {
  if (!audit->has_own_puzzles)
    PSAT_TRY(psat_audit_series(audit));
  PSAT_TRY(psat_audit_conclude(audit));
  return given->no_shrink ? PSAT_OK : psat_audit_shrink(audit);
}
