#include "base/system/scratch.h"

#include "base/deadline.h"
#include "base/random.h"

#include <unistd.h>

/* Threads differ in their stacks, processes in their numbers, and calls in their time. */
uint64_t psat_unique_number(void) {
  const double now = psat_now();
  return psat_hash(psat_mix((uintptr_t)&now) + (uint64_t)getpid(), &now, sizeof now);
}

void psat_scratch_path(const psat_scratch *scratch, const char *name,
                       char path[PSAT_SCRATCH_PATH]) {
  psat_print_to(path, PSAT_SCRATCH_PATH, "%s/%s", scratch->folder, name);
}

void psat_scratch_close(psat_scratch *scratch) {
  if (scratch->folder[0])
    psat_remove_folder(scratch->folder);
  scratch->folder[0] = '\0';
}
