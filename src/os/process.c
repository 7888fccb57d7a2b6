#include "os/process.h"

#include "base/memory.h"
#include "os/process_tree.h"
#include "os/warden.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum { POLL_MILLISECONDS = 10, KEPT_ERRORS = 2048 };

static const double FIRST_LOOK_SECONDS = 0.05;

static bool is_program(const char *path) {
  struct stat details;
  return stat(path, &details) == 0 && S_ISREG(details.st_mode) && access(path, X_OK) == 0;
}

bool psat_locate_program(const char *name, char path[PATH_MAX]) {
  psat_print_to(path, PATH_MAX, "%s", name);
  if (strchr(name, '/'))
    return is_program(name);
  const char *folders = getenv("PATH");
  for (folders = folders ? folders : "/bin:/usr/bin";; folders++) {
    const int length = (int)strcspn(folders, ":");
    psat_print_to(path, PATH_MAX, "%.*s%s%s", length, folders, length ? "/" : "", name);
    if (is_program(path))
      return true;
    folders += length;
    if (!*folders)
      return false;
  }
}

bool psat_program_exists(const char *name) {
  char path[PATH_MAX];
  return psat_locate_program(name, path);
}

static void keep_tail(psat_text *text) {
  if (text->count <= KEPT_ERRORS)
    return;
  memmove(text->items, text->items + text->count - KEPT_ERRORS, KEPT_ERRORS + 1);
  text->count = KEPT_ERRORS;
}

/* Takes what is ready on either pipe. */
static void drain(psat_process *process, struct pollfd watched[2], size_t totals[2]) {
  psat_text *const texts[2] = {&process->output, &process->errors};
  for (int i = 0; i < 2; i++) {
    char bytes[1 << 14];
    if (!watched[i].revents)
      continue;
    const ssize_t got = read(watched[i].fd, bytes, sizeof bytes);
    if (got <= 0) {
      watched[i].fd = -1;
      continue;
    }
    psat_text_append(texts[i], bytes, (size_t)got);
    totals[i] += (size_t)got;
    if (totals[i] > process->output_limit)
      process->ending = PSAT_FLOODED;
  }
  keep_tail(&process->errors);
}

/* Gives when to look again: seldom enough that looking does not disturb what is timed. */
static double enforce_limits(psat_process *process, pid_t warden) {
  static const double LEAST_PAUSE = 0.05;
  static const double PAUSE_PER_COST = 50;
  const double start = psat_now();
  const psat_usage usage = psat_usage_below(warden);
  if (process->cpu_limit > 0 && usage.cpu_seconds > process->cpu_limit)
    process->ending = PSAT_OUT_OF_CPU;
  if (process->memory_limit && usage.resident_bytes > process->memory_limit)
    process->ending = PSAT_OUT_OF_MEMORY;
  return start + PSAT_MAX(LEAST_PAUSE, PAUSE_PER_COST * (psat_now() - start));
}

static psat_status collect(psat_process *process, pid_t warden, const int ends[PSAT_CHANNELS],
                           psat_error *error) {
  struct pollfd watched[] = {
      {ends[PSAT_OUTPUT], POLLIN, 0}, {ends[PSAT_ERRORS], POLLIN, 0}, {ends[PSAT_NEWS], POLLIN, 0}};
  size_t totals[2] = {0, 0};
  double next_look = psat_now() + FIRST_LOOK_SECONDS;
  while (process->ending == PSAT_EXITED) {
    const int ready = poll(watched, PSAT_LENGTH(watched), POLL_MILLISECONDS);
    const bool has_ended = ready > 0 && watched[2].revents;
    /* poll looks at the pipes in turn, so the last output may have come between its looks. */
    if (has_ended && poll(watched, 2, 0) == 0)
      break;
    if (ready > 0)
      drain(process, watched, totals);
    const psat_status status = psat_deadline_check(process->deadline, error);
    if (status == PSAT_CANCELLED)
      return status;
    if (status == PSAT_TIMED_OUT && !has_ended)
      process->ending = PSAT_OUT_OF_TIME;
    else if ((process->cpu_limit > 0 || process->memory_limit) && !has_ended &&
             psat_now() > next_look)
      next_look = enforce_limits(process, warden);
  }
  return process->output.failed || process->errors.failed ? psat_no_memory(error) : PSAT_OK;
}

