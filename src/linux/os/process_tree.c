#include "linux/os/process.h"

#include "base/error.h"
#include "base/memory.h"
#include "base/scan.h"

#include <fcntl.h>
#include <stdalign.h>
#include <string.h>
#include <sys/syscall.h>
#include <unistd.h>

/* The fields of /proc/PID/stat, as proc(5) numbers them. */
enum {
  STATE = 3,
  PARENT,
  USER_TICKS = 14,
  CHILDREN_SYSTEM_TICKS = 17,
  THREADS = 20,
  RESIDENT_PAGES = 24
};
enum { TEXT_SIZE = 640 };

typedef struct facts {
  pid_t process, parent;
  uint64_t ticks, pages, threads;
} facts;

/* The start of a file in a process's folder; empty if the process has gone. */
static void read_start(int all, const char *process, const char *name, char text[TEXT_SIZE]) {
  const int folder = openat(all, process, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  const int file = openat(folder, name, O_RDONLY | O_CLOEXEC);
  const ssize_t size = read(file, text, TEXT_SIZE - 1);
  (void)close(file);
  (void)close(folder);
  text[size > 0 ? size : 0] = '\0';
}

/* "PID (NAME) STATE PARENT ...", where the name may hold anything. */
static void read_facts(int all, const char *name, facts *found) {
  char text[TEXT_SIZE];
  read_start(all, name, "stat", text);
  const char *at = strrchr(text, ')');
  for (int field = STATE; at && field <= RESIDENT_PAGES && (at = strchr(at, ' ')); field++) {
    uint64_t value = 0;
    at++;
    (void)psat_scan_count(&at, &value);
    found->parent = field == PARENT ? (pid_t)value : found->parent;
    found->ticks += field >= USER_TICKS && field <= CHILDREN_SYSTEM_TICKS ? value : 0;
    found->threads = field == THREADS ? value : found->threads;
    found->pages = value;
  }
}

/* readdir may take a lock, so this asks the kernel itself. */
static void for_each_process(void (*visit)(facts process, void *context), void *context) {
  typedef struct entry {
    uint64_t inode, next;
    uint16_t length;
    uint8_t type;
    char name[];
  } entry;
  alignas(entry) char entries[4096];
  const int all = open("/proc", O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  for (long size = 0; (size = syscall(SYS_getdents64, all, entries, sizeof entries)) > 0;)
    for (long at = 0; at < size;) {
      const entry *const each = (const entry *)(entries + at);
      facts found = {0};
      if (psat_scan_int(&(const char *){each->name}, &found.process)) {
        read_facts(all, each->name, &found);
        visit(found, context);
      }
      at += each->length;
    }
  (void)close(all);
}

typedef struct child_visitor {
  pid_t parent;
  void (*visit)(pid_t child, void *context);
  void *context;
} child_visitor;

static void visit_if_child(facts process, void *context) {
  const child_visitor *const visitor = context;
  if (process.parent == visitor->parent)
    visitor->visit(process.process, visitor->context);
}

void psat_for_each_child(pid_t parent, void (*visit)(pid_t child, void *context), void *context) {
  for_each_process(visit_if_child, &(child_visitor){parent, visit, context});
}

typedef PSAT_ARRAY(facts) census;

static void enter(facts process, void *context) {
  (void)PSAT_PUSH(*(census *)context, process); /* The next look may have more luck. */
}

/* A shared page is divided among those that share it. One that hides this is charged in full. */
static uint64_t own_bytes(const facts *process, bool divides) {
  char folder[32];
  char text[TEXT_SIZE] = "";
  psat_print_to(folder, sizeof folder, "/proc/%d", (int)process->process);
  if (divides)
    read_start(AT_FDCWD, folder, "smaps_rollup", text);
  const char *const share = strstr(text, "\nPss:");
  return share ? (uint64_t)strtoull(share + strlen("\nPss:"), NULL, 10) << 10
               : process->pages * (uint64_t)sysconf(_SC_PAGESIZE);
}

/* Each process is struck off as it is counted, as a reused number could close a circle. */
static void add_below(census *all, pid_t ancestor, bool divides, psat_usage *total) {
  for (size_t i = 0; i < all->count; i++) {
    facts *const each = &all->items[i];
    if (each->parent != ancestor)
      continue;
    each->parent = -1;
    total->cpu_seconds += (double)each->ticks / (double)sysconf(_SC_CLK_TCK);
    total->resident_bytes += own_bytes(each, divides);
    total->tasks += each->threads;
    add_below(all, each->process, divides, total);
  }
}

static psat_usage usage_below(pid_t ancestor, bool divides) {
  census all = {0};
  psat_usage total = {0};
  for_each_process(enter, &all);
  add_below(&all, ancestor, divides, &total);
  free(all.items);
  return total;
}

/* Dividing walks each process's pages, which would slow what we time; so it waits until it matters.
 */
psat_usage psat_usage_below(pid_t ancestor, uint64_t most_bytes) {
  const psat_usage rough = usage_below(ancestor, false);
  return most_bytes && rough.resident_bytes > most_bytes ? usage_below(ancestor, true) : rough;
}
