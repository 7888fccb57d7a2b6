/* All that the command shares with its surroundings: signals, standard output and standard error.
 */
#ifndef PSAT_COMMAND_OUTPUT_CONSOLE_H
#define PSAT_COMMAND_OUTPUT_CONSOLE_H

#include "base/deadline.h"
#include "base/text.h"

void console_open(void);
/* Gives the exit status. After a signal, now that all is tidied up, it dies of that signal. */
int console_close(int code);

/* Passes on an interruption, or once standard output has failed. */
const psat_deadline *console_deadline(void);
bool console_has_colour(void);

/* Prints the text and empties it. False once output has failed. */
bool console_print(psat_text *text);
void console_flush(void);
/* Prints and frees the text, and gives `code`. */
int console_finish(psat_text *text, int code);
/* Prints each line on standard error, after the program's name and `label`. */
void console_complain(const char *label, const char *lines);

/* These two complain, and give the exit status. */
int console_fail(const psat_error *error);
int console_refuse(const char *message);

#endif
