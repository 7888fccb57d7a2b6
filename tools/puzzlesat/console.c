#include "command/command.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { OUTPUT_FAILED = -1 };
static const double FLUSH_SECONDS = 0.05;

/* The signal that asked us to stop, or OUTPUT_FAILED. */
static atomic_int stop_reason;
static psat_error output_failure;
static bool is_terminal;

static void note_signal(int signal_number) {
  int none = 0;
  (void)atomic_compare_exchange_strong(&stop_reason, &none, signal_number);
}

void console_open(void) {
  static const int stopping[] = {SIGINT,  SIGTERM, SIGHUP,  SIGPIPE, SIGQUIT,
                                 SIGALRM, SIGUSR1, SIGUSR2, SIGXCPU};
  static char buffer[1 << 16];
  for (size_t i = 0; i < PSAT_LENGTH(stopping); i++) {
    struct sigaction old;
    /* Without SA_RESTART, so that a blocked read ends too. A signal that nohup ignores stays so. */
    if (sigaction(stopping[i], NULL, &old) == 0 &&
        (old.sa_handler != SIG_IGN || stopping[i] != SIGHUP))
      (void)sigaction(stopping[i], &(struct sigaction){.sa_handler = note_signal}, NULL);
  }
  (void)signal(SIGXFSZ, SIG_IGN); /* The write then fails, like one to a full disk. */
  (void)signal(SIGCHLD, SIG_DFL); /* While it is ignored, the CPU time of children is lost. */
  is_terminal = isatty(STDOUT_FILENO);
  (void)setvbuf(stdout, buffer, is_terminal ? _IOLBF : _IOFBF, sizeof buffer);
}

const psat_deadline *console_deadline(void) {
  static const psat_deadline deadline = {0, &stop_reason};
  return &deadline;
}

bool console_has_colour(void) {
  const char *const no_colour = getenv("NO_COLOR");
  const char *const terminal = getenv("TERM");
  return is_terminal && !(no_colour && *no_colour) && !(terminal && strcmp(terminal, "dumb") == 0);
}

static void note_write(bool succeeded) {
  if (succeeded || output_failure.status != PSAT_OK)
    return;
  psat_describe_errno(&output_failure, "<stdout>", "write");
  note_signal(OUTPUT_FAILED);
}

static void flush(void) {
  note_write(fflush(stdout) == 0);
}

/* Slow work shows its output as it comes, and quick work saves on writes. */
bool console_print(psat_text *text) {
  static double last_flush;
  if (output_failure.status == PSAT_OK && psat_text_status(text, &output_failure) != PSAT_OK)
    note_signal(OUTPUT_FAILED);
  if (output_failure.status == PSAT_OK && text->count) {
    const double now = psat_now();
    progress_hide();
    note_write(fwrite(text->items, 1, text->count, stdout) == text->count);
    if (now - last_flush > FLUSH_SECONDS) {
      flush();
      last_flush = now;
    }
    progress_reveal();
  }
  psat_text_clear(text);
  return atomic_load(&stop_reason) == 0;
}

void console_complain(const char *lines) {
  flush();
  progress_hide();
  for (size_t length = 0; *lines; lines += length + (lines[length] != '\0')) {
    length = strcspn(lines, "\n");
    (void)fprintf(stderr, "puzzlesat: %.*s\n", (int)length, lines);
  }
  progress_reveal();
}

int console_fail(const psat_error *error) {
  if (atomic_load(&stop_reason) == 0)
    console_complain(error->message);
  return psat_exit_code_of(error->status);
}

int console_close(int code) {
  flush();
  const int reason = atomic_load(&stop_reason);
  if (reason > 0) {
    (void)signal(reason, SIG_DFL);
    (void)raise(reason);
  }
  if (output_failure.status == PSAT_OK)
    return code;
  console_complain(output_failure.message);
  return psat_exit_code_of(output_failure.status);
}
