#include "os/process.h"

#include "base/memory.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum { OUTPUT, COMPLAINTS, START_FAILURE, PIPES };
enum { POLL_MILLISECONDS = 10, KEPT_COMPLAINTS = 2048 };

static const double GRACE_SECONDS = 0.5;

static bool is_program(const char *path) {
  struct stat details;
  return stat(path, &details) == 0 && S_ISREG(details.st_mode) && access(path, X_OK) == 0;
}

bool psat_program_exists(const char *name) {
  if (strchr(name, '/'))
    return is_program(name);
  const char *folders = getenv("PATH");
  for (folders = folders ? folders : "/bin:/usr/bin";; folders++) {
    const int length = (int)strcspn(folders, ":");
    char path[PATH_MAX];
    psat_print_to(path, sizeof path, "%.*s%s%s", length, folders, length ? "/" : "", name);
    if (is_program(path))
      return true;
    folders += length;
    if (!*folders)
      return false;
  }
}

/* Runs between fork and exec, where another thread may hold any lock: system calls only. */
static _Noreturn void become(const psat_process *process, int pipes[PIPES][2]) {
  (void)setpgid(0, 0);
  /* Should we be killed outright, the program must not run on. */
  (void)prctl(PR_SET_PDEATHSIG, process->cleans_up ? SIGTERM : SIGKILL);
  const int input =
      open(process->input_path ? process->input_path : "/dev/null", O_RDONLY | O_CLOEXEC);
  if (input >= 0 && dup2(input, STDIN_FILENO) >= 0 && dup2(pipes[OUTPUT][1], STDOUT_FILENO) >= 0 &&
      dup2(pipes[COMPLAINTS][1], STDERR_FILENO) >= 0 &&
      (!process->folder || chdir(process->folder) == 0)) {
    char *const *arguments = NULL; /* exec changes nothing, but does not declare it const. */
    memcpy(&arguments, &process->arguments, sizeof arguments);
    (void)execvp(arguments[0], arguments);
  }
  const int cause = errno;
  _exit(write(pipes[START_FAILURE][1], &cause, sizeof cause) < 0 ? 126 : 127);
}

/* Leaves the child unreaped, so that its group's number cannot be reused before we signal it. */
static bool has_ended(pid_t child) {
  siginfo_t info = {0};
  return waitid(P_PID, (id_t)child, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid != 0;
}

static void keep_tail(psat_text *text) {
  if (text->count <= KEPT_COMPLAINTS)
    return;
  memmove(text->items, text->items + text->count - KEPT_COMPLAINTS, KEPT_COMPLAINTS + 1);
  text->count = KEPT_COMPLAINTS;
}

/* Takes what is ready on either pipe, and tells whether there was anything. */
static bool drain(psat_process *process, struct pollfd watched[2], size_t totals[2], int wait) {
  if (poll(watched, 2, wait) <= 0)
    return false;
  for (int i = OUTPUT; i <= COMPLAINTS; i++) {
    char bytes[1 << 14];
    if (!watched[i].revents)
      continue;
    const ssize_t got = read(watched[i].fd, bytes, sizeof bytes);
    if (got <= 0) {
      watched[i].fd = -1;
      continue;
    }
    psat_text_append(i == OUTPUT ? &process->output : &process->complaints, bytes, (size_t)got);
    totals[i] += (size_t)got;
    if (totals[i] > process->output_limit)
      process->ending = PSAT_FLOODED;
  }
  keep_tail(&process->complaints);
  return true;
}

static psat_status collect(psat_process *process, pid_t child, int pipes[PIPES][2],
                           psat_error *error) {
  struct pollfd watched[2] = {{pipes[OUTPUT][0], POLLIN, 0}, {pipes[COMPLAINTS][0], POLLIN, 0}};
  size_t totals[2] = {0, 0};
  while (process->ending == PSAT_EXITED) {
    const bool ended = has_ended(child);
    const bool closed = watched[OUTPUT].fd < 0 && watched[COMPLAINTS].fd < 0;
    if (ended) /* A descendant may still hold the pipes. */
      (void)kill(-child, SIGKILL);
    if (!drain(process, watched, totals, ended || closed ? 0 : POLL_MILLISECONDS) && ended)
      break;
    if (closed) /* The exit is usually microseconds away. */
      (void)usleep(50);
    const psat_status status = psat_deadline_check(process->deadline, error);
    if (status == PSAT_CANCELLED)
      return status;
    if (status == PSAT_TIMED_OUT && !ended)
      process->ending = PSAT_OUT_OF_TIME;
  }
  return process->output.failed || process->complaints.failed ? psat_no_memory(error) : PSAT_OK;
}

static void stop_and_reap(psat_process *process, pid_t child) {
  if (process->cleans_up && !has_ended(child)) {
    const double end = psat_now() + GRACE_SECONDS;
    (void)kill(child, SIGTERM);
    while (!has_ended(child) && psat_now() < end)
      (void)usleep(1000);
  }
  (void)kill(-child, SIGKILL);
  (void)kill(child, SIGKILL); /* It may have left its group. */
  int status = 0;
  while (waitpid(child, &status, 0) < 0 && errno == EINTR)
    continue;
  process->code = WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status);
  if (process->ending == PSAT_EXITED && WIFSIGNALED(status))
    process->ending = PSAT_SIGNALLED;
}

static void close_ends(int pipes[PIPES][2], int end) {
  for (int i = 0; i < PIPES; i++)
    if (pipes[i][end] >= 0)
      (void)close(pipes[i][end]);
}

psat_status psat_process_run(psat_process *process, psat_error *error) {
  int pipes[PIPES][2] = {{-1, -1}, {-1, -1}, {-1, -1}};
  bool piped = true;
  process->ending = PSAT_EXITED;
  psat_text_clear(&process->output);
  psat_text_clear(&process->complaints);
  for (int i = 0; i < PIPES && piped; i++)
    piped = pipe2(pipes[i], O_CLOEXEC) == 0;
  const pid_t child = piped ? fork() : -1;
  if (child == 0)
    become(process, pipes);
  psat_status status = child < 0 ? psat_fail_errno(error, process->arguments[0], "start") : PSAT_OK;
  close_ends(pipes, 1);
  if (child > 0) {
    int cause = 0;
    if (read(pipes[START_FAILURE][0], &cause, sizeof cause) > 0) {
      errno = cause;
      status = psat_fail_errno(error, process->arguments[0], "start");
    } else {
      status = collect(process, child, pipes, error);
    }
    stop_and_reap(process, child);
  }
  close_ends(pipes, 0);
  return status;
}

void psat_process_describe(const psat_process *process, char *buffer, size_t size) {
  const char *const text = psat_text_string(&process->complaints);
  size_t end = process->complaints.count;
  while (end && (unsigned char)text[end - 1] <= ' ')
    end--;
  size_t start = end;
  while (start && end - start < 200 && (unsigned char)text[start - 1] >= ' ')
    start--;
  if (process->ending == PSAT_OUT_OF_TIME)
    psat_print_to(buffer, size, "ran out of time");
  else if (process->ending == PSAT_FLOODED)
    psat_print_to(buffer, size, "flooded its output with more than %zu MiB",
                  process->output_limit >> 20);
  else
    psat_print_to(buffer, size, "%s %d%s%.*s",
                  process->ending == PSAT_SIGNALLED ? "crashed with signal" : "exited with status",
                  process->code, end > start ? ": " : "", (int)(end - start), text + start);
}

void psat_process_free(psat_process *process) {
  psat_text_free(&process->output);
  psat_text_free(&process->complaints);
}
