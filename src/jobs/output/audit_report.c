#include "jobs/output/audit_report.h"

#include "jobs/output/show.h"

#include <inttypes.h>
#include <string.h>

enum { OUTPUT_SHOWN = 1500 };

const char *psat_audit_verdict(const psat_audit *audit) {
  return !audit->finding.fault                      ? "pass"
         : psat_is_accusation(audit->finding.fault) ? "fail"
                                                    : "unknown";
}

int psat_audit_exit_code(const psat_audit *audit) {
  const psat_fault fault = audit->finding.fault;
  if (fault >= PSAT_FAULT_TIME_OUT)
    return fault < PSAT_FAULT_UNREADABLE ? PSAT_EXIT_OPEN : PSAT_EXIT_TROUBLE;
  return fault ? PSAT_EXIT_NO : PSAT_EXIT_DONE;
}

static bool is_run_as_program(const psat_audit_report *report) {
  return report->reach ? report->reach->runner.approach.type == PSAT_AS_PROGRAM
                       : !report->audit->contact.subject->takes_boards;
}

static void add_word(psat_text *out, const char *before, const char *word) {
  psat_text_add(out, before);
  psat_text_shell_word(out, word);
}

void psat_audit_write_protocol(psat_text *out, const psat_audit_report *report) {
  const psat_protocol *const protocol = &report->audit->contact.known.protocol;
  const char *const function = report->reach ? psat_reach_function(report->reach) : NULL;
  if (is_run_as_program(report))
    psat_write_protocol(out, protocol);
  else
    psat_text_printf(out, "--task %s", psat_duty_names[protocol->duty]);
  if (function)
    add_word(out, " --function ", function);
  for (const char *at = psat_text_string(&report->given->typed); *at; at += strcspn(at, "\n") + 1) {
    char line[256];
    psat_print_to(line, sizeof line, "%.*s", (int)strcspn(at, "\n"), at);
    add_word(out, " --type ", line);
  }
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

static void write_replay(psat_text *out, const psat_audit_report *report) {
  const psat_audit *const audit = report->audit;
  const psat_options *const given = report->given;
  const bool has_command = given->program && given->program[0];
  psat_text_shell_word(out, given->own_path);
  psat_text_printf(out, " audit %s", audit->exam.kind->name);
  if (!has_command)
    add_word(out, " ", report->source);
  psat_text_char(out, ' ');
  psat_one_line_write(out, &audit->finding.reply.puzzle);
  psat_text_char(out, ' ');
  psat_audit_write_protocol(out, report);
  if (given->numbering)
    psat_text_printf(out, " --numbering %s", given->numbering);
  if (given->timeout > 0)
    psat_text_printf(out, " --timeout %g", given->timeout);
  psat_text_add(out, has_command         ? " --no-shrink --"
                     : given->no_sandbox ? " --no-shrink --no-sandbox"
                                         : " --no-shrink");
  bool names_source = false;
  for (const char *const *word = given->program; has_command && *word; word++)
    names_source |= add_word_for_source(out, *word, report->source);
  if (has_command && report->source && !names_source)
    add_word(out, " ", report->source);
}

static void write_declined(psat_text *out, const psat_audit *audit) {
  const int least = psat_sizes_next(&audit->covered, 0);
  psat_sizes others = audit->declined;
  int largest = least;
  for (size_t i = 0; i < PSAT_LENGTH(others.bits); i++)
    others.bits[i] &= ~audit->covered.bits[i];
  while (psat_sizes_next(&audit->covered, largest))
    largest = psat_sizes_next(&audit->covered, largest);
  const bool declines_all_below =
      psat_sizes_next(&others, 0) && psat_sizes_next(&others, 0) < least;
  for (int size = 1; size < least; size++)
    psat_sizes_set(&others, size, false);
  const bool declines_all_above = psat_sizes_next(&others, 0) > largest;
  if (declines_all_below)
    psat_text_printf(out, "; it declines N below %d", least);
  if (declines_all_above) {
    psat_text_printf(out, "%s above %d", declines_all_below ? " and" : "; it declines N", largest);
  } else if (psat_sizes_next(&others, 0)) {
    psat_text_add(out, declines_all_below ? " and " : "; it declines N = ");
    psat_sizes_write(out, &others, true);
  }
}

static void write_coverage(psat_text *out, const psat_audit *audit) {
  const psat_protocol *const protocol = &audit->contact.known.protocol;
  const int least = psat_sizes_next(&audit->covered, 0);
  psat_text_add(out, psat_sizes_next(&audit->covered, least) ? "sizes " : "only N = ");
  psat_sizes_write(out, &audit->covered, true);
  psat_text_add(out, protocol->delivery == PSAT_BY_NOTHING ? ": it ignores its input" : "");
  write_declined(out, audit);
  if (audit->too_slow_from)
    psat_text_printf(out, "; hard cases from size %d on are left out, for time",
                     audit->too_slow_from);
  psat_text_add(out, audit->passed_unsolvable ? "" : "; no case without a solution");
  psat_text_add(
      out, protocol->none == PSAT_NONE_BY_ERROR ? "; an error is taken to mean no solution" : "");
  psat_text_add(out, audit->contact.known.is_picky && protocol->delivery != PSAT_BY_NOTHING
                         ? "; it takes no other size"
                         : "");
  if (audit->contact.known.cap)
    psat_text_printf(out, "; it shows %zu solutions at most, and counts the rest",
                     audit->contact.known.cap);
}

void psat_audit_write_summary(psat_text *out, const psat_audit *audit) {
  if (audit->finding.fault)
    psat_text_printable(out, audit->finding.message, strlen(audit->finding.message));
  else
    write_coverage(out, audit);
}

static void add_start_of(psat_text *out, const psat_text *stream) {
  size_t size = PSAT_MIN(stream->count, (size_t)OUTPUT_SHOWN);
  while (size && size < stream->count &&
         (stream->items[size] & 0xc0) == 0x80) /* Within a character. */
    size--;
  psat_text_printable(out, stream->items, size);
  psat_text_add(out, stream->count > OUTPUT_SHOWN ? "\n[...]" : "");
}

static void write_quoted(psat_text *out, const char *heading, const psat_text *stream) {
  psat_text shown = {0};
  add_start_of(&shown, stream);
  const char *lines = psat_text_string(&shown);
  psat_text_printf(out, "\n%s%s\n", heading, *lines ? ":" : " nothing.");
  for (size_t length = 0; *lines; lines += length + (lines[length] != '\0')) {
    length = strcspn(lines, "\n");
    psat_text_printf(out, " %.*s\n", (int)length, lines);
  }
  out->failed |= shown.failed;
  psat_text_free(&shown);
}

static void write_understanding(psat_text *out, const psat_answer *answer) {
  static const char *const sayings[] = {"",
                                        "that there is no solution",
                                        "a formula",
                                        "that it gives up",
                                        "no answer",
                                        "that there is no solution, or that it declines",
                                        "an answer for another size",
                                        "nothing",
                                        "a crash",
                                        "nothing"};
  const size_t boards = answer->boards.count;
  psat_text_add(out, sayings[answer->saying]);
  if (answer->saying == PSAT_SAYS_SOME && boards)
    psat_text_printf(out, "%zu board%s%s", boards, boards == 1 ? "" : "s",
                     answer->role ? ", and " : "");
  if (answer->saying == PSAT_SAYS_SOME && answer->role)
    psat_text_printf(out, "the count %" PRIu64, answer->total);
  psat_text_add(out, answer->denies ? ", and the claim that there is no solution" : "");
}

static void write_exchange(psat_text *out, const psat_audit *audit) {
  const psat_reply *const reply = &audit->finding.reply;
  write_quoted(out, "It was started as", &reply->command);
  if (reply->input.count && audit->contact.known.protocol.delivery != PSAT_BY_LINE)
    write_quoted(out, "It was given", &reply->input);
  if (*audit->aim)
    psat_text_printf(out, "This case was chosen because %s.\n", audit->aim);
  write_quoted(out, "It printed", &reply->output);
  if (reply->errors.count)
    write_quoted(out, "On standard error", &reply->errors);
  psat_text_printf(out, "\nIt %.*s.", (int)strcspn(reply->ending, ":"), reply->ending);
  if (audit->contact.is_made) {
    psat_text_add(out, " We understood: ");
    write_understanding(out, &audit->finding.answer);
    psat_text_char(out, '.');
  }
  psat_text_char(out, '\n');
}

static void write_expected(psat_text *out, const psat_options *given, const psat_finding *finding) {
  if (!finding->is_solvable) {
    psat_text_add(out, "\nExpected: no solution.\n");
    return;
  }
  if (finding->fault == PSAT_FAULT_MISSED)
    psat_text_add(out, "\nThis solution was missed:\n");
  else if (!finding->is_counted)
    psat_text_add(out, "\nExpected: a solution, such as\n");
  else
    psat_text_printf(out, "\nExpected: %" PRIu64 " solution%s, such as\n", finding->expected_count,
                     finding->expected_count == 1 ? "" : "s");
  psat_show_board(out, given, &finding->expected, true, NULL);
}

/* The program may have been written for a looser rule. */
static void write_relaxation(psat_text *out, const psat_finding *finding) {
  const psat_board relaxed = psat_relaxed(&finding->reply.puzzle);
  psat_violation violation;
  if (finding->fault == PSAT_FAULT_RULE &&
      psat_check_answer(&relaxed, &finding->printed, &violation))
    psat_text_printf(out, "If the program is meant to allow that, give --%s.\n",
                     relaxed.kind->number.setting);
}

static void write_advice(psat_text *out, const psat_audit_report *report) {
  const char *const obstacle = report->audit->contact.obstacle;
  psat_text_printf(out, "\n%s%s", obstacle ? obstacle : "", obstacle ? "\n" : "");
  const bool is_source = report->reach && *report->reach->how;
  if (is_source)
    psat_text_add(out, "Write a function that takes N, or the puzzle as a nested list, and returns "
                       "or prints its answer.\n");
  if (!report->given->own_path)
    return;
  psat_text_add(
      out, is_source
               ? "For a menu or a second question, give each line to type with --type."
               : "Say how it takes a puzzle: put {n} or {file} among its arguments, with any "
                 "others that it needs;\n"
                 "or give --type, --input, --header, --separator, --open, --values and --sizes.");
  psat_text_add(out, " See 'puzzlesat audit --help'.\n");
}

static void write_line(psat_text *out, const char *label, const char *text) {
  if (!*text)
    return;
  psat_text_printf(out, "%s: ", label);
  psat_text_printable(out, text, strlen(text));
  psat_text_char(out, '\n');
}

static void write_heading(psat_text *out, const psat_audit_report *report) {
  const psat_audit *const audit = report->audit;
  const psat_fault fault = audit->finding.fault;
  const char *const plural = audit->passed == 1 ? "" : "s";
  if (!fault)
    psat_text_printf(out, "PASS: %" PRIu64 " case%s, ", audit->passed, plural);
  else if (fault >= PSAT_FAULT_NO_CONTACT)
    psat_text_printf(out, "%s (%s): ", fault == PSAT_FAULT_NO_CONTACT ? "NO CONTACT" : "UNKNOWN",
                     psat_fault_names[fault]);
  else
    psat_text_printf(out, "%s (%s) after %" PRIu64 " correct answer%s: ",
                     psat_is_accusation(fault) ? "FAIL" : "UNKNOWN", psat_fault_names[fault],
                     audit->passed, plural);
  psat_audit_write_summary(out, audit);
  psat_text_char(out, '\n');
  write_line(out, "Likely slip, as the classroom recursion gives the same answers with it",
             audit->slip);
  if (report->reach) {
    write_line(out, "At", report->reach->crash_place);
    write_line(out, "A build with sanitizers finds", report->reach->sanitizer);
    write_line(out, audit->contact.is_made || audit->is_by_echo ? "Reached" : "Tried last",
               report->reach->how);
  }
  if (fault < PSAT_FAULT_NO_BUILD && is_run_as_program(report)) {
    psat_text_add(out, audit->contact.is_made ? "Spoken to as: " : "The best attempt: ");
    psat_audit_write_protocol(out, report);
    psat_text_char(out, '\n');
  }
}

void psat_audit_write_text(psat_text *out, const psat_audit_report *report) {
  const psat_audit *const audit = report->audit;
  const psat_finding *const finding = &audit->finding;
  write_heading(out, report);
  if (finding->fault == PSAT_FAULT_NO_BUILD && finding->reply.errors.count)
    write_quoted(out, "In full", &finding->reply.errors);
  if (!finding->fault || !finding->reply.puzzle.cells)
    return;
  write_exchange(out, audit);
  if (finding->printed.cells) {
    psat_text_add(out, "\nThe board at fault:\n");
    psat_show_board(out, report->given, &finding->printed, true, &finding->violation);
    write_relaxation(out, finding);
  }
  if (!audit->contact.is_made) {
    write_advice(out, report);
    return;
  }
  write_expected(out, report->given, finding);
  psat_text_add(out, report->given->own_path ? "\nReplay:\n " : "\nThe puzzle: ");
  if (report->given->own_path)
    write_replay(out, report);
  else
    psat_one_line_write(out, &finding->reply.puzzle);
  psat_text_char(out, '\n');
}

/* Takes the text, and leaves it empty. */
static void put_text(psat_object *object, const char *key, psat_text *text) {
  psat_put_string(object, key, psat_text_string(text));
  object->failed |= text->failed;
  psat_text_free(text);
}

static void put_unless_empty(psat_object *object, const char *key, const char *text) {
  if (text && *text)
    psat_put_string(object, key, text);
}

static void put_finding(psat_object *object, const psat_audit_report *report) {
  const psat_audit *const audit = report->audit;
  const psat_finding *const finding = &audit->finding;
  const psat_reply *const reply = &finding->reply;
  psat_text text = {0};
  psat_put_string(object, "fault", psat_fault_names[finding->fault]);
  psat_put_string(object, "message", finding->message);
  put_unless_empty(object, "likely_slip", audit->slip);
  if (report->reach) {
    put_unless_empty(object, "crashed_at", report->reach->crash_place);
    put_unless_empty(object, "sanitizer", report->reach->sanitizer);
  }
  add_start_of(&text, &reply->errors);
  put_text(object, "standard_error", &text);
  if (!reply->puzzle.cells)
    return;
  psat_put_puzzle(object, &reply->puzzle);
  if (finding->printed.cells && *finding->violation.rule)
    psat_put_violation(object, &finding->violation, reply->puzzle.width);
  psat_put_string(object, "message", finding->message); /* In place of the violation's. */
  if (finding->printed.cells)
    psat_put(object, "printed", psat_json_of_cells(&finding->printed));
  psat_put_string(object, "command", psat_text_string(&reply->command));
  psat_put_string(object, "input", psat_text_string(&reply->input));
  add_start_of(&text, &reply->output);
  put_text(object, "output", &text);
  psat_put_count(object, reply->end < PSAT_REPLY_SIGNALLED ? "exit_status" : "signal",
                 (uint64_t)reply->status);
  if (audit->contact.is_made)
    write_understanding(&text, &finding->answer);
  put_text(object, "understood", &text);
  if (!audit->contact.is_made)
    return;
  psat_put_count(object, "expected_count",
                 finding->is_counted ? finding->expected_count : finding->is_solvable);
  if (finding->expected.cells)
    psat_put(object, "expected", psat_json_of_solution(&finding->expected));
  if (!report->given->own_path)
    return;
  write_replay(&text, report);
  put_text(object, "replay", &text);
}

void psat_audit_put_json(psat_object *object, const psat_audit_report *report) {
  const psat_audit *const audit = report->audit;
  psat_text text = {0};
  psat_put_string(object, "verdict", psat_audit_verdict(audit));
  psat_put_count(object, "passed", audit->passed);
  psat_audit_write_protocol(&text, report);
  put_text(object, "protocol", &text);
  if (report->reach) {
    put_unless_empty(object, "reached", report->reach->how);
    put_unless_empty(object, "function", psat_reach_function(report->reach));
  }
  psat_sizes_write(&text, &audit->covered, false);
  put_text(object, "sizes", &text);
  if (audit->finding.fault) {
    put_finding(object, report);
  } else {
    write_coverage(&text, audit);
    put_text(object, "coverage", &text);
  }
}

void psat_audit_write(psat_text *out, const psat_audit_report *report) {
  psat_options plain = *report->given;
  psat_audit_report without_colour = *report;
  psat_object object = {0};
  psat_text text = {0};
  if (!report->given->json) {
    psat_audit_write_text(out, report);
    return;
  }
  plain.has_colour = false;
  without_colour.given = &plain;
  psat_audit_put_json(&object, report);
  psat_audit_write_text(&text, &without_colour);
  put_text(&object, "report", &text);
  psat_object_write(out, &object);
}
