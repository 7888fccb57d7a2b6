/* Archives: unpacking what an upload site or a student has packed, and packing a zip. */
#ifndef PSAT_LINUX_SOURCES_ARCHIVE_H
#define PSAT_LINUX_SOURCES_ARCHIVE_H

#include "base/text.h"

enum { PSAT_MOST_CLASS_MEGABYTES = 1024, PSAT_MOST_PACKED_FILES = 100000 };

bool psat_is_archive(const char *path);
/* Only files and folders are made, and no clutter. Bad input if a path leads out of `folder`, or
 * past a limit. */
psat_status psat_unpack(const char *path, const char *folder, int most_megabytes,
                        psat_error *error);

typedef struct psat_packed_file {
  char name[128];
  psat_text content;
} psat_packed_file;

/* Each file is executable. */
psat_status psat_pack_zip(const char *path, const psat_packed_file *files, size_t count,
                          psat_error *error);

#endif
