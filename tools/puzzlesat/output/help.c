#include "command/output/help.h"

#include "base/build.h"
#include "base/io/codec.h"
#include "command/output/console.h"
#include "sat/solvers/picosat.h"

#include <string.h>

enum { PAGE_WIDTH = 80, OPTION_COLUMN = 24, COMMAND_COLUMN = 12 };

static const char *const about = "puzzlesat solves N-Queens, binary puzzles (Takuzu, Binairo), "
                                 "Tango and Star Battle by SAT and by backtracking, "
                                 "checks every answer, and compares the methods.";
static const char *const notes[] = {
    "PUZZLE is a file of one puzzle or many, plain or compressed; - for standard input; an empty "
    "board such as queens:8, binary:6 or binary:6x8; an Unruly game ID; or a puzzle in the "
    "one-line form that --json prints.",
    "Exit status: 0 done, valid or in agreement; 1 unsolvable, invalid or in disagreement; 2 bad "
    "usage, bad input or an I/O failure; 3 a time or memory limit left the question open.",
    NULL};

/* Continues the current line from `column`, and indents the following ones to it. */
static void add_wrapped(psat_text *out, const char *text, size_t column) {
  for (size_t used = column; *text;) {
    const size_t length = strcspn(text, " \n");
    if (used > column && used + 1 + length > PAGE_WIDTH) {
      psat_text_printf(out, "\n%*s", (int)column, "");
      used = column;
    }
    psat_text_printf(out, "%s%.*s%s", used > column ? " " : "", (int)length, text,
                     text[length] == '\n' ? "\n\n" : "");
    used = text[length] == '\n' ? column : used + length + (used > column);
    text += length + (text[length] != '\0');
  }
  psat_text_char(out, '\n');
}

static void add_entry(psat_text *out, const char *term, const char *meaning, size_t column) {
  if (strlen(term) + 4 > column)
    psat_text_printf(out, "  %s\n%*s", term, (int)column, "");
  else
    psat_text_printf(out, "  %-*s", (int)column - 2, term);
  add_wrapped(out, meaning, column);
}

static void spell_option(const psat_option *row, char *buffer, size_t size) {
  const char short_form[] = {'-', row->letter, ',', ' ', '\0'};
  psat_print_to(buffer, size, "%s--%s%s%s", row->letter ? short_form : "", row->name,
                row->argument ? " " : "", row->argument ? row->argument : "");
}

static void describe_program(psat_text *out, const command *const *command_table) {
  add_wrapped(out, about, 0);
  psat_text_add(out, "\nUsage: puzzlesat COMMAND [OPERAND]... [OPTION]...\n\nCommands:\n");
  for (const command *const *row = command_table; *row; row++)
    if ((*row)->summary)
      add_entry(out, (*row)->name, (*row)->summary, COMMAND_COLUMN);
  for (const char *const *note = notes; *note; note++) {
    psat_text_char(out, '\n');
    add_wrapped(out, *note, 0);
  }
  psat_text_add(out, "\nStart with:  puzzlesat compare queens:8\nMore help:   puzzlesat COMMAND "
                     "--help, puzzlesat --version\n");
}

/* An option that no group names is an everyday one, and comes first. */
static const struct {
  const char *heading, *names;
} groups[] = {
    {"Options", ""},
    {"The puzzles' rules and form", "allow-repeats stars diagonals format values open lenient"},
    {"The cases", "min-size odd rectangles clues broken-clues no-shrink"},
    {"Speaking to a program", "input header form separator none numbering no-sandbox run-as"},
    {"Choosing puzzles", "solvable unsolvable min-nodes parameter"},
    {"Formulas", "encoding redundant no-redundant simplify no-simplify break-symmetry shuffle "
                 "projection long-names verdict"},
    {"Other engines", "solver program prover"},
    {"Long runs", "threads shard memory cpu-limit"}};

static size_t group_of(const psat_option *row) {
  size_t group = PSAT_LENGTH(groups) - 1;
  while (group && !psat_is_listed(groups[group].names, row->name))
    group--;
  return group;
}

