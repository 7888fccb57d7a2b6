#include "base/io/input.h"
#include "base/io/template.h"
#include "base/scan.h"
#include "bench/report/report.h"
#include "report_files.h"

#include <string.h>

json_t *psat_page_table(int level, const char *heading, const char *caption, const char *stem,
                        const psat_table *table) {
  psat_text html = {0};
  psat_table_write(&html, table, PSAT_HTML);
  json_t *const part =
      json_pack("{sisosossso}", "level", level, "heading", psat_json_string(heading), "caption",
                psat_json_string(caption), "stem", stem, "table",
                html.failed ? NULL : psat_json_string(psat_text_string(&html)));
  psat_text_free(&html);
  return part;
}

/* As a data address holds it. */
static psat_status embed(psat_text *out, const char *path, psat_error *error) {
  const psat_source source = psat_file_source(path, NULL);
  psat_input *input = NULL;
  psat_chunk chunk = {NULL, 1};
  psat_status status = psat_input_open(&source, &input, error);
  while (status == PSAT_OK && chunk.size &&
         (status = psat_input_read(input, &chunk, error)) == PSAT_OK)
    for (size_t i = 0; i < chunk.size; i++) {
      const char byte = (char)chunk.bytes[i];
      if (psat_is_word_part(byte) || psat_is_one_of(byte, ".,-()/:"))
        psat_text_char(out, byte);
      else
        psat_text_printf(out, "%%%02X", chunk.bytes[i]);
    }
  psat_input_close(input);
  return status == PSAT_OK ? psat_text_status(out, error) : status;
}

psat_status psat_page_figure(json_t **parts, const psat_figure *figure, const char *svg_path,
                             psat_error *error) {
  psat_text svg = {0};
  const psat_status status = svg_path ? embed(&svg, svg_path, error) : PSAT_OK;
  *parts = psat_json_append(
      *parts, json_pack("{sossssss}", "title", psat_json_string(figure->title), "caption",
                        figure->caption, "stem", figure->stem, "svg", psat_text_string(&svg)));
  psat_text_free(&svg);
  return status;
}

static json_t *notice(const char *heading, const psat_text *text) {
  json_t *lines = text->failed ? NULL : json_array();
  for (const char *at = psat_text_string(text); *at; at += *at == '\n') {
    char line[1024];
    psat_print_to(line, sizeof line, "%.*s", (int)strcspn(at, "\n"), at);
    lines = psat_json_append(lines, json_pack("{so}", "line", psat_json_string(line)));
    at += strcspn(at, "\n");
  }
  return json_pack("{sssbso}", "heading", heading, "has_lines", text->count > 0, "lines", lines);
}

void psat_write_page(psat_text *page, const psat_report *report, const psat_analysis *analysis,
                     json_t *parts, bool is_pooled) {
  psat_fill_template(
      page, report_html,
      json_pack("{sIsisIsssbs[oo]sOsb}", "runs", (json_int_t)analysis->results->records.count,
                "engines", analysis->engines, "instances", (json_int_t)analysis->puzzles, "metric",
                psat_metric_of(analysis)->noun, "by_mean", psat_metric_of(analysis)->is_of_formula,
                "notices", notice("The engines contradict each other", &report->contradictions),
                notice("Warnings", &report->results->warnings), "parts", parts, "is_pooled",
                is_pooled),
      PSAT_HTML);
}
