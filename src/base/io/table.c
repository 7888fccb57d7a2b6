#include "base/io/table.h"

#include "base/scan.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static void end_cell(psat_table *table) {
  psat_text_char(&table->cells, '\0');
  table->count++;
}

void psat_table_add(psat_table *table, const char *format, ...) {
  char cell[512];
  va_list arguments;
  va_start(arguments, format);
  (void)vsnprintf(cell, sizeof cell, format, arguments);
  va_end(arguments);
  psat_text_add(&table->cells, cell);
  end_cell(table);
}

void psat_table_add_all(psat_table *table, const char *cells) {
  do {
    const size_t length = strcspn(cells, "|");
    psat_text_append(&table->cells, cells, length);
    end_cell(table);
    cells += length;
  } while (*cells++);
}

void psat_text_duration(psat_text *out, double seconds) {
  const int unit = (seconds >= 0.9995e-3) + (seconds >= 0.9995);
  const double value = seconds * (unit == 2 ? 1 : unit ? 1e3 : 1e6);
  psat_text_printf(out, "%.*f %s", (value < 99.95) + (value < 9.995), value,
                   unit == 2 ? "s"
                   : unit    ? "ms"
                             : "us");
}

void psat_table_add_duration(psat_table *table, double seconds) {
  psat_text_duration(&table->cells, seconds);
  end_cell(table);
}

void psat_table_drop_idle_columns(psat_table *table, const char *idle) {
  const size_t columns = strlen(table->layout);
  bool is_kept[PSAT_MAX_COLUMNS] = {true};
  psat_table kept = {.cells.failed = table->cells.failed};
  const char *cell = table->cells.items;
  for (size_t i = 0; i < table->count && !kept.cells.failed; i++, cell += strlen(cell) + 1) {
    const char *rest = cell;
    is_kept[i % columns] |= i >= columns && *cell && !(psat_scan_any(&rest, idle) && !*rest);
  }
  cell = table->cells.items;
  for (size_t i = 0; i < table->count && !kept.cells.failed; i++, cell += strlen(cell) + 1) {
    if (is_kept[i % columns] && i < columns)
      kept.own_layout[kept.count] = table->layout[i];
    if (is_kept[i % columns])
      psat_table_add(&kept, "%s", cell);
  }
  psat_table_free(table);
  *table = kept;
  table->layout = table->own_layout;
}

static const char *replacement(char character, psat_markup markup) {
  static const struct {
    psat_markup markup;
    char character;
    const char *text;
  } replacements[] = {{PSAT_CSV, '"', "\"\""},
                      {PSAT_HTML, '&', "&amp;"},
                      {PSAT_HTML, '<', "&lt;"},
                      {PSAT_HTML, '>', "&gt;"},
                      {PSAT_HTML, '"', "&quot;"},
                      {PSAT_HTML, '\'', "&#39;"},
                      {PSAT_MARKDOWN, '<', "&lt;"},
                      {PSAT_MARKDOWN, '&', "&amp;"},
                      {PSAT_LATEX, '\\', "\\textbackslash{}"},
                      {PSAT_LATEX, '~', "\\textasciitilde{}"},
                      {PSAT_LATEX, '^', "\\textasciicircum{}"},
                      {PSAT_LATEX, '<', "\\textless{}"},
                      {PSAT_LATEX, '>', "\\textgreater{}"},
                      {PSAT_LATEX, '|', "\\textbar{}"},
                      {PSAT_LATEX, '"', "\\texttt{\\char34}"},
                      {PSAT_LATEX, '[', "{[}"},
                      {PSAT_LATEX, '*', "{*}"},
                      {PSAT_ROFF, '-', "\\-"},
                      {PSAT_ROFF, '\'', "\\(aq"},
                      {PSAT_ROFF, '\\', "\\e"}};
  for (size_t i = 0; i < PSAT_LENGTH(replacements); i++)
    if (replacements[i].markup == markup && replacements[i].character == character)
      return replacements[i].text;
  return NULL;
}

void psat_text_escaped(psat_text *out, const char *text, psat_markup markup) {
  const char *const needs_backslash = markup == PSAT_LATEX      ? "#$%&_{}"
                                      : markup == PSAT_MARKDOWN ? "\\`*_[]|~$"
                                                                : "";
  for (; *text; text++) {
    const char *const replaced = replacement(*text, markup);
    if (psat_is_one_of(*text, needs_backslash))
      psat_text_char(out, '\\');
    if (replaced)
      psat_text_add(out, replaced);
    else
      psat_text_append(out, (unsigned char)*text < ' ' ? " " : text, 1);
    if (markup == PSAT_ROFF && *text == '\n' && text[1] == '\n') {
      psat_text_add(out, "\n.PP\n\\&");
      text++;
    }
    if (markup == PSAT_LATEX && *text == '-' && text[1] == '-') /* Two would become a dash. */
      psat_text_add(out, "{}");
  }
}

