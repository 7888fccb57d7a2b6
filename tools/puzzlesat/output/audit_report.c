#include "command/output/audit_report.h"

#include "command/output/show.h"
#include "formats/one_line.h"

#include <inttypes.h>
#include <string.h>

static void add_word(psat_text *out, const char *word) {
  psat_text_char(out, ' ');
  psat_text_shell_word(out, word);
}

static void write_replay(psat_text *out, const psat_audit *audit, const options *given) {
  const char *const carried[][2] = {{"--task", given->task},
                                    {"--header", given->header},
                                    {"--separator", given->separator},
                                    {"--open", given->open},
                                    {"--values", given->values}};
  psat_text_shell_word(out, given->own_path);
  psat_text_printf(out, " audit %s ", audit->exam.kind->name);
  psat_one_line_write(out, &audit->finding.puzzle);
  for (size_t i = 0; i < PSAT_LENGTH(carried); i++)
    if (carried[i][1]) {
      add_word(out, carried[i][0]);
      add_word(out, carried[i][1]);
    }
  if (given->timeout > 0)
    psat_text_printf(out, " --timeout %g", given->timeout);
  psat_text_add(out, " --no-shrink --");
  for (const char *const *word = given->program; *word; word++)
    add_word(out, *word);
}

static void write_quoted(psat_text *out, const char *heading, const char *lines) {
  psat_text_printf(out, "\n%s%s\n", heading, *lines ? ":" : " nothing.");
  for (size_t length = 0; *lines; lines += length + (lines[length] != '\0')) {
    length = strcspn(lines, "\n");
    psat_text_printf(out, " %.*s\n", (int)length, lines);
  }
}

static void write_expected(psat_text *out, const psat_audit *audit) {
  const psat_finding *const finding = &audit->finding;
  if (!finding->expected_count) {
    psat_text_add(out, "\nExpected: no solution.\n");
    return;
  }
  if (audit->exam.task == PSAT_TASK_SOLVE)
    psat_text_add(out, "\nExpected: a solution, such as\n");
  else
    psat_text_printf(out, "\nExpected: %" PRIu64 " solution%s, %s\n", finding->expected_count,
                     finding->expected_count == 1 ? "" : "s",
                     finding->fault == PSAT_FAULT_MISSED ? "of which this one was missed:"
                                                         : "such as");
  show_board(out, &finding->expected, true, NULL);
}

void audit_write_text(psat_text *out, const psat_audit *audit, const options *given) {
  const psat_finding *const finding = &audit->finding;
  if (finding->fault == PSAT_FAULT_NONE) {
    psat_text_printf(out, "PASS: %" PRIu64 " cases, with sides up to %d\n", audit->passed,
                     audit->largest_side);
    return;
  }
  psat_text_printf(out, "%s (%s) after %" PRIu64 " correct answer%s: %s\n",
                   finding->fault == PSAT_FAULT_TIME_OUT ? "UNKNOWN" : "FAIL",
                   psat_fault_names[finding->fault], audit->passed, audit->passed == 1 ? "" : "s",
                   finding->message);
  write_quoted(out, "The program was given", psat_text_string(&finding->input));
  if (*audit->aim)
    psat_text_printf(out, "This case was chosen because %s.\n", audit->aim);
  if (finding->printed.cells) {
    psat_text_add(out, "\nIt answered:\n");
    show_board(out, &finding->printed, true, &finding->violation);
  } else {
    write_quoted(out, "It printed", psat_text_string(&finding->output));
  }
  write_expected(out, audit);
  psat_text_add(out, "\nReplay:\n ");
  write_replay(out, audit, given);
  psat_text_char(out, '\n');
}

static void put_finding(psat_object *object, const psat_audit *audit, const options *given) {
  const psat_finding *const finding = &audit->finding;
  psat_text replay = {0};
  psat_put_string(object, "fault", psat_fault_names[finding->fault]);
  psat_put_puzzle(object, &finding->puzzle);
  if (*finding->violation.rule)
    put_violation(object, &finding->violation, finding->puzzle.width);
  psat_put_string(object, "message", finding->message);
  psat_put_string(object, "input", psat_text_string(&finding->input));
  psat_put_string(object, "output", psat_text_string(&finding->output));
  psat_put_count(object, "expected_count", finding->expected_count);
  if (finding->expected.cells)
    psat_put(object, "expected", json_of_solution(&finding->expected));
  write_replay(&replay, audit, given);
  psat_put_string(object, "replay", psat_text_string(&replay));
  object->failed |= replay.failed;
  psat_text_free(&replay);
}

void audit_write_json(psat_text *out, const psat_audit *audit, const options *given) {
  const psat_fault fault = audit->finding.fault;
  psat_object object = {0};
  psat_put_string(&object, "verdict",
                  fault == PSAT_FAULT_NONE       ? "pass"
                  : fault == PSAT_FAULT_TIME_OUT ? "unknown"
                                                 : "fail");
  psat_put_count(&object, "passed", audit->passed);
  if (fault != PSAT_FAULT_NONE)
    put_finding(&object, audit, given);
  psat_object_write(out, &object);
}
