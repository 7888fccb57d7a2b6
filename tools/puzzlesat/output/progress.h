/* A line on standard error that shows long work, when that is a terminal. It appears after a
 * second. */
#ifndef PSAT_COMMAND_OUTPUT_PROGRESS_H
#define PSAT_COMMAND_OUTPUT_PROGRESS_H

#include "base/error.h"

/* Names the work, and starts showing it if need be. Safe from any thread, like the others. */
void progress_label(const char *format, ...) PSAT_PRINTF(1);
/* Adds the share done, and an estimate of the time left. Fits the library's progress callbacks. */
void progress_advance(void *unused, double fraction_done);
bool progress_is_shown(void);
/* Keeps the line off the screen while something else is printed. */
void progress_hide(void);
void progress_reveal(void);
void progress_stop(void);

#endif
