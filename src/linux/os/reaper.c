/* All of this runs after a fork, where another thread may hold any lock: system calls only. */
#include "linux/os/process.h"

#include "base/memory.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

enum { GRACE_MILLISECONDS = 500, MOST_SWEEPS = 1000 };

/* Any other descriptor would keep the pipes of other threads' programs open. */
static bool arrange_descriptors(const psat_process *process, const int ends[PSAT_CHANNELS]) {
  int spare[PSAT_CHANNELS];
  const int input = open(process->input_path ? process->input_path : "/dev/null", O_RDONLY);
  if (input < 0)
    return false;
  for (int i = 0; i < PSAT_CHANNELS; i++)
    if ((spare[i] = fcntl(i && ends[i] >= 0 ? ends[i] : input, F_DUPFD, PSAT_CHANNELS)) < 0)
      return false;
  for (int i = 0; i < PSAT_CHANNELS; i++)
    (void)dup3(spare[i], i, i >= PSAT_NEWS && !(i == PSAT_CUE && ends[i] >= 0) ? O_CLOEXEC : 0);
  /* The call is new in Linux 5.9, and only some C libraries wrap it. */
  if (syscall(SYS_close_range, PSAT_CHANNELS, ~0U, 0) != 0)
    for (long i = sysconf(_SC_OPEN_MAX); i >= PSAT_CHANNELS; i--)
      (void)close((int)i);
  return true;
}

static void tell(int descriptor, psat_news news) {
  (void)!write(descriptor, &news, sizeof news);
}

/* By system calls, as the C library would wait for threads that the fork has left behind. */
static bool change_user(uid_t user) {
  struct stat details;
  for (int end = PSAT_OUTPUT; end <= PSAT_CUE; end++) /* It may open them again by name. */
    if ((end <= PSAT_ERRORS || end == PSAT_CUE) && fstat(end, &details) == 0 &&
        S_ISFIFO(details.st_mode))
      (void)!fchown(end, user, user);
  return syscall(SYS_setgroups, 0, NULL) == 0 && syscall(SYS_setgid, user) == 0 &&
         syscall(SYS_setuid, user) == 0;
}

static _Noreturn void become(const psat_process *process, int to_reaper) {
  char *const *arguments = NULL; /* exec changes nothing, but does not declare it const. */
  sigset_t none;
  memcpy(&arguments, &process->arguments, sizeof arguments);
  (void)setpgid(0, 0);
  (void)prctl(PR_SET_PDEATHSIG, SIGKILL);
  (void)signal(SIGXFSZ, SIG_DFL);
  (void)sigemptyset(&none);
  (void)sigprocmask(SIG_SETMASK, &none, NULL);
  if (process->environment)
    memcpy(&environ, &process->environment, sizeof environ);
  if ((!process->folder || chdir(process->folder) == 0) &&
      (!process->user || change_user(process->user)) &&
      (!process->rules || psat_send_descriptor(to_reaper, psat_confine_self(PSAT_RULES))))
    (void)execvp(arguments[0], arguments);
  tell(PSAT_NEWS, (psat_news){errno, 0});
  _exit(127);
}

/* Leaves it unreaped, so that its group's number cannot be reused before it is signalled. */
static bool has_ended(pid_t program) {
  siginfo_t info = {0};
  return waitid(P_PID, (id_t)program, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid != 0;
}

/* Waits until the program ends, the leash closes, or nothing has happened for `milliseconds`. */
static void await(const psat_supervisor *supervisor, int endings, int leash, int milliseconds) {
  struct pollfd watched[] = {
      {endings, POLLIN, 0}, {leash, POLLIN, 0}, {supervisor->calls, POLLIN, 0}};
  struct signalfd_siginfo ignored;
  while (!has_ended(supervisor->program) && poll(watched, PSAT_LENGTH(watched), milliseconds) > 0 &&
         !watched[1].revents) {
    if (watched[0].revents)
      (void)!read(endings, &ignored, sizeof ignored);
    if (watched[2].revents & POLLIN)
      psat_supervise(supervisor);
    else if (watched[2].revents)
      watched[2].fd = -1;
  }
}

static void kill_child(pid_t child, void *unused) {
  (void)unused;
  (void)kill(child, SIGKILL);
}

/* Each child that dies hands its own children to us. */
static void end_orphans(void) {
  for (int sweep = 0; sweep < MOST_SWEEPS; sweep++) {
    pid_t reaped = 0;
    while ((reaped = waitpid(-1, NULL, WNOHANG)) > 0)
      continue;
    if (reaped < 0)
      return;
    psat_for_each_child(getpid(), kill_child, NULL);
    (void)poll(NULL, 0, 1);
  }
}

void psat_reaper_run(const psat_process *process, const int ends[PSAT_CHANNELS]) {
  psat_news news = {0, 0};
  sigset_t signals;
  (void)sigfillset(&signals);
  (void)sigprocmask(SIG_SETMASK, &signals, NULL);
  (void)signal(SIGCHLD, SIG_DFL);
  (void)setpgid(0, 0);
  (void)prctl(PR_SET_CHILD_SUBREAPER, 1);
  if (!arrange_descriptors(process, ends)) {
    tell(ends[PSAT_NEWS], (psat_news){errno, 0});
    _exit(0);
  }
  (void)sigemptyset(&signals);
  (void)sigaddset(&signals, SIGCHLD);
  const int endings = signalfd(-1, &signals, SFD_CLOEXEC);
  int pair[2] = {-1, -1};
  const pid_t program =
      endings < 0 ||
              (process->rules && socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, pair) != 0)
          ? -1
          : fork();
  if (program == 0)
    become(process, pair[1]);
  if (program < 0) {
    tell(PSAT_NEWS, (psat_news){errno, 0});
    _exit(0);
  }
  (void)close(pair[1]);
  const psat_supervisor supervisor = {program, process->folder,
                                      process->rules ? psat_receive_descriptor(pair[0]) : -1};
  await(&supervisor, endings, PSAT_LEASH, -1);
  if (process->cleans_up && kill(program, SIGTERM) == 0)
    await(&supervisor, endings, -1, GRACE_MILLISECONDS);
  (void)kill(-program, SIGKILL);
  (void)kill(program, SIGKILL); /* It may have left its group. */
  (void)waitpid(program, &news.wait_status, 0);
  end_orphans();
  struct rusage usage = {0};
  (void)getrusage(RUSAGE_CHILDREN, &usage);
  news.cpu_seconds = (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
                     (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
  news.read_input = lseek(STDIN_FILENO, 0, SEEK_CUR) > 0;
  tell(PSAT_NEWS, news);
  _exit(0);
}
