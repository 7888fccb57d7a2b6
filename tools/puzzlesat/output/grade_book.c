#include "command/output/grade_book.h"

#include "base/scan.h"
#include "command/output/class_page.h"

#include <inttypes.h>
#include <string.h>

static const char *const class_files[] = {"grades.csv", "junit.xml", "index.html"};

psat_status grade_book_open(grade_book *self, const char *folder, psat_error *error) {
  self->table.layout = "lllrrl";
  self->sheet.layout = "lllrlllrl";
  psat_table_add_all(&self->table, "program|verdict|fault|score|passed|detail");
  psat_table_add_all(&self->sheet,
                     "program|verdict|fault|passed|detail|protocol|report|score|review");
  if (folder)
    PSAT_TRY(psat_folder_open(&self->folder, folder, "marks", NULL, error));
  for (size_t i = 0; folder && i < PSAT_LENGTH(class_files); i++)
    PSAT_TRY(psat_folder_expect(&self->folder, class_files[i], error));
  return PSAT_OK;
}

/* The number keeps two pupils of one name apart. */
static void name_files(char *name, size_t size, size_t place, const char *pupil) {
  enum { LONGEST = 80 };
  psat_print_to(name, size, "%03zu-%s", place,
                pupil + (strlen(pupil) > LONGEST ? strlen(pupil) - LONGEST : 0));
  for (; *name; name++)
    *name = (char)(psat_is_word_part(*name) || psat_is_one_of(*name, ".-") ? *name : '_');
}

static psat_fault fault_of(const grade *each) {
  return each->report.audit->finding.fault;
}

/* Its score is not to be trusted until the teacher has looked. */
static bool needs_review(const grade *each) {
  return fault_of(each) >= PSAT_FAULT_TIME_OUT && fault_of(each) != PSAT_FAULT_EMPTY;
}

static void add_case(psat_text *out, const grade *each, const char *summary, const char *report) {
  const psat_fault fault = fault_of(each);
  const char *const element = !fault                      ? "system-out"
                              : psat_is_accusation(fault) ? "failure"
                                                          : "error";
  psat_text_printf(out, "  <testcase classname=\"%s\" time=\"%.3f\" name=\"",
                   each->report.audit->exam.kind->name, each->seconds);
  add_markup_text(out, each->pupil);
  psat_text_printf(out, "\">\n    <%s", element);
  if (fault) {
    psat_text_printf(out, " type=\"%s\" message=\"", psat_fault_names[fault]);
    add_markup_text(out, summary);
    psat_text_char(out, '"');
  }
  psat_text_char(out, '>');
  add_markup_text(out, report);
  psat_text_printf(out, "</%s>\n  </testcase>\n", element);
}

/* As Gradescope reads its tests. */
static json_t *json_of_groups(const psat_marks *marks) {
  json_t *groups = json_array();
  for (const psat_group *each = marks->groups; each < marks->groups + marks->count; each++)
    if (each->cases)
      groups = psat_json_append(
          groups,
          json_pack("{sssfsfssso}", "name", each->name, "score", each->score, "max_score",
                    each->weight, "status", each->right == each->cases ? "passed" : "failed",
                    "output", json_sprintf("%d of %d", each->right, each->cases)));
  return groups;
}

void grade_put_json(psat_object *object, const grade *each) {
  psat_put_string(object, "program", each->pupil);
  psat_audit_put_json(object, &each->report);
  psat_put_real(object, "score", each->marks.score);
  psat_put_bool(object, "review", needs_review(each));
  psat_put(object, "groups", json_of_groups(&each->marks));
}

static void write_report(psat_text *out, const grade *each) {
  const psat_marks *const marks = &each->marks;
  psat_audit_write_text(out, &each->report);
  psat_text_printf(out, "\nScore: %.2f of 1%s\n", marks->score,
                   needs_review(each) ? ", until the teacher has looked at it" : "");
  for (const psat_group *group = marks->groups; group < marks->groups + marks->count; group++)
    if (group->cases)
      psat_text_printf(out, " %-20s %d of %d\n", group->name, group->right, group->cases);
}

static psat_status save_pupil(const grade_book *self, const grade *each, const char *stem,
                              const psat_text *report, psat_error *error) {
  psat_object results = {0};
  psat_text text = {0};
  char name[160];
  psat_print_to(name, sizeof name, "%s.txt", stem);
  PSAT_TRY(psat_folder_write(&self->folder, name, report, error));
  psat_put_real(&results, "score", each->marks.score);
  psat_put_count(&results, "execution_time", (uint64_t)each->seconds);
  psat_put_string(&results, "output", psat_text_string(report));
  psat_put(&results, "tests", json_of_groups(&each->marks));
  psat_object_write(&text, &results);
  psat_print_to(name, sizeof name, "%s/results.json", stem);
  const psat_status status = psat_folder_write(&self->folder, name, &text, error);
  psat_text_free(&text);
  return status;
}

