/* A file that appears whole or not at all: written under a temporary name, then renamed. */
#ifndef PSAT_BASE_IO_OUTPUT_H
#define PSAT_BASE_IO_OUTPUT_H

#include "base/deadline.h"
#include "base/text.h"

typedef struct psat_output psat_output;

/* Compresses when the path ends in ".gz" or ".xz", and refuses the name of any other archive. "-"
 * is standard output. */
psat_status psat_output_open(const char *path, psat_output **output, psat_error *error);
/* For a scratch file, which need not survive a power cut: skips the wait for the disk. */
void psat_output_skip_sync(psat_output *output);
/* Makes writes fail once the deadline has passed. */
void psat_output_set_deadline(psat_output *output, const psat_deadline *deadline);
psat_status psat_output_write(psat_output *output, const void *bytes, size_t size,
                              psat_error *error);
/* Keeps the file if `status` is PSAT_OK, and otherwise discards it. Returns the final status. */
psat_status psat_output_close(psat_output *output, psat_status status, psat_error *error);

psat_status psat_write_file(const char *path, const psat_text *text, psat_error *error);
psat_status psat_scratch_write(const char *path, const char *text, psat_error *error);
/* Whether the name's ending promises compressed or packed content. */
bool psat_names_archive(const char *path);
/* Appends a file, decompressed if need be. */
psat_status psat_output_copy_file(psat_output *output, const char *path, psat_error *error);

#endif
