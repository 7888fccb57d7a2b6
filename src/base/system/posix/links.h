/* Where a name leads. */
#ifndef PSAT_BASE_SYSTEM_POSIX_LINKS_H
#define PSAT_BASE_SYSTEM_POSIX_LINKS_H

#include "base/system/files.h"

/* Follows symbolic links, to a file that need not exist, or to the name of a descriptor. False,
 * with errno set, on a loop or a path that is too long. */
bool psat_follow_links(const char *path, char target[PSAT_LONGEST_PATH]);

#endif
