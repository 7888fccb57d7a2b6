/* A file that appears whole or not at all: written under a temporary name, then renamed. */
#ifndef PSAT_IO_OUTPUT_H
#define PSAT_IO_OUTPUT_H

#include "base/text.h"

typedef struct psat_output psat_output;

/* Compresses when the path ends in ".gz". "-" is standard output. A device or a pipe is written
 * in place, and a symbolic link is followed. */
psat_status psat_output_open(const char *path, psat_output **output, psat_error *error);
/* For a scratch file, which need not survive a power cut: skips the wait for the disk. */
void psat_output_skip_sync(psat_output *output);
psat_status psat_output_write(psat_output *output, const void *bytes, size_t size,
                              psat_error *error);
/* Keeps the file if `status` is PSAT_OK, and otherwise discards it. Returns the final status. */
psat_status psat_output_close(psat_output *output, psat_status status, psat_error *error);

psat_status psat_write_file(const char *path, const psat_text *text, psat_error *error);
psat_status psat_scratch_write(const char *path, const char *text, psat_error *error);
/* Writes all of `bytes`, or fails with errno set. */
bool psat_write_fully(int descriptor, const void *bytes, size_t size);
/* Makes the folder and its parents, where missing. */
psat_status psat_make_folder(const char *path, psat_error *error);

#endif
