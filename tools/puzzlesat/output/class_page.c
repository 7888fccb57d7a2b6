#include "command/output/class_page.h"

#include <string.h>

static const char *const headings[PSAT_FAULT_EMPTY + 1] = {"Right",
                                                           "A board breaks a rule",
                                                           "A clue is changed",
                                                           "A board is left unfinished",
                                                           "“No solution”, where there is one",
                                                           "A solution is missed",
                                                           "A solution is listed twice",
                                                           "The count is wrong",
                                                           "It crashes",
                                                           "A size that was set is declined",
                                                           "Too slow",
                                                           "It gives up",
                                                           "Right on too few cases",
                                                           "Its output could not be read",
                                                           "No way in was found",
                                                           "It does not build",
                                                           "Nothing to run"};

void add_markup_text(psat_text *out, const char *text) {
  psat_text valid = {0};
  psat_text_printable(&valid, text, strlen(text));
  out->failed |= valid.failed;
  for (const char *at = psat_text_string(&valid); *at; at++) {
    if (*at == '\n')
      psat_text_add(out, "&#10;");
    else
      psat_text_escaped(out, (const char[]){*at, '\0'}, PSAT_HTML);
  }
  psat_text_free(&valid);
}

void class_page_add(grade_book *book, const grade *each, const char *summary, const char *stem) {
  const psat_audit *const audit = each->report.audit;
  psat_text *const out = &book->rows[audit->finding.fault];
  psat_text_printf(out, "<tr><td><a href=\"%s.txt\">", stem);
  add_markup_text(out, each->pupil);
  psat_text_printf(out, "</a><td class=\"score\">%.2f<td>", each->marks.score);
  add_markup_text(out, summary);
  if (*audit->slip) {
    psat_text_add(out, "<br><em>Likely slip:</em> ");
    add_markup_text(out, audit->slip);
  }
  psat_text_char(out, '\n');
}

void class_page_write(const grade_book *book, psat_text *page) {
  psat_text_add(
      page,
      "<!DOCTYPE html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n"
      "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
      "<title>Marks</title>\n<style>\n:root{color-scheme:light dark}\n"
      "body{font:16px/1.5 system-ui,sans-serif;max-width:60rem;margin:2rem auto;padding:0 1rem}\n"
      "h2{font-size:1.15rem;margin:2rem 0 .3rem}small{font-weight:400;opacity:.75}\n"
      "table{border-collapse:collapse;width:100%;table-layout:fixed;overflow-wrap:anywhere}\n"
      "th,td{padding:.3rem .5rem;text-align:left;vertical-align:top;border-bottom:1px solid "
      "#8884}\n"
      "th:first-child{width:28%}.score{width:3.2rem;font-variant-numeric:tabular-nums}\n"
      ".review{border-left:4px solid #d55e00;padding-left:.6rem}\n</style>\n<h1>Marks</h1>\n");
  psat_text_printf(page,
                   "<p>%zu submissions: %zu pass, %zu fail, and %zu could not be judged. The mean "
                   "score is %.2f of 1. "
                   "All rows are in <a href=\"grades.csv\">grades.csv</a>.</p>\n",
                   book->count, book->count - book->failed - book->unknown, book->failed,
                   book->unknown, book->total_score / (double)PSAT_MAX(book->count, 1U));
  /* What needs the teacher comes first, and the right ones last. */
  for (int place = 0; place <= PSAT_FAULT_EMPTY; place++) {
    const int reviewed = PSAT_FAULT_EMPTY + 1 - PSAT_FAULT_TIME_OUT;
    const int fault = place < reviewed ? PSAT_FAULT_TIME_OUT + place
                                       : (place - reviewed + 1) % PSAT_FAULT_TIME_OUT;
    const bool needs_review = place < reviewed && fault != PSAT_FAULT_EMPTY;
    if (!book->with_fault[fault])
      continue;
    psat_text_printf(page,
                     "<h2%s>%s <small>%s, %zu%s</small></h2>\n<table>\n<tr><th>Pupil<th "
                     "class=\"score\">Score<th>Detail\n%s</table>\n",
                     needs_review ? " class=\"review\"" : "", headings[fault],
                     fault ? psat_fault_names[fault] : "pass", book->with_fault[fault],
                     needs_review ? "; please look at these yourself" : "",
                     psat_text_string(&book->rows[fault]));
    page->failed |= book->rows[fault].failed;
  }
  psat_text_add(page, "</html>\n");
}
