/* Unpacking what an upload site or a pupil has packed. */
#ifndef PSAT_GRADING_ARCHIVE_H
#define PSAT_GRADING_ARCHIVE_H

#include "base/error.h"

enum { PSAT_MOST_CLASS_MEGABYTES = 1024, PSAT_MOST_PACKED_FILES = 100000 };

bool psat_is_archive(const char *path);
/* Only files and folders are made. Bad input if a path leads out of `folder`, or past a limit. */
psat_status psat_unpack(const char *path, const char *folder, int most_megabytes,
                        psat_error *error);

#endif
