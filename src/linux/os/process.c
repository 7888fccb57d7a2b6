#include "linux/os/process.h"

#include "base/cause.h"
#include "base/memory.h"
#include "base/scan.h"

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

/* Some runtimes name an error first, and some last. */
static void keep_both_ends(psat_text *text) {
  if (text->count <= 2 * (size_t)KEPT_ERRORS)
    return;
  memmove(text->items + KEPT_ERRORS, text->items + text->count - KEPT_ERRORS, KEPT_ERRORS + 1);
  memcpy(text->items + KEPT_ERRORS, "\n...\n", sizeof "\n...\n" - 1);
  text->count = 2 * (size_t)KEPT_ERRORS;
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
  keep_both_ends(&process->errors);
}

typedef struct watch {
  double start, next_look;
  double earlier_cpu; /* Of its earlier turns; negative until that is known. */
} watch;

/* It looks seldom enough not to disturb what is timed, but untrusted code more often. */
static void enforce_limits(psat_process *process, watch *clock) {
  static const double LEAST_PAUSE = 0.05;
  const double start = psat_now();
  const uint64_t memory =
      process->rules ? (uint64_t)PSAT_CONFINED_MEGABYTES << 20 : process->memory_limit;
  const psat_usage usage = psat_usage_below(process->reaper, memory);
  if (clock->earlier_cpu < 0)
    clock->earlier_cpu = PSAT_MAX(usage.cpu_seconds - (start - clock->start), 0);
  process->cpu_seconds = usage.cpu_seconds - clock->earlier_cpu;
  if (process->cpu_limit > 0 && process->cpu_seconds > process->cpu_limit)
    process->ending = PSAT_OUT_OF_CPU;
  if (memory && usage.resident_bytes > memory)
    process->ending = PSAT_OUT_OF_MEMORY;
  if (process->rules && usage.tasks > PSAT_CONFINED_TASKS)
    process->ending = PSAT_OUT_OF_TASKS;
  clock->next_look =
      start + PSAT_MAX(LEAST_PAUSE, (process->rules ? 5 : 50) * (psat_now() - start));
}

/* Takes the line that ends a turn off the output, if it is there. */
static bool take_end_of_turn(psat_process *process) {
  enum { LONGEST = 64 };
  psat_text *const output = &process->output;
  const size_t tail = PSAT_MIN(output->count, (size_t)LONGEST);
  char *const mark = tail && output->items[output->count - 1] == '\n'
                         ? memchr(output->items + output->count - tail, PSAT_TURN_END, tail)
                         : NULL;
  const char *at = mark ? mark + 1 : "";
  uint64_t microseconds = 0;
  if (!mark || !psat_scan_int(&at, &process->code) || !psat_scan_word(&at, " ") ||
      !psat_scan_count(&at, &microseconds))
    return false;
  process->cpu_seconds = (double)microseconds / 1e6;
  output->count = (size_t)(mark - output->items);
  *mark = '\0';
  return true;
}

/* Until it ends or is past a limit; or, if `is_turn` is not null, until a turn ends, which it
 * tells. */
static psat_status collect(psat_process *process, bool *is_turn, psat_error *error) {
  struct pollfd watched[] = {{process->ends[PSAT_OUTPUT], POLLIN, 0},
                             {process->ends[PSAT_ERRORS], POLLIN, 0},
                             {process->ends[PSAT_NEWS], POLLIN, 0}};
  const bool has_limits = process->cpu_limit > 0 || process->memory_limit || process->rules;
  size_t totals[2] = {0, 0};
  watch clock = {psat_now(), psat_now() + FIRST_LOOK_SECONDS, is_turn ? -1 : 0};
  while (process->ending == PSAT_EXITED) {
    const int ready = poll(watched, PSAT_LENGTH(watched), POLL_MILLISECONDS);
    const bool has_ended = ready > 0 && watched[2].revents;
    /* poll looks at the pipes in turn, so the last output may have come between its looks. */
    if (has_ended && poll(watched, 2, 0) == 0)
      break;
    if (ready > 0)
      drain(process, watched, totals);
    if (is_turn && poll(watched, 2, 0) == 0 && (*is_turn = take_end_of_turn(process)))
      break;
    const psat_status status = psat_deadline_check(process->deadline, error);
    if (status == PSAT_CANCELLED)
      return status;
    if (status == PSAT_TIMED_OUT && !has_ended)
      process->ending = PSAT_OUT_OF_TIME;
    else if (has_limits && !has_ended && psat_now() > clock.next_look)
      enforce_limits(process, &clock);
  }
  return process->output.failed || process->errors.failed ? psat_no_memory(error) : PSAT_OK;
}

static void close_ends(int ends[PSAT_CHANNELS], int first) {
  for (int i = first; i < PSAT_CHANNELS; i++) {
    if (ends[i] >= 0)
      (void)close(ends[i]);
    ends[i] = -1;
  }
}

