/* The table of commands, and the choice among them. */
#include "base/suggest.h"
#include "command/command_line.h"
#include "command/output/console.h"
#include "command/output/help.h"
#include "command/overwriting.h"

#include <string.h>

extern const command compare_command, solve_command, count_command, check_command, encode_command,
    decode_command, sat_command, convert_command, generate_command, starter_command, audit_command,
    assign_command, grade_command, bench_command, bench_worker_command, report_command,
    list_command;

static int write_manual(const psat_options *given);

static const command manual_page_command = {
    .name = "manual-page", .operands = "", .options = "output", .run = write_manual};

static const command *const command_table[] = {&compare_command,
                                               &solve_command,
                                               &count_command,
                                               &check_command,
                                               &encode_command,
                                               &decode_command,
                                               &sat_command,
                                               &convert_command,
                                               &generate_command,
                                               &starter_command,
                                               &audit_command,
                                               &assign_command,
                                               &grade_command,
                                               &bench_command,
                                               &report_command,
                                               &list_command,
                                               &bench_worker_command,
                                               &manual_page_command,
                                               NULL};

static int write_manual(const psat_options *given) {
  return write_manual_page(command_table, given->output ? given->output : "-");
}

static const command *find_command(const char *name, psat_error *error) {
  psat_suggestion suggestion = {.typed = name};
  for (const command *const *row = command_table; *row; row++)
    if ((*row)->summary ? psat_suggestion_offer(&suggestion, (*row)->name)
                        : strcmp((*row)->name, name) == 0)
      return *row;
  (void)psat_suggestion_fail(&suggestion, "command", error);
  return NULL;
}

static psat_status check_usage(const command *chosen, const psat_options *given,
                               psat_error *error) {
  for (int i = 0; psat_option_table[i].name; i++) {
    const char *const name = psat_option_table[i].name;
    if (!given->given[i] || command_accepts(chosen, name))
      continue;
    const char *const other_number = strcmp(name, "engine") == 0 ? "engines" : "engine";
    if (psat_is_listed("engine engines", name) && command_accepts(chosen, other_number))
      return psat_fail(error, PSAT_BAD_USAGE, "%s has no option --%s; did you mean --%s?",
                       chosen->name, name, other_number);
    return psat_fail(error, PSAT_BAD_USAGE, "%s has no option --%s; see 'puzzlesat %s --help'",
                     chosen->name, name, chosen->name);
  }
  if (given->swept && chosen != &bench_command)
    return psat_fail(error, PSAT_BAD_USAGE, "only bench takes a range in --%s", given->swept);
  if (given->operand_count < chosen->least_operands || given->operand_count > chosen->most_operands)
    return psat_fail(error, PSAT_BAD_USAGE, "usage: puzzlesat %s %s; see 'puzzlesat %s --help'",
                     chosen->name, chosen->operands, chosen->name);
  return PSAT_OK;
}

static const char *take_operand(psat_options *given) {
  if (!given->operand_count)
    return NULL;
  given->operand_count--;
  return *given->operands++;
}

static int dispatch(psat_options *given) {
  psat_error error;
  const char *name = take_operand(given);
  if (name && strcmp(name, "help") == 0) {
    given->help = true;
    name = take_operand(given);
  }
  if (given->version)
    return show_version();
  if (!name && given->help)
    return show_help(command_table, NULL);
  if (!name)
    return console_refuse("usage: puzzlesat COMMAND ..., such as 'puzzlesat compare queens:8'; see "
                          "'puzzlesat --help'");
  const command *const chosen = find_command(name, &error);
  if (!chosen)
    return console_fail(&error);
  if (given->help)
    return show_help(command_table, chosen->summary ? chosen : NULL);
  return check_usage(chosen, given, &error) == PSAT_OK &&
                 refuse_overwriting(chosen, given, &error) == PSAT_OK
             ? chosen->run(given)
             : console_fail(&error);
}

int main(int argc, char **argv) {
  psat_options given;
  psat_error error;
  console_open();
  const int code = command_line_parse(&given, argc, argv, &error) == PSAT_OK ? dispatch(&given)
                                                                             : console_fail(&error);
  command_line_free(&given);
  return console_close(code);
}
