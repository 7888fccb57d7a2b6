/* help.txt has a section for the program, and then one for each job:
 *
 *   == NAME OPERANDS
 *   A summary.
 *
 *   Paragraphs.
 *
 *   --name  Its common options, in order. One with no text has that of the table of options.
 *   Example: OPERANDS */
#include "base/build.h"
#include "base/io/template.h"
#include "base/scan.h"
#include "command/command.h"
#include "command_files.h"

#include <string.h>

enum { PAGE_WIDTH = 80, OPTION_COLUMN = 24, COMMAND_COLUMN = 12 };

/* The other options of a job follow in these groups. One that no group names is in the first. */
static const struct {
  const char *heading, *names;
} groups[] = {
    {"More options", ""},
    {"The puzzles' rules and form", PSAT_READING_OPTIONS "lenient"},
    {"The cases", "min-size max-size odd rectangles clues broken-clues no-shrink"},
    {"Speaking to a program", "input header form separator none type numbering no-sandbox run-as"},
    {"Choosing puzzles", "solvable unsolvable min-nodes"},
    {"Formulas", "encoding redundant no-redundant simplify no-simplify break-symmetry shuffle "
                 "no-shuffle projection long-names verdict"},
    {"Other engines", "solver program encoder prover contract"},
    {"Long runs", "threads shard memory cpu-limit"}};

typedef struct section {
  psat_span usage, summary, prose, options, example;
} section;

static psat_span line_at(const char *start) {
  return (psat_span){start, start + strcspn(start, "\n")};
}

static section section_at(const char *heading) {
  const char *const example = strstr(heading, "\nExample: ");
  const char *const options = strstr(heading, "\n\n--");
  section found = {line_at(heading + strlen("\n== "))};
  found.summary = line_at(found.usage.end + 1);
  found.prose =
      (psat_span){found.summary.end + 2, options && options < example ? options : example};
  found.options = (psat_span){found.prose.end, example};
  found.example = line_at(example + strlen("\nExample: "));
  return found;
}

/* The sections after the program's own, in order. */
static const char *next_heading(const char *heading) {
  return strstr(heading ? heading + 1 : help_txt, "\n== ");
}

static const psat_job_row *job_of(const char *heading) {
  const psat_job_row *job = NULL;
  char name[32];
  heading += strlen("\n== ");
  psat_print_to(name, sizeof name, "%.*s", (int)strcspn(heading, " \n"), heading);
  (void)psat_find_job(name, command_jobs, &job, &(psat_error){0});
  return job;
}

static const char *heading_of(const psat_job_row *job) {
  const char *heading = next_heading(NULL);
  while (heading && job_of(heading) != job)
    heading = next_heading(heading);
  return heading;
}

static void add_span(psat_text *out, psat_span text) {
  psat_text_append(out, text.start, psat_span_length(text));
}

/* Continues the current line from `column`, and indents the following ones to it. */
static void add_wrapped(psat_text *out, psat_span text, size_t column) {
  for (size_t used = column; text.start < text.end;) {
    const size_t length = strcspn(text.start, " \n");
    const bool ends_paragraph =
        text.start + length + 2 < text.end && text.start[length + 1] == '\n';
    if (used > column && used + 1 + length > PAGE_WIDTH) {
      psat_text_printf(out, "\n%*s", (int)column, "");
      used = column;
    }
    psat_text_printf(out, "%s%.*s%s", used > column ? " " : "", (int)length, text.start,
                     ends_paragraph ? "\n\n" : "");
    used = ends_paragraph ? column : used + length + (used > column);
    text.start += length + strspn(text.start + length, " \n");
  }
  psat_text_char(out, '\n');
}

static void add_entry(psat_text *out, const char *term, psat_span meaning, size_t column) {
  if (strlen(term) + 4 > column)
    psat_text_printf(out, "  %s\n%*s", term, (int)column, "");
  else
    psat_text_printf(out, "  %-*s", (int)column - 2, term);
  add_wrapped(out, meaning, column);
}

static json_t *add_option(json_t *list, const psat_option *row, psat_span own,
                          const char *heading) {
  const char short_form[] = {'-', row->letter, ',', ' ', '\0'};
  const psat_span meaning = psat_span_length(own) ? own : psat_span_of(row->help);
  return psat_json_append(
      list, json_pack("{sssoss%}", "heading", heading, "term",
                      json_sprintf("%s--%s%s%s", row->letter ? short_form : "", row->name,
                                   row->argument ? " " : "", row->argument ? row->argument : ""),
                      "meaning", meaning.start, psat_span_length(meaning)));
}

