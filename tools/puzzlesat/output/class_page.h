/* One page for the class, with the pupils grouped by their fault. */
#ifndef PSAT_COMMAND_OUTPUT_CLASS_PAGE_H
#define PSAT_COMMAND_OUTPUT_CLASS_PAGE_H

#include "command/output/grade_book.h"

void class_page_add(grade_book *book, const grade *each, const char *summary, const char *stem);
void class_page_write(const grade_book *book, psat_text *page);
/* Anyone's text, for HTML or XML, which take only UTF-8 and no control characters. */
void add_markup_text(psat_text *out, const char *text);

#endif
