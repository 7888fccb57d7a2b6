/* The outcome of an audit, for programs. */
#include "jobs/output/audit_report.h"

#include "formats/one_line.h"
#include "jobs/output/show.h"

const char *psat_audit_verdict(const psat_audit *audit) {
  return !audit->finding.fault                   ? "pass"
         : psat_is_failure(audit->finding.fault) ? "fail"
                                                 : "unknown";
}

int psat_audit_exit_code(const psat_audit *audit) {
  const psat_fault fault = audit->finding.fault;
  if (fault >= PSAT_FAULT_TIME_OUT)
    return fault < PSAT_FAULT_UNREADABLE ? PSAT_EXIT_OPEN : PSAT_EXIT_TROUBLE;
  return fault ? PSAT_EXIT_NO : PSAT_EXIT_DONE;
}

bool psat_audit_needs_review(const psat_audit *audit) {
  const psat_fault fault = audit->finding.fault;
  /* An assignment has announced its time limit, so the marks for a time-out stand. */
  return fault >= (audit->is_assigned ? PSAT_FAULT_GAVE_UP : PSAT_FAULT_TIME_OUT) &&
         fault != PSAT_FAULT_EMPTY;
}

/* Takes the text, and leaves it empty. */
static void put_text(psat_object *object, const char *key, psat_text *text) {
  psat_put_string(object, key, psat_text_string(text));
  object->failed |= text->failed;
  psat_text_free(text);
}

static void put_unless_empty(psat_object *object, const char *key, const char *text) {
  if (*text)
    psat_put_string(object, key, text);
}

static void put_exchange(psat_object *object, const psat_audit_report *report) {
  const psat_finding *const finding = &report->audit->finding;
  const psat_reply *const reply = &finding->reply;
  psat_text text = {0};
  psat_put_puzzle(object, &reply->puzzle);
  if (finding->printed.cells && *finding->violation.rule)
    psat_put_violation(object, &finding->violation, reply->puzzle.width);
  if (finding->printed.cells)
    psat_put(object, "printed", psat_json_of_cells(&finding->printed));
  psat_put_string(object, "command", psat_text_string(&reply->call));
  psat_put_string(object, "input", psat_text_string(&reply->input));
  psat_add_start_of(&text, &reply->output);
  put_text(object, "output", &text);
  if (reply->values) {
    psat_text values = {0};
    psat_audit_write_values(&values, reply);
    psat_add_start_of(&text, &values);
    psat_text_free(&values);
    put_text(object, "returned", &text);
  }
  psat_put_count(object, reply->end < PSAT_REPLY_SIGNALLED ? "exit_status" : "signal",
                 (uint64_t)reply->status);
  if (!report->audit->session.connection.is_made)
    return;
  psat_audit_write_reading(&text, &finding->answer);
  put_text(object, "understood", &text);
  psat_put_count(object, "expected_count",
                 finding->is_counted ? finding->expected_count : finding->is_solvable);
  if (finding->expected.cells)
    psat_put(object, "expected", psat_json_of_solution(&finding->expected));
  if (!report->own_path)
    return;
  psat_audit_write_replay(&text, report);
  put_text(object, "replay", &text);
}

static void put_finding(psat_object *object, const psat_audit_report *report) {
  const psat_audit *const audit = report->audit;
  psat_text advice = {0};
  psat_text text = {0};
  psat_put_string(object, "fault", psat_fault_names[audit->finding.fault]);
  put_unless_empty(object, "likely_slip", audit->slip);
  put_unless_empty(object, "crashed_at", audit->crash_place);
  put_unless_empty(object, "sanitizer", audit->sanitizer);
  psat_add_start_of(&text, &audit->finding.reply.errors);
  put_text(object, "standard_error", &text);
  if (audit->finding.reply.puzzle.cells)
    put_exchange(object, report);
  psat_audit_write_summary(&text, audit);
  put_text(object, "message", &text); /* In place of the violation's. */
  psat_audit_write_next(&advice, &text, report);
  if (advice.count)
    put_text(object, "next", &text);
  psat_text_free(&advice);
}

json_t *psat_json_of_groups(const psat_marks *marks) {
  json_t *groups = json_array();
  for (const psat_group *each = marks->groups; each < marks->groups + marks->count; each++)
    if (each->cases)
      groups = psat_json_append(
          groups,
          json_pack("{sssfsfssso}", "name", each->name, "score", each->earned, "max_score",
                    each->points, "status", each->right == each->cases ? "passed" : "failed",
                    "output", json_sprintf("%d of %d", each->right, each->cases)));
  return groups;
}

void psat_audit_put_json(psat_object *object, const psat_audit_report *report) {
  const psat_audit *const audit = report->audit;
  const psat_session *const session = &audit->session;
  psat_text text = {0};
  char entry[400];
  psat_put_string(object, "verdict", psat_audit_verdict(audit));
  psat_put_count(object, "passed", audit->passed);
  psat_audit_write_protocol(&text, report);
  put_text(object, "protocol", &text);
  psat_describe_entry(session, entry, sizeof entry);
  put_unless_empty(object, "reached", entry);
  put_unless_empty(object, "function",
                   session->connection.entry == PSAT_AS_FUNCTION ? session->connection.function.name
                                                                 : "");
  put_unless_empty(object, "left_out",
                   *entry ? psat_text_string(&session->subject->source->remark) : "");
  psat_sizes_write(&text, &audit->covered, false);
  put_text(object, "sizes", &text);
  if (audit->finding.fault) {
    put_finding(object, report);
  } else {
    psat_audit_write_summary(&text, audit);
    put_text(object, "coverage", &text);
  }
  if (!report->setup->scheme.count)
    return;
  const psat_marks marks = psat_mark(&report->setup->scheme, audit);
  psat_put_real(object, "score", psat_score_of(&marks));
  psat_put_real(object, "points", marks.earned);
  psat_put_real(object, "max_points", marks.points);
  psat_put_bool(object, "review", psat_audit_needs_review(audit));
  psat_put(object, "groups", psat_json_of_groups(&marks));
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