static size_t group_of(const psat_option *row) {
  size_t group = PSAT_LENGTH(groups) - 1;
  while (group && !psat_is_listed(groups[group].names, row->name))
    group--;
  return group;
}

static json_t *options_of(const psat_job_row *job, psat_span common) {
  bool is_listed[PSAT_MAX_OPTIONS] = {false};
  json_t *list = json_array();
  for (const char *at = common.start; (at = strstr(at, "\n--")) && at < common.end; at++) {
    const psat_option *row = NULL;
    char name[32];
    psat_print_to(name, sizeof name, "%.*s", (int)strcspn(at + 1, " \n"), at + 1);
    if (psat_find_option(name, &row, &(psat_error){0}) != PSAT_OK)
      continue;
    is_listed[row - psat_option_table] = true;
    list = add_option(list, row, line_at(psat_skip_blanks(at + 1 + strlen(name))), "Options");
  }
  for (size_t group = 0; group < PSAT_LENGTH(groups); group++)
    for (const psat_option *row = psat_option_table; row->name; row++)
      if (!is_listed[row - psat_option_table] && group_of(row) == group &&
          psat_job_takes(job, row->name, true))
        list = add_option(list, row, (psat_span){NULL, NULL}, groups[group].heading);
  return list;
}

static void describe_program(psat_text *out) {
  const char *const notes = strstr(help_txt, "\n\n");
  add_wrapped(out, (psat_span){help_txt, notes}, 0);
  psat_text_add(out, "\nUsage: puzzlesat COMMAND [OPERAND]... [OPTION]...\n\nCommands:\n");
  for (const char *heading = NULL; (heading = next_heading(heading));)
    add_entry(out, job_of(heading)->name, section_at(heading).summary, COMMAND_COLUMN);
  psat_text_char(out, '\n');
  add_wrapped(out, (psat_span){notes + 2, next_heading(NULL)}, 0);
}

void write_usage(psat_text *out, const psat_job_row *job) {
  add_span(out, heading_of(job) ? section_at(heading_of(job)).usage : psat_span_of(job->name));
}

void write_help(psat_text *out, const psat_job_row *job) {
  if (!job || !heading_of(job)) {
    describe_program(out);
    return;
  }
  const section own = section_at(heading_of(job));
  json_t *const options = options_of(job, own.options);
  const char *heading = "";
  psat_text_add(out, "Usage: puzzlesat ");
  add_span(out, own.usage);
  psat_text_add(out, "\n\n");
  add_wrapped(out, own.prose, 0);
  for (size_t i = 0; i < json_array_size(options); i++) {
    const json_t *const option = json_array_get(options, i);
    if (strcmp(heading, psat_get_string(option, "heading")) != 0)
      psat_text_printf(out, "\n%s:\n", heading = psat_get_string(option, "heading"));
    add_entry(out, psat_get_string(option, "term"),
              psat_span_of(psat_get_string(option, "meaning")), OPTION_COLUMN);
  }
  psat_text_printf(out, "\nExample:\n  puzzlesat %s %.*s\n", job->name,
                   (int)psat_span_length(own.example), own.example.start);
  out->failed |= !options;
  json_decref(options);
}

static json_t *string_of(psat_span text) {
  return json_stringn(text.start, psat_span_length(psat_trim(text, "\n")));
}

psat_status write_manual_page(psat_turn *turn, psat_error *error) {
  json_t *jobs = json_array();
  psat_text page = {0};
  for (const char *heading = NULL; (heading = next_heading(heading));) {
    const section own = section_at(heading);
    jobs = psat_json_append(jobs, json_pack("{sssosososo}", "name", job_of(heading)->name, "usage",
                                            string_of(own.usage), "prose", string_of(own.prose),
                                            "example", string_of(own.example), "options",
                                            options_of(job_of(heading), own.options)));
  }
  psat_fill_template(&page, manual_page_roff,
                     json_pack("{sssoso}", "version", psat_build_version(), "about",
                               string_of((psat_span){help_txt, next_heading(NULL)}), "jobs", jobs),
                     PSAT_ROFF);
  const psat_status status =
      psat_write_file(turn->given->output ? turn->given->output : "-", &page, error);
  psat_text_free(&page);
  return status;
}
