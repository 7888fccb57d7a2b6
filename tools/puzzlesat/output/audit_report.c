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
    return fault == PSAT_FAULT_TIME_OUT ? EXIT_OPEN : EXIT_TROUBLE;
  return fault ? EXIT_NO : EXIT_DONE;
}

static void write_replay(psat_text *out, const psat_audit *audit, const options *given) {
  psat_text_shell_word(out, given->own_path);
  psat_text_printf(out, " audit %s ", audit->exam.kind->name);
  psat_one_line_write(out, &audit->finding.reply.puzzle);
  psat_text_char(out, ' ');
  psat_write_protocol(out, &audit->speaker.protocol);
  if (given->numbering)
    psat_text_printf(out, " --numbering %s", given->numbering);
  if (given->timeout > 0)
    psat_text_printf(out, " --timeout %g", given->timeout);
  psat_text_add(out, " --no-shrink --");
  for (const char *const *word = audit->speaker.arguments; *word; word++) {
    psat_text_char(out, ' ');
    psat_text_shell_word(out, *word);
  }
}

static void write_declined(psat_text *out, const psat_audit *audit) {
  const int least = psat_sizes_next(&audit->covered, 0);
  psat_sizes others = audit->declined;
  int largest = least;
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
  const psat_protocol *const protocol = &audit->speaker.protocol;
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
  psat_text_add(out, protocol->ignores_misfits
                         ? "; some of its output looks like an answer and could not be read"
                         : "");
}

void audit_write_summary(psat_text *out, const psat_audit *audit) {
  if (audit->finding.fault)
    psat_text_printable(out, audit->finding.message, strlen(audit->finding.message));
  else
    write_coverage(out, audit);
}

static void add_start_of(psat_text *out, const psat_text *stream) {
  psat_text_printable(out, stream->items, PSAT_MIN(stream->count, (size_t)OUTPUT_SHOWN));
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

static void write_understanding(psat_text *out, const psat_reply *reply,
                                const psat_protocol *protocol) {
  const size_t boards = reply->boards.count;
  if (protocol->duty == PSAT_ENCODES) {
    psat_text_add(out, "a formula");
    return;
  }
  if (boards)
    psat_text_printf(out, "%zu finished board%s", boards, boards == 1 ? "" : "s");
  else
    psat_text_add(out, reply->unfinished.cells ? "an unfinished board" : "no board");
  psat_text_add(out, psat_reply_denies(reply) ? ", and the claim that there is no solution" : "");
  if (reply->answer.counts.count &&
      (protocol->duty == PSAT_COUNTS || psat_reply_has_total(reply, protocol)))
    psat_text_printf(out, ", and the count %" PRIu64, psat_last_count(&reply->answer.counts));
  if (reply->answer.misfit.status)
    psat_text_printf(out, "; %s", reply->answer.misfit.message);
}

static void write_exchange(psat_text *out, const psat_audit *audit) {
  const psat_reply *const reply = &audit->finding.reply;
  const psat_process ending = {.output_limit = reply->process.output_limit,
                               .ending = reply->process.ending,
                               .code = reply->process.code};
  char how[100];
  psat_process_describe(&ending, how, sizeof how);
  write_quoted(out, "The program was run as", &reply->command);
  if (reply->input.count && audit->speaker.protocol.delivery != PSAT_BY_LINE)
    write_quoted(out, "It was given", &reply->input);
  if (*audit->aim)
    psat_text_printf(out, "This case was chosen because %s.\n", audit->aim);
  write_quoted(out, "It printed", &reply->process.output);
  if (reply->process.complaints.count)
    write_quoted(out, "On standard error", &reply->process.complaints);
  psat_text_printf(out, "\nIt %s. We understood: ", how);
  write_understanding(out, reply, &audit->speaker.protocol);
  psat_text_add(out, ".\n");
}

static void write_expected(psat_text *out, const psat_audit *audit) {
  const psat_finding *const finding = &audit->finding;
  const psat_duty duty = audit->speaker.protocol.duty;
  if (!finding->expected_count) {
    psat_text_add(out, "\nExpected: no solution.\n");
    return;
  }
  if (finding->fault == PSAT_FAULT_MISSED)
    psat_text_add(out, "\nThis solution was missed:\n");
  else if (duty == PSAT_SOLVES || duty == PSAT_ENCODES ||
           finding->reply.process.ending != PSAT_EXITED)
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

void audit_write_text(psat_text *out, const psat_audit *audit, const options *given) {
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
  psat_text_add(out, audit->is_in_contact ? "\nSpoken to as: " : "\nThe best attempt: ");
  psat_write_protocol(out, &audit->speaker.protocol);
  psat_text_char(out, '\n');
  if (!finding->fault)
    return;
  write_exchange(out, audit);
  if (!audit->is_in_contact) {
    write_advice(out, audit);
    return;
  }
  if (finding->printed.cells) {
    psat_text_add(out, "\nThe board at fault:\n");
    show_board(out, &finding->printed, true, &finding->violation);
    write_relaxation(out, finding);
  }
  write_expected(out, audit);
  psat_text_add(out, "\nReplay:\n ");
  write_replay(out, audit, given);
  psat_text_char(out, '\n');
}

/* Takes the text, and leaves it empty. */
static void put_text(psat_object *object, const char *key, psat_text *text) {
  psat_put_string(object, key, psat_text_string(text));
  object->failed |= text->failed;
  psat_text_free(text);
}

static void put_finding(psat_object *object, const psat_audit *audit, const options *given) {
  const psat_finding *const finding = &audit->finding;
  const psat_reply *const reply = &finding->reply;
  psat_text text = {0};
  psat_put_string(object, "fault", psat_fault_names[finding->fault]);
  if (reply->puzzle.cells)
    psat_put_puzzle(object, &reply->puzzle);
  if (finding->printed.cells && *finding->violation.rule)
    put_violation(object, &finding->violation, reply->puzzle.width);
  psat_put_string(object, "message", finding->message);
  psat_put_string(object, "command", psat_text_string(&reply->command));
  psat_put_string(object, "input", psat_text_string(&reply->input));
  add_start_of(&text, &reply->process.output);
  put_text(object, "output", &text);
  add_start_of(&text, &reply->process.complaints);
  put_text(object, "standard_error", &text);
  psat_put_count(object, reply->process.ending == PSAT_EXITED ? "exit_status" : "signal",
                 (uint64_t)reply->process.code);
  write_understanding(&text, reply, &audit->speaker.protocol);
  put_text(object, "understood", &text);
  if (!audit->is_in_contact)
    return;
  psat_put_count(object, "expected_count", finding->expected_count);
  if (finding->expected.cells)
    psat_put(object, "expected", json_of_solution(&finding->expected));
  write_replay(&text, audit, given);
  put_text(object, "replay", &text);
}

void audit_put_json(psat_object *object, const psat_audit *audit, const options *given) {
  psat_text text = {0};
  psat_put_string(object, "verdict", audit_verdict(audit));
  psat_put_count(object, "passed", audit->passed);
  psat_write_protocol(&text, &audit->speaker.protocol);
  put_text(object, "protocol", &text);
  psat_sizes_write(&text, &audit->covered, false);
  put_text(object, "sizes", &text);
  if (audit->finding.fault) {
    put_finding(object, audit, given);
  } else {
    write_coverage(&text, audit);
    put_text(object, "coverage", &text);
  }
}
