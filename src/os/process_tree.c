#include "os/process_tree.h"

#include "base/memory.h"
#include "base/scan.h"

#include <dirent.h>
#include <fcntl.h>
#include <stdalign.h>
#include <string.h>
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

typedef struct facts {
  pid_t process, parent;
  uint64_t ticks, pages, threads;
} facts;

/* "PID (NAME) STATE PARENT ...", where the name may hold anything. */
static void read_facts(int all, const char *name, facts *found) {
  char text[640];
  const int folder = openat(all, name, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  const int file = openat(folder, "stat", O_RDONLY | O_CLOEXEC);
  const ssize_t size = read(file, text, sizeof text - 1);
  (void)close(file);
  (void)close(folder);
  text[size > 0 ? size : 0] = '\0';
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

static void for_each_process(void (*visit)(facts process, void *context), void *context) {
  alignas(struct dirent64) char entries[4096];
  const int all = open("/proc", O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  for (ssize_t size = 0; (size = getdents64(all, entries, sizeof entries)) > 0;)
    for (ssize_t at = 0; at < size;) {
      const struct dirent64 *const entry = (const struct dirent64 *)(entries + at);
      facts found = {0};
      if (psat_scan_int(&(const char *){entry->d_name}, &found.process)) {
        read_facts(all, entry->d_name, &found);
        visit(found, context);
      }
      at += entry->d_reclen;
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

/* Each process is struck off as it is counted, as a reused number could close a circle. */
static void add_below(census *all, pid_t ancestor, facts *total) {
  for (size_t i = 0; i < all->count; i++) {
    facts *const each = &all->items[i];
    if (each->parent != ancestor)
      continue;
    each->parent = -1;
    total->ticks += each->ticks;
    total->pages += each->pages;
    total->threads += each->threads;
    add_below(all, each->process, total);
  }
}

psat_usage psat_usage_below(pid_t ancestor) {
  census all = {0};
  facts total = {0};
  for_each_process(enter, &all);
  add_below(&all, ancestor, &total);
  free(all.items);
  return (psat_usage){(double)total.ticks / (double)sysconf(_SC_CLK_TCK),
                      total.pages * (uint64_t)sysconf(_SC_PAGESIZE), total.threads};
}