/* The news comes by a pipe, as waiting tells nothing in a process that ignores SIGCHLD. */
static psat_news hear_end(psat_process *process) {
  psat_news news = {0, SIGKILL};
  close_ends(process->ends, PSAT_LEASH);
  while (read(process->ends[PSAT_NEWS], &news, sizeof news) < 0 && errno == EINTR)
    continue;
  while (waitpid(process->reaper, NULL, 0) < 0 && errno == EINTR)
    continue;
  close_ends(process->ends, PSAT_OUTPUT);
  process->reaper = 0;
  return news;
}

void psat_process_stop(psat_process *process) {
  if (process->reaper)
    (void)hear_end(process);
}

static psat_status conclude(psat_process *process, psat_status status, bool is_turn,
                            psat_error *error) {
  const psat_news news = hear_end(process);
  const bool is_signalled = WIFSIGNALED(news.wait_status);
  process->code = is_signalled ? WTERMSIG(news.wait_status) : WEXITSTATUS(news.wait_status);
  if (process->ending == PSAT_EXITED && is_signalled)
    process->ending = PSAT_SIGNALLED;
  process->cpu_seconds = is_turn ? process->cpu_seconds : news.cpu_seconds;
  process->read_input = news.read_input;
  errno = news.start_failure;
  return news.start_failure ? psat_fail_errno(error, process->arguments[0], "start") : status;
}

/* We keep both ends of the cue, so that writing to it can never raise SIGPIPE. */
static psat_status start(psat_process *process, bool has_cue, psat_error *error) {
  int *const ours = process->ends;
  int theirs[PSAT_CHANNELS];
  bool piped = true;
  for (int i = PSAT_OUTPUT; i < PSAT_RULES; i++) {
    int ends[2] = {-1, -1};
    piped = piped && ((i == PSAT_CUE && !has_cue) || pipe2(ends, O_CLOEXEC) == 0);
    ours[i] = ends[i >= PSAT_LEASH];
    theirs[i] = ends[i < PSAT_LEASH];
  }
  ours[PSAT_RULES] = theirs[PSAT_CUE];
  theirs[PSAT_RULES] = process->rules ? process->rules : -1;
  const pid_t reaper = piped ? fork() : -1;
  if (reaper == 0)
    psat_reaper_run(process, theirs);
  const psat_status status =
      reaper < 0 ? psat_fail_errno(error, process->arguments[0], "start") : PSAT_OK;
  theirs[PSAT_CUE] = theirs[PSAT_RULES] = -1;
  close_ends(theirs, PSAT_OUTPUT);
  if (reaper < 0)
    close_ends(ours, PSAT_OUTPUT);
  process->reaper = PSAT_MAX(reaper, 0);
  return status;
}

static void forget_outcome(psat_process *process) {
  process->ending = PSAT_EXITED;
  process->cpu_seconds = 0;
  psat_text_clear(&process->output);
  psat_text_clear(&process->errors);
}

psat_status psat_process_run(psat_process *process, psat_error *error) {
  forget_outcome(process);
  PSAT_TRY(start(process, false, error));
  return conclude(process, collect(process, NULL, error), false, error);
}

psat_status psat_process_take_turn(psat_process *process, psat_error *error) {
  bool has_ended_turn = false;
  forget_outcome(process);
  if (!process->reaper)
    PSAT_TRY(start(process, true, error));
  (void)!write(process->ends[PSAT_CUE], "\n", 1);
  const psat_status status = collect(process, &has_ended_turn, error);
  return has_ended_turn ? status : conclude(process, status, true, error);
}

void psat_process_describe(const psat_process *process, char *buffer, size_t size) {
  int length = 0;
  const char *const cause = psat_find_cause(psat_text_string(&process->errors), &length);
  if (process->ending == PSAT_OUT_OF_TIME || process->ending == PSAT_OUT_OF_CPU)
    psat_print_to(buffer, size, "ran out of time");
  else if (process->ending == PSAT_OUT_OF_MEMORY)
    psat_print_to(buffer, size, "ran out of memory");
  else if (process->ending == PSAT_OUT_OF_TASKS)
    psat_print_to(buffer, size, "started more than %d processes and threads", PSAT_CONFINED_TASKS);
  else if (process->ending == PSAT_FLOODED)
    psat_print_to(buffer, size, "flooded its output with more than %zu MiB",
                  process->output_limit >> 20);
  else
    psat_print_to(buffer, size, "%s %d%s%.*s",
                  process->ending == PSAT_SIGNALLED ? "crashed with signal" : "exited with status",
                  process->code, length ? ": " : "", length, cause);
}

bool psat_process_was_stopped(const psat_process *process) {
  return process->ending == PSAT_SIGNALLED &&
         (process->code == SIGTERM || process->code == SIGINT || process->code == SIGHUP ||
          process->code == SIGKILL);
}

void psat_process_free(psat_process *process) {
  psat_process_stop(process);
  psat_text_free(&process->output);
  psat_text_free(&process->errors);
}
