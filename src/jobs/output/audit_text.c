/* The outcome of an audit, for people. */
#include "jobs/output/audit_report.h"

#include "formats/one_line.h"
#include "jobs/output/show.h"

#include <inttypes.h>
#include <string.h>

enum { OUTPUT_SHOWN = 1500 };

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
  if (declines_all_below)
    psat_text_printf(out, "; it declines N below %d", least);
  if (psat_sizes_next(&others, 0) > largest) {
    psat_text_printf(out, "%s above %d", declines_all_below ? " and" : "; it declines N", largest);
  } else if (psat_sizes_next(&others, 0)) {
    psat_text_add(out, declines_all_below ? " and " : "; it declines N = ");
    psat_sizes_write(out, &others, true);
  }
}

static void write_coverage(psat_text *out, const psat_audit *audit) {
  static const char *const tasks[] = {"solve", "count", "list all solutions of", "encode"};
  const psat_connection *const connection = &audit->session.connection;
  const bool has_several = psat_sizes_next(&audit->covered, psat_sizes_next(&audit->covered, 0));
  psat_text_printf(out, "asked to %s %" PRIu64 " puzzle%s, it is right on %s",
                   tasks[connection->format.task], audit->passed, audit->passed == 1 ? "" : "s",
                   has_several ? "sizes " : "only N = ");
  psat_sizes_write(out, &audit->covered, true);
  psat_text_add(out,
                connection->protocol.delivery == PSAT_BY_NOTHING ? ": it ignores its input" : "");
  write_declined(out, audit);
  if (audit->slow_size)
    psat_text_printf(out, "; it is too slow for size %d", audit->slow_size);
  if (audit->hard_until && (!audit->slow_size || audit->hard_until < audit->slow_size))
    psat_text_printf(out, "; hard cases from size %d on are left out, for time", audit->hard_until);
  psat_text_add(out, audit->passed_unsolvable ? "" : "; no case without a solution");
  psat_text_add(out, connection->format.none == PSAT_NONE_BY_ERROR
                         ? "; an error is taken to mean no solution"
                         : "");
  psat_text_add(out, connection->takes_one_size ? "; it takes no other size" : "");
}

void psat_audit_write_summary(psat_text *out, const psat_audit *audit) {
  const psat_finding *const finding = &audit->finding;
  const psat_board *const puzzle = &finding->reply.puzzle;
  if (!finding->fault) {
    write_coverage(out, audit);
    return;
  }
  if (puzzle->cells && puzzle->kind->posed_by_size && !psat_has_clues(puzzle))
    psat_text_printf(out, "for N = %d, ", puzzle->height);
  else if (puzzle->cells)
    psat_text_printf(out, "on a puzzle of size %dx%d, ", puzzle->width, puzzle->height);
  psat_text_printable(out, finding->message, strlen(finding->message));
}

void psat_add_start_of(psat_text *out, const psat_text *stream) {
  size_t size = PSAT_MIN(stream->count, (size_t)OUTPUT_SHOWN);
  while (size && size < stream->count &&
         (stream->items[size] & 0xc0) == 0x80) /* Within a character. */
    size--;
  psat_text_printable(out, stream->items, size);
  psat_text_add(out, stream->count > OUTPUT_SHOWN ? "\n[...]" : "");
}

static void write_quoted(psat_text *out, const char *heading, const psat_text *stream) {
  psat_text shown = {0};
  psat_add_start_of(&shown, stream);
  const char *lines = psat_text_string(&shown);
  psat_text_printf(out, "\n%s%s\n", heading, *lines ? ":" : " nothing.");
  for (size_t length = 0; *lines; lines += length + (lines[length] != '\0')) {
    length = strcspn(lines, "\n");
    psat_text_printf(out, " %.*s\n", (int)length, lines);
  }
  out->failed |= shown.failed;
  psat_text_free(&shown);
}

