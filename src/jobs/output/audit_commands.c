/* The commands that an audit's report offers: to ask a case again, and to try next. */
#include "jobs/output/audit_report.h"

#include "formats/one_line.h"

#include <string.h>

static void add_word(psat_text *out, const char *before, const char *word) {
  psat_text_add(out, before);
  psat_text_shell_word(out, word);
}

void psat_audit_write_protocol(psat_text *out, const psat_audit_report *report) {
  if (report->audit->session.subject)
    psat_write_connection(out, &report->audit->session);
  if (report->given->like)
    add_word(out, " --like ", report->given->like);
}

/* Tells whether the source took the place of a placeholder. */
static bool add_word_for_source(psat_text *out, const char *word, const char *source) {
  static const char PLACEHOLDER[] = "{program}";
  psat_text replaced = {0};
  const char *rest = word;
  for (const char *at = NULL; source && (at = strstr(rest, PLACEHOLDER));
       rest = at + strlen(PLACEHOLDER))
    psat_text_printf(&replaced, "%.*s%s", (int)(at - rest), rest, source);
  psat_text_add(&replaced, rest);
  add_word(out, " ", psat_text_string(&replaced));
  out->failed |= replaced.failed;
  psat_text_free(&replaced);
  return rest != word;
}

static bool has_command(const psat_audit_report *report) {
  return report->given->program && report->given->program[0];
}

static void start_command(psat_text *out, const psat_audit_report *report) {
  psat_text_shell_word(out, report->own_path);
  psat_text_printf(out, " audit %s", report->setup->request.kind->name);
  if (!has_command(report))
    add_word(out, " ", report->source);
}

static void end_command(psat_text *out, const psat_audit_report *report) {
  bool names_source = false;
  psat_text_add(out, has_command(report)                                       ? " --"
                     : report->given->no_sandbox && !report->setup->assignment ? " --no-sandbox"
                                                                               : "");
  for (const char *const *word = report->given->program; has_command(report) && *word; word++)
    names_source |= add_word_for_source(out, *word, report->source);
  if (has_command(report) && report->source && !names_source)
    add_word(out, " ", report->source);
}

void psat_audit_write_replay(psat_text *out, const psat_audit_report *report) {
  const psat_request *const request = &report->setup->request;
  start_command(out, report);
  psat_text_char(out, ' ');
  psat_one_line_write(out, &report->audit->finding.reply.puzzle);
  psat_text_char(out, ' ');
  psat_audit_write_protocol(out, report);
  if (report->given->numbering)
    psat_text_printf(out, " --numbering %s", report->given->numbering);
  if (request->stated.sizes && !report->audit->session.connection.format.is_contract &&
      !report->audit->session.connection.variant.with_clues) {
    psat_text_add(out, " --sizes ");
    psat_sizes_write(out, &request->scope.sizes, false);
  }
  if (request->timeout > 0)
    psat_text_printf(out, " --timeout %g", request->timeout);
  psat_text_add(out, " --no-shrink");
  end_command(out, report);
}

/* The user's own options, but for those that `added` sets anew. */
static void add_given_options(psat_text *out, const psat_options *given, const char *added) {
  for (size_t i = 0; i < given->typed_options.count; i++) {
    const struct psat_typed_option *const each = &given->typed_options.items[i];
    const char *const name = each->row->name;
    if (psat_find_any(added, name) || psat_is_listed("json output jobs no-sandbox run-as", name) ||
        (strstr(added, "--contract") &&
         psat_is_listed("input header separator open values form none like type", name)))
      continue;
    psat_text_printf(out, " --%s", name);
    if (each->argument)
      add_word(out, " ", each->argument);
  }
}

static int count_parameters(const psat_function *function) {
  int count = *function->parameters[1] != '\0';
  for (const char *at = function->parameters[1]; *at; at++)
    count += *at == ',';
  return count;
}

/* For a solver that we could not reach or read. Leaves `added` empty if only an adapter can help.
 */
static const char *advise_on_connection(const psat_audit_report *report, char *added, size_t size) {
  const psat_session *const session = &report->audit->session;
  const psat_connection *const connection = &session->connection;
  const psat_function *const function = &connection->function;
  const psat_function wanted = psat_contract_function(session->request->kind, NULL);
  const psat_solver_source *const source = session->subject->source;
  const bool is_program = connection->entry != PSAT_AS_FUNCTION;
  if (connection->format.task == PSAT_ENCODES)
    return psat_print_to(added, size, "--numbering rows"),
           "If cell (r, c) is variable r * N + c + 1, say so";
  if (is_program && *function->name && !session->request->function)
    return psat_print_to(added, size, "--function %s", function->name),
           "To call its function in place of the program";
  if (is_program && connection->variant.with_clues && !session->request->dialect &&
      !connection->is_made)
    return psat_print_to(added, size, "--like SAMPLE"),
           "Name a file with one puzzle, in the form that it reads";
  if (is_program && report->audit->finding.reply.end == PSAT_REPLY_WANTED_MORE &&
      !session->request->typed)
    return psat_print_to(added, size, "--type '{n}' --type ANSWER"),
           "It wants more input. Give each line that it asks for";
  if (!is_program && !source->language->build && !strchr(function->name, '.') &&
      count_parameters(function) == count_parameters(&wanted))
    psat_print_to(added, size, "--contract%s%s",
                  strcmp(function->name, wanted.name) ? " --function " : "",
                  strcmp(function->name, wanted.name) ? function->name : "");
  if (!source)
    psat_print_to(added, size, "--contract");
  return *added ? "If it takes a puzzle and answers as the contract has it (see 'puzzlesat starter "
                  "--help')"
                : "Start from this source, and let its solve call your code";
}

void psat_audit_write_next(psat_text *advice, psat_text *command, const psat_audit_report *report) {
  const psat_audit *const audit = report->audit;
  const psat_session *const session = &audit->session;
  const psat_fault fault = audit->finding.fault;
  const char *const option = *session->next ? session->next : audit->finding.answer.option;
  const int size = audit->finding.reply.puzzle.height;
  char added[2 * PSAT_LONGEST_NAMES] = "";
  if (fault < PSAT_FAULT_TIME_OUT || fault >= PSAT_FAULT_NO_BUILD || report->setup->assignment ||
      !session->subject || !report->own_path)
    return;
  if (option) {
    psat_text_add(advice, "If that is what is meant, say so");
    psat_print_to(added, sizeof added, "%s", option);
  } else if (fault == PSAT_FAULT_TIME_OUT) {
    psat_text_add(advice, "If it is only slow, give it more time");
    psat_print_to(added, sizeof added, "--timeout %g", PSAT_MAX(60, 6 * session->request->timeout));
  } else if (fault == PSAT_FAULT_GAVE_UP && size > 1) {
    psat_text_add(advice, "To judge it on the smaller boards alone");
    psat_print_to(added, sizeof added, "--max-size %d", size - 1);
  } else {
    psat_text_add(advice, advise_on_connection(report, added, sizeof added));
  }
  if (*added) {
    start_command(command, report);
    add_given_options(command, report->given, added);
    psat_text_printf(command, " %s", added);
    end_command(command, report);
  } else {
    psat_text_shell_word(command, report->own_path);
    psat_text_printf(command, " starter %s --language %s", session->request->kind->name,
                     session->subject->source->language->option);
  }
}
