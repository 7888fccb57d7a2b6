#include "command/command.h"
#include "linux/grading/grading.h"
#include "linux/store/store.h"

#include "jobs/kinds.h"
#include "linux/programs/programs.h"

#include <getopt.h>
#include <string.h>

static const psat_host host = {psat_new_checkpoint, psat_new_certificate, psat_export_folder_add,
                               psat_export_folder_close, psat_audit_source_job};

/* Cuts 'NAME=COMMAND' in two. `count` says how many such are defined already. */
static psat_status split_definition(char *text, const psat_option *row, size_t count,
                                    const char **command, psat_error *error) {
  const size_t length = strcspn(text, "=/, ");
  if (!length || text[length] != '=' || count == PSAT_MAX_SOLVERS)
    return psat_fail(error, PSAT_BAD_USAGE,
                     "--%s takes %s, with no '/', ',' or space in the name, up to %d times",
                     row->name, row->argument, PSAT_MAX_SOLVERS);
  text[length] = '\0';
  *command = text + length + 1;
  if (psat_is_listed(PSAT_RESERVED_ENGINES, text))
    return psat_fail(error, PSAT_BAD_USAGE, "%s is built in; give your %s another name", text,
                     row->name);
  return PSAT_OK;
}

static psat_status add_solver(psat_options *parsed, const psat_option *row, char *text,
                              psat_error *error) {
  psat_solver_spec *spec = parsed->solvers;
  while (spec->name)
    spec++;
  PSAT_TRY(split_definition(text, row, (size_t)(spec - parsed->solvers), &spec->command, error));
  spec->name = text;
  spec->calls = &psat_program_calls;
  spec->linear_syntax = PSAT_OPB;
  return PSAT_OK;
}

static bool is_an_encoding(const char *name) {
  for (psat_kinds kind = psat_all_kinds; *kind; kind++)
    for (const psat_encoding *row = NULL; (row = (*kind)->encoder->next_encoding(row));)
      if (strcmp(row->name, name) == 0)
        return true;
  return false;
}

static psat_status add_program(psat_options *parsed, const psat_option *row, char *text,
                               psat_error *error) {
  const bool encodes = row->type == PSAT_ENCODER_OPTION;
  psat_program *const first = encodes ? parsed->encoders : parsed->programs;
  psat_program *program = first;
  const char *command = NULL;
  while (program->name)
    program++;
  PSAT_TRY(split_definition(text, row, (size_t)(program - first), &command, error));
  if (encodes && is_an_encoding(text))
    return psat_fail(error, PSAT_BAD_USAGE, "%s is built in; give your encoder another name", text);
  return psat_program_open(program, text, command, encodes, parsed->deadline, error);
}

static psat_status set_option(psat_options *parsed, const psat_option *row, const char *argument,
                              psat_error *error) {
  if (row->type < PSAT_SOLVER_OPTION || row->type > PSAT_ENCODER_OPTION)
    return psat_options_set(parsed, row, argument, error);
  char *const text = psat_options_keep(parsed, argument);
  parsed->given[row - psat_option_table] = true;
  return !text ? psat_no_memory(error)
               : (row->type == PSAT_SOLVER_OPTION ? add_solver : add_program)(parsed, row, text,
                                                                              error);
}

static psat_status refuse_option(const char *word, psat_error *error) {
  const psat_option *row = NULL;
  PSAT_TRY(psat_find_option(word, &row, error));
  return word[1] == '-'
             ? psat_fail(error, PSAT_BAD_USAGE, "%s: the option does not take an argument", word)
             : psat_fail(error, PSAT_BAD_USAGE, "unknown option %s; did you mean --%s?", word,
                         row->name);
}

/* After "--", an audit has a program; the other commands have more operands. */
static psat_status take_rest(psat_options *parsed, char **rest, psat_error *error) {
  if (parsed->words.count && psat_is_listed("audit grade", parsed->words.items[0])) {
    parsed->program = (const char *const *)rest;
    return PSAT_OK;
  }
  for (; *rest; rest++)
    if (!PSAT_PUSH(parsed->words, *rest))
      return psat_no_memory(error);
  return PSAT_OK;
}

/* getopt_long takes any unique start of a name, which a later option could make ambiguous. */
static psat_status take_option(psat_options *parsed, int code, int index, const char *word,
                               psat_error *error) {
  const bool is_long = word[1] == '-';
  if (code == ':')
    return psat_fail(error, PSAT_BAD_USAGE, "%s: missing argument", word);
  if (code == '?' || (is_long && strcspn(word + 2, "=") != strlen(psat_option_table[index].name)))
    return refuse_option(word, error);
  while (!is_long && psat_option_table[index].letter != code)
    index++;
  const bool has_equals_sign = !is_long && optarg && word[2] == '=';
  return set_option(parsed, &psat_option_table[index], has_equals_sign ? optarg + 1 : optarg,
                    error);
}

/* Under the contract, a --program does what the command asks of all its engines. */
static psat_status state_connections(const psat_options *parsed, psat_error *error) {
  const char *const task = parsed->task                             ? parsed->task
                           : parsed->all || parsed->limit.value > 1 ? "all"
                                                                    : "solve";
  const bool counts = strcmp(task, "count") == 0 ||
                      (parsed->operand_count && strcmp(*parsed->operands, "count") == 0);
  for (const psat_program *program = parsed->programs; parsed->contract && program->name; program++)
    psat_program_keep_contract(program, counts                       ? PSAT_COUNTS
                                        : strcmp(task, "solve") == 0 ? PSAT_SOLVES
                                                                     : PSAT_LISTS);
  for (const psat_program *encoder = parsed->encoders; parsed->numbering && encoder->name;
       encoder++)
    PSAT_TRY(psat_program_set_numbering(encoder, parsed->numbering, error));
  return PSAT_OK;
}

psat_status command_line_parse(psat_options *parsed, int argc, char **argv, psat_error *error) {
  enum { OPERAND = 1 };
  struct option table[PSAT_MAX_OPTIONS] = {{NULL}};
  /* The '-' keeps operands and options in order, whatever POSIXLY_CORRECT says. */
  char letters[2 * PSAT_MAX_OPTIONS] = "-:";
  *parsed = (psat_options){.own_path = argv[0],
                           .deadline = console_deadline(),
                           .has_colour = console_has_colour(),
                           .host = &host,
                           .print = console_print,
                           .complain = console_complain,
                           .label = progress_label,
                           .progress = progress_is_shown() ? progress_advance : NULL};
  for (int i = 0; psat_option_table[i].name; i++) {
    const psat_option *const row = &psat_option_table[i];
    table[i] = (struct option){row->name, row->argument ? required_argument : no_argument, NULL, 0};
    if (row->letter)
      psat_print_to(letters + strlen(letters), 3, "%c%s", row->letter, row->argument ? ":" : "");
  }
  for (;;) {
    const char *const word = argv[optind];
    int index = 0;
    const int code = getopt_long(argc, argv, letters, table, &index);
    if (code == -1)
      break;
    if (code != OPERAND)
      PSAT_TRY(take_option(parsed, code, index, word, error));
    else if (!PSAT_PUSH(parsed->words, optarg))
      return psat_no_memory(error);
  }
  PSAT_TRY(take_rest(parsed, argv + optind, error));
  PSAT_TRY(psat_options_finish(parsed, error));
  return state_connections(parsed, error);
}

void command_line_free(psat_options *parsed) {
  for (psat_program *program = parsed->programs; program->name; program++)
    psat_program_close(program);
  for (psat_program *encoder = parsed->encoders; encoder->name; encoder++)
    psat_program_close(encoder);
  psat_options_free(parsed);
}