void psat_audit_write_values(psat_text *out, const psat_reply *reply) {
  const char *name = NULL;
  json_t *value = NULL;
  json_object_foreach(reply->values, name, value) {
    if (strcmp(name, "return") != 0)
      psat_text_printf(out, "\nand left %s as ", name);
    psat_json_write(out, json_incref(value));
  }
}

void psat_audit_write_reading(psat_text *out, const psat_answer *answer) {
  const size_t boards = answer->boards.count;
  if (answer->type)
    psat_text_add(out, answer->type == PSAT_SAYS_NONE       ? "that there is no solution"
                       : answer->type == PSAT_GIVES_FORMULA ? "a formula"
                                                            : "no answer");
  if (!answer->type && boards)
    psat_text_printf(out, "%zu board%s%s", boards, boards == 1 ? "" : "s",
                     answer->has_total ? ", and " : "");
  if (!answer->type && answer->has_total)
    psat_text_printf(out, "the count %" PRIu64, answer->total);
  psat_text_add(out, answer->denies ? ", and the claim that there is no solution" : "");
}

/* A student of Python knows null as None. */
static void write_in_language(psat_text *out, const char *heading, const psat_text *json,
                              const psat_audit *audit) {
  static const char *const words[][2] = {{"null", "None"}, {"true", "True"}, {"false", "False"}};
  const bool is_python = audit->session.subject->source->language == psat_languages;
  psat_text text = {0};
  bool is_quoted = false;
  for (const char *at = psat_text_string(json); *at;) {
    size_t word = is_python && !is_quoted ? 0 : PSAT_LENGTH(words);
    while (word < PSAT_LENGTH(words) && !psat_scan_any(&at, words[word][0]))
      word++;
    is_quoted ^= word == PSAT_LENGTH(words) && *at == '"';
    if (word < PSAT_LENGTH(words))
      psat_text_add(&text, words[word][1]);
    else
      psat_text_char(&text, *at++);
  }
  write_quoted(out, heading, &text);
  psat_text_free(&text);
}

static void write_exchange(psat_text *out, const psat_audit *audit) {
  const psat_connection *const connection = &audit->session.connection;
  const psat_reply *const reply = &audit->finding.reply;
  const bool is_function = connection->entry == PSAT_AS_FUNCTION;
  const bool is_recorded = audit->session.subject->is_recorded;
  psat_text values = {0};
  if (is_function)
    write_in_language(out, "We called", &reply->call, audit);
  else
    write_quoted(out, is_recorded ? "This was" : "It was started as", &reply->call);
  if (reply->input.count && connection->protocol.delivery != PSAT_BY_LINE)
    write_quoted(out, "It was given", &reply->input);
  if (*audit->aim)
    psat_text_printf(out, "This case was chosen because %s.\n", audit->aim);
  if (reply->output.count || !is_function)
    write_quoted(out, "It printed", &reply->output);
  if (reply->errors.count)
    write_quoted(out, "On standard error", &reply->errors);
  psat_audit_write_values(&values, reply);
  if (reply->values)
    write_in_language(out, "It returned", &values, audit);
  else if (!is_recorded)
    psat_text_printf(out, "\nIt %.*s.\n", (int)strcspn(reply->ending, ":"), reply->ending);
  psat_text_free(&values);
  if (connection->is_made && audit->finding.answer.type <= PSAT_SAYS_NONE &&
      !connection->format.is_contract) {
    psat_text_add(out, "We understood: ");
    psat_audit_write_reading(out, &audit->finding.answer);
    psat_text_add(out, ".\n");
  }
}