static void write_csv_cell(psat_text *out, const char *cell, bool is_text) {
  /* An apostrophe keeps a spreadsheet from running the cell as a formula. */
  const bool is_formula = is_text && psat_is_one_of(*psat_skip_blanks(cell), "=+-@");
  const bool is_quoted = is_formula || strpbrk(cell, ",;\"");
  psat_text_add(out, is_formula ? "\"'" : is_quoted ? "\"" : "");
  psat_text_escaped(out, cell, PSAT_CSV);
  psat_text_add(out, is_quoted ? "\"" : "");
}

static size_t characters_in(const char *utf8) {
  size_t count = 0;
  for (; *utf8; utf8++)
    count += (*utf8 & 0xc0) != 0x80;
  return count;
}

static void write_cell(psat_text *out, const char *cell, bool is_text, bool is_heading,
                       size_t width, psat_markup markup) {
  const int padding = markup == PSAT_PLAIN ? (int)(width - characters_in(cell)) : 0;
  if (markup == PSAT_CSV) {
    write_csv_cell(out, cell, is_text);
    return;
  }
  if (markup == PSAT_HTML)
    psat_text_printf(out, "<%s%s>", is_heading ? "th" : "td", is_text ? "" : " class=\"number\"");
  psat_text_printf(out, "%*s", is_text ? 0 : padding, "");
  psat_text_escaped(out, cell, markup);
  if (markup != PSAT_PLAIN && !is_text && !out->failed && psat_ends_with(cell, " us")) {
    out->count -= strlen("us");
    psat_text_add(out, markup == PSAT_LATEX ? "\\textmu{}s" : "µs");
  }
  psat_text_printf(out, "%*s", is_text ? padding : 0, "");
  if (markup == PSAT_HTML)
    psat_text_add(out, is_heading ? "</th>" : "</td>");
}

static void write_rule(psat_text *out, const psat_table *table, psat_markup markup) {
  for (const char *column = table->layout; markup == PSAT_MARKDOWN && *column; column++)
    psat_text_add(out, *column != 'r' ? "|---" : "|--:");
  psat_text_add(out, markup == PSAT_MARKDOWN ? "|\n" : markup == PSAT_LATEX ? "\\midrule\n" : "");
}

/* A table that is wider than the page is scaled to fit. */
static void begin_latex(psat_text *out, const psat_table *table) {
  psat_text_add(out, "% Needs \\usepackage{booktabs,graphicx}\n"
                     "\\noindent\\resizebox{\\ifdim\\width>\\linewidth\\linewidth\\else\\width\\fi}"
                     "{!}{%\n\\begin{tabular}{@{}");
  for (const char *column = table->layout; *column; column++) {
    psat_text_char(out, *column);
    psat_text_add(out, *column == 'p' ? "{0.7\\linewidth}" : "");
  }
  psat_text_add(out, "@{}}\n\\toprule\n");
}

void psat_table_write(psat_text *out, const psat_table *table, psat_markup markup) {
  static const struct {
    const char *row_start, *between, *row_end, *table_end;
  } styles[] = {{"", "  ", "\n", ""},
                {"", ",", "\n", ""},
                {"| ", " | ", " |\n", ""},
                {"", " & ", " \\\\\n", "\\bottomrule\n\\end{tabular}}\n"},
                {"<tr>", "", "</tr>\n", "</table>\n"}};
  const size_t columns = strlen(table->layout);
  size_t widths[PSAT_MAX_COLUMNS] = {0};
  out->failed |= table->cells.failed;
  if (out->failed || !columns)
    return;
  const char *cell = table->cells.items;
  for (size_t i = 0; i < table->count; i++, cell += strlen(cell) + 1)
    widths[i % columns] = PSAT_MAX(widths[i % columns], characters_in(cell));
  if (markup == PSAT_LATEX)
    begin_latex(out, table);
  psat_text_add(out, markup == PSAT_HTML ? "<table>\n" : "");
  cell = table->cells.items;
  for (size_t i = 0; i < table->count; i++, cell += strlen(cell) + 1) {
    psat_text_add(out, i % columns ? styles[markup].between : styles[markup].row_start);
    write_cell(out, cell, table->layout[i % columns] != 'r' || (i < columns && markup == PSAT_CSV),
               i < columns, widths[i % columns], markup);
    if ((i + 1) % columns)
      continue;
    while (markup == PSAT_PLAIN && out->count && out->items[out->count - 1] == ' ')
      out->count--;
    psat_text_add(out, styles[markup].row_end);
    if (i < columns)
      write_rule(out, table, markup);
  }
  psat_text_add(out, styles[markup].table_end);
}

void psat_table_free(psat_table *table) {
  psat_text_free(&table->cells);
  table->count = 0;
}
