#include "base/system/scratch.h"

#include "base/scan.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static bool is_safe(const char *folder) {
  if (!folder || folder[0] != '/' || strlen(folder) > 200)
    return false;
  for (; *folder; folder++)
    if (!psat_is_letter(*folder) && !psat_is_digit(*folder) && !psat_is_one_of(*folder, "/._-"))
      return false;
  return true;
}

psat_status psat_scratch_open(psat_scratch *scratch, psat_error *error) {
  const char *const preferred = getenv("TMPDIR");
  const char *const parent = is_safe(preferred) ? preferred : "/tmp";
  psat_print_to(scratch->folder, sizeof scratch->folder, "%s/puzzlesat-XXXXXX", parent);
  if (mkdtemp(scratch->folder))
    return PSAT_OK;
  scratch->folder[0] = '\0';
  return psat_fail_errno(error, parent, "make a temporary folder");
}

static int remove_entry(const char *path, const struct stat *details, int type, struct FTW *walk) {
  (void)details, (void)type, (void)walk;
  (void)remove(path);
  return 0;
}

void psat_remove_folder(const char *path) {
  enum { OPEN_FOLDERS = 8 };
  (void)nftw(path, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS | FTW_MOUNT);
}
