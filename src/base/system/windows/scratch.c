#include "base/system/scratch.h"

#include "base/system/windows/names.h"

#include <direct.h>
#include <inttypes.h>
#include <windows.h>

#include <shellapi.h>

psat_status psat_scratch_open(psat_scratch *scratch, psat_error *error) {
  psat_wide_name name = {{0}};
  char parent[200] = "";
  (void)GetTempPathW(PSAT_LONGEST_PATH, name.units);
  (void)WideCharToMultiByte(CP_UTF8, 0, name.units, -1, parent, sizeof parent - 1, NULL, NULL);
  psat_print_to(scratch->folder, sizeof scratch->folder, "%spuzzlesat-%016" PRIx64, parent,
                psat_unique_number());
  if (_wmkdir(psat_widen(&name, scratch->folder)) == 0)
    return PSAT_OK;
  scratch->folder[0] = '\0';
  return psat_fail_errno(error, parent, "make a temporary folder");
}

void psat_remove_folder(const char *path) {
  psat_wide_name name = {{0}}; /* A list of names, which ends with an empty one. */
  SHFILEOPSTRUCTW removal = {
      .wFunc = FO_DELETE, .pFrom = psat_widen(&name, path), .fFlags = FOF_NO_UI};
  (void)SHFileOperationW(&removal);
}
