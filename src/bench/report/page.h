/* The parts of index.html. It refers to nothing outside its folder, and shows all by itself. */
#ifndef PSAT_BENCH_REPORT_PAGE_H
#define PSAT_BENCH_REPORT_PAGE_H

#include "base/io/table.h"
#include "bench/report/plots.h"

void psat_page_begin(psat_text *page, const psat_analysis *analysis);
/* A box of messages, one to a line of `lines`. Nothing if there are none. */
void psat_page_notice(psat_text *page, const char *heading, const psat_text *lines);
void psat_page_methods(psat_text *page, const char *text);
/* `level` is that of the heading. */
void psat_page_table(psat_text *page, int level, const char *heading, const char *caption,
                     const char *stem, const psat_table *table);
/* Embeds the drawing at `svg_path`, or null when there is none. */
psat_status psat_page_figure(psat_text *page, const psat_figure *figure, const char *svg_path,
                             psat_error *error);
void psat_page_end(psat_text *page);

#endif
