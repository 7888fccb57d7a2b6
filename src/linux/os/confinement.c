#include "linux/os/process.h"

#include "base/memory.h"

#include <dirent.h>
#include <fcntl.h>
#include <glob.h>
#include <linux/capability.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

/* From landlock(7), since older headers lack the later parts. */
enum { CREATE_RULESET = 444, ADD_RULE, RESTRICT_SELF, ASK_VERSION = 1, PATH_BENEATH = 1 };
enum {
  EXECUTE = 1 << 0,
  WRITE_FILE = 1 << 1,
  READ_FILE = 1 << 2,
  READ_FOLDER = 1 << 3,
  REMOVE_FOLDER = 1 << 4,
  REMOVE_FILE = 1 << 5,
  MAKE_FOLDER = 1 << 7,
  MAKE_FILE = 1 << 8,
  REFER = 1 << 13,
  TRUNCATE = 1 << 14,
  SCOPES = 3, /* Abstract sockets, and signals. */
  FOR_FILES = EXECUTE | WRITE_FILE | READ_FILE | TRUNCATE,
  READING = EXECUTE | READ_FILE | READ_FOLDER,
  /* No links: we write into this folder too, and must not be led out of it. */
  OWNING = READING | FOR_FILES | REMOVE_FOLDER | REMOVE_FILE | MAKE_FOLDER | MAKE_FILE | REFER
};

/* Patterns for glob(3), apart by spaces. */
static const char SYSTEM[] =
    "/usr /bin /sbin /lib /lib32 /lib64 /proc /sys/devices/system/cpu /sys/fs/cgroup "
    "/sys/kernel/mm/transparent_hugepage /dev/zero /dev/random /dev/urandom /etc/ld.so.* "
    "/etc/ld-musl-* /etc/localtime /etc/timezone /etc/passwd /etc/group /etc/nsswitch.conf "
    "/etc/os-release /etc/locale.alias /etc/fonts /etc/java* /etc/python* /etc/matplotlibrc "
    "/etc/ssl/openssl.cnf /etc/crypto-policies";
static const char OUR_INSTALLS[] =
    "/usr/bin/puzzlesat /usr/lib*/libpuzzlesat* /usr/lib/*-linux-*/libpuzzlesat* "
    "/usr/local/bin/puzzlesat /usr/local/lib*/libpuzzlesat* /usr/local/lib/*-linux-*/libpuzzlesat*";

typedef struct builder {
  int rules;
  uint64_t handled;
  PSAT_ARRAY(char *) hidden;
  bool failed;
} builder;

static long landlock_version(void) {
  return syscall(CREATE_RULESET, NULL, 0, ASK_VERSION);
}

psat_status psat_confinement_require(psat_error *error) {
  const char *const lack = landlock_version() < 1     ? "Landlock, which came with Linux 5.13"
                           : !psat_can_filter_calls() ? "seccomp for this processor"
                                                      : NULL;
  return lack ? psat_fail(
                    error, PSAT_BAD_USAGE,
                    "programs cannot be confined here, for want of %s; --no-sandbox runs them with "
                    "your own rights",
                    lack)
              : PSAT_OK;
}

static void add_rule(builder *self, const char *path, uint64_t rights) {
  struct __attribute__((packed)) {
    uint64_t rights;
    int32_t descriptor;
  } rule = {rights & self->handled, open(path, O_PATH | O_CLOEXEC)};
  struct stat details;
  if (rule.descriptor < 0)
    return;
  if (fstat(rule.descriptor, &details) == 0 && !S_ISDIR(details.st_mode))
    rule.rights &= FOR_FILES;
  self->failed |= syscall(ADD_RULE, self->rules, PATH_BENEATH, &rule, 0) != 0;
  (void)close(rule.descriptor);
}

/* A rule covers all below it, so a folder that holds something hidden gets one for each other
 * entry. The path has no links in it. */
