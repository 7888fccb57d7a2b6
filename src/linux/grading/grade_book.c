#include "linux/grading/grading.h"

#include "base/io/template.h"
#include "linux_files.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

static const char *const class_files[] = {"grades.csv", "junit.xml", "index.html"};

static const char *const headings[PSAT_FAULT_EMPTY + 1] = {"Right",
                                                           "A board breaks a rule",
                                                           "A clue is changed",
                                                           "A board is left unfinished",
                                                           "“No solution”, where there is one",
                                                           "A solution is missed",
                                                           "A solution is listed twice",
                                                           "The count is wrong",
                                                           "The answer is in the wrong form",
                                                           "It crashes",
                                                           "A size that was set is declined",
                                                           "Too slow",
                                                           "It gives up",
                                                           "Right on too few cases",
                                                           "Its output could not be read",
                                                           "It could not be run on our puzzles",
                                                           "It does not build",
                                                           "Nothing to run"};

psat_status psat_grade_book_open(psat_grade_book *book, const char *folder, const char *layout,
                                 psat_error *error) {
  book->layout = layout;
  book->rows = json_array();
  book->table.layout = "lllrrl";
  book->sheet.layout = "lllrlllrlrl";
  psat_table_add_all(&book->table, "student|verdict|fault|points|passed|detail");
  psat_table_add_all(&book->sheet,
                     "program|verdict|fault|passed|detail|protocol|report|score|review|points|id");
  if (folder)
    PSAT_TRY(psat_folder_open(&book->folder, folder, "marks", NULL, error));
  for (size_t i = 0; folder && i < PSAT_LENGTH(class_files); i++)
    PSAT_TRY(psat_folder_expect(&book->folder, class_files[i], error));
  return PSAT_OK;
}

/* The number keeps two students of one name apart. */
static void name_files(char *name, size_t size, size_t place, const char *student) {
  enum { LONGEST = 80 };
  student += strlen(student) > LONGEST ? strlen(student) - LONGEST : 0;
  while ((*student & 0xc0) == 0x80) /* Within a character. */
    student++;
  psat_print_to(name, size, "%03zu-%s", place, student);
  for (; *name; name++)
    *name = (char)(psat_is_word_part(*name) || psat_is_one_of(*name, ".-") || *name & 0x80 ? *name
                                                                                           : '_');
}

static void write_plain_report(psat_text *out, const psat_grade *grade) {
  psat_options plain = *grade->report.given;
  psat_audit_report report = grade->report;
  plain.has_colour = false;
  report.given = &plain;
  psat_audit_write_text(out, &report);
}

psat_status psat_save_grade(const psat_folder *folder, const psat_grade *grade,
                            const char *report_name, const char *results_name, psat_error *error) {
  const psat_marks marks = psat_mark(&grade->report.setup->scheme, grade->report.audit);
  psat_object results = {0};
  psat_text text = {0};
  write_plain_report(&text, grade);
  psat_status status = psat_folder_write(folder, report_name, &text, error);
  psat_put_real(&results, "score", marks.earned);
  psat_put_count(&results, "execution_time", (uint64_t)grade->seconds);
  psat_put_string(&results, "output", psat_text_string(&text));
  psat_put(&results, "tests", psat_json_of_groups(&marks));
  psat_text_clear(&text);
  psat_object_write(&text, &results);
  if (status == PSAT_OK)
    status = psat_folder_write(folder, results_name, &text, error);
  psat_text_free(&text);
  return status;
}

static void add_table_rows(psat_grade_book *book, const psat_grade *grade, const json_t *row,
                           const psat_marks *marks) {
  const psat_audit *const audit = grade->report.audit;
  const char *const summary = psat_get_string(row, "summary");
  const bool needs_review = psat_audit_needs_review(audit);
  psat_text text = {0};
  for (psat_table *table = &book->table; table;
       table = table == &book->table ? &book->sheet : NULL) {
    psat_table_add(table, "%s", psat_get_string(row, "student"));
    psat_table_add(table, "%s", psat_audit_verdict(audit));
    psat_table_add(table, "%s", psat_get_string(row, "fault"));
  }
  psat_table_add(&book->table, "%.2f%s", marks->earned, needs_review ? "?" : " ");
  psat_table_add(&book->table, "%" PRIu64, audit->passed);
  psat_text_printable(&text, summary, PSAT_MIN(strlen(summary), (size_t)120));
  psat_table_add(&book->table, "%s", psat_text_string(&text));
  psat_table_add(&book->sheet, "%" PRIu64, audit->passed);
  psat_table_add(&book->sheet, "%s", summary);
  psat_text_clear(&text);
  psat_audit_write_protocol(&text, &grade->report);
  /* A spreadsheet would take a leading dash for a formula. */
  psat_table_add(&book->sheet, "%s %s", psat_get_string(row, "kind"), psat_text_string(&text));
  psat_table_add(&book->sheet, "%s.txt", psat_get_string(row, "stem"));
  psat_table_add(&book->sheet, "%.3f", psat_score_of(marks));
  psat_table_add(&book->sheet, "%s", needs_review ? "yes" : "");
  psat_table_add(&book->sheet, "%g", marks->earned);
  psat_table_add(&book->sheet, "%s", grade->id);
  psat_text_free(&text);
}

