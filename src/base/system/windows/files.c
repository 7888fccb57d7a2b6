#include "base/system/windows/names.h"

#include "base/memory.h"

#include <fcntl.h>
#include <io.h>
#include <string.h>
#include <windows.h>

const wchar_t *psat_widen(psat_wide_name *wide, const char *name) {
  if (!MultiByteToWideChar(CP_UTF8, 0, name, -1, wide->units, PSAT_LONGEST_PATH))
    wide->units[0] = 0;
  return wide->units;
}

bool psat_file_exists(const char *path) {
  psat_wide_name name;
  return _waccess(psat_widen(&name, path), 0) == 0;
}

int psat_open_for_reading(const char *path) {
  psat_wide_name name;
  const int descriptor =
      strcmp(path, "-") == 0 ? _dup(0) : _wopen(psat_widen(&name, path), _O_RDONLY | _O_NOINHERIT);
  if (descriptor >= 0)
    (void)_setmode(descriptor, _O_BINARY);
  return descriptor;
}

FILE *psat_open_stream(const char *path) {
  psat_wide_name name;
  return _wfopen(psat_widen(&name, path), L"w+bN");
}

FILE *psat_open_buffer(char *buffer, size_t size) {
  if (size)
    *buffer = '\0';
  return NULL;
}

bool psat_write_fully(int descriptor, const void *bytes, size_t size) {
  for (const char *at = bytes; size;) {
    const int written = _write(descriptor, at, (unsigned)PSAT_MIN(size, (size_t)INT_MAX));
    if (written <= 0)
      return false;
    at += written;
    size -= (size_t)written;
  }
  return true;
}

int psat_named_descriptor(const char *path) {
  return strcmp(path, "-") == 0 ? 1 : -1;
}
