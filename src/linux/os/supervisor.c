#include "linux/os/process.h"

#include "base/error.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <linux/seccomp.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

/* Opens what a call of the chmod family names, as the caller sees it; or gives -1. */
static int open_target(const struct seccomp_notif *call) {
  const bool has_folder = call->data.nr == SYS_fchmodat || call->data.nr == SYS_fchmod;
  const int folder = has_folder ? (int)call->data.args[0] : AT_FDCWD;
  char name[PATH_MAX] = "";
  char path[PATH_MAX + 64];
  psat_print_to(path, sizeof path, "/proc/%u/mem", call->pid);
  if (call->data.nr != SYS_fchmod) {
    const int memory = open(path, O_RDONLY);
    (void)!pread(memory, name, sizeof name - 1, (off_t)call->data.args[has_folder]);
    (void)close(memory);
  }
  if (*name == '/')
    return open(name, O_PATH);
  if (folder == AT_FDCWD)
    psat_print_to(path, sizeof path, "/proc/%u/cwd/%s", call->pid, name);
  else
    psat_print_to(path, sizeof path, "/proc/%u/fd/%d%s%s", call->pid, folder, *name ? "/" : "",
                  name);
  return open(path, O_PATH);
}

static void read_path(int descriptor, char link[32], char target[PATH_MAX]) {
  psat_print_to(link, 32, "/proc/self/fd/%d", descriptor);
  const ssize_t length = readlink(link, target, PATH_MAX - 1);
  target[length > 0 ? length : 0] = '\0';
}

/* We set it ourselves, on the file that we have checked. Its owner keeps the rights that we need to
 * remove it. On any other file, the call only seems to succeed. */
static void change_mode(const psat_supervisor *self, const struct seccomp_notif *call) {
  const int own = open(self->folder, O_PATH);
  const int target = open_target(call);
  const mode_t mode = (mode_t)call->data.args[1 + (call->data.nr == SYS_fchmodat)];
  char link[32];
  char folder[PATH_MAX];
  char path[PATH_MAX];
  struct stat details;
  read_path(own, link, folder);
  read_path(target, link, path);
  if (*folder && strncmp(path, folder, strlen(folder)) == 0 && path[strlen(folder)] == '/' &&
      fstat(target, &details) == 0 && S_ISREG(details.st_mode))
    (void)chmod(link, (mode & S_IRWXU) | S_IRUSR | S_IWUSR);
  (void)close(own);
  (void)close(target);
}

void psat_supervise(const psat_supervisor *supervisor) {
  struct seccomp_notif call = {0};
  if (ioctl(supervisor->calls, SECCOMP_IOCTL_NOTIF_RECV, &call) != 0)
    return;
  struct seccomp_notif_resp verdict = {.id = call.id};
  const pid_t target = (pid_t)call.data.args[0];
  if (call.data.nr != SYS_kill && call.data.nr != SYS_tgkill)
    change_mode(supervisor, &call);
  else if (target <= 0 ? !target || target == -supervisor->program
                       : getpgid(target) == supervisor->program)
    verdict.flags = SECCOMP_USER_NOTIF_FLAG_CONTINUE;
  else
    verdict.error = target > 0 && getpgid(target) < 0 ? -ESRCH : -EPERM;
  (void)ioctl(supervisor->calls, SECCOMP_IOCTL_NOTIF_SEND, &verdict);
}

typedef struct message {
  char byte;
  struct iovec data;
  _Alignas(struct cmsghdr) char control[CMSG_SPACE(sizeof(int))];
  struct msghdr header;
} message;

static struct cmsghdr *prepare(message *self) {
  *self = (message){.data = {&self->byte, 1},
                    .header = {.msg_iov = &self->data,
                               .msg_iovlen = 1,
                               .msg_control = self->control,
                               .msg_controllen = sizeof self->control}};
  return (struct cmsghdr *)(void *)self->control;
}

bool psat_send_descriptor(int socket, int descriptor) {
  message self;
  struct cmsghdr *const control = prepare(&self);
  *control = (struct cmsghdr){
      .cmsg_len = CMSG_LEN(sizeof descriptor), .cmsg_level = SOL_SOCKET, .cmsg_type = SCM_RIGHTS};
  memcpy(CMSG_DATA(control), &descriptor, sizeof descriptor);
  return descriptor >= 0 && sendmsg(socket, &self.header, 0) == 1;
}

int psat_receive_descriptor(int socket) {
  message self;
  struct cmsghdr *const control = prepare(&self);
  int descriptor = -1;
  if (recvmsg(socket, &self.header, 0) == 1 && self.header.msg_controllen)
    memcpy(&descriptor, CMSG_DATA(control), sizeof descriptor);
  return descriptor;
}
