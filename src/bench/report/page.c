#include "bench/report/page.h"

#include "base/scan.h"

#include <string.h>

void psat_page_begin(psat_text *page, const psat_analysis *analysis) {
  psat_text_add(
      page,
      "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
      "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
      "<title>puzzlesat report</title>\n<style>\n"
      "body{font:16px/1.5 "
      "system-ui,sans-serif;color:#222;background:#fff;max-width:60rem;margin:2rem auto;padding:0 "
      "1rem}\n"
      "h2{font-size:1.2rem;margin:2.2rem 0 .2rem}\n"
      "h3{font-size:1rem;margin:1.4rem 0 .2rem}\n"
      "p{margin:.2rem 0 .7rem;color:#555}\n"
      "p,li,h2{overflow-wrap:anywhere}\n"
      "a{color:#0072b2}\n"
      ".caption,details{margin-top:1.5rem}\n"
      ".scroll{overflow-x:auto}\n"
      "table{border-collapse:collapse;font-size:.92rem;font-variant-numeric:tabular-nums}\n"
      "th,td{padding:.25rem .6rem;text-align:left;border-bottom:1px solid #ddd}\n"
      "th{border-bottom:2px solid #555}\n"
      "th:first-child,td:first-child{position:sticky;left:0;background:#fff}\n"
      ".number{text-align:right;white-space:nowrap}\n"
      ".notice{border-left:4px solid #d55e00;background:#fdf3ec;padding:.5rem 1rem;margin:1rem 0}\n"
      ".notice ul{margin:.2rem 0}\n"
      "img{width:100%;max-width:34rem}\n"
      "</style>\n</head>\n<body>\n<h1>puzzlesat report</h1>\n");
  psat_text_printf(
      page,
      "<p>%zu runs of %d engines on %zu instances, by %s. Engines rank by %s, and one that gave a "
      "wrong answer ranks last. See the <a href=\"#methods\">methods</a>.</p>\n",
      analysis->results->records.count, analysis->engines, analysis->puzzles,
      psat_metric_of(analysis)->noun,
      psat_metric_of(analysis)->is_of_formula
          ? "the mean"
          : "PAR-2, which charges a penalty for each unfinished run");
}

void psat_page_notice(psat_text *page, const char *heading, const psat_text *lines) {
  if (!lines->count)
    return;
  psat_text_printf(page, "<div class=\"notice\"><strong>%s</strong><ul>\n", heading);
  for (const char *at = lines->items; *at; at += *at == '\n') {
    psat_text_add(page, "<li>");
    for (; *at && *at != '\n'; at++)
      psat_text_escaped(page, (const char[]){*at, '\0'}, PSAT_HTML);
    psat_text_add(page, "</li>\n");
  }
  psat_text_add(page, "</ul></div>\n");
}

static void add_heading(psat_text *page, int level, const char *heading, const char *caption) {
  psat_text_printf(page, "<h%d>", level);
  psat_text_escaped(page, heading, PSAT_HTML);
  psat_text_printf(page, "</h%d>\n<p>", level);
  psat_text_escaped(page, caption, PSAT_HTML);
}

static void add_link(psat_text *page, const char *stem, const char *extension, const char *label) {
  psat_text_printf(page, " <a href=\"%s.%s\">%s</a>", stem, extension, label);
}

void psat_page_methods(psat_text *page, const char *text) {
  psat_text_add(page, "<section id=\"methods\">");
  add_heading(page, 2, "Methods", text);
  add_link(page, "methods", "txt", "Text");
  add_link(page, "methods", "tex", "LaTeX");
  psat_text_add(page, "</p></section>\n");
}

void psat_page_table(psat_text *page, int level, const char *heading, const char *caption,
                     const char *stem, const psat_table *table) {
  add_heading(page, level, heading, caption);
  add_link(page, stem, "csv", "CSV");
  add_link(page, stem, "md", "Markdown");
  add_link(page, stem, "tex", "LaTeX");
  psat_text_add(page, "</p>\n<div class=\"scroll\">");
  psat_table_write(page, table, PSAT_HTML);
  psat_text_add(page, "</div>\n");
}

/* As an image, a drawing can run no script and share no names with the page. */
static psat_status embed(psat_text *page, const char *path, psat_error *error) {
  const psat_source source = psat_file_source(path, NULL);
  psat_input *input = NULL;
  psat_chunk chunk = {NULL, 1};
  psat_status status = psat_input_open(&source, &input, error);
  while (status == PSAT_OK && chunk.size &&
         (status = psat_input_read(input, &chunk, error)) == PSAT_OK)
    for (size_t i = 0; i < chunk.size; i++) {
      const char byte = (char)chunk.bytes[i];
      if (psat_is_letter(byte) || psat_is_digit(byte) || psat_is_one_of(byte, ".,-()/:"))
        psat_text_char(page, byte);
      else
        psat_text_printf(page, "%%%02X", chunk.bytes[i]);
    }
  psat_input_close(input);
  return status;
}

psat_status psat_page_figure(psat_text *page, const psat_figure *figure, const char *svg_path,
                             psat_error *error) {
  psat_text_add(page, "<p class=\"caption\"><strong>");
  psat_text_escaped(page, figure->title, PSAT_HTML);
  psat_text_add(page, ".</strong> ");
  psat_text_escaped(page, figure->caption, PSAT_HTML);
  if (svg_path) {
    add_link(page, figure->stem, "svg", "SVG");
    add_link(page, figure->stem, "pdf", "PDF");
  }
  add_link(page, figure->stem, "gp", "script");
  add_link(page, figure->stem, "dat", "data");
  psat_text_add(page, "</p>\n");
  if (!svg_path)
    return PSAT_OK;
  psat_text_add(page, "<img alt=\"");
  psat_text_escaped(page, figure->title, PSAT_HTML);
  psat_text_add(page, "\" src=\"data:image/svg+xml,");
  PSAT_TRY(embed(page, svg_path, error));
  psat_text_add(page, "\">\n");
  return PSAT_OK;
}

void psat_page_end(psat_text *page) {
  psat_text_add(page, "</body>\n</html>\n");
}
