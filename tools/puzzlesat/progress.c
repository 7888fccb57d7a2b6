#include "command/command.h"

#include "base/deadline.h"

#include <pthread.h>
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

static const double QUIET_SECONDS = 1;

static struct {
  pthread_mutex_t lock;
  pthread_cond_t stopping;
  pthread_t thread;
  bool running, on_screen;
  double start, fraction;
  char label[56];
} line = {.lock = PTHREAD_MUTEX_INITIALIZER, .stopping = PTHREAD_COND_INITIALIZER};

bool progress_is_shown(void) {
  static atomic_int known; /* 1 for no, and 2 for yes. */
  if (!atomic_load(&known))
    atomic_store(&known, 1 + isatty(STDERR_FILENO));
  return atomic_load(&known) == 2;
}

static void format_clock(char *buffer, size_t size, double seconds) {
  const long long whole = (long long)(seconds < 1e12 ? seconds : 1e12);
  if (whole >= 3600)
    psat_print_to(buffer, size, "%lld:%02lld:%02lld", whole / 3600, whole / 60 % 60, whole % 60);
  else
    psat_print_to(buffer, size, "%lld:%02lld", whole / 60, whole % 60);
}

static void draw(void) {
  const double elapsed = psat_now() - line.start;
  char clock[32];
  if (elapsed < QUIET_SECONDS)
    return;
  format_clock(clock, sizeof clock, elapsed);
  (void)fprintf(stderr, "\r\033[K%s  %s", clock, line.label);
  if (line.fraction > 0) {
    format_clock(clock, sizeof clock, elapsed / line.fraction - elapsed);
    (void)fprintf(stderr, "  %.1f%%, about %s left", 100 * line.fraction, clock);
  }
  line.on_screen = true;
}

static void *keep_drawing(void *unused) {
  (void)pthread_mutex_lock(&line.lock);
  while (line.running) {
    struct timespec until = {0, 0};
    draw();
    (void)clock_gettime(CLOCK_REALTIME, &until);
    until.tv_sec += until.tv_nsec >= 750000000;
    until.tv_nsec = (until.tv_nsec + 250000000) % 1000000000;
    (void)pthread_cond_timedwait(&line.stopping, &line.lock, &until);
  }
  (void)pthread_mutex_unlock(&line.lock);
  return unused;
}

/* With all signals blocked in it, so that they interrupt the thread that does the work. */
static void start_thread(void) {
  sigset_t all;
  sigset_t old;
  (void)sigfillset(&all);
  (void)pthread_sigmask(SIG_BLOCK, &all, &old);
  line.start = psat_now();
  line.running = pthread_create(&line.thread, NULL, keep_drawing, NULL) == 0;
  (void)pthread_sigmask(SIG_SETMASK, &old, NULL);
}

void progress_label(const char *format, ...) {
  if (!progress_is_shown())
    return;
  va_list arguments;
  va_start(arguments, format);
  (void)pthread_mutex_lock(&line.lock);
  (void)vsnprintf(line.label, sizeof line.label, format, arguments);
  line.fraction = 0;
  if (!line.running)
    start_thread();
  (void)pthread_mutex_unlock(&line.lock);
  va_end(arguments);
}

void progress_advance(void *unused, double fraction_done) {
  (void)unused;
  (void)pthread_mutex_lock(&line.lock);
  line.fraction = fraction_done;
  (void)pthread_mutex_unlock(&line.lock);
}

void progress_hide(void) {
  (void)pthread_mutex_lock(&line.lock);
  if (line.on_screen)
    (void)fputs("\r\033[K", stderr);
  line.on_screen = false;
}

void progress_reveal(void) {
  (void)pthread_mutex_unlock(&line.lock);
}

void progress_stop(void) {
  progress_hide();
  const bool was_running = line.running;
  line.running = false;
  (void)pthread_cond_signal(&line.stopping);
  progress_reveal();
  if (was_running)
    (void)pthread_join(line.thread, NULL);
}