static void write_boards(psat_text *out, const psat_audit_report *report) {
  const psat_finding *const finding = &report->audit->finding;
  const psat_board relaxed = psat_relaxed(&finding->reply.puzzle);
  psat_violation violation;
  if (finding->printed.cells) {
    psat_text_add(out, "\nThe board at fault:\n");
    psat_show_board(out, report->given, &finding->printed, true, &finding->violation);
    if (finding->fault == PSAT_FAULT_RULE && !report->setup->assignment &&
        psat_check_answer(&relaxed, &finding->printed, &violation))
      psat_text_printf(out, "If the solver is meant to allow that, give --%s.\n",
                       relaxed.kind->number.setting);
  }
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
  psat_show_board(out, report->given, &finding->expected, true, NULL);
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
  const psat_session *const session = &audit->session;
  const psat_fault fault = audit->finding.fault;
  const char *const verdict = !fault ? "PASS" : psat_is_failure(fault) ? "FAIL" : "UNKNOWN";
  char entry[400];
  psat_text_printf(out, "%s: ", verdict);
  psat_audit_write_summary(out, audit);
  psat_text_add(out, ".\n");
  write_line(out, "Likely slip, as the classroom recursion gives the same answers with it",
             audit->slip);
  write_line(out, "At", audit->crash_place);
  write_line(out, "A build with sanitizers finds", audit->sanitizer);
  psat_describe_entry(session, entry, sizeof entry);
  if (fault < PSAT_FAULT_NO_BUILD &&
      (session->connection.is_made || audit->finding.reply.puzzle.cells))
    write_line(out, session->connection.is_made ? "Reached" : "Tried", entry);
  if (session->subject && session->subject->source)
    write_line(out, "Left out", psat_text_string(&session->subject->source->remark));
  if (session->connection.is_made && session->connection.entry == PSAT_AS_PROGRAM &&
      report->own_path && !report->setup->assignment) {
    psat_text_add(out, "Spoken to as: ");
    psat_audit_write_protocol(out, report);
    psat_text_char(out, '\n');
  }
  if (fault)
    psat_text_printf(out, "Verdict: %s (%s) after %" PRIu64 " correct answer%s\n", verdict,
                     psat_fault_names[fault], audit->passed_before,
                     audit->passed_before == 1 ? "" : "s");
}

static void write_marks(psat_text *out, const psat_audit_report *report) {
  const psat_marks marks = psat_mark(&report->setup->scheme, report->audit);
  psat_text_printf(out, "\nScore: %g of %g%s\n", marks.earned, marks.points,
                   psat_audit_needs_review(report->audit) ? ", until the teacher has looked at it"
                                                          : "");
  for (const psat_group *group = marks.groups; group < marks.groups + marks.count; group++)
    if (group->cases)
      psat_text_printf(out, " %-20s %3d of %3d cases  %7.3g of %.3g\n", group->name, group->right,
                       group->cases, group->earned, group->points);
}

void psat_audit_write_text(psat_text *out, const psat_audit_report *report) {
  const psat_audit *const audit = report->audit;
  const psat_finding *const finding = &audit->finding;
  psat_text advice = {0};
  psat_text command = {0};
  write_heading(out, report);
  if (finding->fault == PSAT_FAULT_NO_BUILD &&
      strchr(psat_text_string(&finding->reply.errors), '\n'))
    write_quoted(out, "In full", &finding->reply.errors);
  if (finding->fault && finding->reply.puzzle.cells && !audit->session.subject->engine)
    write_exchange(out, audit);
  if (finding->fault && finding->reply.puzzle.cells && audit->session.connection.is_made) {
    write_boards(out, report);
    psat_text_add(out, report->own_path ? "\nReplay:\n " : "\nThe puzzle: ");
    if (report->own_path)
      psat_audit_write_replay(out, report);
    else
      psat_one_line_write(out, &finding->reply.puzzle);
    psat_text_char(out, '\n');
  }
  psat_audit_write_next(&advice, &command, report);
  if (advice.count && report->own_path)
    psat_text_printf(out, "\n%s:\n %s\n", advice.items, psat_text_string(&command));
  if (report->setup->scheme.count)
    write_marks(out, report);
  psat_text_free(&advice);
  psat_text_free(&command);
}
