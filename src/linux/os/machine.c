#include "linux/os/machine.h"

#include "base/memory.h"

#include <sched.h>
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/utsname.h>

/* From a file of "name: value" lines. */
static bool read_field(const char *path, const char *name, char *value, size_t size) {
  FILE *const file = fopen(path, "re");
  char line[256];
  bool found = false;
  while (file && !found && fgets(line, sizeof line, file))
    found = strncmp(line, name, strlen(name)) == 0;
  if (found) {
    const char *const rest = line + strlen(name) + strspn(line + strlen(name), " \t:");
    psat_print_to(value, size, "%.*s", (int)strcspn(rest, "\n"), rest);
  }
  if (file)
    (void)fclose(file);
  return found;
}

int psat_processors(void) {
  cpu_set_t allowed;
  return sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? CPU_COUNT(&allowed) : 1;
}

void psat_cpu_model(char *buffer, size_t size) {
  struct utsname system = {0};
  if (!read_field("/proc/cpuinfo", "model name", buffer, size))
    psat_print_to(buffer, size, "%s", uname(&system) == 0 ? system.machine : "unknown");
}

/* RUSAGE_SELF would count the parent's memory at the fork as ours. */
uint64_t psat_peak_memory_kb(void) {
  struct rusage usage = {0};
  char peak[32] = "0";
  const bool is_known = read_field("/proc/self/status", "VmHWM", peak, sizeof peak);
  (void)getrusage(is_known ? RUSAGE_CHILDREN : RUSAGE_SELF, &usage);
  return PSAT_MAX((uint64_t)strtoull(peak, NULL, 10), (uint64_t)usage.ru_maxrss);
}

uint64_t psat_memory_kills(void) {
  char count[32] = "0";
  (void)read_field("/proc/vmstat", "oom_kill ", count, sizeof count);
  return (uint64_t)strtoull(count, NULL, 10);
}
