/* The command: it parses its words, does a job, and prints. */
#ifndef PSAT_COMMAND_COMMAND_H
#define PSAT_COMMAND_COMMAND_H

#include "jobs/jobs.h"

/* The jobs that only the command has. Ends with a null name. */
extern const psat_job_row command_jobs[];

/* command_line.c */

/* The first operand is left in place: it is the job. Free the options even after a failure. */
psat_status command_line_parse(psat_options *parsed, int argc, char **argv, psat_error *error);
void command_line_free(psat_options *parsed);

/* console.c: signals, standard output and standard error. */

void console_open(void);
/* Gives the exit status. After a signal, now that all is tidied up, it dies of that signal. */
int console_close(int code);
/* Passes on an interruption, or once standard output has failed. */
const psat_deadline *console_deadline(void);
bool console_has_colour(void);
/* Prints the text and empties it. False once output has failed. */
bool console_print(psat_text *text);
/* Prints each line on standard error, after the program's name. */
void console_complain(const char *lines);
/* Complains, and gives the exit status. */
int console_fail(const psat_error *error);

/* progress.c: a line on standard error that shows long work, when that is a terminal. It appears
 * after a second. These are safe from any thread. */

void progress_label(const char *format, ...) PSAT_PRINTF(1);
/* Adds the share done, and an estimate of the time left. */
void progress_advance(void *unused, double fraction_done);
bool progress_is_shown(void);
/* Keeps the line off the screen while something else is printed. */
void progress_hide(void);
void progress_reveal(void);
void progress_stop(void);

/* help.c, from help.txt and the tables of jobs and options. */

/* Of one job, or of the program if that is null. */
void write_help(psat_text *out, const psat_job_row *job);
void write_usage(psat_text *out, const psat_job_row *job);
psat_job_function write_manual_page;

#endif