/* The news comes by a pipe, as waiting tells nothing in a process that ignores SIGCHLD. */
static psat_status conclude(psat_process *process, pid_t warden, int news_end, psat_error *error) {
  psat_news news = {0, SIGKILL};
  while (read(news_end, &news, sizeof news) < 0 && errno == EINTR)
    continue;
  while (waitpid(warden, NULL, 0) < 0 && errno == EINTR)
    continue;
  const bool is_signalled = WIFSIGNALED(news.wait_status);
  process->code = is_signalled ? WTERMSIG(news.wait_status) : WEXITSTATUS(news.wait_status);
  if (process->ending == PSAT_EXITED && is_signalled)
    process->ending = PSAT_SIGNALLED;
  process->cpu_seconds = news.cpu_seconds;
  process->read_input = news.read_input;
  errno = news.start_failure;
  return news.start_failure ? psat_fail_errno(error, process->arguments[0], "start") : PSAT_OK;
}

static void close_ends(int ends[PSAT_CHANNELS], int first) {
  for (int i = first; i < PSAT_CHANNELS; i++) {
    if (ends[i] >= 0)
      (void)close(ends[i]);
    ends[i] = -1;
  }
}

psat_status psat_process_run(psat_process *process, psat_error *error) {
  int ours[PSAT_CHANNELS];
  int theirs[PSAT_CHANNELS];
  bool piped = true;
  process->ending = PSAT_EXITED;
  psat_text_clear(&process->output);
  psat_text_clear(&process->errors);
  for (int i = PSAT_OUTPUT; i < PSAT_CHANNELS; i++) {
    int ends[2] = {-1, -1};
    piped = piped && pipe2(ends, O_CLOEXEC) == 0;
    ours[i] = ends[i == PSAT_LEASH];
    theirs[i] = ends[i != PSAT_LEASH];
  }
  const pid_t warden = piped ? fork() : -1;
  if (warden == 0)
    psat_warden_run(process, theirs);
  psat_status status =
      warden < 0 ? psat_fail_errno(error, process->arguments[0], "start") : PSAT_OK;
  close_ends(theirs, PSAT_OUTPUT);
  if (warden > 0) {
    status = collect(process, warden, ours, error);
    close_ends(ours, PSAT_LEASH);
    if (conclude(process, warden, ours[PSAT_NEWS], error) != PSAT_OK)
      status = error->status;
  }
  close_ends(ours, PSAT_OUTPUT);
  return status;
}

void psat_process_describe(const psat_process *process, char *buffer, size_t size) {
  const char *const text = psat_text_string(&process->errors);
  size_t end = process->errors.count;
  while (end && (unsigned char)text[end - 1] <= ' ')
    end--;
  size_t start = end;
  while (start && end - start < 200 && (unsigned char)text[start - 1] >= ' ')
    start--;
  if (process->ending == PSAT_OUT_OF_TIME || process->ending == PSAT_OUT_OF_CPU)
    psat_print_to(buffer, size, "ran out of time");
  else if (process->ending == PSAT_OUT_OF_MEMORY)
    psat_print_to(buffer, size, "ran out of memory");
  else if (process->ending == PSAT_FLOODED)
    psat_print_to(buffer, size, "flooded its output with more than %zu MiB",
                  process->output_limit >> 20);
  else
    psat_print_to(buffer, size, "%s %d%s%.*s",
                  process->ending == PSAT_SIGNALLED ? "crashed with signal" : "exited with status",
                  process->code, end > start ? ": " : "", (int)(end - start), text + start);
}

bool psat_process_was_stopped(const psat_process *process) {
  return process->ending == PSAT_SIGNALLED &&
         (process->code == SIGTERM || process->code == SIGINT || process->code == SIGHUP ||
          process->code == SIGKILL);
}

void psat_process_free(psat_process *process) {
  psat_text_free(&process->output);
  psat_text_free(&process->errors);
}