static void start_row(psat_table *table, const char *pupil, const grade *each) {
  psat_table_add(table, "%s", pupil);
  psat_table_add(table, "%s", psat_audit_verdict(each->report.audit));
  psat_table_add(table, "%s", fault_of(each) ? psat_fault_names[fault_of(each)] : "");
}

static void add_rows(grade_book *self, const grade *each, const char *summary, const char *stem) {
  const psat_audit *const audit = each->report.audit;
  psat_text text = {0};
  psat_text_printable(&text, each->pupil, strlen(each->pupil));
  start_row(&self->table, psat_text_string(&text), each);
  start_row(&self->sheet, psat_text_string(&text), each);
  psat_table_add(&self->table, "%.2f%s", each->marks.score, needs_review(each) ? "?" : " ");
  psat_table_add(&self->table, "%" PRIu64, audit->passed);
  psat_text_clear(&text);
  psat_text_printable(&text, summary, PSAT_MIN(strlen(summary), (size_t)100));
  psat_table_add(&self->table, "%s", psat_text_string(&text));
  psat_table_add(&self->sheet, "%" PRIu64, audit->passed);
  psat_table_add(&self->sheet, "%s", summary);
  /* A spreadsheet would take a leading dash for a formula. */
  psat_text_clear(&text);
  psat_audit_write_protocol(&text, &each->report);
  psat_table_add(&self->sheet, "%s %s", audit->exam.kind->name, psat_text_string(&text));
  psat_table_add(&self->sheet, "%s.txt", stem);
  psat_table_add(&self->sheet, "%.3f", each->marks.score);
  psat_table_add(&self->sheet, "%s", needs_review(each) ? "yes" : "");
  psat_text_free(&text);
}

psat_status grade_book_add(grade_book *self, const grade *each, psat_error *error) {
  const psat_fault fault = fault_of(each);
  psat_text summary = {0};
  psat_text report = {0};
  char stem[120];
  self->failed += psat_is_accusation(fault);
  self->unknown += fault >= PSAT_FAULT_TIME_OUT;
  self->with_fault[fault]++;
  self->total_score += each->marks.score;
  name_files(stem, sizeof stem, ++self->count, each->pupil);
  psat_audit_write_summary(&summary, each->report.audit);
  write_report(&report, each);
  add_rows(self, each, psat_text_string(&summary), stem);
  add_case(&self->cases, each, psat_text_string(&summary), psat_text_string(&report));
  class_page_add(self, each, psat_text_string(&summary), stem);
  const psat_status status =
      self->folder.path ? save_pupil(self, each, stem, &report, error) : PSAT_OK;
  psat_text_free(&summary);
  psat_text_free(&report);
  return status;
}

void grade_book_summarise(const grade_book *self, const char *folder, psat_text *out) {
  psat_table_write(out, &self->table, PSAT_PLAIN);
  psat_text_printf(
      out, "\n%zu pass, %zu fail, %zu unknown%s", self->count - self->failed - self->unknown,
      self->failed, self->unknown,
      self->unknown > self->with_fault[PSAT_FAULT_EMPTY] ? " (a score with ? needs your eye)" : "");
  if (folder)
    psat_text_printf(out, "; open %s/index.html, or grades.csv beside it\n", folder);
  else
    psat_text_add(out, "; -o DIR writes a report for each\n");
}

static psat_status save_class(const grade_book *self, psat_error *error) {
  psat_status status = PSAT_OK;
  psat_text texts[PSAT_LENGTH(class_files)] = {{0}};
  psat_table_write(&texts[0], &self->sheet, PSAT_CSV);
  psat_text_printf(&texts[1],
                   "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuite name=\"puzzlesat "
                   "grade\" tests=\"%zu\" failures=\"%zu\" errors=\"%zu\">\n%s</testsuite>\n",
                   self->count, self->failed, self->unknown, psat_text_string(&self->cases));
  texts[1].failed |= self->cases.failed;
  class_page_write(self, &texts[2]);
  for (size_t i = 0; i < PSAT_LENGTH(class_files); i++) {
    if (status == PSAT_OK)
      status = psat_folder_write(&self->folder, class_files[i], &texts[i], error);
    psat_text_free(&texts[i]);
  }
  return status;
}

psat_status grade_book_close(grade_book *self, psat_status status, psat_error *error) {
  if (status == PSAT_OK && self->folder.path)
    status = save_class(self, error);
  for (size_t i = 0; i < PSAT_LENGTH(self->rows); i++)
    psat_text_free(&self->rows[i]);
  psat_table_free(&self->table);
  psat_table_free(&self->sheet);
  psat_text_free(&self->cases);
  return psat_folder_close(&self->folder, status, error);
}