static void describe_options(psat_text *out, const command *subject, size_t group) {
  int shown = 0;
  for (const psat_option *row = psat_option_table; row->name; row++) {
    char term[64];
    if (!command_accepts(subject, row->name) || group_of(row) != group)
      continue;
    if (!shown++)
      psat_text_printf(out, "\n%s:\n", groups[group].heading);
    spell_option(row, term, sizeof term);
    add_entry(out, term, row->help, OPTION_COLUMN);
  }
}

static void describe_command(psat_text *out, const command *subject) {
  psat_text_printf(out, "Usage: puzzlesat %s %s\n\n", subject->name, subject->operands);
  add_wrapped(out, subject->description, 0);
  if (strstr(subject->operands, "PUZZLE")) {
    psat_text_char(out, '\n');
    add_wrapped(out, notes[0], 0);
  }
  for (size_t group = 0; group < PSAT_LENGTH(groups); group++)
    describe_options(out, subject, group);
  psat_text_printf(out, "\nExample:\n  puzzlesat %s %s\n", subject->name, subject->example);
}

int show_help(const command *const *command_table, const command *subject) {
  psat_text out = {0};
  if (subject)
    describe_command(&out, subject);
  else
    describe_program(&out, command_table);
  return console_finish(&out, PSAT_EXIT_DONE);
}

int show_version(void) {
  psat_text out = {0};
  psat_text_printf(&out, "puzzlesat %s (PicoSAT %s, zlib %s)\n", psat_build_version(),
                   psat_picosat_version(), psat_zlib_version());
  return console_finish(&out, PSAT_EXIT_DONE);
}

static void add_roff(psat_text *out, const char *request, const char *text) {
  psat_text_printf(out, "%s\n\\&", request);
  for (; *text; text++) {
    const char *const escaped = *text == '-'    ? "\\-"
                                : *text == '\'' ? "\\(aq"
                                : *text == '\\' ? "\\e"
                                : *text == '\n' ? "\n.PP\n\\&"
                                                : NULL;
    psat_text_append(out, escaped ? escaped : text, escaped ? strlen(escaped) : 1);
  }
  psat_text_char(out, '\n');
}

static void add_manual_section(psat_text *out, const command *subject) {
  char line[512];
  psat_print_to(line, sizeof line, "%s %s", subject->name, subject->operands);
  add_roff(out, ".SS", line);
  add_roff(out, "\\&", subject->description);
  psat_print_to(line, sizeof line, "Options:");
  for (const psat_option *row = psat_option_table; row->name; row++)
    if (command_accepts(subject, row->name))
      psat_print_to(line + strlen(line), sizeof line - strlen(line), " --%s", row->name);
  add_roff(out, ".PP", line);
  psat_print_to(line, sizeof line, "Example: puzzlesat %s %s", subject->name, subject->example);
  add_roff(out, ".PP", line);
}

int write_manual_page(const command *const *command_table, const char *path) {
  psat_text out = {0};
  psat_error error;
  psat_text_printf(&out,
                   ".TH PUZZLESAT 1 \"\" \"puzzlesat %s\"\n.nh\n.ad l\n.SH NAME\npuzzlesat \\- "
                   "solve and cross-check N-Queens, binary puzzles, Tango and Star Battle\n",
                   psat_build_version());
  add_roff(&out, ".SH SYNOPSIS", "puzzlesat COMMAND [OPERAND]... [OPTION]...");
  add_roff(&out, ".SH DESCRIPTION", about);
  for (const char *const *note = notes; *note; note++)
    add_roff(&out, ".PP", *note);
  psat_text_add(&out, ".SH COMMANDS\n");
  for (const command *const *row = command_table; *row; row++)
    if ((*row)->summary)
      add_manual_section(&out, *row);
  psat_text_add(&out, ".SH OPTIONS\n");
  for (const psat_option *row = psat_option_table; row->name; row++) {
    char term[64];
    spell_option(row, term, sizeof term);
    add_roff(&out, ".TP\n.B", term);
    add_roff(&out, ".br", row->help);
  }
  add_roff(&out, ".SH ENVIRONMENT",
           "NO_COLOR turns colour off. TMPDIR is where temporary files go. PUZZLESAT_CPU, set to "
           "scalar, portable or avx2, caps the instruction set.");
  const psat_status status = psat_write_file(path, &out, &error);
  psat_text_free(&out);
  return status == PSAT_OK ? PSAT_EXIT_DONE : console_fail(&error);
}