static void allow_reading(builder *self, const char *path) {
  const size_t length = strlen(path);
  bool holds_hidden = false;
  for (size_t i = 0; i < self->hidden.count; i++) {
    if (strcmp(self->hidden.items[i], path) == 0)
      return;
    holds_hidden |=
        strncmp(self->hidden.items[i], path, length) == 0 && self->hidden.items[i][length] == '/';
  }
  add_rule(self, path, holds_hidden ? READ_FOLDER : READING);
  DIR *const folder = holds_hidden ? opendir(path) : NULL;
  for (const struct dirent *entry = NULL; folder && (entry = readdir(folder));) {
    char inner[PATH_MAX];
    struct stat details;
    psat_print_to(inner, sizeof inner, "%s/%s", path, entry->d_name);
    if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0 &&
        lstat(inner, &details) == 0 && !S_ISLNK(details.st_mode))
      allow_reading(self, inner);
  }
  if (folder)
    (void)closedir(folder);
}

static void allow(builder *self, const char *path) {
  char real[PATH_MAX];
  if (realpath(path, real) && real[1])
    allow_reading(self, real);
}

static void hide(builder *self, const char *path) {
  char *const real = realpath(path, NULL);
  if (real && !PSAT_PUSH(self->hidden, real)) {
    free(real);
    self->failed = true;
  }
}

static void for_each_match(builder *self, const char *patterns,
                           void (*visit)(builder *, const char *)) {
  while (*patterns) {
    const size_t length = strcspn(patterns, " ");
    char pattern[PATH_MAX];
    glob_t found = {0};
    psat_print_to(pattern, sizeof pattern, "%.*s", (int)length, patterns);
    self->failed |= glob(pattern, 0, NULL, &found) == GLOB_NOSPACE;
    for (size_t i = 0; i < found.gl_pathc; i++)
      visit(self, found.gl_pathv[i]);
    globfree(&found);
    patterns += length + (patterns[length] == ' ');
  }
}

static void add_rules(builder *self, const psat_bounds *bounds) {
  char path[PATH_MAX];
  hide(self, "/proc/self/exe");
  if (psat_locate_program("puzzlesat", path))
    hide(self, path);
  for_each_match(self, OUR_INSTALLS, hide);
  for (const char *const *each = bounds->hidden; *each; each++)
    hide(self, *each);
  for_each_match(self, SYSTEM, allow);
  for (const char *const *each = bounds->readable; *each; each++)
    allow(self, *each);
  add_rule(self, "/dev/null", READ_FILE | WRITE_FILE | TRUNCATE);
  add_rule(self, bounds->own_folder, OWNING);
}

psat_status psat_confinement_make(const psat_bounds *bounds, int *rules, psat_error *error) {
  enum { FIRST_RIGHTS = 13, VERSION_WITH_TRUNCATE = 3, VERSION_WITH_SCOPES = 6 };
  PSAT_TRY(psat_confinement_require(error));
  const long version = landlock_version();
  /* Each of the first versions brought one more right. */
  const uint64_t handled[] = {
      (1U << (FIRST_RIGHTS - 1 + PSAT_MIN(version, (long)VERSION_WITH_TRUNCATE))) - 1, 0,
      version >= VERSION_WITH_SCOPES ? SCOPES : 0};
  builder self = {(int)syscall(CREATE_RULESET, handled, sizeof handled, 0), handled[0]};
  if (self.rules >= 0)
    add_rules(&self, bounds);
  const psat_status status =
      self.rules < 0 || self.failed
          ? psat_fail_errno(error, bounds->own_folder, "confine a program to")
          : PSAT_OK;
  while (self.hidden.count)
    free(self.hidden.items[--self.hidden.count]);
  free(self.hidden.items);
  *rules = status == PSAT_OK ? self.rules : 0;
  if (status != PSAT_OK && self.rules >= 0)
    (void)close(self.rules);
  return status;
}

int psat_confine_self(int rules) {
  const struct rlimit file_size = {PSAT_CONFINED_FILE_MEGABYTES << 20,
                                   PSAT_CONFINED_FILE_MEGABYTES << 20};
  struct __user_cap_header_struct header = {_LINUX_CAPABILITY_VERSION_3, 0};
  const struct __user_cap_data_struct none[_LINUX_CAPABILITY_U32S_3] = {{0}};
  /* Without new privileges, root does not get its capabilities back by exec. */
  return setrlimit(RLIMIT_FSIZE, &file_size) == 0 &&
                 setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0}) == 0 &&
                 prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 &&
                 syscall(SYS_capset, &header, none) == 0 && syscall(RESTRICT_SELF, rules, 0) == 0
             ? psat_filter_calls()
             : -1;
}
