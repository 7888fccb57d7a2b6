#include "command/output/grade_book.h"

#include "base/scan.h"
#include "command/output/audit_report.h"
#include "io/output.h"

#include <inttypes.h>
#include <limits.h>
#include <string.h>

static psat_status save(const grade_book *self, const char *name, const psat_text *text,
                        psat_error *error) {
  char path[PATH_MAX];
  if (!self->given->output)
    return PSAT_OK;
  psat_print_to(path, sizeof path, "%s/%s", self->given->output, name);
  PSAT_TRY(psat_refuse_overwriting(path, self->given->operands, error));
  return psat_write_file(path, text, error);
}

/* The number keeps two files of one name apart. */
static void name_report(char *name, size_t size, size_t place, const char *program) {
  enum { LONGEST = 80 };
  psat_print_to(name, size, "%03zu-%s.txt", place,
                program + (strlen(program) > LONGEST ? strlen(program) - LONGEST : 0));
  for (; *name; name++)
    *name = (char)(psat_is_word_part(*name) || psat_is_one_of(*name, ".-") ? *name : '_');
}

/* XML takes only UTF-8, and no control characters. */
static void add_xml(psat_text *out, const char *text) {
  json_t *const valid = psat_json_string(text);
  out->failed |= !valid;
  for (const char *at = valid ? json_string_value(valid) : ""; *at; at++) {
    if (*at == '\n')
      psat_text_add(out, "&#10;");
    else
      psat_text_escaped(out, (const char[]){*at, '\0'}, PSAT_HTML);
  }
  json_decref(valid);
}

static void add_case(grade_book *self, const char *program, const psat_audit *audit, double seconds,
                     const psat_text *summary, const psat_text *report) {
  const psat_fault fault = audit->finding.fault;
  const char *const element = !fault                      ? "system-out"
                              : psat_is_accusation(fault) ? "failure"
                                                          : "error";
  psat_text *const out = &self->cases;
  psat_text_printf(out, "  <testcase classname=\"%s\" time=\"%.3f\" name=\"",
                   audit->exam.kind->name, seconds);
  add_xml(out, program);
  psat_text_printf(out, "\">\n    <%s", element);
  if (fault) {
    psat_text_printf(out, " type=\"%s\" message=\"", psat_fault_names[fault]);
    add_xml(out, psat_text_string(summary));
    psat_text_char(out, '"');
  }
  psat_text_char(out, '>');
  add_xml(out, psat_text_string(report));
  psat_text_printf(out, "</%s>\n  </testcase>\n", element);
}

static void add_row(psat_table *table, const char *program, const psat_audit *audit) {
  psat_table_add(table, "%s", program);
  psat_table_add(table, "%s", audit_verdict(audit));
  psat_table_add(table, "%s", audit->finding.fault ? psat_fault_names[audit->finding.fault] : "");
  psat_table_add(table, "%" PRIu64, audit->passed);
}

psat_status grade_book_add(grade_book *self, const char *program, const audit_report *outcome,
                           double seconds, psat_error *error) {
  const psat_audit *const audit = outcome->audit;
  psat_text summary = {0};
  psat_text report = {0};
  psat_text protocol = {0};
  char name[120];
  if (!self->count++) {
    self->table.layout = "lllrl";
    self->sheet.layout = "lllrlll";
    psat_table_add_all(&self->table, "program|verdict|fault|passed|detail");
    psat_table_add_all(&self->sheet, "program|verdict|fault|passed|detail|protocol|report");
  }
  self->failed += psat_is_accusation(audit->finding.fault);
  self->unknown += audit->finding.fault >= PSAT_FAULT_TIME_OUT;
  name_report(name, sizeof name, self->count, program);
  audit_write_summary(&summary, audit);
  audit_write_text(&report, outcome);
  psat_write_protocol(&protocol, &audit->contact.known.protocol);
  add_row(&self->table, program, audit);
  psat_table_add(&self->table, "%.100s", psat_text_string(&summary));
  add_row(&self->sheet, program, audit);
  psat_table_add(&self->sheet, "%s", psat_text_string(&summary));
  psat_table_add(&self->sheet, "%s", psat_text_string(&protocol));
  psat_table_add(&self->sheet, "%s", name);
  add_case(self, program, audit, seconds, &summary, &report);
  const psat_status status = save(self, name, &report, error);
  psat_text_free(&summary);
  psat_text_free(&report);
  psat_text_free(&protocol);
  return status;
}

psat_status grade_book_save(const grade_book *self, psat_error *error) {
  psat_text text = {0};
  psat_table_write(&text, &self->sheet, PSAT_CSV);
  psat_status status = save(self, "grades.csv", &text, error);
  psat_text_clear(&text);
  psat_text_printf(&text,
                   "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuite name=\"puzzlesat "
                   "grade\" tests=\"%zu\" failures=\"%zu\" errors=\"%zu\">\n%s</testsuite>\n",
                   self->count, self->failed, self->unknown, psat_text_string(&self->cases));
  text.failed |= self->cases.failed;
  if (status == PSAT_OK)
    status = save(self, "junit.xml", &text, error);
  psat_text_free(&text);
  return status;
}

void grade_book_summarise(const grade_book *self, psat_text *out) {
  psat_table_write(out, &self->table, PSAT_PLAIN);
  psat_text_printf(out, "\n%zu pass, %zu fail, %zu unknown",
                   self->count - self->failed - self->unknown, self->failed, self->unknown);
  if (self->given->output)
    psat_text_printf(out, "; grades.csv, junit.xml and a report for each are in %s\n",
                     self->given->output);
  else
    psat_text_add(out, "; -o DIR writes a report for each\n");
}

void grade_book_free(grade_book *self) {
  psat_table_free(&self->table);
  psat_table_free(&self->sheet);
  psat_text_free(&self->cases);
}