psat_status psat_grade_book_add(psat_grade_book *book, const psat_grade *grade, psat_error *error) {
  const psat_audit *const audit = grade->report.audit;
  const psat_fault fault = audit->finding.fault;
  const psat_marks marks = psat_mark(&grade->report.setup->scheme, audit);
  psat_text texts[3] = {{0}};
  char names[3][160];
  book->failed += psat_is_failure(fault);
  book->unknown += fault >= PSAT_FAULT_TIME_OUT;
  book->reviewed += psat_audit_needs_review(audit);
  book->points = marks.points;
  book->total_points += marks.earned;
  psat_text_printable(&texts[0], grade->student, strlen(grade->student));
  psat_audit_write_summary(&texts[1], audit);
  write_plain_report(&texts[2], grade);
  name_files(names[0], sizeof *names - 20, ++book->count, psat_text_string(&texts[0]));
  json_t *const row =
      json_pack("{so so so so ss ss ss sf sf sb sb sb}", "student",
                psat_json_string(psat_text_string(&texts[0])), "summary",
                psat_json_string(psat_text_string(&texts[1])), "report",
                psat_json_string(psat_text_string(&texts[2])), "stem", psat_json_string(names[0]),
                "slip", audit->slip, "fault", fault ? psat_fault_names[fault] : "", "kind",
                grade->report.setup->request.kind->name, "earned", marks.earned, "seconds",
                round(1000 * grade->seconds) / 1000, "fails", psat_is_failure(fault), "is_unknown",
                fault >= PSAT_FAULT_TIME_OUT, "review", psat_audit_needs_review(audit));
  for (size_t i = 0; i < PSAT_LENGTH(texts); i++)
    psat_text_free(&texts[i]);
  add_table_rows(book, grade, row, &marks);
  if (!(book->rows = psat_json_append(book->rows, row)))
    return psat_no_memory(error);
  psat_print_to(names[1], sizeof *names, "%s.txt", names[0]);
  psat_print_to(names[2], sizeof *names, "%s/results.json", names[0]);
  return book->folder.path ? psat_save_grade(&book->folder, grade, names[1], names[2], error)
                           : PSAT_OK;
}

void psat_grade_book_summarise(const psat_grade_book *book, psat_text *out) {
  psat_table_write(out, &book->table, PSAT_PLAIN);
  psat_text_printf(out, "\nThe layout was taken to be %s.\n%zu pass, %zu fail, %zu unknown%s",
                   book->layout, book->count - book->failed - book->unknown, book->failed,
                   book->unknown, book->reviewed ? " (a score with ? needs your eye)" : "");
  if (book->folder.path)
    psat_text_printf(out, "; open %s/index.html, or grades.csv beside it\n", book->folder.path);
  else
    psat_text_add(out, "; -o DIR writes a report for each\n");
}

/* By fault: what needs the teacher comes first, and the right ones last. */
static json_t *values_of(const psat_grade_book *book) {
  json_t *groups = json_array();
  for (int place = 0; place <= PSAT_FAULT_EMPTY; place++) {
    const int fault = PSAT_FAULT_EMPTY - place;
    json_t *rows = json_array();
    for (size_t i = 0; i < book->count; i++)
      if (strcmp(psat_get_string(json_array_get(book->rows, i), "fault"),
                 fault ? psat_fault_names[fault] : "") == 0)
        rows = psat_json_append(rows, json_incref(json_array_get(book->rows, i)));
    if (json_array_size(rows))
      groups = psat_json_append(
          groups, json_pack("{ss ss sI sO sO}", "heading", headings[fault], "code",
                            fault ? psat_fault_names[fault] : "pass", "size",
                            (json_int_t)json_array_size(rows), "review",
                            json_object_get(json_array_get(rows, 0), "review"), "members", rows));
    json_decref(rows);
  }
  return json_pack("{so sO ss sI sI sI sI sf sf}", "groups", groups, "rows", book->rows, "layout",
                   book->layout, "count", (json_int_t)book->count, "passed",
                   (json_int_t)(book->count - book->failed - book->unknown), "failed",
                   (json_int_t)book->failed, "unknown", (json_int_t)book->unknown, "points",
                   book->points, "mean",
                   round(100 * book->total_points / (double)PSAT_MAX(book->count, 1U)) / 100);
}

psat_status psat_grade_book_close(psat_grade_book *book, psat_status status, psat_error *error) {
  for (size_t i = 0; i < PSAT_LENGTH(class_files) && status == PSAT_OK && book->folder.path; i++) {
    psat_text text = {0};
    if (i)
      psat_fill_template(&text, i == 1 ? junit_xml : class_html, values_of(book), PSAT_HTML);
    else
      psat_table_write(&text, &book->sheet, PSAT_CSV);
    status = psat_folder_write(&book->folder, class_files[i], &text, error);
    psat_text_free(&text);
  }
  json_decref(book->rows);
  psat_table_free(&book->table);
  psat_table_free(&book->sheet);
  return psat_folder_close(&book->folder, status, error);
}
