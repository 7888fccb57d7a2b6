#include "linux/os/process.h"

#include "base/memory.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/audit.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sched.h>
#include <stddef.h>
#include <stdint.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <unistd.h>

#if defined(__x86_64__)
static const uint32_t ARCHITECTURE = AUDIT_ARCH_X86_64;
#elif defined(__aarch64__) && !defined(__AARCH64EB__)
static const uint32_t ARCHITECTURE = AUDIT_ARCH_AARCH64;
#else
static const uint32_t ARCHITECTURE = 0;
#endif

/* Calls from this number on, clone3 among them, are too new to be needed, and libraries fall back
 * from them. So one that a later kernel adds is refused too. */
enum { FIRST_NEW_CALL = 424, MOST_STEPS = 400 };

/* Copiers make these, so they seem to succeed. */
static const int ignored[] = {
#ifdef SYS_chown
    SYS_chown,  SYS_lchown,   SYS_utime,    SYS_utimes, SYS_futimesat,
#endif
    SYS_fchown, SYS_fchownat, SYS_utimensat};

/* Whether these are harmless depends on what they name, so the reaper decides. */
static const int supervised[] = {
#ifdef SYS_chmod
    SYS_chmod,
#endif
    SYS_fchmod, SYS_fchmodat, SYS_kill, SYS_tgkill};

/* Without the first two, all that it starts stays in one group, which one signal ends. */
static const int refused[] = {SYS_setsid,
                              SYS_setpgid,
                              SYS_socket,
                              SYS_connect,
                              SYS_bind,
                              SYS_truncate,
                              SYS_fallocate,
                              SYS_setxattr,
                              SYS_lsetxattr,
                              SYS_fsetxattr,
                              SYS_removexattr,
                              SYS_lremovexattr,
                              SYS_fremovexattr,
                              SYS_ptrace,
                              SYS_process_vm_readv,
                              SYS_process_vm_writev,
                              SYS_tkill,
                              SYS_rt_sigqueueinfo,
                              SYS_rt_tgsigqueueinfo,
                              SYS_setpriority,
                              SYS_ioprio_set,
                              SYS_sched_setscheduler,
                              SYS_sched_setparam,
                              SYS_sched_setattr,
                              SYS_shmget,
                              SYS_shmat,
                              SYS_shmctl,
                              SYS_msgget,
                              SYS_msgsnd,
                              SYS_msgrcv,
                              SYS_msgctl,
                              SYS_semget,
                              SYS_semop,
                              SYS_semtimedop,
                              SYS_semctl,
                              SYS_mq_open,
                              SYS_mq_unlink,
                              SYS_memfd_create,
                              SYS_keyctl,
                              SYS_add_key,
                              SYS_request_key,
                              SYS_unshare,
                              SYS_setns,
                              SYS_bpf,
                              SYS_perf_event_open,
                              SYS_syslog,
                              SYS_inotify_add_watch};

/* It is refused if `argument & mask` is `value`, or if it is not. */
typedef struct condition {
  int call;
  uint32_t argument, mask, value;
  bool is_required;
} condition;

typedef struct program {
  unsigned short count;
  struct sock_filter steps[MOST_STEPS];
} program;

static void add(program *self, struct sock_filter step) {
  self->steps[self->count++] = step;
}

static void load(program *self, size_t offset) {
  add(self, (struct sock_filter)BPF_STMT(BPF_LD | BPF_W | BPF_ABS, (uint32_t)offset));
}

static void fail_if(program *self, uint16_t test, uint32_t value, bool holds, uint32_t number) {
  add(self, (struct sock_filter)BPF_JUMP(BPF_JMP | test | BPF_K, value, !holds, holds));
  add(self, (struct sock_filter)BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | number));
}

static void add_condition(program *self, const condition *each) {
  load(self, offsetof(struct seccomp_data, nr));
  add(self, (struct sock_filter)BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, (uint32_t)each->call, 0, 4));
  load(self, offsetof(struct seccomp_data, args) + sizeof(uint64_t) * each->argument);
  add(self, (struct sock_filter)BPF_STMT(BPF_ALU | BPF_AND | BPF_K, each->mask));
  fail_if(self, BPF_JEQ, each->value, !each->is_required, EPERM);
}

bool psat_can_filter_calls(void) {
  return ARCHITECTURE && prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, NULL, 0, 0) < 0 &&
         errno == EFAULT;
}

int psat_filter_calls(void) {
  enum {
    SOCKET_TYPE = 0xf,
    SOCKET_REQUESTS = 0x8900,
    SET_FILE_FLAGS = 0x6602,
    SET_ATTRIBUTES = 0x5820
  };
  const condition conditions[] = {
      {SYS_prlimit64, 0, ~0U, 0, true},
      {SYS_sched_setaffinity, 0, ~0U, 0, true},
      {SYS_socketpair, 1, SOCKET_TYPE, SOCK_STREAM, true}, /* Datagrams could be sent elsewhere. */
      {SYS_clone, 0, CLONE_NEWUSER | CLONE_PARENT, 0, true},
      {SYS_fcntl, 1, ~0U, F_SETOWN}, /* These three would have the kernel signal another process. */
      {SYS_fcntl, 1, ~0U, F_SETOWN_EX},
      {SYS_ioctl, 1, 0xff00, SOCKET_REQUESTS},
      {SYS_ioctl, 1, 0xffff, SET_FILE_FLAGS},
      {SYS_ioctl, 1, 0xffff, SET_ATTRIBUTES},
#ifdef SYS_open
      {SYS_open, 1, (O_WRONLY | O_RDWR) | O_TRUNC, O_TRUNC},
      {SYS_open, 1, (O_WRONLY | O_RDWR), (O_WRONLY | O_RDWR)},
#endif
      /* To open with neither mode needs no right, and early Landlock lets it truncate. */
      {SYS_openat, 2, (O_WRONLY | O_RDWR) | O_TRUNC, O_TRUNC},
      {SYS_openat, 2, (O_WRONLY | O_RDWR), (O_WRONLY | O_RDWR)}};
  program self = {0};
  load(&self, offsetof(struct seccomp_data, arch));
  fail_if(&self, BPF_JEQ, ARCHITECTURE, false, ENOSYS);
  load(&self, offsetof(struct seccomp_data, nr));
  fail_if(&self, BPF_JGE, FIRST_NEW_CALL, true, ENOSYS);
  for (size_t i = 0; i < PSAT_LENGTH(ignored); i++)
    fail_if(&self, BPF_JEQ, (uint32_t)ignored[i], true, 0);
  for (size_t i = 0; i < PSAT_LENGTH(refused); i++)
    fail_if(&self, BPF_JEQ, (uint32_t)refused[i], true, EPERM);
  for (size_t i = 0; i < PSAT_LENGTH(supervised); i++) {
    add(&self,
        (struct sock_filter)BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, (uint32_t)supervised[i], 0, 1));
    add(&self, (struct sock_filter)BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_USER_NOTIF));
  }
  for (size_t i = 0; i < PSAT_LENGTH(conditions); i++)
    add_condition(&self, &conditions[i]);
  add(&self, (struct sock_filter)BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW));
  return (int)syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, SECCOMP_FILTER_FLAG_NEW_LISTENER,
                      &(struct sock_fprog){self.count, self.steps});
}
