#include "command/output/audit_report.h"

#include "command/output/show.h"

#include <inttypes.h>
#include <string.h>

enum { OUTPUT_SHOWN = 1500 };

const char *audit_verdict(const psat_audit *audit) {
  return !audit->finding.fault                      ? "pass"
         : psat_is_accusation(audit->finding.fault) ? "fail"
                                                    : "unknown";
}

int audit_exit_code(const psat_audit *audit) {
  const psat_fault fault = audit->finding.fault;
  if (fault >= PSAT_FAULT_TIME_OUT)
    return fault < PSAT_FAULT_UNREADABLE ? EXIT_OPEN : EXIT_TROUBLE;
  return fault ? EXIT_NO : EXIT_DONE;
}

static void write_replay(psat_text *out, const audit_report *report) {
  const psat_audit *const audit = report->audit;
  psat_text_shell_word(out, report->given->own_path);
  psat_text_printf(out, " audit %s ", audit->exam.kind->name);
  psat_one_line_write(out, &audit->finding.reply.puzzle);
  psat_text_char(out, ' ');
  psat_write_protocol(out, &audit->contact.known.protocol);
  if (report->given->numbering)
    psat_text_printf(out, " --numbering %s", report->given->numbering);
  if (report->given->timeout > 0)
    psat_text_printf(out, " --timeout %g", report->given->timeout);
  psat_text_add(out, " --no-shrink --");
  for (const char *const *word = report->program; *word; word++) {
    psat_text_char(out, ' ');
    psat_text_shell_word(out, *word);
  }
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

void audit_write_summary(psat_text *out, const psat_audit *audit) {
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
  write_quoted(out, "The program was run as", &reply->command);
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

static void write_expected(psat_text *out, const psat_finding *finding) {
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
  show_board(out, &finding->expected, true, NULL);
}

/* The program may have been written for a looser rule. */
static void write_relaxation(psat_text *out, const psat_finding *finding) {
  psat_board relaxed = {0};
  psat_violation violation;
  psat_error ignored;
  for (const psat_relaxation *row = psat_relaxations_of(finding->printed.kind); row->setting; row++)
    if (finding->fault == PSAT_FAULT_RULE &&
        psat_board_copy(&relaxed, &finding->reply.puzzle, &ignored) == PSAT_OK &&
        row->apply(&relaxed, &ignored) == PSAT_OK &&
        psat_check_answer(&relaxed, &finding->printed, &violation))
      psat_text_printf(out, "If the program is meant to allow that, give --%s.\n", row->setting);
  psat_board_free(&relaxed);
}

static void write_advice(psat_text *out, const psat_audit *audit) {
  const char *const obstacle = audit->contact.obstacle;
  psat_text_printf(
      out,
      "\n%s%sSay how it takes a puzzle: put {n} or {file} among its arguments, with any others "
      "that it needs;\nor give --input, --header, --separator, --open, --values and --sizes. It "
      "must print its answer on\nstandard output. See 'puzzlesat audit --help'.\n",
      obstacle ? obstacle : "", obstacle ? "\n" : "");
}

void audit_write_text(psat_text *out, const audit_report *report) {
  const psat_audit *const audit = report->audit;
  const psat_finding *const finding = &audit->finding;
  const char *const fault = psat_fault_names[finding->fault];
  if (!finding->fault)
    psat_text_printf(out, "PASS: %" PRIu64 " case%s, ", audit->passed,
                     audit->passed == 1 ? "" : "s");
  else if (finding->fault == PSAT_FAULT_NO_CONTACT)
    psat_text_printf(out, "NO CONTACT (%s): ", fault);
  else
    psat_text_printf(out, "%s (%s) after %" PRIu64 " correct answer%s: ",
                     psat_is_accusation(finding->fault) ? "FAIL" : "UNKNOWN", fault, audit->passed,
                     audit->passed == 1 ? "" : "s");
  audit_write_summary(out, audit);
  if (*audit->slip)
    psat_text_printf(out,
                     "\nLikely slip: %s. The classroom recursion gives the same answers with it.",
                     audit->slip);
  psat_text_add(out, audit->contact.is_made ? "\nSpoken to as: " : "\nThe best attempt: ");
  psat_write_protocol(out, &audit->contact.known.protocol);
  psat_text_char(out, '\n');
  if (!finding->fault || !finding->reply.puzzle.cells)
    return;
  write_exchange(out, audit);
  if (!audit->contact.is_made) {
    write_advice(out, audit);
    return;
  }
  if (finding->printed.cells) {
    psat_text_add(out, "\nThe board at fault:\n");
    show_board(out, &finding->printed, true, &finding->violation);
    write_relaxation(out, finding);
  }
  write_expected(out, finding);
  psat_text_add(out, "\nReplay:\n ");
  write_replay(out, report);
  psat_text_char(out, '\n');
}

/* Takes the text, and leaves it empty. */
static void put_text(psat_object *object, const char *key, psat_text *text) {
  psat_put_string(object, key, psat_text_string(text));
  object->failed |= text->failed;
  psat_text_free(text);
}

static void put_finding(psat_object *object, const audit_report *report) {
  const psat_audit *const audit = report->audit;
  const psat_finding *const finding = &audit->finding;
  const psat_reply *const reply = &finding->reply;
  psat_text text = {0};
  psat_put_string(object, "fault", psat_fault_names[finding->fault]);
  psat_put_string(object, "message", finding->message);
  if (*audit->slip)
    psat_put_string(object, "likely_slip", audit->slip);
  if (!reply->puzzle.cells)
    return;
  psat_put_puzzle(object, &reply->puzzle);
  if (finding->printed.cells && *finding->violation.rule)
    put_violation(object, &finding->violation, reply->puzzle.width);
  psat_put_string(object, "message", finding->message);
  psat_put_string(object, "command", psat_text_string(&reply->command));
  psat_put_string(object, "input", psat_text_string(&reply->input));
  add_start_of(&text, &reply->output);
  put_text(object, "output", &text);
  add_start_of(&text, &reply->errors);
  put_text(object, "standard_error", &text);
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
    psat_put(object, "expected", json_of_solution(&finding->expected));
  write_replay(&text, report);
  put_text(object, "replay", &text);
}

void audit_put_json(psat_object *object, const audit_report *report) {
  const psat_audit *const audit = report->audit;
  psat_text text = {0};
  psat_put_string(object, "verdict", audit_verdict(audit));
  psat_put_count(object, "passed", audit->passed);
  psat_write_protocol(&text, &audit->contact.known.protocol);
  put_text(object, "protocol", &text);
  psat_sizes_write(&text, &audit->covered, false);
  put_text(object, "sizes", &text);
  if (audit->finding.fault) {
    put_finding(object, report);
  } else {
    write_coverage(&text, audit);
    put_text(object, "coverage", &text);
  }
}
