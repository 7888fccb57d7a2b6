/* What only the system knows about files: links, descriptors, locks and streams. */
#ifndef PSAT_OS_FILES_H
#define PSAT_OS_FILES_H

#include "base/error.h"

#include <limits.h>
#include <stdio.h>
#include <sys/types.h>

/* Follows symbolic links, to a file that need not exist, or to the name of a descriptor. False,
 * with errno set, on a loop or a path that is too long. */
bool psat_follow_links(const char *path, char target[PATH_MAX]);
/* The descriptor that "-", /dev/stderr, /dev/fd/3 and the like stand for as outputs; or -1. */
int psat_named_descriptor(const char *path);

typedef enum psat_lock { PSAT_LOCKED, PSAT_LOCK_TAKEN, PSAT_LOCK_UNSUPPORTED } psat_lock;
psat_lock psat_try_lock(int descriptor);

/* Writes all of `bytes`, or fails with errno set. */
bool psat_write_fully(int descriptor, const void *bytes, size_t size);
/* Makes the folder and its parents, where missing. */
psat_status psat_make_folder(const char *path, psat_error *error);
/* A stream that hands what is written to a function. Null when memory ran out. */
FILE *psat_callback_stream(void *context,
                           ssize_t (*write)(void *context, const char *bytes, size_t size));

#endif
