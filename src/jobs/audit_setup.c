#include "jobs/audit_setup.h"

#include "base/suggest.h"
#include "formats/writer.h"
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

static psat_status take_sizes(psat_request *request, const psat_options *given, psat_error *error) {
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
  request->stated.sizes = given->sizes || (given->min_size.given && given->max_size.given);
  request->scope.are_sizes_named = request->stated.sizes && request->scope.max_size;
  return largest
             ? PSAT_OK
             : psat_fail(error, PSAT_BAD_USAGE, "no case fits between --min-size and --max-size");
}

static psat_status take_protocol(psat_request *request, const psat_options *given,
                                 psat_error *error) {
  psat_protocol *const protocol = &request->protocol;
  int choices[4] = {0, 0, 0, PSAT_NONE_UNSTATED};
  if (given->values && strlen(given->values) != 2)
    return psat_fail(error, PSAT_BAD_USAGE, "--values takes two characters, such as OX");
  PSAT_TRY(
      psat_options_choose(given->input, "way of input", psat_delivery_names, &choices[0], error));
  PSAT_TRY(
      psat_options_choose(given->header, "header style", psat_header_names, &choices[1], error));
  PSAT_TRY(psat_options_choose(given->task, "task", psat_program_task_names, &choices[2], error));
  PSAT_TRY(
      psat_options_choose(given->none, "way to say none", psat_none_names, &choices[3], error));
  protocol->delivery = (psat_delivery)choices[0];
  protocol->header = (psat_header_style)choices[1];
  request->task = (psat_program_task)choices[2];
  request->none = (psat_none_style)choices[3];
  psat_print_to(protocol->values, sizeof protocol->values, "%s",
                given->values ? given->values : "");
  PSAT_TRY(take_symbol(protocol->separator, given->separator, error));
  return take_symbol(protocol->open, given->open, error);
}

static psat_status take_form(psat_request *request, const char *name, psat_error *error) {
  psat_suggestion suggestion = {.typed = name};
  if (!name)
    return PSAT_OK;
  for (const psat_notation *row = psat_notations_of(request->kind); row && row->name; row++)
    if (psat_suggestion_offer(&suggestion, row->name))
      return take_symbol(request->protocol.form, name, error);
  return psat_suggestion_fail(&suggestion, "form of input", error);
}

/* Bad usage if one of these options is given. */
static psat_status refuse_options(const psat_options *given, const char *names, const char *reason,
                                  psat_error *error) {
  for (int i = 0; psat_option_table[i].name; i++)
    if (given->given[i] && psat_is_listed(names, psat_option_table[i].name))
      return psat_fail(error, PSAT_BAD_USAGE, "--%s cannot be given here, as %s",
                       psat_option_table[i].name, reason);
  return PSAT_OK;
}

static psat_status set_up_kind(psat_audit_setup *setup, const psat_options *given,
                               const char *kind_name, psat_error *error) {
  psat_request *const request = &setup->request;
  const psat_kind *kind = NULL;
  PSAT_TRY(psat_choose_kind(kind_name, &kind, error));
  *request = psat_plain_request(kind, given->deadline);
  request->scope = (psat_scope){
      .clues = given->clues, .settings = given->settings, .broken_clues = given->broken_clues};
  request->seed = given->seed.value;
  request->timeout = given->timeout;
  request->stated =
      (struct psat_stated){given->input,  given->header, given->separator, given->open,
                           given->values, given->form,   given->task};
  request->is_contract = given->contract;
  request->function = given->function;
  request->typed = given->typed.count ? given->typed.items : NULL;
  if (given->contract)
    PSAT_TRY(refuse_options(given, "input header separator open values form none like type",
                            "the contract settles that", error));
  if (given->numbering) {
    request->numbering = &setup->numbering;
    PSAT_TRY(psat_numbering_parse(&setup->numbering, given->numbering, error));
  }
  if (given->like) {
    const psat_source sample = psat_file_source(given->like, given->deadline);
    PSAT_TRY(
        refuse_options(given, "header separator form", "the sample for --like shows that", error));
    PSAT_TRY(psat_dialect_open(
        &setup->dialect, &sample, kind,
        &(psat_read_options){NULL, given->settings, given->values, given->open}, error));
    request->dialect = setup->dialect;
  }
  PSAT_TRY(take_protocol(request, given, error));
  PSAT_TRY(take_form(request, given->form, error));
  return take_sizes(request, given, error);
}

static psat_status set_up_assignment(psat_audit_setup *setup, const psat_options *given,
                                     const psat_source *file, psat_error *error) {
  PSAT_TRY(refuse_options(given, PSAT_RULE_OPTIONS "function type like",
                          "the assignment settles that", error));
  setup->request.deadline = given->deadline;
  setup->assignment = psat_source_name(file);
  PSAT_TRY(psat_assignment_read(&setup->request, &setup->points, file, psat_all_kinds, error));
  setup->request.seed = psat_amount_or(given->seed, setup->request.seed);
  return PSAT_OK;
}

psat_status psat_audit_set_up(psat_audit_setup *setup, const psat_options *given,
                              psat_error *error) {
  const char *const operand = *given->operands;
  const psat_source file =
      given->host ? psat_file_source(operand, given->deadline)
                  : (psat_source){"assignment.json", operand, strlen(operand), given->deadline};
  return strpbrk(operand, given->host ? "./" : "{ \n")
             ? set_up_assignment(setup, given, &file, error)
             : set_up_kind(setup, given, operand, error);
}

psat_status psat_audit_plan_marks(psat_audit_setup *setup, double points, psat_error *error) {
  setup->cases = psat_cases_for(&setup->request, setup->request.scope, error);
  PSAT_TRY(psat_plan_marks(&setup->scheme, &setup->cases, &setup->request, points));
  return setup->assignment
             ? psat_assignment_weigh(&setup->scheme, setup->points, setup->assignment, error)
             : PSAT_OK;
}

psat_status psat_audit_add_puzzle(psat_audit_setup *setup, const psat_puzzle *puzzle,
                                  psat_error *error) {
  char aim[160] = "you gave it";
  if (puzzle->board.kind != setup->request.kind)
    return psat_fail_at(error, puzzle->position, "this is a %s puzzle, but the audit is of %s",
                        puzzle->board.kind->name, setup->request.kind->name);
  if (puzzle->position.file && strcmp(puzzle->position.file, PSAT_OPERAND_NAME) != 0)
    psat_print_to(aim, sizeof aim, "it is from %s:%llu", puzzle->position.file,
                  (unsigned long long)puzzle->position.line);
  setup->cases.exam.error = error;
  return psat_add_own_case(&setup->cases, &puzzle->board, aim);
}

psat_audit psat_audit_of(psat_audit_setup *setup, const psat_options *given, psat_error *error) {
  return (psat_audit){{NULL, &setup->request, error},
                      setup->cases.cases.count ? &setup->cases : NULL,
                      .goes_on = setup->scheme.count > 0,
                      .is_assigned = setup->assignment,
                      .shrinks = !given->no_shrink};
}

void psat_audit_setup_free(psat_audit_setup *setup) {
  psat_dialect_close(setup->dialect);
  json_decref(setup->points);
  psat_case_list_free(&setup->cases);
}
