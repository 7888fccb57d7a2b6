/* Opening files by names in UTF-8. posix/ and windows/ each define these. */
#ifndef PSAT_BASE_SYSTEM_FILES_H
#define PSAT_BASE_SYSTEM_FILES_H

#include "base/error.h"

#include <stdio.h>

enum { PSAT_LONGEST_PATH = 4096 };

bool psat_file_exists(const char *path);
/* A descriptor of its own for reading bytes; "-" is standard input. Or -1, with errno set. */
int psat_open_for_reading(const char *path);
/* Makes a file for writing and reading back. Or null, with errno set. */
FILE *psat_open_stream(const char *path);
/* A stream that writes into the buffer. Or null, where the system has none. */
FILE *psat_open_buffer(char *buffer, size_t size);
/* Writes all of `bytes`, or fails with errno set. */
bool psat_write_fully(int descriptor, const void *bytes, size_t size);
/* The descriptor that "-", /dev/stderr, /dev/fd/3 and the like stand for as outputs; or -1. */
int psat_named_descriptor(const char *path);

#endif
